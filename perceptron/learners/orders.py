"""The orders in which rows are visited. An order decides which row the next update corrects."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, repeat

import numpy as np

from ..arrays import Flags, Ints
from .draws import Draws

Chooser = Callable[[Flags], int | None]
"""Takes a mask of the rows that need correcting (at least one) and returns one, or None to end the run."""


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
    """A description for the command line's report."""
    turns: Callable[[int, int], Iterator[Ints]] | None
    """Takes the number of rows and a seed, and yields the sequence of rows for each pass.

    None for an order that has no passes, and instead picks one of the current mistakes at random.
    """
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
        """A batch update sums a whole pass, in which order has no effect. So only the default is allowed."""
        return self.has_passes and not self.is_random

    def chooser(
        self, count: int, seed: int, patience: int | None, epochs: int | None, after: int | None
    ) -> Chooser:
        """Return the Chooser for one run. If `after` is a row, the first pass resumes just past it."""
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
    """Choose `picks` in order, and then defer to `then`. A pick that needs no correcting ends the run."""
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
    """The probability that `patience` rows, drawn with replacement, are all classified correctly."""
    return (1 - mistakes / count) ** patience


ORDERS = {
    "cyclic": Order("on from the row last corrected", as_listed),
    "restart": Order("the first wrong row from the top", as_listed, restarts=True),
    "shuffled": Order("cyclic over one permutation", shuffled, is_random=True),
    "reshuffled": Order("a new permutation for each pass", reshuffled, is_random=True, varies=True),
    "random": Order("any of the current mistakes", None, is_random=True),
}
