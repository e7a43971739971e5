"""The algorithms. All make the same updates, and differ in the weights that they answer with."""

from collections.abc import Callable
from dataclasses import dataclass

from ..arrays import Exact
from ..exact.decimals import as_fractions
from .trail import Trail


@dataclass(frozen=True)
class Algorithm:
    answer: Callable[[Trail], Exact]
    has_pocket: bool = False
    """Does it answer with the pocket? Then the page and the report show what is in it."""
    is_average: bool = False
    """Does it answer with a mean over visits? Then it needs passes."""


def last_weights(trail: Trail) -> Exact:
    return trail.exact(len(trail.picks))


def pocket_weights(trail: Trail) -> Exact:
    return trail.exact(trail.best_t)


def mean_weights(trail: Trail) -> Exact:
    """Over every visit, so weights that last long count for more."""
    if not trail.schedule or not trail.schedule.visits:
        return trail.exact(0)
    mean: Exact = as_fractions(trail.total(trail.schedule.durations)) / trail.schedule.visits
    return mean


ALGORITHMS = {
    "pla": Algorithm(last_weights),
    "pocket": Algorithm(pocket_weights, has_pocket=True),
    "averaged": Algorithm(mean_weights, is_average=True),
}
