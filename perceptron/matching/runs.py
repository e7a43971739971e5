"""The runs of one search. Those that are equal, or mirror images of each other, are made only once."""

import math
import sys
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ..accelerators.float_signs import FloatSigns
from ..accelerators.probe import accelerated, can_accelerate
from ..learners.problem import Problem
from ..learners.settings import SIGN_OF_ZERO, USUAL_LIMIT, ZERO_OF_SIGN, Settings
from ..learners.steps import Steps
from ..learners.table import learnt
from ..learners.updates import UPDATES
from ..limit import beyond_usual, lifted
from ..numerics.labels import Classes
from ..numerics.samples import Samples
from ..numerics.signs import ZERO, sure_signs
from .endings import Endings, after_each_pass, at_the_end

SHARED_UPDATES = 1_000_000  # one budget for all of a search's runs, for updates beyond USUAL_LIMIT


class RunCache:
    def __init__(
        self, x: ArrayLike, y: ArrayLike, classes: Classes, count: int | None, most_updates: float
    ) -> None:
        """`count` is the user's number of updates or passes, if any. No run goes past `most_updates`."""
        self._samples = cache(lambda x0, transform: Samples(x, y, x0, transform, classes=classes))
        self._class_count = len(classes.labels) if classes.by_position else 1
        self._stated_count, self._most_updates = count, most_updates
        self._cache: dict[tuple[str, bool], Endings] = {}
        self._updates_left, self.were_cut_short = SHARED_UPDATES, False

    def endings(self, variants: list[Settings], each_pass: bool, is_swapped: bool) -> Endings:
        """Return the endings for a list of settings that differ only in their algorithm.

        Negating x₀ only negates the bias weight. Swapping the classes negates every weight and sign(0).
        So the run is made with x₀ ≥ 0 and the original classes, and its signs are flipped afterwards.
        """
        settings, class_sign = variants[0], -1 if is_swapped else 1
        signs = np.full(len(self._samples(abs(settings.x0), settings.transform).column_max), class_sign)
        signs[0] *= -1 if settings.x0 < 0 else 1
        mirrored = settings.model_copy(
            update={
                "x0": float(abs(settings.x0)),
                "zero": ZERO_OF_SIGN[class_sign * settings.sign_of_zero],
                "start": settings.start and (signs * settings.start + 0.0).tolist(),
            }
        )
        if (key := _key(mirrored, each_pass)) not in self._cache:
            self._cache[key], has_no_tie = self._make(
                mirrored, [one.algorithm for one in variants], each_pass
            )
            for zero in SIGN_OF_ZERO if has_no_tie else []:
                self._cache[_key(mirrored.model_copy(update={"zero": zero}), each_pass)] = self._cache[key]
        return replace(
            self._cache[key], weights=np.tile(signs, self._class_count) * self._cache[key].weights + 0.0
        )

    def _make(self, settings: Settings, algorithms: list[str], each_pass: bool) -> tuple[Endings, bool]:
        """Make a run. Return its endings, and whether they hold for every choice of sign(0)."""
        samples = self._samples(settings.x0, settings.transform)
        cost = len(samples) if UPDATES[settings.update].is_batch else 1  # a batch may add every row
        affordable = math.inf if settings.has_limit else USUAL_LIMIT + self._updates_left // cost
        enough = math.inf if self._stated_count is None else USUAL_LIMIT + self._stated_count * len(samples)
        most = int(min(affordable, enough, self._most_updates, sys.maxsize - 1))
        problem = Problem(samples, settings, most + 1)  # an extra update shows that the run was cut short
        steps = _steps_of(problem)
        if each_pass:
            endings = after_each_pass(steps, algorithms, settings, len(samples))
        else:
            runs = _to_their_ends(problem, steps, algorithms)
            endings = at_the_end(runs, settings.epochs, len(samples))
            steps = max(runs.values(), key=lambda one: len(one.picks))
        if not settings.has_limit:
            self._updates_left = max(0, self._updates_left - cost * beyond_usual(len(steps.picks)))
        is_complete = endings.updates <= most
        self.were_cut_short |= most < enough and not is_complete.all()
        # A run stops early if a row in `first_picks` is not a mistake at its turn.
        made_all_first_picks = len(steps.picks) >= min(len(problem.first_picks), problem.limit)
        return endings.only(is_complete & made_all_first_picks), _has_no_tie(problem, steps)


def _to_their_ends(problem: Problem, steps: Steps, algorithms: list[str]) -> dict[str, Steps]:
    """Return each algorithm's run: `steps`, or a longer one where `train` would go past USUAL_LIMIT."""
    runs, longer_runs = dict.fromkeys(algorithms, steps), {}
    for name in algorithms if len(steps.picks) == problem.limit and not steps.converged else []:
        settings = problem.settings.model_copy(update={"algorithm": name})
        if longer := lifted(Problem(problem.samples, settings, problem.room), steps.picks):
            if (end := (longer.limit, longer.epochs)) not in longer_runs:
                longer_runs[end] = _steps_of(longer)
            runs[name] = longer_runs[end]
    return runs


def _key(settings: Settings, each_pass: bool) -> tuple[str, bool]:
    return settings.model_dump_json(), each_pass


def _has_no_tie(problem: Problem, steps: Steps) -> bool:
    """Return True if floating point proves that no score in the run was exactly 0."""
    if problem.samples.classes.by_position:
        return False
    parts = FloatSigns(problem, ZERO).path(np.concatenate(steps.batches or [steps.picks]))
    return all(sure_signs(problem.samples, w, bound, 0).all() for _, w, bound in parts)


def _steps_of(problem: Problem) -> Steps:
    """A search makes hundreds of runs, so even small ones go to the accelerator when possible."""
    return accelerated(problem) if can_accelerate(problem) else learnt(problem)
