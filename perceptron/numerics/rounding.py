"""Bounds on a score's rounding error. A float score further from zero than its bound has the true sign.

One rounding changes a value by a relative error of at most u = ε/2. For a score of D terms, let S = Σ|wᵢxᵢ|.

1. A stored xᵢ is off by at most 3u: u from its decimal, or for a product u from each factor and u more.
2. Multiplying and adding D terms, in any order, costs at most D·u·S. With 1, that is (D + 3)·u·S.
3. If w was exact until it was rounded once, that adds u·S. In all: (D + 4)·u·S.
4. If w is a running sum of floats, each step η·y·x is off by 5u (3u, u for η, and u for the product),
   and adding it costs u·|w|. With S never above P, for w or for a step, each update adds 6u·P = 3ε·P.

A score that is compared with a required margin m, instead of 0, has m as one more term of S.

These leave out terms in u², for which the bounds below have room. Values near the smallest float lose
an absolute amount, not a relative one; `floor` covers that.
"""

import numpy as np

from ..arrays import Floats

EPSILON = float(np.finfo(float).eps)


def tolerance(terms: int) -> float:
    """The largest error of a score from rounded weights, as a fraction of S. See point 3 above.

    The page treats a score within this tolerance as a tie, though the true score may be up to twice the
    tolerance. So each bound below adds twice the tolerance to its own error. Then any sign that Python
    trusts to floats is one that the page also gets right.
    """
    return (terms + 5) * EPSILON / 2


def floor(column_max: Floats) -> float:
    """A generous bound on the error that underflow adds to a score, given that |xᵢ| ≤ column_maxᵢ."""
    return 1e-300 * (1 + float(column_max.sum()))


def error_bound_when_rounded(size: float, column_max: Floats) -> float:
    """The bound for exact weights that were rounded once, where S is at most `size`."""
    return 3 * (tolerance(len(column_max)) * size + floor(column_max))


def error_bound_when_summed(peak: float, updates: int, terms: int, floor: float) -> float:
    """The bound for weights summed in floats: point 3 above for the start, and point 4 for each update."""
    return (3 * tolerance(terms) + 3 * EPSILON * updates) * peak + 3 * floor
