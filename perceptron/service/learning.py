"""Requests for runs, verdicts and experiments."""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from ..accelerators.class_replay import ClassSteps
from ..arrays import as_json
from ..data.scaling import is_slowed_by_scales
from ..data.targets import NewTargets, target_batches
from ..experiments import Repeated, Trials, batches, joined, statistics
from ..learners.algorithms import ALGORITHMS
from ..learners.passes import Visits
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..limit import lifted
from ..numerics import rounding
from ..numerics.kernels import TIE_TOLERANCE
from ..runs import Run, run_on, run_to_limit, summary
from ..validation import Fields, Number, Switch, Whole
from . import limits
from .messages import Data, Json

QUICK_VERDICT_WEIGHTS = 6  # with more, the verdict would keep the beginning of a run waiting


class RunRequest(Settings, Data):
    pass


def run_within_limits(asked: RunRequest, make: Callable[[Problem], Run] = run_on) -> Run:
    limits.check_table(asked.x)
    samples = asked.samples(asked.x, asked.y)
    width, in_a_state = len(samples.column_max), numbers_in_a_state(Problem(samples, asked, 0))
    # One update more than a reply can hold is enough to know that it would not fit.
    enough = min(limits.checked_limit(asked, len(samples), width), limits.WEIGHTS // in_a_state)
    result = make(Problem(samples, asked, enough))
    limits.at_most(limits.WEIGHTS, (result.updates + 1) * in_a_state, "too_many_weights", "max_updates")
    return result


def numbers_in_a_state(problem: Problem) -> int:
    """A kernel's counts and many classes' weights follow from the picks, so a long reply omits them."""
    if problem.learner == "kernel":
        return 1
    is_left_out = problem.start.ndim > 1 and not problem.settings.functions
    return len(problem.start) if is_left_out else problem.start.size


class StatesRequest(RunRequest):
    visits: Switch = False
    beginning: Switch = False
    """Stop at the usual limit. The page asks for this first, so that an edit is answered at once."""


def run(request: Json) -> Json:
    asked = StatesRequest.read(request)
    result = run_within_limits(asked, run_to_limit if asked.beginning else run_on)
    reply = to_json(result) | ({"visits": _visits(result)} if asked.visits else {})
    return reply | ({"is_partial": True} if asked.beginning and _may_go_on(result) else {})


def _may_go_on(beginning: Run) -> bool:
    problem = beginning.problem
    if problem.settings.has_limit or not beginning.is_cut:
        return False
    return (
        problem.start.size > (len(problem.samples.classes.labels) - 1) * QUICK_VERDICT_WEIGHTS
        or lifted(problem, beginning.picks) is not None
    )


def to_json(result: Run) -> Json:
    """A run as the page reads it."""
    problem, samples = result.problem, result.problem.samples
    columns: dict[str, Any] = {"t": range(result.updates + 1), "pick": [None, *result.picks.tolist()]}
    columns |= {"mistakes": result.mistakes.tolist(), "pocket_t": result.pocket_t.tolist()}
    if _has_every_state(result):
        columns["w"] = result.weights.tolist()
    if samples.classes.by_position:
        columns["lowered"] = [[], *result.steps.lowered]
    return summary(result) | {
        "states": [dict(zip(columns, state, strict=True)) for state in zip(*columns.values(), strict=True)],
        **_exact_signs(result),
        "uneven_scales": problem.learner != "kernel"
        and is_slowed_by_scales(samples.points, problem.settings.x0, result.updates),
        "limit": problem.limit,
        "counts": result.counts.tolist(),
        **_passes(result),
    }


def _has_every_state(result: Run) -> bool:
    size = result.exact_answer.size
    return (
        size == numbers_in_a_state(result.problem) or (result.updates + 1) * size <= limits.OPTIONAL_WEIGHTS
    )


def _exact_signs(result: Run) -> Json:
    """With these the page, which works in floats, knows every exact guess. It goes by `close_calls` first."""
    problem, steps, column_max = result.problem, result.steps, result.problem.samples.column_max
    if problem.learner == "kernel":  # a Gaussian's score within tolerance·Σ|count·K| of zero is a tie
        return {"tolerance": TIE_TOLERANCE, "close_calls": list(map(list, steps.close_calls))}
    if problem.samples.classes.by_position:  # two classes' scores within `tie_gap` of each other are equal
        replayed = steps if isinstance(steps, ClassSteps) else ClassSteps(problem, steps.picks, steps.lowered)
        calls = [] if problem.settings.functions else list(map(list, replayed.close_calls))
        return {"tie_gap": replayed.error_bound(result.updates), "close_calls": calls}
    # A score within tolerance·Σ|wᵢxᵢ| + floor of zero is a tie, and any other has its float's sign.
    bounds = {"tolerance": rounding.tolerance(len(column_max)), "floor": rounding.floor(column_max)}
    return bounds | {"close_calls": list(map(list, steps.close_calls))}


def _passes(result: Run) -> Json:
    """How the updates fall into passes, and what else the page needs to draw a batch or an average."""
    problem, schedule, batches = result.problem, result.steps.schedule, result.steps.batches
    is_average = ALGORITHMS[problem.settings.algorithm].is_average
    wrong = result.guesses(problem.samples) != problem.samples.labels if is_average else None
    limits.at_most(limits.WEIGHTS, int(result.counts.sum()), "too_many_weights", "max_updates")
    return {
        "per_epoch": None if result.per_epoch is None else result.per_epoch.tolist(),
        "schedule": schedule
        and {"moved_at": schedule.moved_at.tolist(), "visits": schedule.visits, "passes": schedule.passes},
        "batches": None if batches is None else [rows.tolist() for rows in batches],
        "answer_wrong": None if wrong is None else np.flatnonzero(wrong).tolist(),
    }


def visits_within_limits(result: Run) -> Visits | None:
    """They count toward the weights in a reply."""
    if schedule := result.steps.schedule:
        rows = schedule.visits + result.updates + 1
        limits.at_most(limits.WEIGHTS, rows * result.answer.size, "too_many_visits", "visits")
    return result.visits


def _visits(result: Run) -> Json | None:
    visits = visits_within_limits(result)
    return as_json(visits) if visits else None


class ExperimentRequest(Repeated, Data):
    test: Data | None = None


def experiment(request: Json) -> Json:
    asked = ExperimentRequest.read(request)
    limits.check_table(asked.x)
    features = len(asked.x[0]) if asked.x and isinstance(asked.x[0], list) else 2
    room = limits.checked_runs(asked, len(asked.x), features)
    if asked.test:
        limits.check_table(asked.test.x, "test.x")
    test = (asked.test.x, asked.test.y) if asked.test else None
    return _with_cut(joined(batches(asked.x, asked.y, test, asked, room)))


class NewTargetsRequest(Repeated, NewTargets):
    pass


def experiment_on_new_targets(request: Json) -> Json:
    asked = NewTargetsRequest.read(request)
    limits.check_size(asked.count, asked.features, "count")
    room = limits.checked_runs(asked, asked.count, asked.features)
    return _with_cut(joined(target_batches(asked, asked, room)))


def _with_cut(trials: Trials) -> Json:
    return as_json(trials) | {"cut": trials.cut}


class Measures(Fields):
    updates: list[Annotated[Whole, Field(ge=0, le=limits.UPDATES)]]
    train_error: list[Number]
    test_error: list[Number] | None = None


def summarize(request: Json) -> Json:
    """The page gathers an experiment from many requests, and then asks for the whole one's statistics."""
    return {name: statistics(values) for name, values in Measures.read(request)}
