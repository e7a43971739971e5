"""An edit to the textbook's loop must change every result, so the accelerators are first held against it."""

from functools import cache
from typing import Any

from ..learners import multiclass, perceptron
from ..learners.algorithms import ALGORITHMS
from ..learners.answers import answer
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..learners.steps import Steps
from ..learners.table import learnt
from .class_scan import scanned_classes
from .replay import ReplayedSteps
from .scan import Progress, scanned

# Whole numbers, so that some scores are equal. The first labels are separable, and the second are not.
POINTS = [[3, 3], [4, 3], [1, 1], [0, 2], [-1, 0], [2, 4]]
LABELS = {
    "perceptron": [[1, 1, -1, -1, -1, 1], [1, -1, -1, 1, 1, -1]],
    "multiclass": [[0, 0, 1, 2, 2, 0], [0, 1, 2, 0, 1, 2]],
}
# Between them, these reach every line of the loop. None is random, since numpy.random is slow to load.
PROBES: dict[str, list[dict[str, Any]]] = {
    "perceptron": [
        {"max_updates": 60},
        {"zero": "negative", "x0": 0, "order": "restart"},
        {"zero": "positive", "rate": 0.5, "start": [1, -2, 0.5], "learn_bias": False},
        {"margin": 2, "update": "repeat"},
    ],
    "multiclass": [
        {},
        {"tie": "last", "lower": "rivals", "rate": 0.5},
        {"tie": "mistake", "lower": "others"},
    ],
}


def can_accelerate(problem: Problem) -> bool:
    if problem.learner not in PROBES or problem.update.is_batch or problem.settings.functions:
        return False
    # The loops are arguments only so that the answer is worked out again when a notebook replaces one.
    return _agrees(problem.learner, perceptron.learn, multiclass.learn)


def accelerated(problem: Problem, progress: Progress = iter) -> Steps:
    if problem.samples.classes.by_position:
        return scanned_classes(problem, progress)
    return ReplayedSteps(problem, scanned(problem, progress))


@cache
def _agrees(learner: str, *_loops: object) -> bool:
    probes = [Settings.read({"max_updates": 20} | changes) for changes in PROBES[learner]]
    problems = [
        Problem(settings.samples(POINTS, y), settings) for settings in probes for y in LABELS[learner]
    ]
    return all(_outcome(learnt(problem)) == _outcome(accelerated(problem)) for problem in problems)


def _outcome(steps: Steps) -> list[object]:
    answers = [answer(steps, algorithm).tolist() for algorithm in ALGORITHMS]
    return [steps.picks.tolist(), steps.path().tolist(), steps.mistakes.tolist(), answers]
