"""The orders: which of the mistakes is corrected next."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from ..arrays import Flags, Ints

Chooser = Callable[[Flags], int | None]
"""From which rows are wrong, at least one, to the row to correct. None gives up."""


def draws(seed: int) -> np.random.Generator:
    """Only `.random` of this is ever used, since NumPy may change its other methods between releases."""
    return np.random.Generator(np.random.PCG64(seed))


def as_listed(count: int, _seed: int) -> Ints:
    return np.arange(count)


def shuffled(count: int, seed: int) -> Ints:
    return np.argsort(draws(seed).random(count), kind="stable")


@dataclass(frozen=True)
class Order:
    summary: str
    """For the command line's report."""
    turn: Callable[[int, int], Ints] | None
    """From the count and the seed, the sequence in which rows are looked at. None draws a mistake instead."""
    is_random: bool = False
    restarts: bool = False
    """After an update, does the search go back to the beginning of the turn?"""

    def chooser(self, count: int, seed: int, patience: int | None, after: int | None = None) -> Chooser:
        """`after` is the row that was corrected last, if any was."""
        if self.turn is None:
            return _at_random(seed, patience)
        rows: list[int] = self.turn(count, seed).tolist()
        place = 0 if after is None else rows.index(after) + 1
        onward = cycle(rows[place:] + rows[:place])
        return lambda wrong: next(n for n in (rows if self.restarts else onward) if wrong[n])


def beginning_with(picks: list[int], then: Chooser) -> Chooser:
    """These rows first. It gives up at one that is not wrong."""
    waiting = iter(picks)

    def choose(wrong: Flags) -> int | None:
        if (n := next(waiting, None)) is None:
            return then(wrong)
        return n if wrong[n] else None

    return choose


def _at_random(seed: int, patience: int | None) -> Chooser:
    draw = draws(seed).random

    def choose(wrong: Flags) -> int | None:
        rows = np.flatnonzero(wrong)
        if patience and draw() < chance_to_give_up(len(rows), len(wrong), patience):
            return None
        return int(rows[int(draw() * len(rows))])

    return choose


def chance_to_give_up(mistakes: int, count: int, patience: int) -> float:
    """That `patience` rows, drawn with replacement, are all right."""
    return (1 - mistakes / count) ** patience


ORDERS = {
    "cyclic": Order("on from the row last corrected", as_listed),
    "restart": Order("the first wrong row from the top", as_listed, restarts=True),
    "shuffled": Order("cyclic over one permutation", shuffled, is_random=True),
    "random": Order("any of the current mistakes", None, is_random=True),
}
