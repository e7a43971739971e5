"""Every answer that one run holds: each algorithm's, and each one's after any number of passes."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..rules.algorithms import ALGORITHMS
from ..rules.settings import Settings
from ..rules.trail import Trail


@dataclass(frozen=True, eq=False)
class Endings:
    """An entry for each way to end the run."""

    algorithms: list[str]
    epochs: list[int | None]
    updates: Ints
    weights: Floats

    def only(self, kept: Flags) -> "Endings":
        algorithms, epochs = list(compress(self.algorithms, kept)), list(compress(self.epochs, kept))
        return Endings(algorithms, epochs, self.updates[kept], self.weights[kept])


def at_the_end(trail: Trail, algorithms: list[str], epochs: int | None) -> Endings:
    weights = np.array([ALGORITHMS[name].answer(trail) for name in algorithms], dtype=float)
    return Endings(
        algorithms, [epochs] * len(algorithms), np.full(len(algorithms), len(trail.picks)), weights
    )


def after_each_pass(trail: Trail, algorithms: list[str], settings: Settings, count: int) -> Endings:
    """A run of fewer passes is the beginning of this one, though it may meet its own limit sooner."""
    assert trail.schedule
    assert settings.epochs
    passes, w = range(1, settings.epochs + 1), trail.weights
    began = np.r_[0, trail.schedule.moved_at]  # the visit from which each wₜ lasted
    limits = np.array([settings.model_copy(update={"epochs": epochs}).limit(count) for epochs in passes])
    visits = count * np.array(passes)
    t = np.minimum(began[1:].searchsorted(visits), limits)
    visits = np.where(t == limits, began[t] + 1, visits)

    def answers(name: str) -> Floats:
        if not ALGORITHMS[name].is_average:
            return np.asarray(w[trail.pocket_t[t] if ALGORITHMS[name].has_pocket else t])
        before = (w * np.diff(began, append=began[-1])[:, None]).cumsum(axis=0)
        before = np.vstack([np.zeros(w.shape[1]), before])
        return np.asarray((before[t] + w[t] * (visits - began[t])[:, None]) / visits[:, None])

    return Endings(
        [name for name in algorithms for _ in passes],
        [epochs for _ in algorithms for epochs in passes],
        np.tile(t, len(algorithms)),
        np.vstack([answers(name) for name in algorithms]),
    )
