"""The perceptron with a rate that is a caller's function, for two classes or more. It works in floats."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import Any

import numpy as np

from .. import deadline
from ..arrays import Exact, Flags, Floats, Ints
from ..errors import quoted, refuse
from ..numerics.decimals import as_decimals
from ..numerics.inputs import is_usable
from ..validation import LARGEST
from . import multiclass
from .contract import Learner
from .passes import Schedule, schedule_of
from .problem import Problem
from .step import Step
from .steps import RecordedSteps


@dataclass(frozen=True, eq=False)
class Visit:
    """What the function is told about a row that needs correcting."""

    x: Floats
    """With x₀ first."""
    y: int
    score: float
    """wᵀx. With more classes y is 1, and this is the true class's score less the predicted one's."""
    updates: int
    visits: int
    epoch: int
    """These three count what has been made so far, the last in whole passes."""


def learn(problem: Problem, rate_of: Callable[[Visit], Any]) -> Iterator[Step]:
    samples, w, choose = problem.samples, problem.float_start, problem.chooser()
    # An order without passes goes straight to a row that needs correcting, so each choice is one visit.
    turns = enumerate(chain.from_iterable(problem.turns())) if problem.has_passes else None
    choices = count()
    yield Step([], w)
    for updates in count():
        scores = samples.x @ w.T
        waiting, left_alone = _needing_correction(problem, scores), set[int]()
        while True:
            deadline.check()
            is_stalled = len(left_alone) >= waiting.sum() and not (problem.epochs and waiting.any())
            if is_stalled or len(rows := choose(waiting if turns else _without(waiting, left_alone))) == 0:
                return
            n = int(rows[0])
            visits = next(visit for visit, row in turns if row == n) if turns else next(choices)
            y, score, direction, lowered = _correction(problem, scores[n], n)
            rate = rate_of(Visit(samples.x[n].copy(), y, score, updates, visits, visits // len(samples)))
            if not is_usable(rate):
                raise refuse("rate_value", "rate", value=quoted(rate), t=updates + 1)
            if rate:
                break
            left_alone.add(n)
        w = w + np.multiply.outer(float(rate) * direction, samples.x[n])
        if not problem.settings.learn_bias:
            w[0] = problem.float_start[0]
        if not np.abs(w).max() <= LARGEST:
            raise refuse("overflow", "rate")
        yield Step(rows, w, lowered=lowered, visit=visits, rate=float(rate))


def _without(rows: Flags, left_out: set[int]) -> Flags:
    return rows & ~np.isin(np.arange(len(rows)), list(left_out)) if left_out else rows


def _needing_correction(problem: Problem, scores: Floats) -> Flags:
    labels, settings = problem.samples.labels, problem.settings
    if scores.ndim > 1:
        guesses = [
            multiclass.predicted(*one, settings.tie) for one in zip(scores.tolist(), labels, strict=True)
        ]
        return np.not_equal(guesses, labels)
    if settings.margin:
        return labels * scores <= settings.margin
    return np.not_equal(np.where(scores == 0, settings.sign_of_zero, np.sign(scores)), labels)


def _correction(problem: Problem, scores: Floats, n: int) -> tuple[int, float, Floats, list[int]]:
    """The y and score to report, the multiple of η·x that each row of weights gains, and the losers."""
    label, settings = int(problem.samples.labels[n]), problem.settings
    if scores.ndim == 0:
        return label, float(scores), np.array(float(label)), []
    lowered = multiclass.lowered(scores.tolist(), label, settings.tie, settings.lower)
    direction = np.zeros(len(scores))
    direction[label], direction[lowered] = 1, -1
    guess = multiclass.predicted(scores.tolist(), label, settings.tie)
    return 1, float(scores[label] - scores[guess]), direction, lowered


class VaryingRateSteps(RecordedSteps):
    def __init__(self, problem: Problem, learner: Learner, made: Iterator[Step] | None = None) -> None:
        rate_of = problem.settings.function("rate")
        assert rate_of
        super().__init__(problem, made or learn(problem, rate_of))
        self.rates = [step.rate for step in self._steps[1:]]
        self._learner = learner
        if len(self.picks) < problem.limit and not (
            problem.epochs or problem.settings.patience or self.converged
        ):
            self.own_stop = "stalled"

    def beginning(self, updates: int) -> "VaryingRateSteps":
        """The first updates. The function is not called again, since it may have a state of its own."""
        return VaryingRateSteps(self.problem.limited_to(updates), self._learner, iter(self._steps))

    def exact(self, t: int) -> Exact:
        return as_decimals(self._steps[t].weights)

    @cached_property
    def mistakes(self) -> Ints:
        return self._learner.count_mistakes(self.path(), self.problem.samples, self.problem)

    @cached_property
    def converged(self) -> bool:
        """Also if the function left alone the right rows that are still inside the margin."""
        problem, last = self.problem, self._steps[-1].weights
        waiting = _needing_correction(problem, problem.samples.x @ last.T)
        ended_by_itself = len(self.picks) < problem.limit and not (
            problem.epochs or problem.settings.patience
        )
        return not waiting.any() or (ended_by_itself and not self.mistakes[-1])

    @cached_property
    def schedule(self) -> Schedule | None:
        visits = np.array([step.visit for step in self._steps[1:]], np.intp)
        return schedule_of(self.problem, self.picks, None, visits)
