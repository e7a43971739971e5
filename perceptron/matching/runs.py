"""The runs of one search. Those that are equal, or mirror images of each other, are made only once."""

import math
import sys
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ..accelerators.float_signs import FloatSigns
from ..accelerators.probe import can_accelerate
from ..accelerators.replay import ReplayedSteps
from ..accelerators.scan import scanned
from ..learners.problem import Problem
from ..learners.settings import SIGN_OF_ZERO, USUAL_LIMIT, Settings
from ..learners.steps import RecordedSteps, Steps
from ..learners.updates import UPDATES
from ..limit import beyond_usual, lifted
from ..numerics.samples import Samples
from ..numerics.signs import ZERO, sure_signs
from .endings import Endings, after_each_pass, at_the_end

SHARED_UPDATES = 1_000_000  # for all the runs of a search, beyond the usual limit of each
ZERO_OF_SIGN = {sign: name for name, sign in SIGN_OF_ZERO.items()}


class Runs:
    def __init__(self, x: ArrayLike, y: ArrayLike, count: int | None, most_updates: float) -> None:
        """Only endings after that many updates or passes are wanted. No run may go past `most_updates`."""
        self._samples = cache(lambda x0, transform: Samples(x, y, x0, transform))
        self._count, self._most_updates = count, most_updates
        self._made: dict[tuple[str, bool], Endings] = {}
        self._spare, self.were_cut_short = SHARED_UPDATES, False

    def endings(self, alike: list[Settings], each_pass: bool, is_swapped: bool) -> Endings:
        """For settings that differ only in the algorithm.

        A negative x₀ turns the sign of the bias. Swapped classes turn that of every weight, and of sign(0).
        """
        settings, turn = alike[0], -1 if is_swapped else 1
        signs = np.full(len(self._samples(abs(settings.x0), settings.transform).column_max), turn)
        signs[0] *= -1 if settings.x0 < 0 else 1
        mirrored = settings.model_copy(
            update={
                "x0": float(abs(settings.x0)),
                "zero": ZERO_OF_SIGN[turn * settings.sign_of_zero],
                "start": settings.start and (signs * settings.start + 0.0).tolist(),
            }
        )
        if (key := _key(mirrored, each_pass)) not in self._made:
            self._made[key], has_no_tie = self._make(mirrored, [one.algorithm for one in alike], each_pass)
            for zero in SIGN_OF_ZERO if has_no_tie else []:
                self._made[_key(mirrored.model_copy(update={"zero": zero}), each_pass)] = self._made[key]
        return replace(self._made[key], weights=signs * self._made[key].weights + 0.0)

    def _make(self, settings: Settings, algorithms: list[str], each_pass: bool) -> tuple[Endings, bool]:
        """The endings, and whether they are the same whatever sign(0) is."""
        samples = self._samples(settings.x0, settings.transform)
        cost = len(samples) if UPDATES[settings.update].is_batch else 1  # a batch may add every row
        affordable = math.inf if settings.has_limit else USUAL_LIMIT + self._spare // cost
        enough = math.inf if self._count is None else USUAL_LIMIT + self._count * len(samples)
        most = int(min(affordable, enough, self._most_updates, sys.maxsize - 1))
        problem = Problem(samples, settings, most + 1)  # one more shows that it would have gone on
        steps = _steps_of(problem)
        if each_pass:
            endings = after_each_pass(steps, algorithms, settings, len(samples))
        else:
            runs = _to_their_ends(problem, steps, algorithms)
            endings = at_the_end(runs, settings.epochs, len(samples))
            steps = max(runs.values(), key=lambda one: len(one.picks))
        if not settings.has_limit:
            self._spare = max(0, self._spare - cost * beyond_usual(len(steps.picks)))
        is_whole = endings.updates <= most
        self.were_cut_short |= most < enough and not is_whole.all()
        were_picks_wrong = len(steps.picks) >= min(len(problem.first_picks), problem.limit)
        return endings.only(is_whole & were_picks_wrong), _has_no_tie(problem, steps)


def _to_their_ends(problem: Problem, steps: Steps, algorithms: list[str]) -> dict[str, Steps]:
    """Each algorithm's run, as far as `train` would take it if the usual limit has cut this one."""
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
    """Are floats sure that no score was ever 0?"""
    parts = FloatSigns(problem, ZERO).path(np.concatenate(steps.batches or [steps.picks]))
    return all(sure_signs(problem.samples, w, bound, 0).all() for _, w, bound in parts)


def _steps_of(problem: Problem) -> Steps:
    """A search makes hundreds of runs, so even the small ones are scanned."""
    return ReplayedSteps(problem, scanned(problem)) if can_accelerate(problem) else RecordedSteps(problem)
