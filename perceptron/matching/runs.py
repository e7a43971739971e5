"""The runs of one search. Those that are mirror images of each other are made only once."""

from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from ..exact.samples import Samples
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
        if (key := (mirrored.model_dump_json(), each_pass)) not in self._made:
            self._made[key] = self._make(mirrored, [one.algorithm for one in alike], each_pass)
        return replace(self._made[key], weights=signs * self._made[key].weights + 0.0)

    def _make(self, settings: Settings, algorithms: list[str], each_pass: bool) -> Endings:
        samples = self._samples(settings.x0, settings.transform)
        limit = settings.limit(len(samples))
        enough = limit if self._updates is None else min(limit, self._updates + 1)
        cut = int(min(enough, self._most_updates))
        trail = _trail_of(Problem(samples, settings.model_copy(update={"max_updates": cut})))
        if len(trail.picks) < min(len(settings.first_picks or []), cut):  # that row needed no correcting
            return Endings([], [], np.empty(0, dtype=np.intp), np.empty((0, len(samples.reach))))
        endings = (
            after_each_pass(trail, algorithms, settings, len(samples))
            if each_pass
            else at_the_end(trail, algorithms, settings.epochs)
        )
        is_whole = (endings.updates < cut) | (cut == limit)
        self.were_cut_short |= cut < enough and not is_whole.all()
        return endings.only(
            is_whole if self._updates is None else is_whole & (endings.updates == self._updates)
        )


def _trail_of(problem: Problem) -> Trail:
    """A search makes hundreds of runs, so even the small ones are scanned."""
    if problem.update.is_batch:
        return run_on(problem)._trail
    return Replay(problem, np.fromiter(islice(scan(problem), problem.limit), dtype=np.intp))
