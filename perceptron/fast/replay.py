"""A `Trail` from the picks, which are all that an accelerator finds. Each part is made on first use."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..exact.decimals import exactly
from ..exact.signs import ZERO, CloseCall, count_true, slices
from ..rules.passes import schedule_of
from ..rules.problem import Problem
from ..rules.trail import Schedule
from .judge import ExactRows, ExactSum, Judge, added


class Replay:
    batches: list[Ints] | None = None
    _last_asked: tuple[int, Exact] | None = None  # the stop and the answer mostly need the same weights

    def __init__(
        self, problem: Problem, picks: Ints, mistakes: Ints | None = None, rows: ExactRows | None = None
    ) -> None:
        """`mistakes` and `rows` save work for a caller that has them already."""
        self._problem, self.picks, self._mistakes, self._rows = problem, picks, mistakes, rows

    def exact(self, t: int) -> Exact:
        if self._last_asked is None or self._last_asked[0] != t:
            self._last_asked = t, ExactSum(self._problem, self._rows).after(self.picks[:t])
        return self._last_asked[1]

    def path(self) -> Exact:
        return np.vstack(list(self._path_in_parts()))

    def total(self, times: Ints) -> Exact:
        """A step is in all the weights from its update on, so a row's steps add up to one multiple of it."""
        problem, from_then_on = self._problem, times[::-1].cumsum()[::-1].astype(object)
        rows, which = np.unique(self.picks, return_inverse=True)
        multiples = np.zeros(len(rows), dtype=object)
        np.add.at(multiples, which, from_then_on[1:])
        with exactly():
            start = from_then_on[0] * problem.start
        return added(
            problem, start, dict(zip(rows.tolist(), multiples, strict=True)), problem.samples.in_units
        )

    @cached_property
    def converged(self) -> bool:
        problem, t = self._problem, len(self.picks)
        if self._mistakes is not None:
            return not self._mistakes[-1]
        nothing_else_ended_it = t < problem.limit and not (problem.settings.patience or problem.epochs)
        return nothing_else_ended_it or not problem.due(self.exact(t)).any()

    @cached_property
    def schedule(self) -> Schedule | None:
        return schedule_of(self._problem, self.picks, None)

    @cached_property
    def weights(self) -> Floats:
        weights, t = np.empty((len(self.picks) + 1, len(self._problem.start))), 0
        for part in self._path_in_parts():
            weights[t : t + len(part)], t = part, t + len(part)
        return weights

    def _path_in_parts(self) -> Iterator[Exact]:
        problem = self._problem
        yield (part := problem.start[np.newaxis])
        for some in slices(len(self.picks), len(problem.start)):
            with exactly():
                part = part[-1] + (problem.rates * problem.samples.exact(self.picks[some])).cumsum(axis=0)
            yield part

    @property
    def best_t(self) -> int:
        # Without a margin, only the last weights of a converged run have no mistake. So none need be counted.
        return len(self.picks) if self.converged and not self._problem.margin else int(self.pocket_t[-1])

    @property
    def mistakes(self) -> Ints:
        return self._judged[0] if self._mistakes is None else self._mistakes

    @property
    def close_calls(self) -> list[CloseCall]:
        return self._judged[1]

    @cached_property
    def pocket_t(self) -> Ints:
        fewest = np.minimum.accumulate(self.mistakes)
        return np.searchsorted(-fewest, -fewest)  # where each of those counts was first reached

    @cached_property
    def _judged(self) -> tuple[Ints, list[CloseCall]]:
        """Every state against every sample, many states to one product."""
        picks, judge, exact = self.picks, Judge(self._problem, ZERO), ExactSum(self._problem)
        counts, close_calls = [], []
        for t, w, doubt in judge.path(picks):
            close: list[CloseCall] = []
            wrong = judge.due(w, doubt, lambda k: exact.after(picks[: t + k]), close)  # noqa: B023
            counts.append(count_true(wrong))
            close_calls += [(t + k, n, sign) for k, n, sign in close]
        return np.concatenate(counts), close_calls
