"""Features on very different scales: noticing them, and evening them out."""

import numpy as np

from .arrays import Floats

SLOW = 200  # updates
UNEVEN = 50  # times


def is_crawling(x: Floats, x0: float, updates: int) -> bool:
    """Is the run long, with some feature (or x₀) far larger than the spread of another?"""
    if updates < SLOW or not (varies := np.ptp(x, axis=0) > 0).any():
        return False
    constant = [abs(x0)] if x0 else []
    sizes = np.r_[constant, np.sqrt(np.square(x).mean(axis=0))]
    return bool(sizes.max() > UNEVEN * np.r_[constant, x.std(axis=0)[varies]].min())


def standardized(x: Floats, training: Floats) -> Floats:
    """`x` in units of the training features' standard deviations, from their means."""
    spread = training.std(axis=0)
    varies = (np.ptp(training, axis=0) > 0) & (spread > 0)
    mean = np.where(varies, training.mean(axis=0), training[0])
    return np.asarray((x - mean) / np.where(varies, spread, 1))
