"""`review` and `watch`: is someone else's run right, and if not, where does it go wrong?"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats, brief
from .errors import quoted, refuse
from .numerics.inputs import column_names
from .numerics.labels import as_signs
from .reviewing.finding import Verdict
from .reviewing.task import Task
from .reviewing.verdict import judge_given
from .reviewing.watching.watch import Watch, Watched


def review(x: ArrayLike, y: ArrayLike, weights: Any, answer: Any = None, **known: Any) -> "Review":
    """Check a run from its weights at the start and after each update: a list of them, or printed text.

    `known` holds the settings that the exercise fixes.

    >>> found = review([[3, 3], [4, 3], [1, 1]], [1, 1, -1], [[0, 0, 0], [1, 3, 3], [2, 7, 6]])
    >>> found.verdict, found.step
    ('wrong', 2)
    """
    judged = judge_given(Task(x, as_signs(y), known), weights, answer)
    return Review(Watched(judged.finding, judged), column_names(x))


def watch(
    call: Callable[[], object],
    x: ArrayLike,
    y: ArrayLike,
    weights: str | None = None,
    answer: str | None = None,
    **known: Any,
) -> "Review":
    """Run `call()`, record its weights as it learns from `x` and `y`, and check them as `review` does.

    `weights` and `answer` name the variables, such as "w, b" or "self.w_", for when they are not found.
    """
    if not callable(call):
        raise refuse("not_callable", "call", value=quoted(call))
    for field, names in (("weights", weights), ("answer", answer)):
        if not isinstance(names, str | None):
            raise refuse("not_names", field, value=quoted(names))
    return Review(Watch(Task(x, as_signs(y), known), known, weights, answer).run(call), column_names(x))


class Review:
    verdict: Verdict
    step: int | None
    """The first update that is at fault, from 1."""
    line: int | None
    """Under `watch`, the number of the line that made that update."""
    weights: Floats
    """The steps as they were understood, the bias first."""
    settings: dict[str, Any]
    """The conventions that they follow, as settings for `train`."""

    def __init__(self, watched: Watched, columns: list[Any] | None = None) -> None:
        self._watched, self._columns, judged = watched, columns, watched.judged
        self.verdict, self.step = watched.finding.verdict, judged.step if judged else None
        self.line = watched.line.number if watched.line else None
        self.weights = judged.weights if judged else np.empty((0, 0))
        self.settings = judged.settings if judged else {}

    def __str__(self) -> str:
        return self._watched.finding.message

    def __repr__(self) -> str:
        return f"{brief(self, verdict=self.verdict, step=self.step, line=self.line)}\n{self}"

    def to_html(self, columns: Iterable[object] | None = None) -> str:
        """One self-contained page that plays the run, and opens at the faulty update."""
        from .service.reviews import handout_of_review  # only here, so that a review need not wait for it

        watched = self._watched
        if watched.judged is None:
            raise refuse("nothing_to_show")
        names = self._columns if columns is None else columns
        return handout_of_review(watched.judged, watched.finding, names, self.line, watched.source)

    def show(self, columns: Iterable[object] | None = None) -> None:
        """Play the run in a notebook's cell or, outside a notebook, in the browser."""
        from .handout.showing import show

        show(self.to_html(columns), str(self))
