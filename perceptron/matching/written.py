"""Someone else's weights, each known only as far as it was written down."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Self

import numpy as np

from ..arrays import Flags, Floats
from ..errors import InputError, quoted, refuse
from ..numerals import read_number, read_vector
from ..validation import LARGEST

NOISE = 1e-12  # as a share of the largest weight: a program that sums floats prints digits that mean nothing
RATE_DIGITS = 6  # some rate or other fits exactly wherever one weight is all there is, so it must be short
SHORT_RATES = np.unique(np.arange(1, 1000) / 10 ** np.arange(6)[:, None])  # of up to three digits
MOST_RATES = 8


@dataclass(frozen=True, eq=False)
class Written:
    values: Floats
    halves: Floats
    """Half a unit of each one's last decimal: 0 for an exact weight, and infinite for an unknown one."""

    @classmethod
    def read(cls, answer: Any) -> Self:
        """From numbers, or from text, in which "0.50" says more than "0.5". "3" and "7/4" are exact."""
        if not isinstance(answer, str) and np.asarray(answer, dtype=object).ndim != 1:
            raise refuse("not_a_list", "answer", value=quoted(answer))
        try:
            is_text = isinstance(answer, str)
            numerals = read_vector(answer, "answer") if is_text else [read_number(_text(w)) for w in answer]
        except InputError as error:
            if error.code != "typed_number":
                raise
            raise refuse("not_a_weight", "answer", value=quoted(error.values["value"])) from None
        values = [float(numeral.value) for numeral in numerals]
        halves = [10.0**-places / 2 if places and places > 0 else 0.0 for _, places in numerals]
        return cls(np.array(values), np.array(halves))

    def after_bias(self, half: float) -> "Written":
        """With a bias in front, which is within `half` of 0."""
        return Written(np.r_[0, self.values], np.r_[half, self.halves])

    def with_last_first(self) -> "Written":
        return Written(np.roll(self.values, 1), np.roll(self.halves, 1))

    def with_bias_over(self, divisor: float) -> "Written":
        divisors = np.r_[divisor, np.ones(len(self.values) - 1)]
        return Written(self.values / divisors, self.halves / divisors)

    @property
    def noise(self) -> float:
        return NOISE * float(np.abs(self.values).max())

    @property
    def is_whole(self) -> bool:
        return not (self.halves[np.isfinite(self.halves)].any() or (self.values % 1).any())

    def allows_bias(self, bias: float) -> bool:
        return bool(abs(bias - self.values[0]) <= self.halves[0] + self.noise)

    def is_rounding_of(self, w: Floats) -> Flags:
        """For each row of weights."""
        return np.asarray((np.abs(w - self.values) <= self.halves + self.noise).all(axis=-1))

    def equals(self, w: Floats) -> bool:
        return bool(((np.abs(w - self.values) <= self.noise) | np.isinf(self.halves)).all())

    def rates(self, w: Floats) -> Iterator[tuple[int, float]]:
        """The rows that a factor brings onto these. It is one that does so exactly, or else the shortest."""
        room = self.halves + self.noise + np.finfo(float).tiny
        with np.errstate(all="ignore"):
            ends = (self.values - room) / w, (self.values + room) / w
        least, most = np.minimum(*ends).max(axis=1), np.maximum(*ends).min(axis=1)
        # Where 0 would do, the answer is all zeros, and says nothing about a rate.
        for k in np.flatnonzero((least > 0) & (least <= most) & (most <= LARGEST)).tolist():
            largest = np.abs(self.values * w[k]).argmax()
            rate = float(f"{self.values[largest] / w[k, largest]:.{RATE_DIGITS}g}")
            if not self.equals(rate * w[k]):
                shortened = (float(f"{(least[k] + most[k]) / 2:.{digits}g}") for digits in range(1, 18))
                rate = next(rate for rate in shortened if least[k] <= rate <= most[k])
            if not self.is_whole or rate == float(f"{rate:.{RATE_DIGITS}g}"):  # 2/3 fits by chance
                yield k, rate

    def rates_from(self, start: Floats, units: Floats) -> list[float]:
        """The largest short rates whose steps can lead here, if each feature is a whole number of its unit.

        w − start = η·Σ yₙxₙ, so each weight has moved by a whole multiple of η·unit. The weight that has
        moved by the fewest units, which is usually the bias, says the most and is taken as exact.
        """
        moved, noise = np.abs(self.values - start), self.noise + NOISE * np.abs(start).max()
        telling = np.flatnonzero((moved > self.halves + noise) & (units > 0))
        telling = telling[np.argsort(moved[telling] / units[telling])]
        rates = SHORT_RATES if len(telling) else SHORT_RATES[:0]
        for i in telling:
            steps, room = rates * units[i], noise + (0 if i == telling[0] else self.halves[i])
            rates = rates[np.abs(moved[i] - steps * np.rint(moved[i] / steps)) <= room]
        return [float(rate) for rate in rates[::-1][:MOST_RATES]]


def _text(weight: object) -> str:
    """A number's ".0" was not written by anyone."""
    return str(weight) if isinstance(weight, str | Decimal) else str(weight).removesuffix(".0")
