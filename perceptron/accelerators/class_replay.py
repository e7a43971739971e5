"""A multiclass run's steps, worked out from its picks and the classes that each one lowered."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..learners import multiclass
from ..learners.problem import Problem
from ..learners.steps import Steps
from ..numerics import rounding
from ..numerics.decimals import exactly, places
from ..numerics.ranking import Ranking
from ..numerics.signs import CloseCall, slices
from .float_signs import added


class ClassSteps(Steps):
    def __init__(
        self, problem: Problem, picks: Sequence[int] | Ints, lowered: Sequence[Sequence[int]]
    ) -> None:
        """A scan may go on adding to both lists, and ask for the weights so far."""
        self.problem, self._picks, self.lowered = problem, picks, lowered
        self._known = 0, problem.start
        of_steps = places(np.array(problem.settings.rate)) + problem.samples.places
        self.grain = float(10.0 ** -(max(places(problem.float_start), of_steps) + problem.samples.places))

    @cached_property
    def picks(self) -> Ints:  # type: ignore[override]
        return np.array(self._picks, dtype=np.intp)

    def error_bound(self, t: int) -> float:
        """For any score in the first t updates, whether the weights or the scores themselves are summed."""
        problem, column_max = self.problem, self.problem.samples.column_max
        peak = problem.start_size + (t + 1) * problem.step_size
        return rounding.error_bound_when_summed(peak, t, len(column_max), rounding.floor(column_max))

    def _added(self, w: Exact, updates: range, times: Sequence[int]) -> Exact:
        """w, with each of these updates made so many times."""
        counts, labels = [Counter[int]() for _ in w], self.problem.samples.labels
        for t, multiple in zip(updates, times, strict=True):
            n = int(self._picks[t])
            counts[labels[n]][n] += multiple
            for k in self.lowered[t]:
                counts[k][n] -= multiple
        in_units = self.problem.samples.in_units
        return np.array([added(self.problem, *one, in_units) for one in zip(w, counts, strict=True)])

    def exact(self, t: int) -> Exact:
        since, w = self._known if self._known[0] <= t else (0, self.problem.start)
        if since < t:
            w = self._added(w, range(since, t), [1] * (t - since))
            self._known = t, w
        return w

    def path(self) -> Exact:
        return np.array([self.exact(t) for t in range(len(self.picks) + 1)])

    @cached_property
    def weights(self) -> Floats:
        weights = np.empty((len(self.picks) + 1, *self.problem.start.shape))
        for t in range(len(weights)):
            weights[t] = self.exact(t)
        return weights

    def total(self, times: Ints) -> Exact:
        from_then_on = times[::-1].cumsum()[::-1].tolist()
        with exactly():
            start = from_then_on[0] * self.problem.start
        return self._added(start, range(len(self.picks)), from_then_on[1:])

    @cached_property
    def converged(self) -> bool:
        samples, last = self.problem.samples, self.exact(len(self.picks))
        return not multiclass.LEARNER.count_mistakes(last[None], samples, self.problem)[0]

    @property
    def is_last_known_best(self) -> bool:
        return self.converged

    @property
    def mistakes(self) -> Ints:
        return self._mistakes_and_close_calls[0]

    @cached_property
    def close_calls(self) -> list[CloseCall]:
        """(t, n, the class that is predicted), where scores are too close for floats although they differ."""
        return self._mistakes_and_close_calls[1]

    @cached_property
    def _mistakes_and_close_calls(self) -> tuple[Ints, list[CloseCall]]:
        labels, tie = self.problem.samples.labels, self.problem.settings.tie
        counts, close_calls, bound = [], [], self.error_bound(len(self.picks))
        for t, scores in enumerate(self._all_scores()):
            ranking = Ranking(self.problem.samples, bound, partial(self.exact, t), self.grain)
            guesses = multiclass.guesses_under(ranking, scores, labels, tie)
            counts.append(np.count_nonzero(guesses != labels))
            for n in ranking.doubtful_rows(scores) if 2 * bound >= self.grain else []:
                settled = ranking.settled(n, scores[n].tolist())
                if np.count_nonzero(scores[n] >= scores[n].max() - 2 * bound) != settled.count(max(settled)):
                    close_calls.append((t, n, int(guesses[n])))
        return np.array(counts), close_calls

    def _all_scores(self) -> Iterator[Floats]:
        """For each t, (N, K). An update moves each score by η·xₙᵀx, and many of those are one product."""
        x, labels = self.problem.samples.x, self.problem.samples.labels
        scores = self.problem.float_start @ x.T
        yield scores.T
        for some in slices(len(self.picks), len(x)):
            products = self.problem.settings.rate * (x[self.picks[some]] @ x.T)
            for n, losers, product in zip(self.picks[some], self.lowered[some], products, strict=True):
                scores[labels[n]] += product
                scores[losers] -= product
                yield scores.T
