"""The learners, by name. Their settings are in settings.py."""

from ..arrays import Exact, Ints
from ..numerics.samples import Samples
from . import adaline, kernel, multiclass, perceptron
from .contract import Learner
from .problem import Problem
from .steps import RecordedSteps, Steps
from .varying_rate import VaryingRateSteps


def _run_perceptron(problem: Problem) -> Steps:
    samples, settings = problem.samples, problem.settings
    steps = perceptron.learn(
        samples.exact_x(),
        samples.labels.astype(object),
        problem.start.copy(),
        problem.rate,
        problem.chooser(),
        settings.sign_of_zero,
        problem.margin,
        settings.learn_bias,
    )
    return RecordedSteps(problem, steps)


LEARNERS = {
    "perceptron": Learner(_run_perceptron),
    "multiclass": multiclass.LEARNER,
    "kernel": kernel.LEARNER,
    "adaline": adaline.LEARNER,
}


def learnt(problem: Problem) -> Steps:
    """By the textbook's own loop."""
    learner = LEARNERS[problem.learner]
    return VaryingRateSteps(problem, learner) if problem.settings.function("rate") else learner.run(problem)


def count_mistakes(models: Exact, samples: Samples, problem: Problem) -> Ints:
    """How many of the samples each model gets wrong."""
    return LEARNERS[problem.learner].count_mistakes(models, samples, problem)
