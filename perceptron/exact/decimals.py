"""Floats as the decimals that were typed, and arithmetic that keeps all their digits."""

from contextlib import AbstractContextManager
from decimal import MAX_PREC, Context, Decimal, localcontext
from fractions import Fraction

import numpy as np
from pydantic import TypeAdapter

from ..arrays import Exact, Floats

_UNROUNDED = Context(prec=MAX_PREC)
_AS_JSON = TypeAdapter(list[float]).dump_json  # the digits that repr gives, ten times as fast


def exactly() -> AbstractContextManager[Context]:
    """Inside this, sums and products of Decimals keep every digit."""
    return localcontext(_UNROUNDED)


def as_typed(values: Floats) -> Exact:
    """Each float's shortest decimal: 0.1, not 0.1000000000000000055…"""
    typed, used = np.zeros(values.shape, dtype=object), values != 0
    if floats := values[used].tolist():
        typed[used] = np.fromiter(map(Decimal, _AS_JSON(floats).decode()[1:-1].split(",")), dtype=object)
    return typed


def as_fractions(values: Exact) -> Exact:
    """For a quotient, which no decimal may hold."""
    return np.asarray(np.frompyfunc(Fraction, 1, 1)(values))


def places(values: Floats) -> float:
    """How many decimal places the values were typed with; infinite if more than a few."""
    return next((k for k in range(8) if (np.round(values, k) == values).all()), np.inf)
