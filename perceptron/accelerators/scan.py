"""Finding the picks of one large run. w is summed in floats, and only doubtful signs are redone exactly."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

import numpy as np

from ..arrays import Ints
from ..learners.orders import as_listed
from ..learners.problem import Problem
from ..numerics.sparse import Matrix, Sparse, entries
from .float_signs import STRIDE, ExactSum, FloatSigns

# At this block size, a matrix product takes about as long as the overhead of calling NumPy.
BLOCK_ROWS = 640
BLOCK_CELLS = 10_000

Progress = Callable[[Iterator[int]], Iterable[int]]
"""Passes on each pick, and may show a progress bar as it does."""


def scanned(problem: Problem, progress: Progress = iter) -> Ints:
    """The rows to correct, one for each update."""
    picks = _in_turn(problem) if problem.order.turns else _among_all(problem)
    return np.fromiter(progress(islice(picks, problem.limit)), dtype=np.intp)


def _in_turn(problem: Problem) -> Iterator[int]:
    """Look for the next row to correct in a whole block of rows, with one product."""
    count, order, margin = len(problem.samples), problem.order, problem.settings.margin
    rows, rates, w = problem.samples.rows, problem.float_rates, problem.float_start.copy()
    signs, exact = FloatSigns(problem, problem.margin), ExactSum(problem)
    is_as_listed, restarts, stays = order.turns is as_listed, order.restarts, problem.update.stays
    error_bound, picks = signs.error_bound(w, 0), list(islice(_among_all(problem), len(problem.first_picks)))
    yield from picks
    if len(picks) < len(problem.first_picks):
        return
    for t, n in enumerate(picks, 1):
        w += rates * rows[n]
        error_bound = signs.error_bound(w, t)

    # Most of an update's time goes on three NumPy calls. So they write into these buffers instead of new
    # arrays, and the results are read through a bytearray and a memoryview, which index faster than NumPy.
    # A "suspect" is a row whose float score is low enough that it may need correcting.
    size, add, less_equal = (
        min(BLOCK_ROWS, 1 + BLOCK_CELLS // problem.samples.row_size),
        np.add,
        np.less_equal,
    )
    scores, suspects, ceiling = np.zeros(size), bytearray(size), np.array(margin + error_bound)
    score, is_suspect = scores.data, np.frombuffer(suspects, dtype=bool)
    for epoch, turn in enumerate(islice(problem.turns(), problem.epochs)):
        at = turn.tolist().index(picks[-1]) + 1 if picks and epoch == 0 and not restarts else 0
        if epoch == 0 or order.varies:
            yx = rows if is_as_listed else rows[turn]
            steps = yx if problem.settings.rate == rates[0] == 1 else rates * yx
            blocks = [_packed(yx[top : top + size]) for top in range(0, count, size)]
            right_from = at  # no mistake since this position, which is negative if in the last pass
        while at < count and at < right_from + count:
            block, top = blocks[at // size], at - at % size
            product, out, length = block.dot, scores[: len(block)], len(block)
            while at >= top:
                product(w, out)
                less_equal(scores, ceiling, is_suspect)
                if (first := suspects.find(1, at - top, length)) < 0:
                    at = top + length
                    break
                place = top + first
                n, at = place if is_as_listed else turn.item(place), place + 1
                while score[first] < margin - error_bound or signs.settle_row(n, error_bound, exact, picks):
                    yield n
                    add(w, steps[place], w)
                    picks.append(n)
                    if len(picks) % STRIDE == 0:
                        error_bound = signs.error_bound(w, len(picks))
                        ceiling[...] = margin + error_bound
                    right_from = at = 0 if restarts else at
                    if not stays or product(w, out)[first] > ceiling:
                        break
        if at >= right_from + count:
            return
        right_from -= count


def _packed(block: Matrix) -> Matrix:
    """Return the block contiguous in memory. Otherwise NumPy would copy it for every product."""
    return block if isinstance(block, Sparse) else np.asfortranarray(block)


def _among_all(problem: Problem) -> Iterator[int]:
    """Find all the rows to correct with one product, and let the order choose."""
    yx, rates, w = problem.samples.rows, problem.float_rates, problem.float_start.copy()
    signs, exact, choose = FloatSigns(problem, problem.margin), ExactSum(problem), problem.chooser()
    picks: list[int] = []
    while True:
        if len(picks) % STRIDE == 0:
            error_bound = signs.error_bound(w, len(picks))
        to_correct = signs.needs_correcting(w[np.newaxis], error_bound, lambda _: exact.after(picks))[0]
        rows = choose(to_correct) if to_correct.any() else []
        if len(rows) == 0:
            return
        picks.append(int(rows[0]))
        yield picks[-1]
        columns, values = entries(yx, picks[-1])
        w[columns] += rates[columns] * values
