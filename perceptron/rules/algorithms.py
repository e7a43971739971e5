"""The algorithms. All make the same updates, and differ in the weights that they answer with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ..arrays import Exact, Floats, Ints
from ..exact.signs import CloseCall


class Trail(Protocol):
    """What a run went through, whether the loop made it or an accelerator. t counts updates, from 0."""

    @property
    def picks(self) -> Ints: ...
    @property
    def converged(self) -> bool: ...
    @property
    def weights(self) -> Floats: ...
    @property
    def mistakes(self) -> Ints: ...
    @property
    def pocket_t(self) -> Ints: ...
    @property
    def close_calls(self) -> list[CloseCall]: ...
    def exact(self, t: int) -> Exact:
        """The weights after t updates, unrounded."""


@dataclass(frozen=True)
class Algorithm:
    answer: Callable[[Trail], Exact]
    has_pocket: bool = False
    """Does it answer with the pocket? Then the page and the report show what is in it."""


def last_weights(trail: Trail) -> Exact:
    return trail.exact(len(trail.picks))


def pocket_weights(trail: Trail) -> Exact:
    # Nothing beats no mistakes, so a run that converged need not have its mistakes counted.
    return last_weights(trail) if trail.converged else trail.exact(trail.pocket_t[-1])


ALGORITHMS = {
    "pla": Algorithm(last_weights),
    "pocket": Algorithm(pocket_weights, has_pocket=True),
}
