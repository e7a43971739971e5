"""Everything that the page can ask for: a request's JSON in, a reply's JSON out.

Nothing here knows of HTTP or keeps any state. web/ serves it; so could anything that can call Python.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from .. import deadline
from ..catalogue import ON_DEMAND, say, sentences
from ..data.scenes import SCENES
from ..errors import InputError, refuse
from . import limits
from .messages import Json, failure

# Each route's module and function. A module is imported on first use, so that on a static site a run
# need not wait for the file readers, the exercises and the rest.
HANDLERS = {
    "run": "learning.run",
    "analysis": "analysis.analysis",
    "experiment": "learning.experiment",
    "fresh/experiment": "learning.experiment_on_new_targets",
    "match": "matching.match",
    "match/explain": "matching.explain",
    "review": "reviews.review",
    "statistics": "learning.summarize",
    "fresh/points": "datasets.new_target",
    "random": "datasets.random_points",
    "new_points": "datasets.new_points",
    "import": "datasets.import_file",
    "standardize": "datasets.standardize",
    "csv/points": "exports.points",
    "csv/steps": "exports.steps",
    "csv/runs": "exports.runs",
    "handout": "exports.handout",
    "visits/table": "visits.table",
    "visits/text": "visits.text",
    "dual/weights": "dual.weights",
    "dual/gram": "dual.gram",
    "practice/exercises": "practice.exercises",
    "practice/check": "practice.check",
}


def _imported(handler: str) -> Any:
    module, function = handler.split(".")
    return getattr(import_module(f"{__name__}.{module}"), function)


def _call(handler: str, *arguments: object) -> Any:
    return _imported(handler)(*arguments)


ROUTES: dict[str, Callable[[Json], Json]] = {
    **{route: partial(_call, handler) for route, handler in HANDLERS.items()},
    **{f"scenes/{name}": partial(_call, "datasets.scene", name) for name in SCENES},
    **{f"words/{part}": partial(_call, "boot.words", part) for part in ON_DEMAND},
}


def import_handlers() -> None:
    """A server imports them all as it starts, so that no request waits for that."""
    for handler in HANDLERS.values():
        _imported(handler)


def respond(route: str, request: Json) -> Json:
    """The reply, in the catalogue's current language. A refusal is a reply with an `error`.

    >>> respond("run", {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]})["answer"]
    [-3.0, 1.0, 1.0]
    """
    try:
        if route not in ROUTES:
            raise refuse("not_found")
        with deadline.within(limits.SECONDS):
            reply = ROUTES[route](request)
    except InputError as error:
        reply = failure(error)
    if "error" in reply and reply["error"]["code"] == "too_slow":
        return timed_out(route)
    return reply


def timed_out(route: str) -> Json:
    """The reply to a request that passed the time limit. Each family of routes has its own advice."""
    problem = say("error.too_slow", seconds=limits.SECONDS)
    key = f"remedy.{route.partition('/')[0]}"
    message = say(key if key in sentences("en") else "remedy.other", problem=problem)
    return failure(InputError(message, "too_slow"))
