"""The picks of one large run. w is summed in floats, and exact numbers settle only the close calls."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from ..rules.orders import as_listed
from ..rules.problem import Problem
from .judge import STRIDE, ExactSum, Judge

# In a block of this size, the product takes about as long as NumPy takes to start one.
BLOCK_ROWS = 640
BLOCK_CELLS = 10_000


def scan(problem: Problem) -> Iterator[int]:
    """The rows to correct, one for each update, without a limit."""
    return _in_turn(problem) if problem.order.turns else _among_all(problem)


def _in_turn(problem: Problem) -> Iterator[int]:
    """Look for the next row to correct in a whole block of rows, with one product."""
    count, order, margin = len(problem.samples), problem.order, problem.settings.margin
    w, judge, exact = problem.float_start.copy(), Judge(problem, problem.margin), ExactSum(problem)
    size, doubt = min(BLOCK_ROWS, 1 + BLOCK_CELLS // len(w)), judge.doubt(w, 0)
    is_as_listed, restarts = order.turns is as_listed, order.restarts
    stays, picks = problem.update.stays, list(islice(_among_all(problem), len(problem.first_picks)))
    yield from picks
    if len(picks) < len(problem.first_picks):
        return
    for t, n in enumerate(picks, 1):
        w += problem.float_rates * problem.samples.yx[n]
        doubt = judge.doubt(w, t)
    for epoch, turn in enumerate(islice(problem.turns(), problem.settings.epochs)):
        if epoch == 0 or order.varies:
            yx = problem.samples.yx if is_as_listed else problem.samples.yx[turn]
            steps = yx if (problem.float_rates == 1).all() else problem.float_rates * yx
            blocks = [yx[at : at + size].copy("F") for at in range(0, count, size)]
            right_in_a_row = 0
        at = turn.tolist().index(picks[-1]) + 1 if picks and epoch == 0 and not restarts else 0
        while at < count and right_in_a_row < count:
            block, skipped = divmod(at, size)
            scores = blocks[block].dot(w)
            first = (scores <= margin + doubt).tobytes().find(True, skipped)
            passed = (len(scores) if first < 0 else first + 1) - skipped
            right_in_a_row += passed
            at += passed
            if first < 0:
                continue
            n = at - 1 if is_as_listed else turn.item(at - 1)
            score, step = scores.item(first), steps[at - 1]
            while score < margin - doubt or judge.is_due(n, doubt, exact, picks):
                yield n
                w += step
                picks.append(n)
                if len(picks) % STRIDE == 0:
                    doubt = judge.doubt(w, len(picks))
                right_in_a_row = 0
                if restarts:
                    at = 0
                if not stays or (score := blocks[block][first].dot(w)) > margin + doubt:
                    break
        if right_in_a_row >= count:
            return


def _among_all(problem: Problem) -> Iterator[int]:
    """Find all the rows to correct with one product, and let the order choose."""
    yx, rates, w = problem.samples.yx, problem.float_rates, problem.float_start.copy()
    judge, exact, choose = Judge(problem, problem.margin), ExactSum(problem), problem.chooser()
    picks: list[int] = []
    while True:
        if len(picks) % STRIDE == 0:
            doubt = judge.doubt(w, len(picks))
        due = judge.due(w[np.newaxis], doubt, lambda _: exact.after(picks))[0]
        if not due.any() or not len(rows := choose(due)):
            return
        picks.append(int(rows[0]))
        yield picks[-1]
        w += rates * yx[picks[-1]]
