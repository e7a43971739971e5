"""The picks of one large run. w is summed in floats, and exact numbers settle only the close calls."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Ints
from ..rules.orders import as_listed
from ..rules.problem import Problem
from .judge import STRIDE, ExactSum, Judge

# In a block of this size, the product takes about as long as NumPy takes to start one.
BLOCK_ROWS = 640
BLOCK_CELLS = 10_000


def scan(problem: Problem) -> Iterator[int]:
    """The rows to correct, without a limit."""
    turn = problem.order.turn
    if turn is None or problem.first_picks:
        return _among_all(problem)
    return _in_turn(problem, None if turn is as_listed else turn(len(problem.samples), problem.settings.seed))


def _in_turn(problem: Problem, turn: Ints | None) -> Iterator[int]:
    """Look for the next mistake in a whole block of rows, with one product."""
    count, rate, restarts = len(problem.samples), problem.settings.rate, problem.order.restarts
    yx = problem.samples.yx if turn is None else problem.samples.yx[turn]
    steps, w = yx if rate == 1 else rate * yx, problem.float_start.copy()
    size = min(BLOCK_ROWS, 1 + BLOCK_CELLS // len(w))
    blocks = [yx[at : at + size].copy("F") for at in range(0, count, size)]
    judge, exact = Judge(problem), ExactSum(problem)
    doubt = judge.doubt(w, 0)
    picks: list[int] = []
    at = right_in_a_row = 0
    while right_in_a_row < count:
        block, skipped = divmod(at, size)
        scores = blocks[block].dot(w)
        first = (scores <= doubt).tobytes().find(True, skipped)
        passed = (len(scores) if first < 0 else first + 1) - skipped
        right_in_a_row += passed
        place = at + passed - 1
        at = (place + 1) % count
        if first < 0:
            continue
        n = place if turn is None else turn.item(place)
        if scores.item(first) < -doubt or judge.is_wrong(n, doubt, exact, picks):
            yield n
            w += steps[place]
            picks.append(n)
            if len(picks) % STRIDE == 0:
                doubt = judge.doubt(w, len(picks))
            right_in_a_row = 0
            if restarts:
                at = 0


def _among_all(problem: Problem) -> Iterator[int]:
    """Find all the mistakes with one product, and let the order choose."""
    yx, rate, w = problem.samples.yx, problem.settings.rate, problem.float_start.copy()
    judge, exact, choose = Judge(problem), ExactSum(problem), problem.chooser()
    picks: list[int] = []
    while True:
        if len(picks) % STRIDE == 0:
            doubt = judge.doubt(w, len(picks))
        wrong = judge.wrong(w[np.newaxis], doubt, lambda _: exact.after(picks))[0]
        if not wrong.any() or (n := choose(wrong)) is None:
            return
        yield n
        w += rate * yx[n]
        picks.append(n)
