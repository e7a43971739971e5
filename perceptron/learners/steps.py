"""All the steps of one run. t counts updates, from 0. Each array is computed on first use."""

from abc import ABC, abstractmethod
from functools import cached_property
from itertools import islice

import numpy as np

from .. import deadline
from ..arrays import Exact, Floats, Ints
from ..numerics.decimals import exactly
from ..numerics.signs import CloseCall, signs_under
from .passes import Schedule, schedule_of
from .problem import Problem
from .table import learner_of


class Steps(ABC):
    """`RecordedSteps` gets them by running a learner. `ReplayedSteps` rebuilds them from a list of picks."""

    problem: Problem
    picks: Ints
    """The row that each update corrected. For a batch update, the first of its rows."""
    batches: list[Ints] | None = None
    """With batch updates, all the rows that each update corrected. Otherwise None."""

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


class RecordedSteps(Steps):
    def __init__(self, problem: Problem) -> None:
        """Run the problem's learner, up to its limit."""
        self.problem, self._steps = problem, []
        with exactly():
            for step in islice(learner_of(problem.settings).learn(problem), problem.limit + 1):
                deadline.check()
                self._steps.append(step._replace(weights=step.weights.copy()))
        self.picks = np.array([step.rows[0] for step in self._steps[1:]], dtype=np.intp)
        if problem.update.is_batch:
            self.batches = [np.asarray(step.rows) for step in self._steps[1:]]

    def exact(self, t: int) -> Exact:
        return self._steps[t].weights

    def path(self) -> Exact:
        return np.array([step.weights for step in self._steps])

    @cached_property
    def mistakes(self) -> Ints:
        return np.array([step.mistakes for step in self._steps], dtype=np.intp)

    @cached_property
    def converged(self) -> bool:
        last = self._steps[-1]
        return (
            not self.problem.needs_correcting(last.weights).any()
            if self.problem.margin
            else not last.mistakes
        )
