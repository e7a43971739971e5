"""`experiment`: the same samples, learnt once for each of many seeds."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field

from .arrays import Exact, Floats, Ints
from .errors import refuse
from .lockstep import STOP, exact_weights, run_together
from .pencil import CELLS, Pencil, count_mistakes
from .run import run_on, samples_like, why_it_stopped
from .samples import Samples
from .settings import Settings
from .validation import Whole

MOST_ROWS_TOGETHER = 4000  # with more, scanning for one mistake beats finding them all
MOST_UPDATES_TOGETHER = 1024  # the few runs that go on longer are quicker alone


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
    return joined(batches(x, y, test, Repeated.read(settings | {"runs": runs})))


def batches(
    x: ArrayLike, y: ArrayLike, test: tuple[ArrayLike, ArrayLike] | None, settings: Repeated
) -> Iterator[Trials]:
    """The runs, a few at a time, so that a caller can show progress."""
    samples, tested = Samples(x, y, settings), None
    if test is not None:
        if not isinstance(test, tuple | list) or len(test) != 2:
            raise refuse("not_a_pair", "test")
        tested = samples_like(samples, *test, settings, "test.")
        if not len(tested):
            raise refuse("empty_test", "test")
    if not settings.is_random or not len(samples):
        once = scored([alone(samples, settings, settings.seed)], samples, tested, settings)
        yield _each_field(lambda values: np.repeat(values[0], settings.runs, axis=0), [once])
        return
    seeds = range(settings.seed, settings.seed + settings.runs)
    size = min(1000, CELLS // max(samples.yx.shape)) if max(samples.yx.shape) <= MOST_ROWS_TOGETHER else 1
    for at in range(0, settings.runs, size):
        some = seeds[at : at + size]
        ends = _together(samples, settings, some) if len(some) > 1 else [alone(samples, settings, some[0])]
        yield scored(ends, samples, tested, settings)


End = tuple[int, str, Exact]
"""A run's updates, why it stopped, and its answer."""


def alone(samples: Samples, settings: Settings, seed: int) -> End:
    run = run_on(samples, settings.model_copy(update={"seed": seed}))
    return run.updates, run.stop, run._exact_answer


def _together(samples: Samples, settings: Settings, seeds: range) -> list[End]:
    pencil, most = Pencil(samples, settings), min(settings.max_updates, MOST_UPDATES_TOGETHER)
    picks, mistakes = run_together(pencil, seeds, most)
    made = (picks != STOP).sum(axis=1).tolist()
    is_pocket = settings.algorithm == "pocket"
    kept = [picks[k, : mistakes[k, : t + 1].argmin() if is_pocket else t] for k, t in enumerate(made)]
    return [
        alone(samples, settings, seed)
        if left[t] and most == t < settings.max_updates
        else (t, why_it_stopped(left[t], t, settings), answer)
        for seed, t, left, answer in zip(seeds, made, mistakes, exact_weights(pencil, kept), strict=True)
    ]


def scored(ends: list[End], samples: Samples, tested: Samples | None, settings: Settings) -> Trials:
    updates, stops, exact = map(np.array, zip(*ends, strict=True))

    def error(on: Samples) -> Floats:
        return count_mistakes(on, settings, exact) / max(1, len(on))

    return Trials(
        updates, stops, exact.astype(float), error(samples), None if tested is None else error(tested)
    )


def joined(parts: Iterable[Trials]) -> Trials:
    return _each_field(np.concatenate, list(parts))


def _each_field(combine: Callable[[list[Any]], Any], parts: list[Trials]) -> Trials:
    columns = ([getattr(part, field.name) for part in parts] for field in fields(Trials))
    combined: list[Any] = [None if values[0] is None else combine(values) for values in columns]
    return Trials(*combined)
