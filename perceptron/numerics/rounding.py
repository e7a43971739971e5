"""How far rounding can carry a score. A float score further than this from zero has the true sign.

One rounding changes a value by a share of at most u = ε/2. For a score of D terms, let S = Σ|wᵢxᵢ|.

1. A stored xᵢ is off by at most 3u: u from its decimal, or for a product u from each factor and u more.
2. Multiplying and adding D terms, in any order, costs at most D·u·S. With 1, that is (D + 3)·u·S.
3. If w was exact until it was rounded once, that adds u·S. In all: (D + 4)·u·S.
4. If w is a running sum of floats, each step η·y·x is off by 5u (3u, u for η, and u for the product),
   and adding it costs u·|w|. With S never above P, for w or for a step, each update adds 6u·P = 3ε·P.

A score that is held against a required margin m, and not 0, has m as one more term of S.

These leave out terms in u², for which the bounds below have room. Values near the smallest float lose
an absolute amount and not a share; `floor` covers that.
"""

import numpy as np

from ..arrays import Floats

EPSILON = float(np.finfo(float).eps)


def tolerance(terms: int) -> float:
    """By 3, the share of S by which a score from rounded weights can be off.

    The page takes a score within this for a tie. The true score may then be twice as large, so each
    bound below is the error of its own score and twice this: the page is sure wherever the engine is.
    """
    return (terms + 5) * EPSILON / 2


def floor(column_max: Floats) -> float:
    """Far more than underflow can take from a score, where no |xᵢ| is above column_maxᵢ."""
    return 1e-300 * (1 + float(column_max.sum()))


def error_bound_when_rounded(size: float, column_max: Floats) -> float:
    """For weights that were rounded once, where S is at most `size`."""
    return 3 * (tolerance(len(column_max)) * size + floor(column_max))


def error_bound_when_summed(peak: float, updates: int, terms: int, floor: float) -> float:
    """For weights that were summed in floats: 3 for the start, and 4 for each update."""
    return (3 * tolerance(terms) + 3 * EPSILON * updates) * peak + 3 * floor
