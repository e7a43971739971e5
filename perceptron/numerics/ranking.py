"""The exact order of a sample's scores for several classes, at the speed of floats.

Two float scores that differ by more than twice the rounding bound are in the right order. The others are
worked out again in decimals.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from operator import sub
from typing import Any, Self

import numpy as np

from .. import deadline
from ..arrays import Exact, Floats
from .decimals import as_fractions, exactly
from .rounding import error_bound_when_rounded
from .samples import Samples


@dataclass(frozen=True)
class Ranking:
    samples: Samples
    error_bound: float
    exact: Callable[[], Exact]
    """Gives the weights unrounded, a row for each class."""
    grain: float = 0
    """If it is known that every score is a multiple of this, rounding to it gives the exact score."""

    @classmethod
    def under(cls, samples: Samples, exact: Exact) -> tuple[Self, Floats]:
        """And the (N, K) scores in floats."""
        w = exact.astype(float)
        size = float((np.abs(w) @ samples.column_max).max())
        bound = error_bound_when_rounded(size, samples.column_max)
        return cls(samples, bound, lambda: exact), samples.scores(w).T.copy()

    def doubtful_rows(self, scores: Floats) -> list[int]:
        """Those whose best class floats cannot tell."""
        near_the_best = scores >= scores.max(axis=1, keepdims=True) - 2 * self.error_bound
        return list(np.flatnonzero(np.count_nonzero(near_the_best, axis=1) > 1).tolist())

    def settled(self, n: int, scores: list[float]) -> list[Any]:
        """Row n's scores, with exact ones in place of those that lie too close together."""
        gap, rising = 2 * self.error_bound, sorted(scores)
        if min(map(sub, rising[1:], rising), default=np.inf) > gap:
            return scores
        if gap < self.grain:
            return [round(score / self.grain) for score in scores]
        deadline.check()
        close = {score for pair in pairwise(rising) if pair[1] - pair[0] <= gap for score in pair}
        w = self.exact()
        return [self._exact_score(n, w[k]) if score in close else score for k, score in enumerate(scores)]

    def _exact_score(self, n: int, w: Exact) -> Any:
        if not any(w):
            return 0
        x = self.samples.exact([n])[0]
        with exactly():
            return (as_fractions(x) if isinstance(w[0], Fraction) else x) @ w
