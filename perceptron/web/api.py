"""The JSON routes. Each checks its request, calls the mathematics, and shapes the reply."""

import json
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from .. import deadline
from ..analysis import analyze
from ..arrays import as_json
from ..catalogue import say
from ..data.files.options import Limits
from ..data.files.table import Reading
from ..errors import InputError, refuse
from ..fresh import Fresh, Target, fresh_batches
from ..pencil import EPSILON
from ..run import run_on, summary
from ..samples import Samples
from ..scales import is_crawling
from ..scenes import SCENES, RandomData, random_scene
from ..settings import Settings, Transform
from ..trials import Repeated, batches, joined
from ..validation import Fields, Number
from . import limits, upload

routes = Blueprint("api", __name__, url_prefix="/api")
timed = deadline.within(limits.SECONDS)

Reply = dict[str, Any]


class Data(Fields):
    x: list[Any]
    y: list[Any]


class RunRequest(Settings, Data):
    pass


@routes.post("/run")
@timed
def run() -> Reply:
    asked = RunRequest.read(_body())
    limits.check_table(asked.x)
    limits.at_most(limits.UPDATES, asked.max_updates, "too_many_updates", "max_updates")
    samples = Samples(asked.x, asked.y, asked)
    width = samples.yx.shape[1]
    # One update more than a reply can hold is enough to know that it would not fit.
    result = run_on(
        samples, asked.model_copy(update={"max_updates": min(asked.max_updates, limits.WEIGHTS // width)})
    )
    limits.at_most(limits.WEIGHTS, (result.updates + 1) * width, "too_many_weights", "max_updates")
    columns = (
        result.weights.tolist(),
        [None, *result.picks.tolist()],
        result.mistakes.tolist(),
        result.pocket_t.tolist(),
    )
    return summary(result, asked.x, asked.y) | {
        "states": [
            {"t": t, "w": w, "pick": pick, "mistakes": mistakes, "pocket_t": pocket_t}
            for t, (w, pick, mistakes, pocket_t) in enumerate(zip(*columns, strict=True))
        ],
        # For drawing: a score of at most tolerance·Σ|wᵢxᵢ| is a tie.
        "tolerance": (width + 4) * EPSILON / 2,
        "uneven_scales": is_crawling(samples.points, asked.x0, result.updates),
    }


class AnalysisRequest(Data):
    x0: Number = 1.0
    transform: Transform = "none"


@routes.post("/analysis")
@timed
def analysis() -> Reply:
    asked = AnalysisRequest.read(_body())
    limits.check_table(asked.x)
    return as_json(analyze(asked.x, asked.y, asked.x0, asked.transform))


class ExperimentRequest(Repeated, Data):
    test: Data | None = None


@routes.post("/experiment")
@timed
def experiment() -> Reply:
    asked = ExperimentRequest.read(_body())
    limits.check_table(asked.x)
    limits.check_runs(asked, len(asked.x[0]) if asked.x and isinstance(asked.x[0], list) else 2)
    if asked.test:
        limits.check_table(asked.test.x, "test.x")
    test = (asked.test.x, asked.test.y) if asked.test else None
    return as_json(joined(batches(asked.x, asked.y, test, asked)))


class FreshRequest(Repeated, Fresh):
    pass


@routes.post("/fresh/experiment")
@timed
def fresh_experiment() -> Reply:
    asked = FreshRequest.read(_body())
    limits.check_size(asked.count, asked.features, "count")
    limits.check_runs(asked, asked.features)
    return as_json(joined(fresh_batches(asked, asked)))


@routes.post("/fresh/points")
def fresh_points() -> Reply:
    """The points of the first run that the same request to /fresh/experiment makes."""
    asked = FreshRequest.read(_body())
    limits.check_size(asked.count, asked.features, "count")
    target = Target(asked.features, asked.seed)
    x, y = target.sample(asked.count)
    return {"x": x.tolist(), "y": y.tolist(), "maker": target.w.tolist()}


@routes.post("/import")
@timed
def import_file() -> ResponseReturnValue:
    file, options = upload.read(request)
    # One sample more than the page takes is enough to know that there are too many.
    rows = min(int(options.rows or limits.SAMPLES + 1), limits.SAMPLES + 1)
    reading = Reading(file, replace(options, rows=rows), Limits(limits.BYTES, limits.CELLS))
    try:
        table = reading.table()
        limits.check_size(len(table.y), len(table.columns), "file")
    except InputError as error:
        return _failure(error.code, str(error), error.field) | {"survey": reading.survey}, 400
    return {
        "x": table.x.tolist(),
        "y": table.y.tolist(),
        "columns": table.columns,
        "classes": table.classes,
        "notices": table.notices,
        "layout": table._layout.model_dump(),
        "survey": reading.survey,
    }


@routes.get("/scenes/<name>")
def scene(name: str) -> Reply:
    return SCENES[name]() if name in SCENES else abort(404)


@routes.post("/random")
def random_data() -> Reply:
    return random_scene(RandomData.read(_body()))


def _body() -> dict[str, Any]:
    limits.check_json(text := request.get_data())
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        raise refuse("not_json") from None
    if not isinstance(body, dict):
        raise refuse("not_json")
    return body


@routes.app_errorhandler(InputError)
def refusal(error: InputError) -> tuple[Reply, int]:
    return _failure(error.code, str(error), error.field), 400


@routes.app_errorhandler(HTTPException)
def http_failure(error: HTTPException) -> ResponseReturnValue:
    if not request.path.startswith("/api/"):
        return error
    status = error.code or 500
    code = {404: "not_found", 405: "wrong_method", 413: "too_many_bytes"}.get(status, "http")
    return _failure(
        code, say(f"error.{code}", status=f"{status} {error.name}", limit=limits.BYTES >> 20)
    ), status


def _failure(code: str, message: str, field: str | None = None) -> Reply:
    return {"error": {"code": code, "message": message, "field": field}}
