"""The picks of one large run. w is summed in floats, and exact numbers settle only the close calls."""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from ..arrays import Floats
from ..rules.orders import as_listed
from ..rules.problem import Problem
from ..sparse import Matrix, Sparse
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
    rows, rates, doubt = problem.samples.rows, problem.float_rates, judge.doubt(w, 0)
    is_as_listed, restarts = order.turns is as_listed, order.restarts
    stays, picks = problem.update.stays, list(islice(_among_all(problem), len(problem.first_picks)))
    yield from picks
    if len(picks) < len(problem.first_picks):
        return
    for t, n in enumerate(picks, 1):
        w += rates * rows[n]
        doubt = judge.doubt(w, t)

    # Each update costs a few NumPy calls, so these make no new array, and convert no Python number.
    size = min(BLOCK_ROWS, 1 + BLOCK_CELLS // problem.samples.row_size)
    scores, suspects, ceiling = np.zeros(size), bytearray(size), np.array(margin + doubt)
    is_suspect = np.frombuffer(suspects, dtype=bool)
    for epoch, turn in enumerate(islice(problem.turns(), problem.settings.epochs)):
        if epoch == 0 or order.varies:
            yx = rows if is_as_listed else rows[turn]
            steps = yx if (rates == 1).all() else rates * yx
            blocks = [_block(yx[at : at + size], scores) for at in range(0, count, size)]
            last_clean = count  # the place in this pass at which every row will have been found right
        at = turn.tolist().index(picks[-1]) + 1 if picks and epoch == 0 and not restarts else 0
        last_clean += at
        end = min(count, last_clean)
        while at < end:
            skipped = at % size
            product, out, length = blocks[at // size]
            product(w, out)
            np.less_equal(scores, ceiling, is_suspect)
            if (first := suspects.find(True, skipped, length)) < 0:
                at += length - skipped
                continue
            at += first + 1 - skipped
            n, step = at - 1 if is_as_listed else turn.item(at - 1), steps[at - 1]
            while scores.item(first) < margin - doubt or judge.is_due(n, doubt, exact, picks):
                yield n
                w += step
                picks.append(n)
                if len(picks) % STRIDE == 0:
                    doubt = judge.doubt(w, len(picks))
                    ceiling[...] = margin + doubt
                if restarts:
                    at = 0
                last_clean, end = at + count, count
                if not stays or product(w, out)[first] > ceiling:
                    break
        if at >= last_clean:
            return
        last_clean -= count


def _block(yx: Matrix, scores: Floats) -> tuple[Callable[[Floats, Floats], Floats], Floats, int]:
    """How to score these rows, where their scores go, and how many they are."""
    return (yx if isinstance(yx, Sparse) else yx.copy("F")).dot, scores[: len(yx)], len(yx)


def _among_all(problem: Problem) -> Iterator[int]:
    """Find all the rows to correct with one product, and let the order choose."""
    yx, rates, w = problem.samples.rows, problem.float_rates, problem.float_start.copy()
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
