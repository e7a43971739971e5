"""Detect features on very different scales, and standardise them."""

from typing import Annotated

import numpy as np
from pydantic import Field

from ..arrays import Floats
from ..validation import Fields, Number

SLOW_UPDATES = 200
UNEVEN_RATIO = 50  # between the sizes of the largest and the smallest feature


def is_slowed_by_scales(x: Floats, x0: float, updates: int) -> bool:
    """Is the run long, with some feature (or x₀) far larger than another?

    A feature's size is its largest absolute value. Its spread would mislead here: a feature that hardly
    varies may only mean that the margin is narrow.
    """
    if updates < SLOW_UPDATES or not np.ptp(x, axis=0).any():
        return False
    sizes = np.r_[abs(x0), np.abs(x).max(axis=0)]
    return bool(sizes.max() > UNEVEN_RATIO * sizes[sizes > 0].min())


class Scale(Fields):
    mean: Number
    spread: Annotated[float, Field(gt=0, allow_inf_nan=False)]


def scaling_of(training: Floats) -> list[Scale]:
    """Return each feature's mean and standard deviation. A constant feature gets a spread of 1."""
    spread = training.std(axis=0)
    varies = (np.ptp(training, axis=0) > 0) & (spread > 0)
    pairs = zip(
        np.where(varies, training.mean(axis=0), training[0]), np.where(varies, spread, 1), strict=True
    )
    return [Scale.model_construct(mean=float(mean), spread=float(spread)) for mean, spread in pairs]


def scaled(x: Floats, scaling: list[Scale]) -> Floats:
    means, spreads = np.array([(scale.mean, scale.spread) for scale in scaling]).T
    return np.asarray((x - means) / spreads)
