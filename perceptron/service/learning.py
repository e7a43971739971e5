"""Requests for runs, verdicts and experiments."""

from typing import Annotated

from pydantic import Field

from ..arrays import as_json
from ..data.scaling import is_crawling
from ..data.targets import NewTargets, target_batches
from ..exact import rounding
from ..experiments import Repeated, batches, joined, statistics
from ..proof.verdict import analyze
from ..rules.problem import Problem
from ..rules.settings import Settings, TransformName
from ..training import Run, run_on, summary
from ..validation import Fields, Number, Whole
from . import limits
from .messages import Data, Json


class RunRequest(Settings, Data):
    pass


def run_within_limits(asked: RunRequest) -> Run:
    limits.check_table(asked.x)
    limits.at_most(limits.UPDATES, asked.max_updates, "too_many_updates", "max_updates")
    samples = asked.samples(asked.x, asked.y)
    width = samples.yx.shape[1]
    # One update more than a reply can hold is enough to know that it would not fit.
    enough = min(asked.max_updates, limits.WEIGHTS // width)
    result = run_on(Problem(samples, asked.model_copy(update={"max_updates": enough})))
    limits.at_most(limits.WEIGHTS, (result.updates + 1) * width, "too_many_weights", "max_updates")
    return result


def run(request: Json) -> Json:
    asked = RunRequest.read(request)
    result = run_within_limits(asked)
    samples = result._problem.samples
    columns = (
        result.weights.tolist(),
        [None, *result.picks.tolist()],
        result.mistakes.tolist(),
        result.pocket_t.tolist(),
    )
    return summary(result) | {
        "states": [
            {"t": t, "w": w, "pick": pick, "mistakes": mistakes, "pocket_t": pocket_t}
            for t, (w, pick, mistakes, pocket_t) in enumerate(zip(*columns, strict=True))
        ],
        # With these the page knows every exact sign. A score within tolerance·Σ|wᵢxᵢ| + floor of zero
        # is a tie, and any other has its float's sign, unless it is listed as a close call.
        "tolerance": rounding.tolerance(len(samples.reach)),
        "floor": rounding.floor(samples.reach),
        "close_calls": [list(call) for call in result._trail.close_calls],
        "uneven_scales": is_crawling(samples.points, asked.x0, result.updates),
    }


class AnalysisRequest(Data):
    x0: Number = 1.0
    transform: TransformName = "none"


def analysis(request: Json) -> Json:
    asked = AnalysisRequest.read(request)
    limits.check_table(asked.x)
    return as_json(analyze(asked.x, asked.y, asked.x0, asked.transform))


class ExperimentRequest(Repeated, Data):
    test: Data | None = None


def experiment(request: Json) -> Json:
    asked = ExperimentRequest.read(request)
    limits.check_table(asked.x)
    limits.check_runs(asked, len(asked.x[0]) if asked.x and isinstance(asked.x[0], list) else 2)
    if asked.test:
        limits.check_table(asked.test.x, "test.x")
    test = (asked.test.x, asked.test.y) if asked.test else None
    return as_json(joined(batches(asked.x, asked.y, test, asked)))


class NewTargetsRequest(Repeated, NewTargets):
    pass


def experiment_on_new_targets(request: Json) -> Json:
    asked = NewTargetsRequest.read(request)
    limits.check_size(asked.count, asked.features, "count")
    limits.check_runs(asked, asked.features)
    return as_json(joined(target_batches(asked, asked)))


class Measures(Fields):
    updates: list[Annotated[Whole, Field(ge=0, le=limits.UPDATES)]]
    train_error: list[Number]
    test_error: list[Number] | None = None


def summarize(request: Json) -> Json:
    """The page gathers an experiment from many requests, and then asks for the whole one's statistics."""
    return {name: statistics(values) for name, values in Measures.read(request)}
