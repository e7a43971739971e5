"""The service over HTTP: each of its routes under /api/, and every failure as JSON."""

import json
from functools import partial

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from .. import deadline
from ..catalogue import say
from ..errors import InputError, refuse
from ..service import ROUTES, limits, respond
from ..service.messages import Json, failure
from . import upload

routes = Blueprint("api", __name__, url_prefix="/api")


def _serve(route: str) -> tuple[Json, int]:
    asked = upload.read(request) if route == "import" else _body() if request.method == "POST" else {}
    reply = respond(route, asked)
    deadline.check()  # writing a long reply is work too, and a small request's lane may have no time for it
    return reply, 400 if "error" in reply else 200


for name in ROUTES:
    method = "GET" if name.startswith(("scenes/", "words/")) else "POST"
    routes.add_url_rule(f"/{name}", name, partial(_serve, name), methods=[method])


def _body() -> Json:
    limits.check_json(text := request.get_data())
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        raise refuse("not_json") from None
    if not isinstance(body, dict):
        raise refuse("not_json")
    return body


@routes.app_errorhandler(InputError)
def refusal(error: InputError) -> tuple[Json, int]:
    return failure(error), 400


@routes.app_errorhandler(HTTPException)
def http_failure(error: HTTPException) -> ResponseReturnValue:
    if not request.path.startswith("/api/"):
        return error
    status = error.code or 500
    code = {404: "not_found", 405: "wrong_method", 413: "too_many_bytes", 429: "busy"}.get(status, "http")
    message = say(f"error.{code}", status=f"{status} {error.name}", limit=limits.BYTES >> 20)
    return failure(InputError(message, code)), status
