"""Replies that are computed when the site is built, so that the first screens need not wait for Python.

They cover the built-in scenes and the start of the lesson. Any other request waits until Python has loaded.
"""

import json
from collections.abc import Iterator

from .. import catalogue
from ..data.scenes import SCENES
from ..learners.settings import OWN_DEFAULTS, Settings
from ..service import ROUTES, respond
from ..service.messages import Json
from .archives import short_hash
from .folder import Files

# The lesson's first chapters run the first scene with these settings.
LESSON_SETTINGS = [
    {"start": [0, 0.6, 0.1], "max_updates": 0},
    {"start": [0, 0.45, 0.1], "max_updates": 1},
    {"start": [0, 0.1, 0.8], "max_updates": 1},
    {"start": [0, 0.5, -0.7], "max_updates": 1},
]


def files() -> tuple[Files, dict[str, dict[str, str]]]:
    """The files, and for each language the address of the reply to each request."""
    written: Files = {}
    addresses: dict[str, dict[str, str]] = {code: {} for code in catalogue.LANGUAGES}
    for code in each_language():
        for route, request in _requests():
            text = canonical(request)
            reply = json.dumps(respond(route, json.loads(text)), separators=(",", ":")).encode()
            address = addresses[code][f"{route} {text}"] = f"replies/{short_hash(reply)}.json"
            written[address] = reply
    return written, addresses


def each_language() -> Iterator[str]:
    """Yield each language's code, with the catalogue switched to that language."""
    for code in catalogue.LANGUAGES:
        token = catalogue.language.set(code)
        try:
            yield code
        finally:
            catalogue.language.reset(token)


def canonical(request: Json) -> str:
    """The text by which the page looks a request up: sorted keys, and 1.0 written as 1, as in JavaScript.

    >>> canonical({"y": [1.0, -0.0], "x": 0.5})
    '{"x":0.5,"y":[1,0]}'
    """
    return json.dumps(_with_integers(request), sort_keys=True, separators=(",", ":"))


def _with_integers(value: object) -> object:
    if isinstance(value, dict):
        return {key: _with_integers(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_with_integers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def after_a_click() -> list[tuple[str, str]]:
    """The routes and texts of what the page asks when a point of either class is added to the first scene."""
    scene = SCENES["first"]()
    x = [*scene["x"], [-0.2, 0.2]]
    return [
        (route, canonical(request))
        for label in (1, -1)
        for route, request in _about(scene | {"x": x, "y": [*scene["y"], label]}, [{"beginning": True}])
    ]


def _requests() -> Iterator[tuple[str, Json]]:
    yield from ((route, {}) for route in ROUTES if route.startswith(("scenes/", "words/")))
    for name in SCENES:
        yield from _about(respond(f"scenes/{name}", {}), [{}, *(LESSON_SETTINGS if name == "first" else [])])


def _about(scene: Json, variations: list[Json]) -> Iterator[tuple[str, Json]]:
    """A scene's runs and its verdict, as app/sync.js asks for them."""
    learner = scene["settings"].get("learner")
    points = {"x": scene["x"], "y": scene["y"]}
    if learner == "multiclass":
        points["classes"] = list(range(max(scene["y"]) + 1))
    settings = Settings().model_dump() | OWN_DEFAULTS.get(learner, {}) | scene["settings"]
    for changes in variations:
        yield "run", settings | points | changes
    yield "analysis", points | {"x0": settings["x0"], "transform": settings["transform"], "find_remedy": True}
