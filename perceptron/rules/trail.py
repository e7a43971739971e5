"""What a run went through, whether the loop made it or an accelerator. t counts updates, from 0."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..exact.signs import CloseCall


@dataclass(frozen=True, eq=False)
class Schedule:
    """A visit is one row's turn in one pass. Visits are numbered from 0, through all the passes."""

    added_at: Ints
    """The visit of each row that was added."""
    moved_at: Ints
    """The visit at which each update changed w."""
    visits: int
    passes: int

    @property
    def durations(self) -> Ints:
        """For each t, after how many visits the weights were wₜ."""
        return np.diff(self.moved_at, prepend=0, append=self.visits)


class Trail(Protocol):
    picks: Ints
    """The row of each update, or the first of its rows."""
    batches: list[Ints] | None
    """All the rows of each update, where there can be several."""

    @property
    def converged(self) -> bool: ...
    @property
    def weights(self) -> Floats: ...
    @property
    def mistakes(self) -> Ints: ...
    @property
    def pocket_t(self) -> Ints: ...
    @property
    def best_t(self) -> int: ...
    @property
    def close_calls(self) -> list[CloseCall]: ...
    @property
    def schedule(self) -> Schedule | None:
        """None where the rows are not visited in passes."""

    def exact(self, t: int) -> Exact:
        """The weights after t updates, unrounded."""

    def path(self) -> Exact:
        """Those for every t."""

    def total(self, times: Ints) -> Exact:
        """Σ timesₜ·wₜ."""
