"""All the steps of one run. t counts updates, from 0. Each array is computed on first use."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

import numpy as np

from .. import deadline
from ..arrays import Exact, Floats, Ints
from ..numerics.decimals import exactly
from ..numerics.signs import CloseCall, signs_under
from .passes import Schedule, schedule_of
from .problem import Problem
from .step import Step

Stop = Literal["converged", "epochs", "limit", "patience", "diverged", "stalled"]


class Steps(ABC):
    """`RecordedSteps` gets them by running a learner. `ReplayedSteps` rebuilds them from a list of picks."""

    problem: Problem
    picks: Ints
    """The row that each update corrected. For a batch update, the first of its rows."""
    batches: list[Ints] | None = None
    """With batch updates, all the rows that each update corrected. Otherwise None."""
    lowered: Sequence[Sequence[int]] = ()
    """With more than two classes, those that each update lowered."""
    own_stop: Stop | None = None
    """Why the learner ended, if for a reason of its own."""

    @abstractmethod
    def exact(self, t: int) -> Exact:
        """The weights after t updates, unrounded."""

    @abstractmethod
    def path(self) -> Exact:
        """The unrounded weights for every t, from the start to the last update."""

    @property
    @abstractmethod
    def mistakes(self) -> Ints: ...

    @property
    @abstractmethod
    def converged(self) -> bool: ...

    @property
    def is_last_known_best(self) -> bool:
        """True if the last weights surely have strictly the fewest mistakes, so Pocket need not count."""
        return False

    def total(self, times: Ints) -> Exact:
        """The weighted sum Σ timesₜ·wₜ over all t, from which an average of the weights is computed."""
        with exactly():
            return np.tensordot(times.astype(object), self.path(), 1)

    @cached_property
    def weights(self) -> Floats:
        return self.path().astype(float)

    @cached_property
    def schedule(self) -> Schedule | None:
        """None where the rows are not visited in passes."""
        return schedule_of(self.problem, self.picks, self.batches)

    @cached_property
    def close_calls(self) -> list[CloseCall]:
        close: list[CloseCall] = []
        signs_under(self.problem.samples, self.path(), close)
        return close


def taken(problem: Problem, steps: Iterator[Step]) -> Iterator[Step]:
    """The start and as many updates as the limit allows, each worked out with every digit kept."""
    for _ in range(problem.limit + 1):
        deadline.check()
        with exactly():
            step = next(steps, None)
        if step is None:
            return
        yield step


class RecordedSteps(Steps):
    """Every step as its learner yielded it, with its mistakes."""

    def __init__(self, problem: Problem, steps: Iterator[Step]) -> None:
        self.problem = problem
        self._steps = [step._replace(weights=step.weights.copy()) for step in taken(problem, steps)]
        self.picks = np.array([step.rows[0] for step in self._steps[1:]], dtype=np.intp)
        self.lowered = [step.lowered for step in self._steps[1:]]
        if problem.update.is_batch:
            self.batches = [np.asarray(step.rows) for step in self._steps[1:]]

    def exact(self, t: int) -> Exact:
        return self._steps[t].weights

    def path(self) -> Exact:
        return np.array([self.exact(t) for t in range(len(self._steps))])

    @cached_property
    def mistakes(self) -> Ints:
        return np.array([step.mistakes for step in self._steps], dtype=np.intp)

    @cached_property
    def converged(self) -> bool:
        if self.problem.margin:
            return not self.problem.needs_correcting(self.exact(len(self.picks))).any()
        return not self.mistakes[-1]
