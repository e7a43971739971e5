"""A run told in passes over the rows: when each update was made, and what happened at every visit."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from ..arrays import Exact, Floats, Ints, brief
from ..exact.decimals import exactly
from ..exact.signs import slices
from .problem import Problem
from .trail import Schedule


def schedule_of(problem: Problem, picks: Ints, batches: list[Ints] | None) -> Schedule | None:
    if not problem.has_passes:
        return None
    count, epochs = len(problem.samples), problem.epochs
    if batches is None:
        added_at = moved_at = _visits_of(problem, picks)
    else:
        added_at = np.concatenate([picks[:0], *(t * count + rows for t, rows in enumerate(batches))])
        moved_at = count * np.arange(1, len(batches) + 1) - 1
    made = int(moved_at[-1]) + 1 if len(picks) else 0
    passes = -(-made // max(1, count))
    if len(picks) == problem.limit:  # which ends the run at that visit
        return Schedule(added_at, moved_at, made, passes)
    passes = epochs or passes + 1  # the clean one
    return Schedule(added_at, moved_at, passes * count, passes)


def _visits_of(problem: Problem, picks: Ints) -> Ints:
    """A pick is in the same pass as the last one if its place there is later, or the same in a stay."""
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
    """wᵀx on arrival."""
    updates: Ints
    """How many times the row was added there."""
    weights: Floats
    """On leaving."""

    def __repr__(self) -> str:
        return brief(self, count=len(self.row), row=self.row, score=self.score, updates=self.updates)


def visits_of(problem: Problem, schedule: Schedule, path: Exact) -> Visits:
    """`path` holds the exact weights for each t."""
    samples, number = problem.samples, np.arange(schedule.visits)
    row = np.concatenate([number[:0], *islice(problem.turns(), schedule.passes)])[: schedule.visits]
    arriving, leaving = (
        schedule.moved_at.searchsorted(number),
        schedule.moved_at.searchsorted(number, "right"),
    )
    yx, score = samples.typed(), np.empty(len(row))
    for some in slices(len(row), path.shape[1]):
        with exactly():
            score[some] = (path[arriving[some]] * np.asarray(yx[row[some]])).sum(axis=1)
    updates = np.bincount(schedule.added_at, minlength=len(row))
    score = score * samples.y[row] + 0.0  # + 0.0 turns −0 into 0
    return Visits(number // max(1, len(samples)), row, score, updates, path.astype(float)[leaving])
