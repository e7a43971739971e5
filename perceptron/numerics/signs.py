"""Exact signs at the speed of floats: only those that rounding could change are redone in decimals."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from fractions import Fraction

import numpy as np

from .. import deadline
from ..arrays import Exact, Flags, Floats, Ints, Signs
from .decimals import as_fractions, exactly
from .rounding import error_bound_when_rounded
from .samples import Samples
from .sparse import Sparse

CELLS = 2**17  # scores computed at a time: few enough to fit the processor's cache

ZERO = Decimal(0)

CloseCall = tuple[int, int, int]
"""(k, n, the sign of wₖᵀxₙ), for a nonzero score that is too small for floats to give its sign."""


def signs_under(
    samples: Samples, exact: Exact, close: list[CloseCall] | None = None, level: Decimal = ZERO
) -> Signs:
    """(K, N): the sign of y·wᵀx − level for K rows of exact weights. Close calls are added to `close`."""
    w = exact.astype(float)
    with np.errstate(over="ignore", invalid="ignore"):  # a score that overflows makes the bound infinite
        error_bound = error_bound_when_rounded(
            float((np.abs(w) @ samples.column_max).max()) + float(level), samples.column_max
        )
        signs = sure_signs(samples, w, error_bound, float(level))
    settle(signs, samples, exact.__getitem__, close, level)
    return signs


def sure_signs(samples: Samples, w: Floats, error_bound: float, level: float) -> Signs:
    """(K, N): the sign of y·wᵀx − level where its size exceeds `error_bound`, and 0 where it does not."""
    scores = samples.scores(w)
    return (scores > level + error_bound).view(np.int8) - (scores < level - error_bound).view(np.int8)


def settle(
    signs: Signs,
    samples: Samples,
    exact: Callable[[int], Exact],
    close: list[CloseCall] | None,
    level: Decimal,
) -> None:
    """Put the exact sign in place of each 0. `exact(k)` gives the weights behind row k of `signs`."""
    for k in np.flatnonzero(~signs.all(axis=1)).tolist():
        rows = np.flatnonzero(signs[k] == 0)
        signs[k, rows] = exact_signs(samples, exact(k), rows.tolist(), level)
        if close is not None:
            close += [(k, n, int(signs[k, n] * samples.y[n])) for n in rows[signs[k, rows] != 0].tolist()]


def exact_signs(samples: Samples, w: Exact, rows: list[int], level: Decimal) -> Signs:
    signs = np.full(len(rows), -bool(level), dtype=np.int8)
    for some in slices(len(rows) if any(w) else 0, samples.row_size):
        yx = samples.as_decimals(rows[some])
        if isinstance(w[0], Fraction):
            yx = yx.mapped(as_fractions) if isinstance(yx, Sparse) else as_fractions(yx)
        with exactly():
            scores = yx @ w
        signs[some] = (scores > level).view(np.int8) - (scores < level).view(np.int8)
    return signs


def slices(count: int, width: int) -> Iterator[slice]:
    """Split `count` rows of `width` cells into chunks, to limit memory. Checks the deadline before each."""
    size = max(1, CELLS // max(1, width))
    for at in range(0, count, size):
        deadline.check()
        yield slice(at, min(at + size, count))


def count_true(flags: Flags) -> Ints:
    """Count the true flags in each row. Counting packed bits is several times faster than summing."""
    return np.asarray(np.bitwise_count(np.packbits(flags, axis=1)).sum(axis=1, dtype=np.intp))
