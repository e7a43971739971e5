"""The perceptron learning algorithm (PLA), and Pocket, which is PLA with a memory."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

import numpy as np

from .arrays import Floats, Ints

Pick = TypeVar("Pick", int, Ints)


def learn(w: Floats, yx: Floats, rate: float, mistakes: Iterator[Pick], max_updates: int) -> list[Pick]:
    """Correct `w` in place, one mistake at a time, and return the rows that were corrected.

    Row n of `yx` is yₙ·xₙ. `mistakes` watches `w`: each time it is asked, it names a row with
    sign(wᵀxₙ) ≠ yₙ, and it ends when there is none.
    """
    steps = yx if rate == 1 else rate * yx
    picks = []
    for n in islice(mistakes, max_updates):
        w += steps[n]  # w ← w + η·yₙ·xₙ
        picks.append(n)
    return picks


def pocket(mistakes: Ints) -> Ints:
    """For each t, the step whose weights are in the pocket: the first with the fewest mistakes so far.

    >>> pocket(np.array([5, 3, 4, 3, 1]))
    array([0, 1, 1, 1, 4])
    """
    fewest = np.minimum.accumulate(mistakes)
    replaced = np.diff(fewest, prepend=fewest[0]) < 0
    return np.maximum.accumulate(replaced * np.arange(len(mistakes)))
