"""The loop's states as a `Trail`. Each array is made on first use."""

from functools import cached_property

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..exact.samples import Samples
from ..exact.signs import CloseCall, signs_under
from .loop import State


class Record:
    def __init__(self, samples: Samples, states: list[State]) -> None:
        self._samples, self._states = samples, states
        self.picks: Ints = np.array([state.pick for state in states[1:]], dtype=np.intp)
        self.converged = states[-1].mistakes == 0

    def exact(self, t: int) -> Exact:
        return self._states[t].w

    @cached_property
    def weights(self) -> Floats:
        return np.array([state.w for state in self._states], dtype=float)

    @cached_property
    def mistakes(self) -> Ints:
        return np.array([state.mistakes for state in self._states], dtype=np.intp)

    @cached_property
    def pocket_t(self) -> Ints:
        return np.array([state.pocket_t for state in self._states], dtype=np.intp)

    @cached_property
    def close_calls(self) -> list[CloseCall]:
        close: list[CloseCall] = []
        signs_under(self._samples, np.array([state.w for state in self._states]), close)
        return close
