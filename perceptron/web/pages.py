"""The page, and the copy of Plotly that it loads."""

import gzip
import mimetypes
from functools import cache
from importlib import metadata
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request

from .. import catalogue
from ..fresh import PROBES
from ..scenes import SCENES, RandomData
from ..settings import Settings, describe
from . import limits

routes = Blueprint("pages", __name__)

TABS = ["step", "proof", "weights", "history", "points"]
PLOTLY_VERSION = metadata.version("plotly")

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say text/plain, which stops modules


@routes.get("/")
def page() -> Response:
    language, settings = catalogue.language.get(), describe(Settings)
    boot = {
        "words": catalogue.sentences(language),
        "defaults": {setting["name"]: setting["default"] for setting in settings},
        "scenes": _scene_settings(),
        "tabs": TABS,
        "probes": PROBES,
        "limits": {
            "bytes": limits.BYTES,
            "samples": limits.SAMPLES,
            "cells": limits.CELLS,
            "updates": limits.UPDATES,
            "weights": limits.WEIGHTS,
            "runs": limits.RUNS,
        },
    }
    html = render_template(
        "page.html",
        t=catalogue.say,
        language=language,
        languages={code: catalogue.sentences(code)["page.language"] for code in catalogue.LANGUAGES},
        boot=boot,
        settings=settings,
        random_data=describe(RandomData),
        plotly_version=PLOTLY_VERSION,
    )
    return Response(html, headers={"Vary": "Accept-Language"})


@cache
def _scene_settings() -> dict[str, object]:
    return {name: make()["settings"] for name, make in SCENES.items()}


@routes.get("/plotly-<version>.min.js")
def plotly(version: str) -> Response:
    if version != PLOTLY_VERSION:
        abort(404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if request.accept_encodings["gzip"]:
        return Response(
            zipped_plotly(), headers=headers | {"Content-Encoding": "gzip"}, mimetype="text/javascript"
        )
    return Response(gzip.decompress(zipped_plotly()), headers=headers, mimetype="text/javascript")


@cache
def zipped_plotly() -> bytes:
    script = metadata.distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
    return gzip.compress(Path(str(script)).read_bytes(), 6)
