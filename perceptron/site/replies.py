"""Replies worked out ahead, so that the built-in scenes and the lesson's start need no engine.

These are the requests that the page makes. One that is not among them just waits for the engine.
"""

import json
from collections.abc import Iterator

from .. import catalogue
from ..data.scenes import SCENES
from ..learners.settings import Settings
from ..service import ROUTES, respond
from ..service.messages import Json
from .folder import Files, hashed

# The settings with which the screens of the lesson's first chapters open the first scene.
LESSON = [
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
            address = addresses[code][f"{route} {text}"] = f"replies/{hashed(reply)}.json"
            written[address] = reply
    return written, addresses


def each_language() -> Iterator[str]:
    """Each is the catalogue's current language in its turn."""
    for code in catalogue.LANGUAGES:
        token = catalogue.language.set(code)
        try:
            yield code
        finally:
            catalogue.language.reset(token)


def canonical(request: Json) -> str:
    """With sorted keys, and whole numbers as JavaScript writes them.

    >>> canonical({"y": [1.0, -0.0], "x": 0.5})
    '{"x":0.5,"y":[1,0]}'
    """
    plain = json.loads(json.dumps(request), parse_float=lambda text: _whole_if_it_is(float(text)))
    return json.dumps(plain, sort_keys=True, separators=(",", ":"))


def _whole_if_it_is(number: float) -> float:
    return int(number) if number.is_integer() else number


def _requests() -> Iterator[tuple[str, Json]]:
    yield from ((route, {}) for route in ROUTES if route.startswith(("scenes/", "words/")))
    for name in SCENES:
        scene = respond(f"scenes/{name}", {})
        points = {"x": scene["x"], "y": scene["y"]}
        settings = Settings().model_dump() | scene["settings"]
        for changes in [{}, *(LESSON if name == "first" else [])]:
            yield "run", points | settings | changes
        # The verdict and, where no line separates, the remedies that app/sync.js tries.
        for x0, transform in [
            (settings["x0"], settings["transform"]),
            (1, settings["transform"]),
            (1, "quadratic"),
        ]:
            yield "analysis", (question := points | {"x0": x0, "transform": transform})
            if respond("analysis", question).get("separable") is not False:
                break
