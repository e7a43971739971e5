"""Finding the next mistake, in each of the four orders.

Each search is a generator that watches `w`, which the rule changes between one row and the next.
"""

from collections.abc import Iterator

import numpy as np

from .arrays import Floats, Ints
from .pencil import STRIDE, Ledger, Pencil

SMALLEST_BLOCK = 128  # rows: NumPy's fixed cost for a product outweighs any fewer
LARGEST_BLOCK = 16384


def draws(seed: int) -> np.random.Generator:
    """Only `.random` of this is ever used, since NumPy may change its other methods between releases."""
    return np.random.Generator(np.random.PCG64(seed))


def shuffle(seed: int, count: int) -> Ints:
    return np.argsort(draws(seed).random(count), kind="stable")


def mistakes_of(w: Floats, pencil: Pencil) -> Iterator[int]:
    """The rows to correct, in the order that the settings name."""
    return _at_random(w, pencil) if pencil.settings.order == "random" else _in_turn(w, pencil)


def _in_turn(w: Floats, pencil: Pencil) -> Iterator[int]:
    """Scan a block of rows with one product. The block follows the distance between mistakes."""
    yx, count, order = pencil.samples.yx, len(pencil.samples), pencil.settings.order
    rows: Ints | range = range(count)
    if order == "shuffled":
        rows = shuffle(pencil.settings.seed, count)
        yx = yx[rows]
    ledger, doubt = Ledger(pencil), pencil.doubt(w, 0)
    picks: list[int] = []
    at, right_in_a_row, block = 0, 0, SMALLEST_BLOCK
    while right_in_a_row < count:
        scores = yx[at : at + block] @ w
        first = int((scores <= doubt).argmax())
        score = scores[first]
        if score > doubt:
            right_in_a_row += len(scores)
            at = (at + len(scores)) % count
            block = min(2 * block, LARGEST_BLOCK)
            continue
        n = int(rows[at + first])
        right_in_a_row += first + 1
        at = (at + first + 1) % count
        if score < -doubt or pencil.is_wrong(n, doubt, ledger, picks):
            yield n
            picks.append(n)
            if len(picks) % STRIDE == 0:
                doubt = pencil.doubt(w, len(picks))
            block = SMALLEST_BLOCK + min((block + 2 * right_in_a_row) // 2, LARGEST_BLOCK)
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
