"""Every answer that one run holds: each algorithm's, and each one's after any number of passes."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..learners.algorithms import ALGORITHMS
from ..learners.answers import answer, kept_steps, sums_so_far
from ..learners.passes import Schedule
from ..learners.settings import Settings
from ..learners.steps import Steps

NO_PASSES = -1


@dataclass(frozen=True, eq=False)
class Endings:
    """An entry for each way to end the run."""

    algorithms: list[str]
    epochs: list[int | None]
    updates: Ints
    weights: Floats
    passes: Ints
    """Two ways to count the passes of each: without a last one that corrects nothing, and with it."""

    def only(self, kept: Flags) -> "Endings":
        algorithms, epochs = list(compress(self.algorithms, kept)), list(compress(self.epochs, kept))
        return Endings(algorithms, epochs, self.updates[kept], self.weights[kept], self.passes[kept])


def at_the_end(runs: dict[str, Steps], epochs: int | None, count: int) -> Endings:
    """`runs` has each algorithm's run."""
    schedules = [steps.schedule for steps in runs.values()]
    return Endings(
        list(runs),
        [epochs] * len(runs),
        np.array([len(steps.picks) for steps in runs.values()]),
        np.array([answer(steps, name) for name, steps in runs.items()], dtype=float),
        np.array([[_busy_passes(one, count), one.passes] if one else [NO_PASSES] * 2 for one in schedules]),
    )


def after_each_pass(steps: Steps, algorithms: list[str], settings: Settings, count: int) -> Endings:
    """A run of fewer passes is the beginning of this one, though it may meet its own limit sooner."""
    schedule = steps.schedule
    assert schedule
    assert settings.epochs
    passes, w = range(1, settings.epochs + 1), steps.weights
    began = np.r_[0, schedule.moved_at]  # the visit from which each wₜ lasted
    limits = np.array([settings.model_copy(update={"epochs": epochs}).limit(count) for epochs in passes])
    busy = _busy_passes(schedule, count)
    visits = count * np.array(passes)
    t = np.minimum(began[1:].searchsorted(visits), limits)
    visits = np.where(t == limits, began[t] + 1, visits)

    def answers(name: str) -> Floats:
        if not ALGORITHMS[name].is_average:
            return np.asarray(w[kept_steps(steps, name)[t] if ALGORITHMS[name].has_pocket else t])
        return np.asarray(sums_so_far(w, schedule, t, visits) / visits[:, None])

    def counted(name: str) -> Ints:
        """Once a pass has corrected nothing, more of them change only an average."""
        matters = (np.array(passes) <= busy) | ALGORITHMS[name].is_average
        return np.where(matters, passes, NO_PASSES)[:, None].repeat(2, axis=1)

    return Endings(
        [name for name in algorithms for _ in passes],
        [epochs for _ in algorithms for epochs in passes],
        np.tile(t, len(algorithms)),
        np.vstack([answers(name) for name in algorithms]),
        np.vstack([counted(name) for name in algorithms]),
    )


def _busy_passes(schedule: Schedule, count: int) -> int:
    """Up to the one that makes the last update."""
    return int(schedule.moved_at[-1]) // count + 1 if len(schedule.moved_at) else 0
