"""Checks on a few small problems that the accelerators agree with the loop in learners/perceptron.py.

If a student edits that loop they no longer agree, so the edited loop runs at every size.
"""

from functools import cache

from ..learners import perceptron
from ..learners.algorithms import ALGORITHMS
from ..learners.answers import answer
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..learners.steps import RecordedSteps, Steps
from .replay import ReplayedSteps
from .scan import scanned

# Whole numbers, so that some scores are exactly 0. The first labels are separable, and the second are not.
POINTS = [[3, 3], [4, 3], [1, 1], [0, 2], [-1, 0], [2, 4]]
LABELS = [[1, 1, -1, -1, -1, 1], [1, -1, -1, 1, 1, -1]]
# Between them, these reach every line of the loop.
PROBES = [
    Settings(max_updates=60),
    Settings(max_updates=20, zero="negative", x0=0, order="restart"),
    Settings(max_updates=20, zero="positive", rate=0.5, start=[1, -2, 0.5], learn_bias=False),
    Settings(max_updates=20, margin=2, update="repeat", order="random"),
]


def can_accelerate(problem: Problem) -> bool:
    return not problem.update.is_batch and _agree_with(perceptron.learn)


@cache
def _agree_with(_learn: object) -> bool:
    """The argument is only a cache key, so that the check is repeated if a notebook replaces the loop."""
    problems = [Problem(settings.samples(POINTS, y), settings) for settings in PROBES for y in LABELS]
    return all(_outcome(RecordedSteps(one)) == _outcome(ReplayedSteps(one, scanned(one))) for one in problems)


def _outcome(steps: Steps) -> list[object]:
    answers = [answer(steps, algorithm).tolist() for algorithm in ALGORITHMS]
    return [steps.picks.tolist(), steps.path().tolist(), steps.mistakes.tolist(), answers]
