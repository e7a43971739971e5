"""A kernel model's scores, Σ cₙ·(K(xₙ, x) + x₀²), where cₙ is a sample's count times its label.

A change of one count adds one column of kernel values to the scores, so nothing grows with samples squared.

The polynomial kernel's signs are exact. With d features, a value of degree p is off by at most
(p·(d + 4) + 4)·ε of (|c₀| + ‖xₙ‖·‖x‖)ᵖ, and each addition costs ε of the sum so far. A score within that of 0
is worked out again in decimals. Other kernels are in floats, where a score lost in its rounding counts as 0.
"""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import deadline
from ..arrays import Floats, Signs
from ..errors import quoted, refuse
from .decimals import as_fractions, exactly, places
from .inputs import is_usable
from .rounding import EPSILON
from .samples import Samples

TIE_TOLERANCE = 1e-13  # in floats, as a share of Σ|cₙ·K(xₙ, x)|


class Kernel(NamedTuple):
    kind: str | Callable[[Floats, Floats], Any]
    degree: int
    coef0: float
    gamma: float
    x0: float


class KernelScores:
    """The scores of the samples `at`, kept up to date as the model changes."""

    def __init__(self, kernel: Kernel, training: Samples, at: Samples) -> None:
        self._kernel, self._training, self._at = kernel, training, at
        self._x, self._z = training.x[:, 1:], at.x[:, 1:]
        self._is_exact = kernel.kind == "polynomial"
        self._counts: NDArray[Any] = np.zeros(len(training), dtype=np.intp)
        self._floats, self._additions = np.zeros(len(training)), 0
        self._sums, self._sizes = np.zeros(len(at)), np.zeros(len(at))
        self._settled: dict[int, float] = {}
        self.doubtful: list[int] = []
        """The rows whose sign floats could not tell, in the last call of `signs`."""
        if self._is_exact:
            longest = np.linalg.norm(self._x, axis=1).max(initial=0)
            with np.errstate(over="ignore"):
                self._largest = (
                    abs(kernel.coef0) + longest * np.linalg.norm(self._z, axis=1)
                ) ** kernel.degree
            if not self._largest.max(initial=0) < 1e280:
                raise refuse("kernel_overflow", "degree")
            of_values = kernel.degree * max(training.places + at.places, places(np.array(kernel.coef0)))
            self._grain = float(10.0 ** -max(of_values, 2 * places(np.array(kernel.x0))))

    def _column(self, n: int) -> Floats:
        """K(xₙ, x) for every x."""
        kind, degree, coef0, gamma, _ = self._kernel
        deadline.check()
        if kind == "polynomial":
            return np.asarray((coef0 + self._z @ self._x[n]) ** degree)
        if isinstance(kind, str):
            apart = self._z - self._x[n]
            with np.errstate(over="ignore"):
                return np.asarray(np.exp(-gamma * np.einsum("ij,ij->i", apart, apart)))
        values = [kind(self._x[n].copy(), z.copy()) for z in self._z]
        for value in values:
            if not (is_usable(value)):
                raise refuse("kernel_value", "kernel", value=quoted(value))
        return np.array(values, dtype=float)

    def scores(self, counts: NDArray[Any]) -> Floats:
        """In floats, with the true sign."""
        signs, scores = self.signs(counts), self._scores()
        if (
            self._is_exact
            and counts.dtype != object
            and self._grain > 1e-15
            and self._bound().max(initial=0) < self._grain / 2
        ):
            scores = np.round(scores, round(-np.log10(self._grain)))
        scores[list(self._settled)] = list(self._settled.values())
        return np.asarray(signs * np.abs(scores) + 0.0)

    def signs(self, counts: NDArray[Any]) -> Signs:
        """`counts` are whole numbers, or for an average fractions."""
        if counts.dtype == object and self._additions:  # sums of fractions begin afresh
            self._floats[:], self._sums[:], self._sizes[:], self._additions = 0, 0, 0, 0
        self._counts, floats = counts, counts.astype(float) * self._training.y
        for n in np.flatnonzero(floats != self._floats).tolist():
            column = (floats[n] - self._floats[n]) * self._column(n)
            self._sums += column
            self._sizes += (
                abs(floats[n] - self._floats[n]) * self._largest if self._is_exact else np.abs(column)
            )
            self._additions += 1
        self._floats = floats
        scores, bound = self._scores(), self._bound()
        signs = (scores > bound).view(np.int8) - (scores < -bound).view(np.int8)
        self.doubtful = np.flatnonzero(signs == 0).tolist() if self._is_exact and floats.any() else []
        self._settled = {}
        for m in self.doubtful:
            if counts.dtype == object or 2 * bound[m] >= self._grain:
                score = self._exact_score(m)
                signs[m], self._settled[m] = (score > 0) - (score < 0), float(score)
        return signs

    def _scores(self) -> Floats:
        return np.asarray(self._sums + self._kernel.x0**2 * self._floats.sum())

    def _bound(self) -> Floats:
        if not self._is_exact:
            return TIE_TOLERANCE * self._sizes
        # Twice the error, so that a score which is sure here has the same sign on the page.
        share = 2 * EPSILON * (self._kernel.degree * (self._training.features + 4) + 4 + self._additions)
        return np.asarray(share * (self._sizes + self._kernel.x0**2 * np.abs(self._floats).sum()) + 1e-300)

    def _exact_score(self, m: int) -> Fraction:
        deadline.check()
        used, kernel = np.flatnonzero(self._floats), self._kernel
        y = self._training.labels[used].astype(object)
        with exactly():
            dots = y * (self._training.exact(used)[:, 1:] @ self._at.exact([m])[0, 1:]) * int(self._at.y[m])
            values = (Decimal(repr(kernel.coef0)) + dots) ** kernel.degree + Decimal(repr(kernel.x0)) ** 2
        return Fraction(as_fractions(y * self._counts[used].astype(object)) @ as_fractions(values))
