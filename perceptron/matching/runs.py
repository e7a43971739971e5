"""The runs of one search. Those that are equal, or mirror images of each other, are made only once."""

from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from ..exact.samples import Samples
from ..exact.signs import ZERO, sure_signs
from ..fast.judge import Judge
from ..fast.replay import Replay
from ..fast.scan import scan
from ..rules.problem import Problem
from ..rules.settings import SIGN_OF_ZERO, Settings
from ..rules.trail import Trail
from ..training import run_on
from .endings import Endings, after_each_pass, at_the_end

ZERO_OF_SIGN = {sign: name for name, sign in SIGN_OF_ZERO.items()}


class Runs:
    def __init__(self, x: ArrayLike, y: ArrayLike, updates: int | None, most_updates: float) -> None:
        """Only endings after `updates` are wanted, if it is given. No run may go past `most_updates`."""
        self._samples = cache(lambda x0, transform: Samples(x, y, x0, transform))
        self._updates, self._most_updates = updates, most_updates
        self._made: dict[tuple[str, bool], Endings] = {}
        self.were_cut_short = False

    def endings(self, alike: list[Settings], each_pass: bool, is_swapped: bool) -> Endings:
        """For settings that differ only in the algorithm.

        A negative x₀ turns the sign of the bias. Swapped classes turn that of every weight, and of sign(0).
        """
        settings, turn = alike[0], -1 if is_swapped else 1
        signs = np.full(len(self._samples(abs(settings.x0), settings.transform).reach), turn)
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
        limit = settings.limit(len(samples))
        enough = limit if self._updates is None else min(limit, self._updates + 1)
        cut = int(min(enough, self._most_updates))
        problem = Problem(samples, settings.model_copy(update={"max_updates": cut}))
        trail = _trail_of(problem)
        has_no_tie = _has_no_tie(problem, trail)
        if len(trail.picks) < min(len(settings.first_picks or []), cut):  # that row needed no correcting
            return Endings([], [], np.empty(0, dtype=np.intp), np.empty((0, len(samples.reach)))), has_no_tie
        endings = (
            after_each_pass(trail, algorithms, settings, len(samples))
            if each_pass
            else at_the_end(trail, algorithms, settings.epochs)
        )
        is_whole = (endings.updates < cut) | (cut == limit)
        self.were_cut_short |= cut < enough and not is_whole.all()
        is_wanted = is_whole if self._updates is None else is_whole & (endings.updates == self._updates)
        return endings.only(is_wanted), has_no_tie


def _key(settings: Settings, each_pass: bool) -> tuple[str, bool]:
    return settings.model_dump_json(), each_pass


def _has_no_tie(problem: Problem, trail: Trail) -> bool:
    """Are floats sure that no score was ever 0?"""
    parts = Judge(problem, ZERO).path(np.concatenate(trail.batches or [trail.picks]))
    return all(sure_signs(problem.samples, w, doubt, 0).all() for _, w, doubt in parts)


def _trail_of(problem: Problem) -> Trail:
    """A search makes hundreds of runs, so even the small ones are scanned."""
    if problem.update.is_batch:
        return run_on(problem)._trail
    return Replay(problem, np.fromiter(islice(scan(problem), problem.limit), dtype=np.intp))
