"""The answers that can be read from one run.

PLA, Pocket and the average make the same updates, and a run of few passes is the beginning of a run of
many. So one run serves for every algorithm and every number of passes.
"""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..learners.algorithms import ALGORITHMS
from ..learners.answers import answer, kept_steps, sums_so_far
from ..learners.passes import Schedule
from ..learners.settings import Settings
from ..learners.steps import Steps

NO_PASSES = -1  # equals no count that a user can give


@dataclass(frozen=True, eq=False)
class Endings:
    """Parallel lists, with one entry for each choice of algorithm and number of passes."""

    algorithms: list[str]
    epochs: list[int | None]
    updates: Ints
    weights: Floats
    passes: Ints
    """Two columns, since books count passes in two ways: without the final clean pass, and with it."""

    def only(self, kept: Flags) -> "Endings":
        algorithms, epochs = list(compress(self.algorithms, kept)), list(compress(self.epochs, kept))
        return Endings(algorithms, epochs, self.updates[kept], self.weights[kept], self.passes[kept])


def at_the_end(runs: dict[str, Steps], epochs: int | None, sample_count: int) -> Endings:
    """Return each algorithm's final answer. `runs` maps its name to its run."""
    schedules = [steps.schedule for steps in runs.values()]
    return Endings(
        list(runs),
        [epochs] * len(runs),
        np.array([len(steps.picks) for steps in runs.values()]),
        np.array([answer(steps, name).ravel() for name, steps in runs.items()], dtype=float),
        np.array(
            [
                [_passes_with_updates(one, sample_count), one.passes] if one else [NO_PASSES] * 2
                for one in schedules
            ]
        ),
    )


def after_each_pass(steps: Steps, algorithms: list[str], settings: Settings, sample_count: int) -> Endings:
    """Return each algorithm's answer after 1, 2, … `settings.epochs` passes.

    A run of fewer passes also has a lower update limit, which may end it in the middle of a pass.
    """
    schedule = steps.schedule
    assert schedule
    assert settings.epochs
    passes, w = range(1, settings.epochs + 1), steps.weights.reshape(len(steps.picks) + 1, -1)
    began = np.r_[0, schedule.moved_at]  # the visit at which each wₜ became the current weights
    limits = np.array(
        [settings.model_copy(update={"epochs": epochs}).limit(sample_count) for epochs in passes]
    )
    with_updates = _passes_with_updates(schedule, sample_count)
    visits = sample_count * np.array(passes)
    # For each number of passes, t is the number of updates made by the end.
    t = np.minimum(began[1:].searchsorted(visits), limits)
    visits = np.where(t == limits, began[t] + 1, visits)

    def answers(name: str) -> Floats:
        if not ALGORITHMS[name].is_average:
            return np.asarray(w[kept_steps(steps, name)[t] if ALGORITHMS[name].has_pocket else t])
        return np.asarray(sums_so_far(w, schedule, t, visits) / visits[:, None])

    def pass_counts(name: str) -> Ints:
        """Passes after the last update change only an average, so otherwise their count is no evidence."""
        matters = (np.array(passes) <= with_updates) | ALGORITHMS[name].is_average
        return np.where(matters, passes, NO_PASSES)[:, None].repeat(2, axis=1)

    return Endings(
        [name for name in algorithms for _ in passes],
        [epochs for _ in algorithms for epochs in passes],
        np.tile(t, len(algorithms)),
        np.vstack([answers(name) for name in algorithms]),
        np.vstack([pass_counts(name) for name in algorithms]),
    )


def _passes_with_updates(schedule: Schedule, sample_count: int) -> int:
    """Count the passes up to and including the one that makes the last update."""
    return int(schedule.moved_at[-1]) // sample_count + 1 if len(schedule.moved_at) else 0
