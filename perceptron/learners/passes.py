"""A run divided into passes over the rows: when each update was made, and what happened at every visit."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ..arrays import Exact, Floats, Ints, brief
from .problem import Problem


@dataclass(frozen=True, eq=False)
class Schedule:
    """A visit is one row's turn in one pass. Visits are numbered from 0, through all the passes."""

    added_at: Ints
    """For each time that a row was added to w, the visit's number. A batch update has several entries."""
    moved_at: Ints
    """The visit at which each update changed w."""
    visits: int
    passes: int

    @property
    def durations(self) -> Ints:
        """For each t, the number of visits that ended with the weights wₜ. The average weights wₜ by this."""
        return np.diff(self.moved_at, prepend=0, append=self.visits)


def schedule_of(
    problem: Problem, picks: Ints, batches: list[Ints] | None, visits: Ints | None = None
) -> Schedule | None:
    """`visits` are those of the picks, if they are known."""
    """Work out from a run's picks when each update happened. None if the run is not made of passes."""
    if not problem.has_passes:
        return None
    count, epochs = len(problem.samples), problem.epochs
    if batches is None:
        added_at = moved_at = _visits_of(problem, picks) if visits is None else visits
    else:
        added_at = np.concatenate([picks[:0], *(t * count + rows for t, rows in enumerate(batches))])
        moved_at = count * np.arange(1, len(batches) + 1) - 1
    made = int(moved_at[-1]) + 1 if len(picks) else 0
    passes = -(-made // max(1, count))
    if len(picks) == problem.limit:  # the limit on updates stopped the run at that visit
        return Schedule(added_at, moved_at, made, passes)
    passes = epochs or passes + 1  # without a set number of epochs, a last pass finds no mistake
    return Schedule(added_at, moved_at, passes * count, passes)


def _visits_of(problem: Problem, picks: Ints) -> Ints:
    """The visit number of each pick. A pick that comes no later than the one before starts a new pass.

    With repeated updates, a pick of the same row again belongs to the same visit.
    """
    count, least_advance = len(problem.samples), 0 if problem.update.stays else 1
    places_in = (np.argsort(turn) for turn in problem.turns())
    if not problem.order.varies:
        places = next(places_in)[picks]
        return np.asarray(count * np.cumsum(np.diff(places, prepend=-1) < least_advance) + places)
    visits, place_of, first, last = [], next(places_in), 0, -1
    for n in picks.tolist():
        if place_of[n] - last < least_advance:
            place_of, first = next(places_in), first + count
        last = place_of[n]
        visits.append(first + last)
    return np.array(visits, dtype=np.intp)


@dataclass(frozen=True, eq=False)
class Visits:
    """One entry for each row in each pass."""

    epoch: Ints
    row: Ints
    score: Floats
    """wᵀx before any update at this visit."""
    updates: Ints
    """How many times the row was added to w at this visit."""
    weights: Floats
    """The weights at the end of this visit."""

    def __repr__(self) -> str:
        return brief(self, count=len(self.row), row=self.row, score=self.score, updates=self.updates)


def visits_of(
    problem: Problem,
    schedule: Schedule,
    path: Exact,
    scores_of: Callable[[Exact, Ints, Ints, Problem], Floats],
) -> Visits:
    """Return the table of all visits. `path` holds the exact weights after each number of updates."""
    samples, number = problem.samples, np.arange(schedule.visits)
    row = np.concatenate([number[:0], *islice(problem.turns(), schedule.passes)])[: schedule.visits]
    arriving, leaving = (
        schedule.moved_at.searchsorted(number),
        schedule.moved_at.searchsorted(number, "right"),
    )
    score = scores_of(path, arriving, row, problem)
    updates = np.bincount(schedule.added_at, minlength=len(row))
    return Visits(number // max(1, len(samples)), row, score, updates, path.astype(float)[leaving])
