"""The JSON routes. Each checks its request, calls the mathematics, and shapes the reply."""

import json
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from .. import deadline
from ..analysis import analyze, as_json
from ..errors import InputError, refuse
from ..fields import Fields, Number
from ..pencil import EPSILON
from ..run import run_on, summary
from ..samples import Samples
from ..scenes import SCENES, RandomData, random_scene
from ..settings import Settings, Transform
from ..words import say
from . import limits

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


@routes.get("/scenes/<name>")
def scene(name: str) -> Reply:
    return SCENES[name]() if name in SCENES else abort(404)


@routes.post("/random")
def random_data() -> Reply:
    return random_scene(RandomData.read(_body()))


def _body() -> dict[str, Any]:
    try:
        body = json.loads(request.get_data())
    except (ValueError, RecursionError):
        raise refuse("not_json") from None
    if not isinstance(body, dict):
        raise refuse("not_json")
    return body


@routes.errorhandler(InputError)
def refusal(error: InputError) -> tuple[Response, int]:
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


def _failure(code: str, message: str, field: str | None = None) -> Response:
    return jsonify(error={"code": code, "message": message, "field": field})
