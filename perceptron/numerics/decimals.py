"""Converting floats back to the decimals that were typed, and doing arithmetic on those without rounding."""

import re
from contextlib import AbstractContextManager
from decimal import MAX_PREC, Context, Decimal, localcontext
from fractions import Fraction

import numpy as np
from pydantic import TypeAdapter

from ..arrays import Exact, Floats

_UNROUNDED = Context(prec=MAX_PREC)
_AS_JSON = TypeAdapter(list[float]).dump_json  # the digits that repr gives, ten times as fast
_EXPONENT = re.compile(rb"e[-+]?\d+")
MOST_WHOLE = 1e15  # the limit for `as_whole`: the digits of a larger float may overflow a 64-bit integer


def exactly() -> AbstractContextManager[Context]:
    """Inside this, sums and products of Decimals keep every digit."""
    return localcontext(_UNROUNDED)


def as_decimals(values: Floats) -> Exact:
    """Each float's shortest decimal: 0.1, not 0.1000000000000000055…"""
    typed, used = np.zeros(values.shape, dtype=object), values != 0
    if floats := values[used].tolist():
        typed[used] = np.fromiter(map(Decimal, _AS_JSON(floats).decode()[1:-1].split(",")), dtype=object)
    return typed


def as_whole(values: Floats) -> tuple[Exact, Decimal]:
    """Return integers and a power of ten whose products equal `as_decimals(values)`.

    Large arrays of integers are built and summed in half the time. No magnitude may exceed MOST_WHOLE.

    >>> as_whole(np.array([0.25, -3, 1e-7]))
    (array([2500000, -30000000, 1], dtype=object), Decimal('1E-7'))
    """
    if (np.rint(values) == values).all():
        return values.astype(np.int64).astype(object), Decimal(1)
    whole, used = np.zeros(values.shape, dtype=object), values != 0
    floats = values[used]
    text = _EXPONENT.sub(b"", _AS_JSON(floats.tolist())[1:-1]).replace(b".", b"")
    digits = np.fromstring(text, np.int64, sep=",")
    shifts = np.rint(np.log10(np.abs(digits)) - np.log10(np.abs(floats))).astype(np.intp)
    most = int(shifts.max())
    tens = np.array([10**k for k in range(most - shifts.min() + 1)], dtype=object)
    whole[used] = digits * tens[most - shifts]
    return whole, Decimal(f"1e{-most}")


def as_fractions(values: Exact) -> Exact:
    """Convert to Fractions, for use in division: a quotient such as 1/3 has no exact decimal."""
    return np.asarray(np.frompyfunc(Fraction, 1, 1)(values))


def places(values: Floats) -> float:
    """How many decimal places the values were typed with; infinite if more than 7."""
    return next((k for k in range(8) if (np.round(values, k) == values).all()), np.inf)
