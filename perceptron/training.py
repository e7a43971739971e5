"""`train`, and the run that it gives to a Python caller."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import runs
from .arrays import Floats
from .learners.problem import Problem
from .learners.settings import Settings
from .learners.steps import Steps
from .learners.table import LEARNERS
from .numerics.inputs import check_rows, column_names, in_order_of
from .numerics.samples import Samples


def train(x: ArrayLike, y: ArrayLike, **settings: Any) -> "Run":
    """Run the perceptron on samples `x`, of shape (N, d), with labels `y`: whole numbers or strings.

    >>> run = train([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
    >>> run.updates, run.stop, run.answer
    (7, 'converged', array([-3.,  1.,  1.]))
    """
    checked = Settings.read(settings)
    run = runs.run_on(Problem(checked.samples(x, y), checked))
    return Run(run.steps, column_names(x))


class Run(runs.Run):
    """A run that also knows the caller's names of columns, and can label new points and show itself."""

    def __init__(self, steps: Steps, columns: list[Any] | None) -> None:
        super().__init__(steps)
        self._columns = columns

    def predict(self, x: ArrayLike, zero: str | None = None) -> NDArray[Any]:
        """The answer's label for each row of `x`. `zero` may overrule the run's own rule for a score of 0."""
        rules = {"tie": "first"} if self.problem.settings.tie == "mistake" else {}
        if zero is not None:
            rules["zero"] = Settings.read({"zero": zero}).zero
        return self.problem.samples.classes.named(self.guesses(self._unlabelled(x), **rules))

    def scores(self, x: ArrayLike) -> Floats:
        """The answer's score for each row of `x`. With more than two classes, a column for each."""
        return LEARNERS[self.problem.learner].scores(self.exact_answer, self._unlabelled(x), self.problem)

    def _unlabelled(self, x: ArrayLike) -> Samples:
        points, samples = check_rows(in_order_of(self._columns, x)), self.problem.samples
        return samples.alike(points if len(points) else np.empty((0, samples.features)))

    def to_html(self, columns: Iterable[object] | None = None, picture_width: int | None = None) -> str:
        """One self-contained page that plays this run. `columns` names the features.

        The samples are shown as pictures `picture_width` pixels wide, or as points if that is 0. Left out,
        a square number of features, 25 or more, are taken for pixels.
        """
        from .service.exports import handout_of  # only here, so that training need not wait for it

        return handout_of(self, self._columns if columns is None else columns, picture_width=picture_width)

    def show(self, columns: Iterable[object] | None = None, picture_width: int | None = None) -> None:
        """Play this run in a notebook's cell or, outside a notebook, in the browser."""
        from .handout.showing import show

        show(self.to_html(columns, picture_width), repr(self))
