"""The slips that students make in the update itself. One is named only if it reproduces the move exactly."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from .conventions import Reading
from .following import Rates, allowed_rates, fits_of, narrowed, rightful


class Slip(NamedTuple):
    """The faulty update is w ← base + η·steps[n]."""

    code: str
    steps: Floats
    base: Floats


def slips(reading: Reading) -> Iterator[Slip]:
    w, steps, convention = reading.w, reading.steps, reading.convention
    y = reading.task.y[:, None]
    is_bias = np.arange(steps.shape[1]) == 0
    yield Slip("wrong_sign", -steps, w)
    yield Slip("overwrites", steps, 0 * w)
    yield Slip("overwrites", steps, w * is_bias)  # w and b are apart, and only b is summed
    yield Slip("doubles", steps, 2 * w)
    yield Slip("doubles", steps, w * (2 - is_bias))
    yield Slip("no_label", steps * y * convention.sign, w)
    yield Slip("no_label", steps * np.where(is_bias, 1, y * convention.sign), w)
    if convention.x0 and convention.learn_bias:
        yield Slip("bias_sign", steps * (1 - 2 * is_bias), w)
        yield Slip("bias_forgotten", steps * ~is_bias, w)
        yield Slip("bias_per_feature", steps * np.where(is_bias, reading.task.features, 1), w)
        for bias_step in (1, 2):
            yield Slip("bias_everywhere", (steps + steps[:, :1]) * np.where(is_bias, bias_step / 2, 1), w)
        yield Slip("bias_everywhere", steps, w + w[:, :1] * ~is_bias)
        yield Slip("no_features", steps[:, :1] * np.ones_like(steps), w)


def row_of(slip: Slip, reading: Reading, moves: range, rates: Rates | None = None) -> list[int]:
    """The row of each of these moves, if the slip explains them all at one rate. Otherwise nothing."""
    rates, rows = rates or allowed_rates(reading), []
    for t, fits in zip(moves, fits_of(reading, moves, slip.steps, slip.base), strict=True):
        allowed = rightful(reading, t, fits)
        if not (remaining := narrowed(rates, allowed)):
            return []
        rows.append(next(fit.row for fit in allowed if narrowed(rates, [fit])))
        rates = remaining
    return rows
