"""The weights that the user typed in from a book, which may have been rounded."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Self

import numpy as np

from ..arrays import Flags, Floats
from ..errors import InputError, quoted, refuse
from ..numerals import read_number, read_vector
from ..validation import LARGEST

# Differences below this fraction of the largest weight are taken for another program's rounding errors.
NOISE = 1e-12
# If only one weight is not zero, some rate always fits exactly. So only a short rate counts as exact.
RATE_DIGITS = 6
SHORT_RATES = np.unique(np.arange(1, 1000) / 10 ** np.arange(6)[:, None])  # every rate of up to three digits
MOST_RATES = 8


@dataclass(frozen=True, eq=False)
class WrittenWeights:
    values: Floats
    tolerances: Floats
    """How far each true weight may be from its value: half a unit of the last decimal written.

    It is 0 for an exact weight, and infinite for an unknown one.
    """

    @classmethod
    def read(cls, answer: Any) -> Self:
        """Read numbers or text. In text, "0.50" is more precise than "0.5", and "3" and "7/4" are exact."""
        if not isinstance(answer, str) and np.asarray(answer, dtype=object).ndim == 2:  # a row for each class
            answer = [weight for row in answer for weight in row]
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
        tolerances = [10.0**-places / 2 if places and places > 0 else 0.0 for _, places in numerals]
        return cls(np.array(values), np.array(tolerances))

    def with_zero_bias(self, tolerance: float) -> "WrittenWeights":
        """Put a bias of 0 ± `tolerance` in front."""
        return WrittenWeights(np.r_[0, self.values], np.r_[tolerance, self.tolerances])

    def with_last_first(self) -> "WrittenWeights":
        return WrittenWeights(np.roll(self.values, 1), np.roll(self.tolerances, 1))

    def with_bias_divided_by(self, divisor: float) -> "WrittenWeights":
        divisors = np.r_[divisor, np.ones(len(self.values) - 1)]
        return WrittenWeights(self.values / divisors, self.tolerances / divisors)

    @property
    def noise(self) -> float:
        return NOISE * float(np.abs(self.values).max())

    @property
    def is_whole(self) -> bool:
        return not (self.tolerances[np.isfinite(self.tolerances)].any() or (self.values % 1).any())

    def allows_bias(self, bias: float) -> bool:
        return bool(abs(bias - self.values[0]) <= self.tolerances[0] + self.noise)

    def is_rounding_of(self, w: Floats) -> Flags:
        """For each row of w, could these be its weights, rounded?"""
        return np.asarray((np.abs(w - self.values) <= self.tolerances + self.noise).all(axis=-1))

    def equals(self, w: Floats) -> bool:
        return bool(((np.abs(w - self.values) <= self.noise) | np.isinf(self.tolerances)).all())

    def rates(self, w: Floats) -> Iterator[tuple[int, float]]:
        """Yield (k, rate) for each row k of w such that rate · w[k] rounds to these weights.

        The rate is one that fits exactly if there is one, or else the one with the fewest digits.
        """
        allowed_error = self.tolerances + self.noise + np.finfo(float).tiny
        with np.errstate(all="ignore"):
            ends = (self.values - allowed_error) / w, (self.values + allowed_error) / w
        # Each weight allows an interval of rates, and the rate must lie in all of them.
        least, most = np.minimum(*ends).max(axis=1), np.maximum(*ends).min(axis=1)
        # If a rate of 0 fits, the answer is all zeros and says nothing about the rate.
        for k in np.flatnonzero((least > 0) & (least <= most) & (most <= LARGEST)).tolist():
            largest = np.abs(self.values * w[k]).argmax()
            rate = float(f"{self.values[largest] / w[k, largest]:.{RATE_DIGITS}g}")
            if not self.equals(rate * w[k]):
                shortened = (float(f"{(least[k] + most[k]) / 2:.{digits}g}") for digits in range(1, 18))
                rate = next(rate for rate in shortened if least[k] <= rate <= most[k])
            # Small whole numbers often fit a rate such as 2/3 by chance, so they need a short one.
            if not self.is_whole or rate == float(f"{rate:.{RATE_DIGITS}g}"):
                yield k, rate

    def rates_from(self, start: Floats, units: Floats) -> list[float]:
        """Return the largest SHORT_RATES whose updates could lead from `start` to these weights.

        Every value of feature i is a whole multiple of units[i], and w − start = η·Σ yₙxₙ. So weight i has
        moved by a whole multiple of η·units[i]. The weight that has moved by the fewest units, usually
        the bias, rules out the most rates, and is taken as exact.
        """
        moved, noise = np.abs(self.values - start), self.noise + NOISE * np.abs(start).max()
        informative = np.flatnonzero((moved > self.tolerances + noise) & (units > 0))
        informative = informative[np.argsort(moved[informative] / units[informative])]
        rates = SHORT_RATES if len(informative) else SHORT_RATES[:0]
        for i in informative:
            steps, allowed_error = (
                rates * units[i],
                noise + (0 if i == informative[0] else self.tolerances[i]),
            )
            rates = rates[np.abs(moved[i] - steps * np.rint(moved[i] / steps)) <= allowed_error]
        return [float(rate) for rate in rates[::-1][:MOST_RATES]]


def _text(weight: object) -> str:
    """Python prints the float 3 as "3.0", which would wrongly be read as rounded to one decimal."""
    return str(weight) if isinstance(weight, str | Decimal) else str(weight).removesuffix(".0")
