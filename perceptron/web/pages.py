"""The page, and the copy of Plotly that it loads."""

import gzip
import mimetypes
from functools import cache
from importlib import metadata
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request

from .. import catalogue
from ..data.scenes import RandomData
from ..rules.settings import Settings
from ..service.boot import boot_data

routes = Blueprint("pages", __name__)

PLOTLY_VERSION = metadata.version("plotly")

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say text/plain, which stops modules


@routes.get("/")
def page() -> Response:
    html = render_template(
        "page.html",
        t=catalogue.say,
        language=catalogue.language.get(),
        languages={code: catalogue.sentences(code)["page.language"] for code in catalogue.LANGUAGES},
        boot=boot_data(),
        settings=Settings.describe(),
        random_data=RandomData.describe(),
        plotly_version=PLOTLY_VERSION,
    )
    return Response(html, headers={"Vary": "Accept-Language"})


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
