"""The point of the samples' convex hull nearest the origin, in exact fractions (Wolfe's algorithm).

It keeps a few rows whose hull holds the nearest point so far, and adds a row that lies nearer the
origin until there is none. Started from a good guess, it only has to confirm it.
"""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from .. import deadline
from ..arrays import Exact
from ..numerics.rounding import EPSILON, floor
from ..numerics.samples import Samples

MOST_ROWS = 72  # the cost grows with the fifth power of this


class Nearest(NamedTuple):
    point: Exact
    rows: list[int]
    """The point is a weighted average of these rows, with every weight above zero."""


def nearest_point(samples: Samples, guess: list[int]) -> Nearest | None:
    """Start from the rows in `guess`. Return None if the search needs more than MOST_ROWS rows at once."""
    rows, mix = guess, np.full(len(guess), Fraction(1, len(guess)))
    while len(rows) <= MOST_ROWS:
        points = _fractions(samples.exact(rows))
        best = _nearest_in_span(points)
        if best is None:  # only a guess can be degenerate
            rows, mix = rows[:1], np.array([Fraction(1)])
        elif (best > 0).all():
            mix, point = best, best @ points
            row = _nearer_row(samples, point) if any(point) else None
            if row is None:
                return Nearest(point, rows)
            rows, mix = [*rows, row], np.append(mix, np.array([Fraction(0)]))
        else:  # walk toward `best` as far as the hull reaches, and drop the rows left behind
            share = min(old / (old - new) for old, new in zip(mix, best, strict=True) if new <= 0)
            mix = mix + share * (best - mix)
            rows, mix = [row for row, kept in zip(rows, mix > 0, strict=True) if kept], mix[mix > 0]
    return None


def _fractions(decimals: Exact) -> Exact:
    return np.array([[Fraction(value) if value else 0 for value in row] for row in decimals], dtype=object)


def _nearest_in_span(points: Exact) -> Exact | None:
    """The point of the rows' affine hull nearest the origin, as coefficients that sum to 1.

    They are u/Σu, where (PPᵀ + 1)u = 1, and may be negative. None if the rows are affinely dependent.
    """
    scale = math.lcm(*(value.denominator for value in points.ravel().tolist()))
    whole = np.array([[int(value * scale) for value in row] for row in points], dtype=object)
    system = np.column_stack([whole @ whole.T + 1, np.ones(len(whole), dtype=object)])
    previous = 1
    for i in range(len(system)):  # Bareiss's elimination, in which every division is exact
        deadline.check()
        pivot, row = system[i, 0], system[i, 1:]
        if pivot == 0:
            return None
        system = (system[:, 1:] * pivot - system[:, :1] * row) // previous
        system[i], previous = row, pivot
    total = system.sum()
    return np.array([Fraction(u, total) for u in system[:, 0]])


def _nearer_row(samples: Samples, point: Exact) -> int | None:
    """Return a row z with z·p < p·p, or None. Floats rule out most rows, and the rest are checked exactly."""
    size, length2 = max(abs(point)), point @ point
    direction, level = (point / size).astype(float), float(length2 / size)
    gaps = samples.yx @ direction - level
    error_bound = (len(point) + 6) * EPSILON * (samples.column_max @ np.abs(direction) + level)
    suspects = np.flatnonzero(gaps <= error_bound + floor(samples.column_max))
    for n in suspects[np.argsort(gaps[suspects], kind="stable")].tolist():
        deadline.check()
        if _fractions(samples.exact([n]))[0] @ point < length2:
            return int(n)
    return None
