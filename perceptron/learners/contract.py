"""What the rest of the program needs to know about a learner."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Exact, Floats, Ints, Signs
from ..numerics.decimals import exactly
from ..numerics.samples import Samples
from ..numerics.signs import count_true, signs_under, slices
from .problem import Problem
from .steps import Steps


def signs_of(weights: Exact, samples: Samples, problem: Problem) -> Signs:
    """sign(wᵀx), for each row of weights and each sample."""
    signs, at_zero = signs_under(samples, weights) * samples.y.astype(np.int8), problem.settings.sign_of_zero
    return np.where(signs == 0, np.int8(at_zero), signs) if at_zero else signs


def scores_of(w: Exact, samples: Samples, _problem: Problem) -> Floats:
    """wᵀx in floats, with its exact sign. So a tie is exactly 0."""
    signs = signs_under(samples, w[None])[0] * samples.y
    return np.asarray(signs * np.abs(samples.rows @ w.astype(float)) + 0.0)


def exact_scores(path: Exact, t: Ints, rows: Ints, problem: Problem) -> Floats:
    """wᵀx of each of these rows under its own step, rounded once. With more classes there is one for each."""
    x, scores = problem.samples.exact_x(), np.empty((len(rows), *path.shape[1:-1]))
    for some in slices(len(rows), path[0].size):
        with exactly():
            terms = np.moveaxis(path[t[some]], 0, -2) * np.asarray(x[rows[some]])
            scores[some] = terms.sum(axis=-1).T
    return scores + 0.0  # which turns −0 into 0


@dataclass(frozen=True)
class Learner:
    """The defaults are those of a model that is one vector of weights."""

    run: Callable[[Problem], Steps]
    """Takes the steps that it yields, up to the problem's limit."""
    guesses: Callable[[Exact, Samples, Problem], NDArray[Any]] = signs_of
    """From M of its models, the (M, N) labels that they give to N samples."""
    scores: Callable[[Exact, Samples, Problem], Floats] = scores_of
    """One model's, for each sample."""
    scores_on_the_way: Callable[[Exact, Ints, Ints, Problem], Floats] = exact_scores
    """For the table of visits."""

    def count_mistakes(self, models: Exact, samples: Samples, problem: Problem) -> Ints:
        labels = samples.labels if samples.classes.by_position else samples.labels.astype(np.int8)
        parts = (self.guesses(models[some], samples, problem) for some in slices(len(models), len(samples)))
        return np.concatenate([count_true(guesses != labels) for guesses in parts])
