"""Adaline, in floats. It lowers the squared error of the score, so it moves on right points too."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..numerics.decimals import as_decimals
from ..validation import LARGEST
from .contract import Learner
from .problem import Problem
from .step import Step
from .steps import Steps, taken


def learn(
    x: Floats, y: Floats, w: Floats, rate: float, passes: Iterable[Ints], is_batch: bool
) -> Iterator[Step]:
    """Yield the start, and then the weights after each visit to a row, or in a batch after each pass."""
    yield Step([], w)
    for order in passes:
        if is_batch:
            errors = y - x @ w
            w = w + rate * (errors @ x)
            yield Step(order, w, squared_error=float(errors @ errors))
            continue
        for n in order.tolist():
            error = y[n] - w @ x[n]
            w = w + rate * error * x[n]
            yield Step([n], w, squared_error=error**2)


class AdalineSteps(Steps):
    """Only the last weights are kept. The others are worked out again if someone asks for them."""

    squared_error: Floats
    """Σ(y − wᵀx)² for each whole pass, summed as the rows were met."""

    def __init__(self, problem: Problem) -> None:
        self.problem, count = problem, len(problem.samples)
        picks, errors = list[int](), list[float]()
        with np.errstate(over="ignore", invalid="ignore"):
            for step in self._steps():
                if not max(np.abs(step.weights).max(), step.squared_error) <= LARGEST:
                    self.own_stop, self.problem = "diverged", problem.limited_to(len(picks))
                    break
                self._last = step.weights
                if len(step.rows):
                    picks.append(step.rows[0])
                    errors.append(step.squared_error)
        self.picks = np.array(picks, np.intp)
        self.batches = [np.arange(count)] * len(picks) if problem.update.is_batch else None
        in_a_pass = 1 if problem.update.is_batch else max(1, count)
        self.squared_error = np.reshape(errors[: len(errors) - len(errors) % in_a_pass], (-1, in_a_pass)).sum(
            axis=1
        )

    def _steps(self) -> Iterator[Step]:
        problem, samples = self.problem, self.problem.samples
        passes = islice(problem.turns(), problem.epochs if len(samples) else 0)
        steps = learn(
            samples.x, samples.y, problem.float_start, problem.settings.rate, passes, problem.update.is_batch
        )
        return taken(problem, steps)

    @cached_property
    def weights(self) -> Floats:
        return np.array([step.weights + 0.0 for step in self._steps()])

    def exact(self, t: int) -> Exact:
        return as_decimals(self._last if t == len(self.picks) else self.weights[t])

    def path(self) -> Exact:
        return as_decimals(self.weights)

    @cached_property
    def mistakes(self) -> Ints:
        return LEARNER.count_mistakes(self.path(), self.problem.samples, self.problem)

    @property
    def converged(self) -> bool:
        return False

    @cached_property
    def smaller_rate(self) -> float | None:
        """If the error is growing without bound, a rate at which it cannot.

        A step shrinks the error along x if η·‖x‖² < 2. A batch needs η·λ < 2, where λ is the
        largest eigenvalue of Σxxᵀ.
        """
        x, errors = self.problem.samples.x, self.squared_error
        is_growing = len(errors) > 1 and errors[-1] > max(errors[-2], 4 * errors.min(), 4 * len(x))
        if not (self.own_stop or is_growing):
            return None
        largest = np.linalg.norm(x, 2) ** 2 if self.problem.update.is_batch else (x**2).sum(axis=1).max()
        rate = float(f"1e{np.floor(-np.log10(largest)):.0f}")
        return rate if rate < self.problem.settings.rate else None


LEARNER = Learner(AdalineSteps)
