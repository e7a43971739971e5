"""`experiment`: the same samples, learnt once for each of many seeds."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field

from . import fast
from .arrays import Floats, Ints, brief
from .errors import refuse
from .exact.samples import Samples
from .fast.lockstep import can_run_together, run_together, seeds_at_once
from .inputs import as_signs
from .rules.problem import Problem, count_mistakes
from .rules.settings import Settings
from .training import Run, run_on
from .validation import Whole

MANY_SEEDS = 4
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

    def __repr__(self) -> str:
        measured = {name: values for name in MEASURES if (values := getattr(self, name)) is not None}
        means = {f"mean_{name}": float(values.mean()) for name, values in measured.items()}
        return brief(self, runs=len(self.updates), **means)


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
        test = test[0], as_signs(test[1], "test.y")[0]
    return joined(batches(x, as_signs(y)[0], test, Repeated.read(settings | {"runs": runs})))


def batches(
    x: ArrayLike, y: ArrayLike, test: tuple[ArrayLike, ArrayLike] | None, settings: Repeated
) -> Iterator[Trials]:
    """The runs, a few at a time, so that a caller can show progress."""
    samples, tested = settings.samples(x, y), None
    if test is not None:
        tested = samples.alike(*test, "test.")
        if not len(tested):
            raise refuse("empty_test", "test")
    if not settings.is_random or not len(samples):
        once = scored([alone(samples, settings, settings.seed)], tested)
        yield _each_field(lambda values: np.repeat(values[0], settings.runs, axis=0), [once])
        return
    seeds = range(settings.seed, settings.seed + settings.runs)
    size = seeds_at_once(samples) if fast.LOCKSTEP else 1
    for at in range(0, settings.runs, size):
        yield scored(_runs(samples, settings, seeds[at : at + size]), tested)


def alone(samples: Samples, settings: Settings, seed: int) -> Run:
    return run_on(Problem(samples, settings.model_copy(update={"seed": seed})))


def _runs(samples: Samples, settings: Settings, seeds: range) -> list[Run]:
    problem = Problem(samples, settings)
    together = len(seeds) >= MANY_SEEDS and can_run_together(problem)
    trails = run_together(problem, seeds) if together else [None for _ in seeds]
    return [
        Run.along(problem, trail) if trail else alone(samples, settings, seed)
        for seed, trail in zip(seeds, trails, strict=True)
    ]


def scored(runs: list[Run], tested: Samples | None) -> Trials:
    """Runs on the same samples, with their answers' errors."""
    problem, exact = runs[0]._problem, np.array([run._exact_answer for run in runs])

    def error(on: Samples) -> Floats:
        return count_mistakes(on, problem.settings, exact) / max(1, len(on))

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
