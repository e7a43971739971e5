"""Experiments that draw a new target and new points for each run, as in homework 1 of Learning From Data.

The *target* is the true boundary that labels the points.
"""

import sys
from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from ..arrays import Floats, Ints
from ..errors import refuse
from ..experiments import Repeated, Runner, Trials, scored
from ..learners.draws import Draws
from ..validation import Fields, Whole

PROBES = 10_000  # how many test points are used to compare the answer with the target


class NewTargets(Fields):
    count: Annotated[Whole, Field(ge=1, le=10**6)] = 10
    features: Annotated[Whole, Field(ge=1, le=1000)] = 2


class Target:
    """A hyperplane through d random points of the cube [−1, 1]ᵈ."""

    def __init__(self, features: int, seed: int) -> None:
        # The run shuffles its rows with the same seed. Jumping ahead gives an independent stream.
        self._draws = Draws(seed, jumped=True)
        through = 2 * self._draws.array(features, features) - 1
        w = np.r_[-1, np.linalg.solve(through, np.ones(features))]
        self.w: Floats = np.round(w / np.linalg.norm(w[1:]), 6) * (1 if self._draws.one() < 0.5 else -1)

    def sample(self, count: int) -> tuple[Floats, Ints]:
        """Draw and label uniform points. They have four decimals, so that a run on them is easy to read."""
        x = np.round(2 * self._draws.array(count, len(self.w) - 1) - 1, 4)
        return x, np.where(self.w[0] + x @ self.w[1:] > 0, 1, -1)


def target_batches(recipe: NewTargets, settings: Repeated, room: int = sys.maxsize) -> Iterator[Trials]:
    """Yield one run at a time. Its `test_error` is how often the answer disagrees with the target."""
    if settings.first_picks:
        raise refuse("picks_need_points", "first_picks")
    runner = Runner(settings, room)
    for seed in range(settings.seed, settings.seed + settings.runs):
        target = Target(recipe.features, seed)
        samples = settings.samples(*target.sample(recipe.count))
        probes = samples.alike(*target.sample(PROBES))
        yield scored([runner.alone(samples, seed)], probes)
