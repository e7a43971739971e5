"""Signs and weights as exact arithmetic on the typed numbers would give them, at the speed of floats.

A float score is trusted when it is further from zero than rounding could have carried it: the
"doubt". The few that are closer are worked out again in Decimals.
"""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cached_property

import numpy as np

from . import deadline
from .arrays import Exact, Flags, Floats, Ints, Signs
from .errors import refuse
from .samples import Samples, as_typed, exactly, places
from .settings import Settings

EPSILON = float(np.finfo(float).eps)
UNDERFLOW = 1e-300
STRIDE = 64  # updates for which one estimate of the doubt holds
CELLS = 2**17  # scores worked out at once: they fit the processor's cache


class Pencil:
    """What is needed to judge, exactly, the weights that runs on `samples` pass through."""

    def __init__(self, samples: Samples, settings: Settings) -> None:
        self.samples, self.settings = samples, settings
        reach = samples.reach
        self.start: Floats = np.zeros(len(reach)) if settings.start is None else np.array(settings.start)
        if len(self.start) != len(reach):
            raise refuse("start_length", "start", expected=len(reach), found=len(self.start))
        self.exact_start = as_typed(self.start)
        self.exact_rate = Decimal(repr(settings.rate))

        with np.errstate(over="ignore"):
            self._step = settings.rate * float(reach @ reach)  # the most that an update moves a score
            self._peak = float(np.abs(self.start) @ reach)  # no score so far has had larger terms
        if not self._peak + (settings.max_updates + STRIDE) * self._step < 1e300:
            raise refuse("overflow", "x")
        self._floor = UNDERFLOW * (1 + float(reach.sum()))

    def doubt(self, w: Floats, t: int) -> float:
        """A bound on any score's rounding error, for `w` after t updates and for STRIDE updates more.

        Each update and each term of the product adds a few roundings, none larger than ε·peak.
        """
        deadline.check()
        self._peak = max(self._peak, float((np.abs(w) @ self.samples.reach).max()) + STRIDE * self._step)
        return 3 * EPSILON * (t + STRIDE + len(self.start)) * self._peak + self._floor

    @cached_property
    def grain(self) -> float:
        """With short decimals every score is a multiple of this, so one much smaller is exactly 0."""
        of_weights = max(places(self.start), places(np.array(self.settings.rate)) + self.samples.places)
        return float(10.0 ** -(of_weights + self.samples.places))

    @cached_property
    def least_right(self) -> Signs:
        return least_right(self.samples, self.settings)

    def wrong(self, w: Floats, doubt: float, exact: Callable[[int], Exact]) -> Flags:
        """(K, N): which samples each of K rows of weights gets wrong. `exact(k)` is row k unrounded."""
        signs = _sure_signs(self.samples, w, doubt)
        if not signs.all() and 2 * doubt >= self.grain:
            _settle(signs, self.samples, exact)
        return signs < self.least_right

    def is_wrong(self, n: int, doubt: float, ledger: "Ledger", picks: list[int]) -> bool:
        """Is row n, whose score is within `doubt` of zero, a mistake after `picks`?"""
        tie = not (picks or self.start.any()) or 2 * doubt < self.grain
        sign = 0 if tie else exact_signs(self.samples, ledger.after(picks), [n])[0]
        return bool(sign < self.least_right[n])


class Ledger:
    """The exact weights of one run, brought up to date only when someone asks."""

    def __init__(self, pencil: Pencil) -> None:
        self._pencil = pencil
        self._t = 0
        self._w = pencil.exact_start

    def after(self, picks: list[int] | Ints) -> Exact:
        """The weights after `picks`, which must extend those of the last call."""
        if len(picks) > self._t:
            rows, times = np.unique(picks[self._t :], return_counts=True)
            for some in slices(len(rows), len(self._w)):
                with exactly():
                    total = times[some].astype(object) @ self._pencil.samples.exact(rows[some])
                    self._w = self._w + self._pencil.exact_rate * total
            self._t = len(picks)
        return self._w


def slices(count: int, width: int) -> Iterator[slice]:
    """`count` rows of `width` cells, a few at a time, which bounds the memory and heeds the deadline."""
    size = max(1, CELLS // max(1, width))
    for at in range(0, count, size):
        deadline.check()
        yield slice(at, min(at + size, count))


def least_right(samples: Samples, settings: Settings) -> Signs:
    """The least sign of y·wᵀx at which each sample is right: 0 if sign(0) is its label, else 1."""
    return np.not_equal(samples.y, settings.sign_of_zero).astype(np.int8)


def signs_under(samples: Samples, exact: Exact) -> Signs:
    """(K, N): the sign of y·wᵀx for K rows of exact weights."""
    w = exact.astype(float)
    with np.errstate(over="ignore", invalid="ignore"):  # a score that overflows is in doubt
        terms = float((np.abs(w) @ samples.reach).max())
        doubt = (w.shape[1] + 4) * EPSILON * terms + UNDERFLOW * (1 + samples.reach.sum())
        signs = _sure_signs(samples, w, doubt)
    _settle(signs, samples, exact.__getitem__)
    return signs


def count_mistakes(samples: Samples, settings: Settings, exact: Exact) -> Ints:
    """How many samples each row of exact weights gets wrong."""
    least, parts = least_right(samples, settings), slices(len(exact), len(samples))
    return np.concatenate([count_true(signs_under(samples, exact[some]) < least) for some in parts])


def count_true(flags: Flags) -> Ints:
    """In each row. Counting packed bits is several times faster than summing."""
    return np.asarray(np.bitwise_count(np.packbits(flags, axis=1)).sum(axis=1, dtype=np.intp))


def exact_signs(samples: Samples, w: Exact, rows: list[int]) -> Signs:
    signs = np.zeros(len(rows), dtype=np.int8)
    used = np.flatnonzero(w)
    for some in slices(len(rows) if used.size else 0, len(w)):
        with exactly():
            signs[some] = np.sign(samples.exact(rows[some])[:, used] @ w[used])
    return signs


def _sure_signs(samples: Samples, w: Floats, doubt: float) -> Signs:
    """+1 or −1 where floats are sure, and 0 where they are not."""
    scores = w @ samples.yx.T
    return (scores > doubt).view(np.int8) - (scores < -doubt).view(np.int8)


def _settle(signs: Signs, samples: Samples, exact: Callable[[int], Exact]) -> None:
    for k in np.flatnonzero(~signs.all(axis=1)).tolist():
        rows = np.flatnonzero(signs[k] == 0)
        signs[k, rows] = exact_signs(samples, exact(k), rows.tolist())
