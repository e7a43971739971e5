"""What a run answers with: its last weights, the pocket's, or their average."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Exact, Ints
from ..numerics.decimals import as_fractions, exactly
from .algorithms import ALGORITHMS
from .passes import Schedule
from .perceptron import pocket
from .steps import Steps


def kept_steps(steps: Steps, algorithm: str) -> Ints:
    """For each t, the step that the algorithm's pocket holds. One with no pocket is given Pocket's."""
    keep = ALGORITHMS[algorithm].keep or pocket
    return np.fromiter(keep(steps.mistakes.tolist()), np.intp)


def answer(steps: Steps, algorithm: str) -> Exact:
    kind = ALGORITHMS[algorithm]
    if kind.is_average and steps.schedule and steps.schedule.visits:
        # The mean is over every visit, so weights that last long count for more.
        mean: Exact = as_fractions(steps.total(steps.schedule.durations)) / steps.schedule.visits
        return mean
    if kind.has_pocket and not (kind.keep is pocket and steps.is_last_known_best):
        return steps.exact(int(kept_steps(steps, algorithm)[-1]))
    return steps.exact(len(steps.picks))


def sums_so_far(path: NDArray[Any], schedule: Schedule, t: Ints, visits: Ints) -> NDArray[Any]:
    """For the average on the way: the sum of w over the first `visits`, by when there had been t updates."""
    began = np.r_[0, schedule.moved_at]  # the visit from which each wₜ lasted
    with exactly():
        before = (path[:-1].T * np.diff(began).astype(path.dtype)).T.cumsum(axis=0)
        before = np.concatenate([0 * path[:1], before])
        return np.asarray(before[t] + (path[t].T * (visits - began[t]).astype(path.dtype)).T)
