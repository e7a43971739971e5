"""The conventions in which right runs differ, and a log as one of them reads it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from ..arrays import Flags, Floats, Ints, Signs
from ..learners.settings import SIGN_OF_ZERO, ZERO_OF_SIGN
from .log import Log
from .task import Task

NOISE = 1e-6
"""The share of a weight that a program's own arithmetic may lose. It allows for float32."""


@dataclass(frozen=True)
class Convention:
    x0: float = 1
    bias_at: int | None = 0
    """Its place in a written state: 0, −1, or None where there is none."""
    learn_bias: bool = True
    bias_factor: float = 1
    """Books with x₀ = R write b = R·w₀."""
    sign: int = 1
    """−1 where the classes are swapped, which turns the sign of every weight."""

    def understood(self, written: Floats) -> Floats:
        """With the bias first, for the labels as they were given."""
        if self.bias_at is None:
            return np.asarray(np.insert(self.sign * written, 0, 0, axis=-1) + 0.0)
        w: Floats = self.sign * np.roll(written, -self.bias_at, axis=-1)
        w[..., 0] /= self.bias_factor
        return np.asarray(w + 0.0)  # which turns −0 into 0

    def written(self, w: Floats) -> Floats:
        """One state, as its writer would have it."""
        if self.bias_at is None:
            return self.sign * w[1:] + 0.0
        return np.asarray(self.sign * np.roll(np.r_[self.bias_factor * w[0], w[1:]], self.bias_at) + 0.0)


def conventions(task: Task, log: Log) -> Iterator[Convention]:
    """Those that the exercise allows, the plainest first."""
    x0s = [task.known["x0"]] if "x0" in task.known else list(dict.fromkeys([1, -1, task.radius, 0]))
    learns = [task.known["learn_bias"]] if "learn_bias" in task.known else [True, False]
    for sign in (1, -1):
        if log.width == task.features:
            yield Convention(0, None, sign=sign)
            continue
        for learn_bias, x0, bias_at in product(learns, x0s, (0, -1)):
            is_zero = not log.states[:, bias_at].any()
            if "x0" not in task.known:
                if x0 == 0 and not (is_zero and learn_bias):
                    continue
                if not learn_bias and (abs(x0) != 1 or (is_zero and len(learns) > 1)):
                    continue  # a bias that is held at 0 is no bias
            yield Convention(x0, bias_at, learn_bias, sign=sign)
            if abs(x0) not in (0, 1):
                yield Convention(x0, bias_at, learn_bias, x0, sign)


class Reading:
    """A log under one convention. t numbers its states, and move t leads from state t − 1 to state t."""

    def __init__(self, task: Task, log: Log, convention: Convention) -> None:
        self.task, self.log, self.convention = task, log, convention
        self.w = convention.understood(log.states)
        self.yx = task.yx * np.r_[convention.x0, np.ones(task.features)]
        self.steps = self.yx * np.r_[convention.learn_bias, np.ones(task.features)]
        """What an update on each row adds, at a rate of 1."""
        self.margin = task.settings.margin

        self.error = np.abs(convention.understood(log.rounding)) + NOISE * np.abs(self.w)
        """How far each weight may be off."""
        rounding = np.abs(convention.understood(log.rounding + log.offset))
        # Scores feel the drift of all the sums so far. Halves and quarters add up without any.
        is_exact = not rounding.any() and _is_binary(self.w) and _is_binary(self.yx)
        self._score_error = rounding + (not is_exact) * NOISE * np.maximum.accumulate(np.abs(self.w))
        self._score_error[0] *= self.w[0].any()  # a start at zero is exact

    def signs(self, t: int | slice) -> Signs:
        """Of y·wᵀx for every row, less any required margin. It is 0 wherever rounding could decide."""
        return sure_signs(self.w[t] @ self.yx.T - self.margin, self.score_errors(t))

    def score_errors(self, t: int | slice) -> Floats:
        return np.asarray(self._score_error[t] @ np.abs(self.yx).T)

    def paired_signs(self, t: Ints, rows: Ints) -> Signs:
        """As `signs`, for one row under each of these states."""
        yx = self.yx[rows]
        errors = (self._score_error[t] * np.abs(yx)).sum(axis=1)
        return sure_signs((self.w[t] * yx).sum(axis=1) - self.margin, errors)

    def has_exact_ties(self, t: int) -> bool:
        """Is a sign of 0 a true tie, which the program must have seen as one?"""
        return not (self.margin or self._score_error[t].any())

    def wrong_at_a_tie(self, zero: str) -> Flags:
        return np.not_equal(self.task.y, SIGN_OF_ZERO[zero]) | bool(self.margin)

    def must_correct(self, t: int, zero: str, trust_ties: bool = False) -> Flags:
        """The rows that certainly need correcting under state t."""
        signs = self.signs(t)
        ties_count = trust_ties or self.has_exact_ties(t)
        return np.asarray((signs < 0) | ((signs == 0) & self.wrong_at_a_tie(zero) & ties_count))

    def may_correct(self, t: int, row: int, sign: int, zero: str, trust_ties: bool = False) -> bool:
        if sign != 0:
            return sign < 0
        return self.task.y[row] != SIGN_OF_ZERO[zero] or not (trust_ties or self.has_exact_ties(t))

    def is_finished(self, t: int, zero: str) -> bool:
        return bool(self.w[t].any() or self.has_exact_ties(t)) and not self.must_correct(t, zero).any()

    def is_same(self, t: int, other: int) -> bool:
        return bool((np.abs(self.w[t] - self.w[other]) <= self.error[t] + self.error[other]).all())

    def score(self, t: int, row: int, bias_times: float = 1) -> float:
        """wᵀx, with the sign that the writer's own program gives it."""
        terms = self.w[t] * self.yx[row] * self.task.y[row] * self.convention.sign
        total = float(bias_times * terms[0] + terms[1:].sum())
        return total if abs(total) > 1e-12 * np.abs(terms).sum() else 0.0

    @property
    def zero_rules(self) -> list[str]:
        """Those that the exercise allows. With swapped classes the writer's rule is the mirror of ours."""
        if "zero" not in self.task.known:
            return list(SIGN_OF_ZERO)
        return [ZERO_OF_SIGN[self.convention.sign * self.task.settings.sign_of_zero]]


def sure_signs(scores: Floats, errors: Floats) -> Signs:
    return (scores > errors).view(np.int8) - (scores < -errors).view(np.int8)


def _is_binary(values: Floats) -> bool:
    return bool((values * 1024 % 1 == 0).all() and np.abs(values).max() < 2**20)
