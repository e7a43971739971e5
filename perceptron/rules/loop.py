"""The perceptron learning algorithm (PLA), with Pocket's memory of the best weights.

This loop defines every result, and it is what runs for small jobs, such as every built-in scene.
Change it, and the page changes. All its numbers are exact decimals.
"""

import math
from typing import NamedTuple

from .. import deadline
from ..arrays import Exact
from ..exact.decimals import exactly
from .problem import Problem
from .updates import Rows


class State(NamedTuple):
    rows: Rows
    """Those that the last update added: one, unless it was a batch."""
    w: Exact
    mistakes: int
    pocket_t: int
    """The step whose weights are in the pocket."""


def learn(problem: Problem, limit: int) -> list[State]:
    """The state at the start and after each update, of which there are at most `limit`."""
    with exactly():
        yx = problem.samples.typed()  # row n is yₙ·xₙ
        steps = problem.rates * yx  # η·yₙ·xₙ
        w, choose = problem.start.copy(), problem.chooser()
        rows: Rows = []
        states, pocket_t, fewest = [], 0, math.inf

        for t in range(limit + 1):
            # A sample is a mistake when sign(wᵀxₙ) ≠ yₙ.
            scores = yx @ w
            wrong = (scores < 0) | ((scores == 0) & problem.wrong_on_boundary)

            # The pocket takes weights that are strictly better than those it holds.
            mistakes = int(wrong.sum())
            if mistakes < fewest:
                pocket_t, fewest = t, mistakes
            states.append(State(rows, w.copy(), mistakes, pocket_t))

            # The update: w ← w + η·yₙ·xₙ, for a mistake, or for a sample inside a required margin.
            due = scores <= problem.margin if problem.margin else wrong
            if not due.any() or not len(rows := choose(due)):
                break
            for n in rows:
                w += steps[n]
            deadline.check()
    return states
