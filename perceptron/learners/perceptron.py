"""The perceptron learning algorithm (PLA), and Pocket.

This is the code that runs: change it, and every result changes. All its numbers are exact decimals.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal

import numpy as np

from ..arrays import Exact
from ..numerics.sparse import Matrix
from .step import Choose, Rows, Step


def learn(
    x: Matrix,  # a row for each sample, which begins with the constant x₀
    y: Exact,  # each sample's label, −1 or +1
    w: Exact,  # the weights to start from, the bias first
    rate: Decimal,  # η
    choose: Choose,
    sign_of_zero: int,
    margin: Decimal,
    learn_bias: bool,
) -> Iterator[Step]:
    """Yield the start, and then the weights after each update."""
    first_bias = w[0]
    rows: Rows = []

    while True:
        # A sample is a mistake when sign(wᵀx) is not its label. Courses differ on what sign(0) is.
        scores = x @ w
        guesses = np.where(scores == 0, sign_of_zero, np.sign(scores))
        wrong = guesses != y
        yield Step(rows, w, mistakes=int(wrong.sum()))

        # With a required margin, a sample that is right but too near the boundary is corrected too.
        needs_correcting = y * scores <= margin if margin else wrong
        if not needs_correcting.any():
            return

        rows = choose(needs_correcting)  # usually the next one; in a batch, all of them
        if len(rows) == 0:  # the passes or the patience have run out
            return

        for n in rows:
            w = w + rate * y[n] * x[n]
        if not learn_bias:
            w[0] = first_bias


def pocket(mistakes: Sequence[int]) -> Iterator[int]:
    """Yield, for each step, which step's weights are in the pocket. It takes only strictly better ones."""
    best = 0
    for t in range(len(mistakes)):
        if mistakes[t] < mistakes[best]:
            best = t
        yield best
