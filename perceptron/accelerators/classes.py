"""A large multiclass run: its picks found in floats, and its steps worked out from those."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

import numpy as np

from .. import deadline
from ..arrays import Exact, Floats, Ints
from ..learners import multiclass
from ..learners.problem import Problem
from ..learners.steps import Steps
from ..numerics import rounding
from ..numerics.decimals import exactly, places
from ..numerics.ranking import Ranking
from ..numerics.signs import CloseCall, slices
from .float_signs import STRIDE, added
from .scan import Progress

BLOCK_CELLS = 20_000  # products in a block, which then takes about as long as NumPy takes to start one


class ClassSteps(Steps):
    def __init__(
        self, problem: Problem, picks: Sequence[int] | Ints, lowered: Sequence[Sequence[int]]
    ) -> None:
        """A scan may go on adding to both lists, and ask for the weights so far."""
        self.problem, self._picks, self.lowered = problem, picks, lowered
        self._known = 0, problem.start
        of_steps = places(np.array(problem.settings.rate)) + problem.samples.places
        self._grain = float(10.0 ** -(max(places(problem.float_start), of_steps) + problem.samples.places))

    @cached_property
    def picks(self) -> Ints:  # type: ignore[override]
        return np.array(self._picks, dtype=np.intp)

    def ranking(self, t: int, error_bound: float) -> Ranking:
        return Ranking(self.problem.samples, error_bound, lambda: self.exact(t), self._grain)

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
            ranking = self.ranking(t, bound)
            guesses = multiclass.guesses_under(ranking, scores, labels, tie)
            counts.append(np.count_nonzero(guesses != labels))
            for n in ranking.doubtful_rows(scores) if 2 * bound >= self._grain else []:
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


def scanned_classes(problem: Problem, progress: Progress = iter) -> ClassSteps:
    picks: list[int] = []
    lowered: list[list[int]] = []
    steps, w = ClassSteps(problem, picks, lowered), problem.float_start.copy()
    x, labels, settings = problem.samples.x, problem.samples.labels.tolist(), problem.settings
    bound = steps.error_bound(STRIDE)

    def scores_of(n: int) -> multiclass.Scores:
        return steps.ranking(len(picks), bound).settled(n, w.dot(x[n]).tolist())

    def in_turn() -> Iterator[tuple[int, multiclass.Scores]]:
        """Look in a block of rows for the next one whose own class is not clearly the best."""
        size, count = max(8, BLOCK_CELLS // w.size), len(x)
        for epoch, turn in enumerate(islice(problem.turns(), problem.epochs)):
            if epoch == 0 or problem.order.varies:
                rows, order, own = x[turn], turn.tolist(), problem.samples.labels[turn]
                places = np.arange(count) * len(w) + own
                others = np.where(own[:, None] == np.arange(len(w)), -np.inf, 0)
            at, made = 0, len(picks)
            while at < count:
                end = at + size
                scores = rows[at:end].dot(w.T)
                least_clear = scores.take(places[at:end] - at * len(w)) - 2 * bound
                scores += others[at:end]
                if (found := (scores >= least_clear[:, None]).tobytes().find(1)) < 0:
                    at = end
                    continue
                at += found // len(w) + 1
                n = order[at - 1]
                settled = scores_of(n)
                if multiclass.predicted(settled, labels[n], settings.tie) != labels[n]:
                    yield n, settled
            deadline.check()
            if len(picks) == made:
                return

    def among_all() -> Iterator[tuple[int, multiclass.Scores]]:
        choose, scores = problem.chooser(), w @ x.T
        while True:
            guesses = multiclass.guesses_under(
                steps.ranking(len(picks), bound), scores.T, problem.samples.labels, settings.tie
            )
            wrong = guesses != problem.samples.labels
            if not wrong.any() or len(rows := choose(wrong)) == 0:
                return
            yield int(rows[0]), scores_of(rows[0])
            product = settings.rate * (x @ x[rows[0]])
            scores[labels[rows[0]]] += product
            scores[lowered[-1]] -= product
            deadline.check()

    def updated() -> Iterator[int]:
        nonlocal bound
        for n, scores in in_turn() if problem.order.has_passes else among_all():
            step = x[n] if settings.rate == 1 else settings.rate * x[n]
            lowered.append(multiclass.lowered(scores, labels[n], settings.tie, settings.lower))
            picks.append(n)
            w[labels[n]] += step
            for k in lowered[-1]:
                w[k] -= step
            if len(picks) % STRIDE == 0:
                deadline.check()
                bound = steps.error_bound(len(picks) + STRIDE)
            yield n

    for _ in progress(islice(updated(), problem.limit)):
        pass
    return steps
