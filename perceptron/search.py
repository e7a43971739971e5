"""Finding the next mistake, in each of the four orders.

Each search is a generator that watches `w`, which the rule changes between one row and the next.
"""

from collections.abc import Iterator

import numpy as np

from .arrays import Floats, Ints
from .pencil import STRIDE, Ledger, Pencil

# In a block of this size, the product takes about as long as NumPy takes to start one.
BLOCK_ROWS = 640
BLOCK_CELLS = 10_000


def draws(seed: int) -> np.random.Generator:
    """Only `.random` of this is ever used, since NumPy may change its other methods between releases."""
    return np.random.Generator(np.random.PCG64(seed))


def shuffle(seed: int, count: int) -> Ints:
    return np.argsort(draws(seed).random(count), kind="stable")


def mistakes_of(w: Floats, pencil: Pencil) -> Iterator[int]:
    """The rows to correct, in the order that the settings name."""
    return _at_random(w, pencil) if pencil.settings.order == "random" else _in_turn(w, pencil)


def _in_turn(w: Floats, pencil: Pencil) -> Iterator[int]:
    """Look for the next mistake in a whole block of rows, with one product."""
    yx, count, order = pencil.samples.yx, len(pencil.samples), pencil.settings.order
    rows: Ints | range = range(count)
    if order == "shuffled":
        rows = shuffle(pencil.settings.seed, count)
        yx = yx[rows]
    size = min(BLOCK_ROWS, 1 + BLOCK_CELLS // len(w))
    blocks = [yx[at : at + size].copy("F") for at in range(0, count, size)]
    ledger, doubt = Ledger(pencil), pencil.doubt(w, 0)
    picks: list[int] = []
    at = right_in_a_row = 0
    while right_in_a_row < count:
        block, skipped = divmod(at, size)
        scores = blocks[block].dot(w)
        first = (scores <= doubt).tobytes().find(True, skipped)
        passed = (len(scores) if first < 0 else first + 1) - skipped
        right_in_a_row += passed
        at = (at + passed) % count
        if first < 0:
            continue
        n = int(rows[at - 1])
        if scores.item(first) < -doubt or pencil.is_wrong(n, doubt, ledger, picks):
            yield n
            picks.append(n)
            if len(picks) % STRIDE == 0:
                doubt = pencil.doubt(w, len(picks))
            right_in_a_row = 0
            if order == "restart":
                at = 0


def _at_random(w: Floats, pencil: Pencil) -> Iterator[int]:
    draw, patience = draws(pencil.settings.seed).random, pencil.settings.patience
    ledger = Ledger(pencil)
    picks: list[int] = []
    while True:
        if len(picks) % STRIDE == 0:
            doubt = pencil.doubt(w, len(picks))
        wrong = np.flatnonzero(pencil.wrong(w[None], doubt, lambda _: ledger.after(picks)))
        if not wrong.size or (patience and draw() < (1 - wrong.size / len(pencil.samples)) ** patience):
            return
        picks.append(int(wrong[int(draw() * wrong.size)]))
        yield picks[-1]
