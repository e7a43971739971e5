"""`train`, and the run that it gives to a Python caller."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import runs
from .learners.problem import Problem
from .learners.settings import Settings
from .learners.steps import Steps
from .numerics.inputs import as_signs, check_rows, column_names, in_order_of


def train(x: ArrayLike, y: ArrayLike, **settings: Any) -> "Run":
    """Run the perceptron on samples `x`, of shape (N, d), with labels `y`: ±1, or 0 and 1, or booleans.

    >>> run = train([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
    >>> run.updates, run.stop, run.answer
    (7, 'converged', array([-3.,  1.,  1.]))
    """
    checked = Settings.read(settings)
    signs, kind = as_signs(y)
    run = runs.run_on(Problem(checked.samples(x, signs), checked))
    return Run(run.steps, kind, column_names(x))


class Run(runs.Run):
    """A run that also knows the caller's kind of labels and names of columns, and can show itself."""

    def __init__(self, steps: Steps, label_type: type | None, columns: list[Any] | None) -> None:
        super().__init__(steps)
        self._label_type, self._columns = label_type, columns

    def predict(self, x: ArrayLike) -> NDArray[Any]:
        """The answer's label for each row of `x`, of the kind that was learnt; on the boundary, sign(0)."""
        points, signs = check_rows(in_order_of(self._columns, x)), np.empty(0, dtype=np.intp)
        if len(points):
            signs = self.guesses(self.problem.samples.alike(points, np.ones(len(points))))
        return (signs > 0).astype(self._label_type) if self._label_type else signs

    def to_html(self, columns: Iterable[object] | None = None) -> str:
        """One self-contained page that plays this run. `columns` names the features."""
        from .service.exports import handout_of  # only here, so that training need not wait for it

        return handout_of(self, self._columns if columns is None else columns)

    def show(self, columns: Iterable[object] | None = None) -> None:
        """Play this run in a notebook's cell or, outside a notebook, in the browser."""
        from .handout.showing import show

        show(self.to_html(columns), repr(self))
