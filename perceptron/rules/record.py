"""The loop's states as a `Trail`. Each array is made on first use."""

from functools import cached_property

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..exact.decimals import exactly
from ..exact.signs import CloseCall, signs_under
from .loop import State
from .passes import schedule_of
from .problem import Problem
from .trail import Schedule


class Record:
    def __init__(self, problem: Problem, states: list[State]) -> None:
        self._problem, self._states = problem, states
        self.picks: Ints = np.array([state.rows[0] for state in states[1:]], dtype=np.intp)
        self.batches = [np.asarray(state.rows) for state in states[1:]] if problem.update.is_batch else None
        self.best_t = states[-1].pocket_t

    def exact(self, t: int) -> Exact:
        return self._states[t].w

    def path(self) -> Exact:
        return np.array([state.w for state in self._states])

    def total(self, times: Ints) -> Exact:
        with exactly():
            return np.asarray(times.astype(object) @ self.path())

    @cached_property
    def converged(self) -> bool:
        last = self._states[-1]
        return not self._problem.due(last.w).any() if self._problem.margin else last.mistakes == 0

    @cached_property
    def schedule(self) -> Schedule | None:
        return schedule_of(self._problem, self.picks, self.batches)

    @cached_property
    def weights(self) -> Floats:
        return self.path().astype(float)

    @cached_property
    def mistakes(self) -> Ints:
        return np.array([state.mistakes for state in self._states], dtype=np.intp)

    @cached_property
    def pocket_t(self) -> Ints:
        return np.array([state.pocket_t for state in self._states], dtype=np.intp)

    @cached_property
    def close_calls(self) -> list[CloseCall]:
        close: list[CloseCall] = []
        signs_under(self._problem.samples, self.path(), close)
        return close
