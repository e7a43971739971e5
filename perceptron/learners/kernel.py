"""The kernel perceptron. From zero, w = Σ countₙ·yₙxₙ, so a score needs only dot products: Σ countₙ·yₙ·xₙᵀx.

Put a kernel K(xₙ, x) in place of each product, and the boundary can curve. The model is then the counts.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Exact, Floats, Ints, Signs
from ..numerics.kernels import Kernel, KernelScores
from ..numerics.samples import Samples
from ..numerics.signs import CloseCall
from .contract import Learner
from .problem import Problem
from .step import Choose, Rows, Step
from .steps import Steps, taken


def learn(scores: KernelScores, y: Ints, choose: Choose, sign_of_zero: int) -> Iterator[Step]:
    """Yield the start, and then each sample's count after each update."""
    counts = np.zeros(len(y), dtype=np.intp)
    rows: Rows = []
    while True:
        signs = scores.signs(counts)  # of Σ countₙ·yₙ·(K(xₙ, x) + x₀²), for each sample x
        wrong = np.where(signs == 0, sign_of_zero, signs) != y
        yield Step(rows, counts, mistakes=int(wrong.sum()))
        if not wrong.any():
            return
        rows = choose(wrong)
        if len(rows) == 0:  # the passes or the patience have run out
            return
        counts[rows] += 1


class CountSteps(Steps):
    """It keeps only what each update added, since all the counts at every step would fill the memory."""

    def __init__(self, problem: Problem) -> None:
        samples = problem.samples
        steps = learn(
            _scores_at(samples, problem), samples.labels, problem.chooser(), problem.settings.sign_of_zero
        )
        counts, picks, added, mistakes = np.zeros(len(samples), np.intp), [], [], []
        for step in taken(problem, steps):
            mistakes.append(step.mistakes)
            for n in step.rows:
                picks.append(n)
                added.append(step.weights[n] - counts[n])
                counts[n] = step.weights[n]
        self.problem, self.picks = problem, np.array(picks, np.intp)
        self._added, self._mistakes = np.array(added, np.intp), np.array(mistakes, np.intp)

    def _summed(self, times: Ints) -> NDArray[Any]:
        """The counts, with each of the first updates made so many times."""
        counts = np.zeros(len(self.problem.samples), np.intp)
        np.add.at(counts, self.picks[: len(times)], times * self._added[: len(times)])
        return counts

    def exact(self, t: int) -> Exact:
        return self._summed(np.ones(t, np.intp))

    def path(self) -> Exact:
        changes = np.zeros((len(self.picks) + 1, len(self.problem.samples)), np.intp)
        changes[np.arange(1, len(changes)), self.picks] = self._added
        return np.asarray(changes.cumsum(axis=0))

    def total(self, times: Ints) -> Exact:
        return self._summed(times[::-1].cumsum()[::-1][1:]).astype(object)

    @property
    def mistakes(self) -> Ints:
        return self._mistakes

    @property
    def converged(self) -> bool:
        return not self._mistakes[-1]

    @cached_property
    def close_calls(self) -> list[CloseCall]:
        """Every score after the start that is too near 0 for floats, ties included."""
        scores, calls = _scores_at(self.problem.samples, self.problem), []
        for t in range(len(self.picks) + 1) if self.problem.settings.kernel == "polynomial" else []:
            signs = scores.signs(self.exact(t))
            calls += [(t, n, int(signs[n])) for n in scores.doubtful]
        return calls


def _scores_at(samples: Samples, problem: Problem) -> KernelScores:
    settings = problem.settings
    kind = settings.function("kernel") or settings.kernel
    kernel = Kernel(kind, settings.degree, settings.coef0, settings.gamma, settings.x0)
    return KernelScores(kernel, problem.samples, samples)


def _guesses(models: Exact, samples: Samples, problem: Problem) -> Signs:
    signs = np.array([_scores_at(samples, problem).signs(counts) for counts in models])
    return np.where(signs == 0, np.int8(problem.settings.sign_of_zero), signs)


def _scores(counts: Exact, samples: Samples, problem: Problem) -> Floats:
    return _scores_at(samples, problem).scores(counts)


def _scores_on_the_way(path: Exact, t: Ints, rows: Ints, problem: Problem) -> Floats:
    scores, found = _scores_at(problem.samples, problem), np.empty(len(rows))
    for step in np.unique(t).tolist():
        found[t == step] = scores.scores(path[step])[rows[t == step]]
    return found


LEARNER = Learner(CountSteps, _guesses, _scores, _scores_on_the_way)
