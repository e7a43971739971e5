"""`experiment`: the same samples, learnt once for each of many seeds."""

import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field

from .accelerators.lockstep import can_run_together, run_together, seeds_at_once
from .accelerators.probe import can_accelerate
from .arrays import Floats, Ints, brief
from .catalogue import say
from .errors import refuse
from .learners.problem import Problem
from .learners.settings import Settings
from .learners.table import count_mistakes
from .limit import beyond_usual
from .numerics.inputs import column_names, in_order_of
from .numerics.samples import Samples
from .runs import Run, continued, run_to_limit
from .validation import Whole

MANY_SEEDS = 4
UPDATE_BUDGET = 10_000_000  # beyond each run's first 1,000, where no limit is given
MEASURES = ["updates", "train_error", "test_error"]


class Repeated(Settings):
    runs: Annotated[Whole, Field(ge=1, le=10**8)] = 2000


@dataclass(frozen=True, eq=False)
class Trials:
    """One entry for each run. Errors are fractions."""

    updates: Ints
    stops: NDArray[np.str_]
    answers: Floats
    train_error: Floats
    test_error: Floats | None

    @property
    def cut(self) -> int:
        """How many runs the update limit ended."""
        return int((self.stops == "limit").sum())

    def __repr__(self) -> str:
        measured = {name: values for name in MEASURES if (values := getattr(self, name)) is not None}
        means = {f"mean_{name}": float(values.mean()) for name, values in measured.items()}
        return brief(self, runs=len(self.updates), cut=self.cut or None, **means)


def experiment(
    x: ArrayLike,
    y: ArrayLike,
    runs: int = 2000,
    test: tuple[ArrayLike, ArrayLike] | None = None,
    **settings: Any,
) -> Trials:
    """Train `runs` times. Run k is exactly `train(x, y, seed=seed + k, ...)`.

    >>> experiment([[3, 3], [4, 3], [1, 1]], [1, 1, -1], runs=4, order="shuffled").stops.tolist()
    ['converged', 'converged', 'converged', 'converged']
    """
    if test is not None:
        if not isinstance(test, tuple | list) or len(test) != 2:
            raise refuse("not_a_pair", "test")
        test = in_order_of(column_names(x), test[0], "test.x"), test[1]
    checked = Repeated.read(settings | {"runs": runs})
    trials = joined(batches(x, y, test, checked))
    if checked.runs > 1 and not checked.is_random:
        warnings.warn(say("python.same_runs", order=checked.order, runs=f"{checked.runs:,}"), stacklevel=2)
    return trials


class Runner:
    """Makes the runs of one experiment, which share a budget of updates."""

    def __init__(self, settings: Repeated, room: int) -> None:
        self._settings, self._room, self._spent = settings, room, 0

    def problem(self, samples: Samples, seed: int) -> Problem:
        return Problem(samples, self._settings.model_copy(update={"seed": seed}), self._room)

    def alone(self, samples: Samples, seed: int) -> Run:
        return self._finished(run_to_limit(self.problem(samples, seed)))

    def together(self, samples: Samples, seeds: range) -> list[Run]:
        shared = self.problem(samples, seeds[0])
        if len(seeds) < MANY_SEEDS or not (can_run_together(shared) and can_accelerate(shared)):
            return [self.alone(samples, seed) for seed in seeds]
        runs = []
        for seed, steps in zip(seeds, run_together(shared, seeds), strict=True):
            if steps is None:
                runs.append(self.alone(samples, seed))
            elif len(steps.picks) < shared.limit:
                runs.append(Run(steps))
            else:  # whether it goes on depends on its own order
                steps.problem = self.problem(samples, seed)
                runs.append(self._finished(Run(steps)))
        return runs

    def _finished(self, run: Run) -> Run:
        if self._settings.has_limit or not run.is_cut:
            return run
        if self._spent >= UPDATE_BUDGET:
            raise refuse("long_experiment", "max_updates", budget=f"{UPDATE_BUDGET:,}")
        run = continued(run)
        self._spent += beyond_usual(run.updates)
        return run


def batches(
    x: ArrayLike,
    y: ArrayLike,
    test: tuple[ArrayLike, ArrayLike] | None,
    settings: Repeated,
    room: int = sys.maxsize,
) -> Iterator[Trials]:
    """The runs, a few at a time, so that a caller can show progress. `room` is that of a `Problem`."""
    samples, tested, runner = settings.samples(x, y), None, Runner(settings, room)
    if test is not None:
        tested = samples.alike(*test, "test.")
        if not len(tested):
            raise refuse("empty_test", "test")
    if not settings.is_random or not len(samples):
        once = scored([runner.alone(samples, settings.seed)], tested)
        yield _each_field(lambda values: np.repeat(values[0], settings.runs, axis=0), [once])
        return
    seeds = range(settings.seed, settings.seed + settings.runs)
    size = seeds_at_once(samples)
    for at in range(0, settings.runs, size):
        yield scored(runner.together(samples, seeds[at : at + size]), tested)


def scored(runs: list[Run], tested: Samples | None) -> Trials:
    """Runs on the same samples, with their answers' errors."""
    problem, exact = runs[0].problem, np.array([run.exact_answer for run in runs])

    def error(on: Samples) -> Floats:
        return count_mistakes(exact, on, problem) / max(1, len(on))

    return Trials(
        np.array([run.updates for run in runs]),
        np.array([run.stop for run in runs]),
        exact.astype(float),
        error(problem.samples),
        None if tested is None else error(tested),
    )


def statistics(values: ArrayLike | None) -> dict[str, float] | None:
    """Of one of the MEASURES. `sem` is the standard error of the mean."""
    if values is None or not len(data := np.asarray(values)):
        return None
    spread = float(data.std(ddof=1)) if np.ptp(data) else 0.0
    return {
        "mean": float(data.mean() if spread else data[0]),
        "sem": spread / len(data) ** 0.5,
        "median": float(np.median(data)),
        "min": data.min().item(),
        "max": data.max().item(),
    }


def joined(parts: Iterable[Trials]) -> Trials:
    return _each_field(np.concatenate, list(parts))


def _each_field(combine: Callable[[list[Any]], Any], parts: list[Trials]) -> Trials:
    columns = ([getattr(part, field.name) for part in parts] for field in fields(Trials))
    combined: list[Any] = [None if values[0] is None else combine(values) for values in columns]
    return Trials(*combined)
