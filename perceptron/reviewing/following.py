"""Following a run: each move must be η·y·x of a row that needed correcting, with one η for them all.

Rounded weights fit a range of rates, and sometimes several rows. So the rates that are still possible are
kept as a list of intervals, which each update narrows. The first update that leaves none is at fault.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .. import deadline
from ..arrays import Floats, Ints
from .conventions import NOISE, Reading
from .task import Task

CELLS = 2**20  # moves × rows × weights that are compared at once

Rates = list[tuple[float, float]]
ANY_RATE: Rates = [(0, math.inf)]


class Fit(NamedTuple):
    """A move is this row's step at any rate from `low` to `high`."""

    row: int
    low: float
    high: float
    sign: int
    """Of the row's y·wᵀx before the move."""
    is_half: bool = False


def parallel_pairs(moves: Floats, errors: Floats, steps: Floats) -> tuple[Ints, Ints, Floats, Floats]:
    """Each move and step such that move = η·step within the errors, with the least and greatest such η."""
    lengths = np.linalg.norm(steps, axis=1, keepdims=True)
    along = np.maximum(moves @ (steps / np.where(lengths, lengths, 1)).T, 0)
    # By Pythagoras, one product rules out the steps that point elsewhere.
    least = (1 - 1e-12) * (moves**2).sum(axis=1) - (errors**2).sum(axis=1)
    at, rows = np.nonzero(along**2 >= least[:, None])
    move, error, step = moves[at], errors[at], steps[rows]
    with np.errstate(all="ignore"):
        ends = (move - error) / step, (move + error) / step
    low = np.where(step == 0, np.where(np.abs(move) <= error, 0, np.inf), np.minimum(*ends)).max(axis=1)
    high = np.where(step == 0, np.inf, np.maximum(*ends)).min(axis=1)
    fits = (low <= high) & (high > 0) & (low < np.inf)
    return at[fits], rows[fits], np.maximum(low[fits], 0), high[fits]


def fits_of(
    reading: Reading, moves: range | None = None, steps: Floats | None = None, base: Floats | None = None
) -> Iterator[list[Fit]]:
    """For each move, the rows that fit it. A slip may have other `steps`, or add them to another `base`."""
    moves = range(1, len(reading.w)) if moves is None else moves
    steps, base = reading.steps if steps is None else steps, reading.w if base is None else base
    at, size = moves.start, 4  # most conventions fail at once, so the blocks begin small
    while at < moves.stop:
        deadline.check()
        size = min(2 * size, 1 + CELLS // steps.size)
        t = np.arange(at, min(at + size, moves.stop))
        errors = reading.error[t] + reading.error[t - 1] * (2 if base is not reading.w else 1)
        which, rows, low, high = parallel_pairs(reading.w[t] - base[t - 1], errors, steps)
        signs = reading.paired_signs(t[which] - 1, rows)
        found = list(map(Fit, rows.tolist(), low.tolist(), high.tolist(), signs.tolist()))
        for first, end in pairwise(which.searchsorted(np.arange(len(t) + 1)).tolist()):
            yield found[first:end]
        at += size


def rightful(reading: Reading, t: int, fits: list[Fit]) -> list[Fit]:
    """Those whose row needed correcting. At a score of 0, η·(y − sign(wᵀx)) is half of the usual step."""
    zero = reading.zero_rules[0]  # the first is "mistake", which allows whatever the others do
    allowed = [fit for fit in fits if reading.may_correct(t - 1, fit.row, fit.sign, zero)]
    return allowed + [Fit(row, 2 * low, 2 * high, 0, True) for row, low, high, sign, _ in allowed if not sign]


def narrowed(rates: Rates, fits: Iterable[Fit]) -> Rates:
    pieces = ((max(low, fit.low), min(high, fit.high)) for fit in fits for low, high in rates)
    joined: Rates = []
    for low, high in sorted(piece for piece in pieces if piece[0] <= piece[1]):
        if joined and low <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(high, joined[-1][1])
        else:
            joined.append((low, high))
    return joined


def allowed_rates(reading: Reading) -> Rates:
    rate = reading.task.known.get("rate")
    return [(rate * (1 - NOISE), rate * (1 + NOISE))] if rate else ANY_RATE


def simplest(rates: Rates) -> float:
    """1 if that is among them, and otherwise the one with the fewest digits in the lowest interval."""
    if any(low <= 1 <= high for low, high in rates):
        return 1.0
    low, high = rates[0]
    middle = (low + min(high, 3 * low or high)) / 2
    return next(rate for digits in range(17) if low <= (rate := float(f"{middle:.{digits}e}")) <= high)


@dataclass(frozen=True, eq=False)
class Followed:
    reading: Reading
    rates: Rates
    """Those that explain every move before the fault."""
    candidates: list[list[Fit]]
    """For each state before the fault, the fits that could have led to it."""
    fault: int | None
    """The first move that nothing explains."""

    @cached_property
    def rate(self) -> float:
        """One that needs no half steps, if there is any."""
        whole = self.rates
        for fits in filter(None, self.candidates[:100]):
            whole = narrowed(whole, (fit for fit in fits if not fit.is_half))
        return simplest(whole or self.rates)

    @cached_property
    def fits(self) -> list[list[Fit]]:
        """The candidates at that rate. A state that begins a run has none."""
        return [[fit for fit in fits if fit.low <= self.rate <= fit.high] for fits in self.candidates]

    @cached_property
    def runs(self) -> list[range]:
        """The states of each run."""
        starts = [t for t, fits in enumerate(self.fits) if not fits]
        return [range(*ends) for ends in pairwise([*starts, len(self.fits)])]


def follow(reading: Reading, fits: Iterable[list[Fit]] | None = None) -> Followed:
    """`fits` are those of another rule than the plain one."""
    rates, start = allowed_rates(reading), 0
    candidates: list[list[Fit]] = [[]]
    is_back = (reading.w == reading.w[0]).all(axis=1).tolist()
    for t, found in enumerate(fits_of(reading) if fits is None else fits, 1):
        allowed = rightful(reading, t, found)
        if remaining := narrowed(rates, allowed):
            rates = rates if is_back[t] else remaining  # a return to the start may be no update
        elif is_back[t] or _begins_anew(reading, t, start, narrowed(rates, found)):
            start, allowed = t, []
        else:
            return Followed(reading, rates, candidates, t)
        candidates.append(allowed)
    return Followed(reading, rates, candidates, None)


def _begins_anew(reading: Reading, t: int, start: int, as_a_step: Rates) -> bool:
    """Once every point is right, any state may begin a run, unless it is just one more step."""
    if (reading.w[t] == reading.w[start]).all():
        return True
    is_finished = any(reading.is_finished(t - 1, zero) for zero in reading.zero_rules)
    return bool(is_finished and reading.w[t - 1].any() and not as_a_step)


class Added(NamedTuple):
    moves: Ints
    rows: Ints
    rate: float


def rows_added(reading: Reading) -> Added | None:
    """If every move adds some row at one rate, whether or not that row needed it."""
    rates, found = allowed_rates(reading), {}
    for t, fits in enumerate(fits_of(reading), 1):
        if (reading.w[t] != reading.w[0]).any():
            found[t] = fits + [fit for fit in rightful(reading, t, fits) if fit.is_half]
            if not (rates := narrowed(rates, found[t])):
                return None
    rate = simplest(rates)
    fitting = ([fit for fit in fits if fit.low <= rate <= fit.high] for fits in found.values())
    rows = [min(fits, key=lambda fit: fit.sign).row for fits in fitting]
    return Added(np.array(list(found), np.intp), np.array(rows, np.intp), rate)


def likeness(states: Floats, errors: Floats, task: Task) -> tuple[int, int]:
    """How many moves add some row's features, either way; and how many add its x₀ too.

    It tells weights from other numbers, before any convention is known.
    """
    moves, errors, d = np.diff(states, axis=0), errors[1:] + errors[:-1], task.features

    def fitting(columns: slice, rows: Floats) -> int:
        return len(
            np.unique(parallel_pairs(moves[:, columns], errors[:, columns], np.vstack([rows, -rows]))[0])
        )

    features = max(fitting(columns, task.yx[:, 1:]) for columns in (np.s_[:d], np.s_[-d:]))
    if states.shape[1] == d:
        return features, 0
    with_x0 = (task.yx * np.r_[x0, np.ones(d)] for x0 in (1, -1, task.radius, task.radius**2))
    return features, max(
        fitting(np.s_[:], np.roll(rows, shift, axis=1)) for rows in with_x0 for shift in (0, -1)
    )
