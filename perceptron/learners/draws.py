"""Random numbers that a seed gives for ever."""

import math

import numpy as np

from ..arrays import Floats


class Draws:
    """Uniform in [0, 1): the top 53 bits of each word of PCG64.

    NumPy promises to keep that stream of words, and makes no promise for what `Generator` does with it.
    """

    def __init__(self, seed: int, jumped: bool = False) -> None:
        bits = np.random.PCG64(seed)
        self._words = (bits.jumped() if jumped else bits).random_raw

    def one(self) -> float:
        return (self._words() >> 11) * 2.0**-53

    def array(self, *shape: int) -> Floats:
        return (self._words(math.prod(shape)) >> 11).reshape(shape) * 2.0**-53
