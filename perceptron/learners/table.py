"""The learners. The rest of the program knows a learner only by what stands here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Exact, Ints, Signs
from ..numerics.samples import Samples
from ..numerics.signs import count_true, signs_under, slices
from . import perceptron
from .problem import Problem
from .settings import Settings
from .step import Step


@dataclass(frozen=True)
class Learner:
    learn: Callable[[Problem], Iterator[Step]]
    """Yields the start and each update, for as long as it is asked. It runs inside `exactly()`."""
    predict: Callable[[Exact, Samples, Settings], NDArray[Any]]
    """From K of its models, the (K, N) labels that they give to N samples."""


def _learn_perceptron(problem: Problem) -> Iterator[Step]:
    samples, settings = problem.samples, problem.settings
    return perceptron.learn(
        samples.exact_x(),
        samples.y.astype(int).astype(object),
        problem.start.copy(),
        problem.rate,
        problem.chooser(),
        settings.sign_of_zero,
        problem.margin,
        settings.learn_bias,
    )


def _predict_signs(weights: Exact, samples: Samples, settings: Settings) -> Signs:
    signs = signs_under(samples, weights) * samples.y.astype(np.int8)
    return np.where(signs == 0, np.int8(settings.sign_of_zero), signs) if settings.sign_of_zero else signs


LEARNERS = {"perceptron": Learner(_learn_perceptron, _predict_signs)}


def learner_of(settings: Settings) -> Learner:
    return LEARNERS[settings.learner or "perceptron"]


def count_mistakes(models: Exact, samples: Samples, settings: Settings) -> Ints:
    """How many of the samples each model gets wrong."""
    predict, labels = learner_of(settings).predict, samples.y.astype(np.int8)
    parts = (predict(models[some], samples, settings) for some in slices(len(models), len(samples)))
    return np.concatenate([count_true(guesses != labels) for guesses in parts])
