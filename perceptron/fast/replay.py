"""A `Trail` from the picks, which are all that an accelerator finds. Each part is made on first use."""

from functools import cached_property

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..exact.decimals import exactly
from ..exact.signs import CloseCall, count_true, slices
from ..rules.problem import Problem, count_mistakes
from .judge import ExactRows, ExactSum, Judge


class Replay:
    def __init__(
        self, problem: Problem, picks: Ints, mistakes: Ints | None = None, rows: ExactRows | None = None
    ) -> None:
        """`mistakes` and `rows` save work for a caller that has them already."""
        self._problem, self.picks, self._mistakes, self._rows = problem, picks, mistakes, rows

    def exact(self, t: int) -> Exact:
        return ExactSum(self._problem, self._rows).after(self.picks[:t])

    @cached_property
    def converged(self) -> bool:
        settings, t = self._problem.settings, len(self.picks)
        if self._mistakes is not None:
            return not self._mistakes[-1]
        if t < settings.max_updates and settings.patience is None:
            return True  # nothing else could have ended it
        return not count_mistakes(self._problem.samples, settings, self.exact(t)[None])[0]

    @cached_property
    def weights(self) -> Floats:
        problem = self._problem
        weights = np.empty((len(self.picks) + 1, len(problem.start)))
        weights[0], last = problem.float_start, problem.start
        for some in slices(len(self.picks), len(last)):
            with exactly():
                path = last + (problem.rate * problem.samples.exact(self.picks[some])).cumsum(axis=0)
            weights[1:][some], last = path, path[-1]
        return weights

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
        problem, picks = self._problem, self.picks
        yx, w, judge, exact = problem.samples.yx, problem.float_start, Judge(problem), ExactSum(problem)
        counts, close_calls = [], []
        for some in slices(len(picks) + 1, max(yx.shape)):
            t, end = some.start, some.stop
            path = np.vstack([w, problem.settings.rate * yx[picks[some]]]).cumsum(axis=0)
            doubt, w = judge.doubt(path, end), path[-1]
            close: list[CloseCall] = []
            wrong = judge.wrong(path[: end - t], doubt, lambda k: exact.after(picks[: t + k]), close)  # noqa: B023
            counts.append(count_true(wrong))
            close_calls += [(t + k, n, sign) for k, n, sign in close]
        return np.concatenate(counts), close_calls
