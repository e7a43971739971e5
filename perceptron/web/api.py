"""The service over HTTP: each of its routes under /api/, and every failure as JSON."""

import json
from functools import partial

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from .. import deadline
from ..catalogue import say
from ..errors import InputError, refuse
from ..service import ROUTES, import_handlers, limits, respond, timed_out
from ..service.messages import Json, failure
from . import upload

routes = Blueprint("api", __name__, url_prefix="/api")

REFUSAL = "perceptron.refusal"  # the key in the WSGI environ under which server.py passes an error status
ERROR_CODES = {
    404: "not_found",
    405: "wrong_method",
    413: "too_many_bytes",
    429: "busy",
    503: "no_disk_space",
}


def _serve(route: str) -> tuple[Json, int]:
    if route == "import":
        reply = respond(route, upload.read(request))
    else:
        reply = respond(route, _json_body() if request.method == "POST" else {})
    deadline.check()  # a long reply takes time to write, so let workers.py move or cancel the request first
    return reply, 400 if "error" in reply else 200


import_handlers()
for name in ROUTES:
    method = "GET" if name.startswith(("scenes/", "words/")) else "POST"
    routes.add_url_rule(f"/{name}", name, partial(_serve, name), methods=[method])


def _json_body() -> Json:
    limits.check_json(text := request.get_data())
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        raise refuse("not_json") from None
    if not isinstance(body, dict):
        raise refuse("not_json")
    return body


def raise_servers_refusal() -> None:
    if REFUSAL in request.environ:
        abort(request.environ[REFUSAL])


@routes.app_errorhandler(InputError)
def input_failure(error: InputError) -> tuple[Json, int]:
    return failure(error), 400


@routes.app_errorhandler(HTTPException)
def http_failure(error: HTTPException) -> ResponseReturnValue:
    if not request.path.startswith("/api/"):
        return error
    status = error.code or 500
    if status == 504:  # the work was killed, which to the user is the same as passing the time limit
        return timed_out(request.path.removeprefix("/api/")), 400
    code = ERROR_CODES.get(status, "http")
    message = say(f"error.{code}", status=f"{status} {error.name}", limit=limits.BYTES >> 20)
    return failure(InputError(message, code)), status
