"""Many runs in random orders at once: one matrix product finds the mistakes of them all."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import deadline
from ..arrays import Flags, Ints
from ..learners.algorithms import ALGORITHMS
from ..learners.draws import Draws
from ..learners.orders import chance_to_give_up
from ..learners.problem import Problem
from ..numerics.samples import Samples
from ..numerics.signs import CELLS, ZERO, count_true
from .float_signs import STRIDE, ExactSum, FloatSigns
from .replay import ReplayedSteps

Chooser = Callable[[Flags, Ints, Ints, int], Ints]
"""Takes the unfinished runs' mistake masks, mistake counts and indexes, and t. Returns picks or STOP."""

STOP = -1
MOST_ROWS = 4000  # with more, scanning for one mistake beats finding them all
MOST_UPDATES = 1024  # the few runs that go on longer are quicker alone


def seeds_at_once(samples: Samples) -> int:
    return min(1000, CELLS // max(samples.rows.shape)) if max(samples.rows.shape) <= MOST_ROWS else 1


def can_run_together(problem: Problem) -> bool:
    """Only the plain update rule is supported, and nothing that depends on counting passes."""
    settings, update = problem.settings, problem.update
    if problem.learner != "perceptron":
        return False
    counts_passes = settings.epochs or ALGORITHMS[settings.algorithm].is_average or problem.order.varies
    return not (counts_passes or settings.first_picks or settings.margin or update.is_batch or update.stays)


def run_together(problem: Problem, seeds: range) -> list[ReplayedSteps | None]:
    """A run for each seed, or None where it was left unfinished."""
    most = min(problem.limit, MOST_UPDATES)
    picks, mistakes = _picks(problem, seeds, most)
    made = (picks != STOP).sum(axis=1).tolist()
    # The runs share most rows, so each is turned into decimals only once.
    exact, used = np.empty(problem.samples.rows.shape, dtype=object), np.unique(picks[picks != STOP])
    exact[used], unit = problem.samples.in_units(used)
    return [
        None
        if most == t < problem.limit and mistakes[k, t]
        else ReplayedSteps(problem, picks[k, :t], mistakes[k, : t + 1], lambda rows: (exact[rows], unit))
        for k, t in enumerate(made)
    ]


def _picks(problem: Problem, seeds: range, most: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Make up to `most` updates in each run. Return the picks and mistake counts, both indexed [run, t].

    After a run has ended, its picks are STOP.
    """
    turns, count = problem.order.turns, len(problem.samples)
    if turns:
        choose = _in_turn([next(turns(count, seed)) for seed in seeds], problem.order.restarts)
    else:
        choose = _at_random(problem, seeds, most)
    signs, sums = FloatSigns(problem, ZERO), [ExactSum(problem) for _ in seeds]
    steps, w = problem.float_rates * problem.samples.yx, np.tile(problem.float_start, (len(seeds), 1))
    picks = np.full((len(seeds), most + 1), STOP, dtype=np.int16)  # row numbers are below MOST_ROWS
    mistakes = np.zeros_like(picks)
    live = np.arange(len(seeds))
    for t in range(most + 1):
        deadline.check()
        if t % STRIDE == 0:
            error_bound = signs.error_bound(w, t)
        alike = w if t else w[:1]  # every run starts from the same weights
        wrong = signs.needs_correcting(alike, error_bound, lambda k: sums[live[k]].after(picks[live[k], :t]))  # noqa: B023
        wrong = np.broadcast_to(wrong, (len(live), count))
        mistakes[live, t] = counts = count_true(wrong)
        if t == most or not counts.any():
            break
        picks[live, t] = chosen = np.where(counts, choose(wrong, counts, live, t), STOP)
        live, w = live[chosen != STOP], (w + steps[chosen])[chosen != STOP]
        if not live.size:
            break
    return picks[:, : t + 1], mistakes[:, : t + 1]


def _in_turn(turns: list[Ints], restarts: bool) -> Chooser:
    places = np.empty((len(turns), len(turns[0])), dtype=np.uint16)
    for k, turn in enumerate(turns):
        places[k, turn] = np.arange(len(turn))
    at = np.zeros((len(turns), 1), dtype=np.uint16)

    def choose(wrong: Flags, _counts: Ints, live: Ints, _t: int) -> Ints:
        # `wait` ranks the rows by how soon the cycle reaches them: unsigned subtraction wraps round, so
        # rows already passed come last. For a correct row, `wrong` − 1 is 0xFFFF, so it is never picked.
        wait = (places[live] - at[live]) & 0x7FFF | np.subtract(wrong, 1, dtype=np.uint16, casting="unsafe")
        picks: Ints = wait.argmin(axis=1)
        if not restarts:
            at[live, 0] = places[live, picks] + 1
        return picks

    return choose


def _at_random(problem: Problem, seeds: range, most: int) -> Chooser:
    total, patience = len(problem.samples), problem.settings.patience
    drawn = np.array([Draws(seed).array(most, 2 if patience else 1) for seed in seeds])
    gives_up = np.array([chance_to_give_up(m, total, patience) if patience else 0 for m in range(total + 1)])

    def choose(wrong: Flags, counts: Ints, live: Ints, t: int) -> Ints:
        u = drawn[live, t]
        places = counts.cumsum() - counts + (u[:, -1] * counts).astype(np.intp)
        picks = np.flatnonzero(wrong).take(places, mode="clip") % total
        return np.where(u[:, 0] < gives_up[counts], STOP, picks)

    return choose
