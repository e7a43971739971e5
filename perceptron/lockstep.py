"""Many runs in random orders at once: one matrix product finds the mistakes of them all."""

from collections.abc import Callable, Iterator

import numpy as np

from . import deadline, rule
from .arrays import Exact, Flags, Ints
from .pencil import STRIDE, Ledger, Pencil, count_true
from .samples import exactly
from .search import draws, shuffle

Chooser = Callable[[Flags, Ints, Ints, int], Ints]
"""From (wrong, its counts, the runs that these belong to, t), each run's pick, or STOP."""

STOP = -1


def run_together(pencil: Pencil, seeds: range, most: int) -> tuple[Ints, Ints]:
    """Up to `most` updates each: the picks (runs, t), STOP after a run's end, and the mistakes."""
    settings, yx = pencil.settings, pencil.samples.yx
    choose = (_shuffled if settings.order == "shuffled" else _at_random)(pencil, seeds, most)
    w = np.tile(pencil.start, (len(seeds), 1))
    picks = np.full((len(seeds), most + 1), STOP)
    counts = np.zeros_like(picks)
    ledgers = [Ledger(pencil) for _ in seeds]

    def mistakes() -> Iterator[Ints]:
        live = np.arange(len(seeds))
        for t in range(most + 1):
            if t % STRIDE == 0:
                doubt = pencil.doubt(w, t)
            alike = live[:1] if t == 0 else live  # every run starts from the same weights
            wrong = pencil.wrong(w[alike], doubt, lambda k: ledgers[live[k]].after(picks[live[k], :t]))  # noqa: B023
            wrong = np.broadcast_to(wrong, (len(live), len(yx)))
            counts[live, t] = count = count_true(wrong)
            if t == most or not count.any():
                return
            picks[live, t] = np.where(count, choose(wrong, count, live, t), STOP)
            live = live[picks[live, t] != STOP]
            yield picks[:, t]
            if not live.size:
                return

    # STOP picks the last row, which is zero, so a run that has ended stays where it is.
    made = len(rule.learn(w, np.vstack([yx, 0 * pencil.start]), settings.rate, mistakes(), most + 1))
    return picks[:, :made], counts[:, : made + 1]


def exact_weights(pencil: Pencil, runs: list[Ints]) -> Iterator[Exact]:
    """The weights after each run's picks. The runs share most rows, so each row is typed only once."""
    rows = np.unique(np.concatenate(runs))
    with exactly():
        steps = pencil.exact_rate * pencil.samples.exact(rows)
    for picks in runs:
        deadline.check()
        with exactly():
            w = pencil.exact_start + steps[rows.searchsorted(picks)].sum(axis=0)
        yield w


def _shuffled(pencil: Pencil, seeds: range, _: int) -> Chooser:
    count = len(pencil.samples)
    turns = np.empty((len(seeds), count), dtype=np.uint16)
    for k, seed in enumerate(seeds):
        turns[k, shuffle(seed, count)] = np.arange(count)
    at = np.zeros((len(seeds), 1), dtype=np.uint16)

    def choose(wrong: Flags, _count: Ints, live: Ints, _t: int) -> Ints:
        # Unsigned numbers wrap round as the cycle does. A row that is right waits longer than any other.
        wait = (turns[live] - at[live]) & 0x7FFF | np.subtract(wrong, 1, dtype=np.uint16, casting="unsafe")
        picks: Ints = wait.argmin(axis=1)
        at[live, 0] = turns[live, picks] + 1
        return picks

    return choose


def _at_random(pencil: Pencil, seeds: range, most: int) -> Chooser:
    total, patience = len(pencil.samples), pencil.settings.patience
    drawn = np.array([draws(seed).random((most, 2 if patience else 1)) for seed in seeds])
    gives_up = np.array([(1 - m / total) ** patience if patience else 0 for m in range(total + 1)])

    def choose(wrong: Flags, count: Ints, live: Ints, t: int) -> Ints:
        u = drawn[live, t]
        places = count.cumsum() - count + (u[:, -1] * count).astype(np.intp)
        picks = np.flatnonzero(wrong).take(places, mode="clip") % total
        return np.where(u[:, 0] < gives_up[count], STOP, picks)

    return choose
