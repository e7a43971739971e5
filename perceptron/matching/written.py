"""Someone else's weights, each known only as far as it was written down."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, Self

import numpy as np

from ..arrays import Flags, Floats
from ..data.files.number_formats import MINUSES
from ..errors import quoted, refuse
from ..validation import LARGEST

NOISE = 1e-12  # as a share of the largest weight: a program that sums floats prints digits that mean nothing
RATE_DIGITS = 6  # some rate or other fits exactly wherever one weight is all there is, so it must be short


@dataclass(frozen=True, eq=False)
class Written:
    values: Floats
    halves: Floats
    """Half a unit of each one's last digit."""

    @classmethod
    def read(cls, answer: Any) -> Self:
        """From numbers, or from text, in which "0.50" says more than "0.5" and "7/4" is exact."""
        if isinstance(answer, str):
            answer = re.findall(r"[^\s,;，；、()（）\[\]]+", re.sub(r"\s*/\s*", "/", answer))
        if np.asarray(answer, dtype=object).ndim != 1:
            raise refuse("not_a_list", "answer", value=quoted(answer))
        return cls(*np.array([_value_and_half(weight) for weight in answer]).reshape(-1, 2).T)

    def with_zero_bias(self) -> "Written":
        return Written(np.r_[0, self.values], np.r_[0, self.halves])

    def with_last_first(self) -> "Written":
        return Written(np.roll(self.values, 1), np.roll(self.halves, 1))

    @property
    def noise(self) -> float:
        return NOISE * float(np.abs(self.values).max())

    def is_rounding_of(self, w: Floats) -> Flags:
        """For each row of weights."""
        return np.asarray((np.abs(w - self.values) <= self.halves + self.noise).all(axis=-1))

    def equals(self, w: Floats) -> bool:
        return bool((np.abs(w - self.values) <= self.noise).all())

    def rates(self, w: Floats) -> Iterator[tuple[int, float]]:
        """The rows that a factor brings onto these. It is one that does so exactly, or else the shortest."""
        room = self.halves + self.noise + np.finfo(float).tiny
        with np.errstate(all="ignore"):
            ends = (self.values - room) / w, (self.values + room) / w
        least, most = np.minimum(*ends).max(axis=1), np.maximum(*ends).min(axis=1)
        # Where 0 would do, the answer is all zeros, and says nothing about a rate.
        for k in np.flatnonzero((least > 0) & (least <= most) & (most <= LARGEST)).tolist():
            largest = np.abs(w[k]).argmax()
            rate = float(f"{self.values[largest] / w[k, largest]:.{RATE_DIGITS}g}")
            if not self.equals(rate * w[k]):
                shortened = (float(f"{(least[k] + most[k]) / 2:.{digits}g}") for digits in range(1, 18))
                rate = next(rate for rate in shortened if least[k] <= rate <= most[k])
            yield k, rate


def _value_and_half(weight: object) -> tuple[float, float]:
    text = str(weight).translate(MINUSES)
    try:
        if "/" in text:
            value, half = float(Fraction(text)), 0.0
        else:
            value, place = float(text), int(Decimal(text).as_tuple().exponent)
            is_whole = value.is_integer() and not isinstance(weight, str | Decimal)
            half = 0.5 if is_whole else 10.0**place / 2
    except (ValueError, ArithmeticError):
        value = half = np.nan
    if not abs(value) <= LARGEST:
        raise refuse("not_a_weight", "answer", value=quoted(weight))
    return value, half
