"""The orders: which of the rows that need correcting is next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, repeat

import numpy as np

from ..arrays import Flags, Ints
from .draws import Draws

Chooser = Callable[[Flags], int | None]
"""From which rows need correcting, at least one, to the row to correct. None ends the run."""


def as_listed(count: int, _seed: int) -> Iterator[Ints]:
    return repeat(np.arange(count))


def reshuffled(count: int, seed: int) -> Iterator[Ints]:
    draws = Draws(seed)
    while True:
        yield np.argsort(draws.array(count), kind="stable")


def shuffled(count: int, seed: int) -> Iterator[Ints]:
    return repeat(next(reshuffled(count, seed)))


@dataclass(frozen=True)
class Order:
    summary: str
    """For the command line's report."""
    turns: Callable[[int, int], Iterator[Ints]] | None
    """From the count and the seed, the sequence of rows in pass after pass. None draws a mistake instead."""
    is_random: bool = False
    varies: bool = False
    """Do the passes differ from each other?"""
    restarts: bool = False
    """After an update, does the search go back to the beginning of the first pass?"""

    @property
    def has_passes(self) -> bool:
        return self.turns is not None and not self.restarts

    @property
    def allows_batches(self) -> bool:
        """A sum has no order, so only the plainest one goes with it."""
        return self.has_passes and not self.is_random

    def chooser(
        self, count: int, seed: int, patience: int | None, epochs: int | None, after: int | None
    ) -> Chooser:
        """`after` is the row that was corrected last, if any was."""
        if self.turns is None:
            return _at_random(seed, patience)
        if self.restarts:
            turn = next(self.turns(count, seed))
            return lambda to_correct: int(turn[to_correct[turn].argmax()])
        visits = chain.from_iterable(map(np.ndarray.tolist, islice(self.turns(count, seed), epochs)))
        if after is not None:
            next(n for n in visits if n == after)
        return lambda to_correct: next((n for n in visits if to_correct[n]), None)


def beginning_with(picks: list[int], then: Chooser) -> Chooser:
    """These rows first. It gives up at one that needs no correcting."""
    waiting = iter(picks)

    def choose(to_correct: Flags) -> int | None:
        if (n := next(waiting, None)) is None:
            return then(to_correct)
        return n if to_correct[n] else None

    return choose


def _at_random(seed: int, patience: int | None) -> Chooser:
    draw = Draws(seed).one

    def choose(to_correct: Flags) -> int | None:
        rows = np.flatnonzero(to_correct)
        if patience and draw() < chance_to_give_up(len(rows), len(to_correct), patience):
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
    "reshuffled": Order("a new permutation for each pass", reshuffled, is_random=True, varies=True),
    "random": Order("any of the current mistakes", None, is_random=True),
}
