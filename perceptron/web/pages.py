"""The page, and the copy of Plotly that it loads."""

import gzip
import json
import mimetypes
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request

from .. import catalogue
from ..data.scenes import RandomData
from ..rules.settings import Settings
from ..service.boot import boot_data
from . import assets

routes = Blueprint("pages", __name__)

POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'"
PLOTLY_VERSION = metadata.version("plotly")

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say text/plain, which stops modules


@routes.get("/")
def page() -> Response:
    static = assets.address()
    # So import("./static/js/…"), in the console or a test, gives the page's own copy of a module.
    import_map = json.dumps({"imports": {"./static/": static}})
    digest = b64encode(sha256(import_map.encode()).digest()).decode()
    html = render_template(
        "page.html",
        static=static,
        import_map=import_map,
        modules=assets.modules(),
        t=catalogue.say,
        language=catalogue.language.get(),
        languages={code: catalogue.sentences(code)["page.language"] for code in catalogue.LANGUAGES},
        boot=boot_data(),
        # The first picks are made on the plot, so they have no field.
        settings=[setting for setting in Settings.describe() if setting["name"] != "first_picks"],
        random_data=RandomData.describe(),
        plotly_version=PLOTLY_VERSION,
    )
    policy = f"{POLICY}; script-src 'self' 'sha256-{digest}'"
    return Response(html, headers={"Vary": "Accept-Language", "Content-Security-Policy": policy})


@routes.get("/plotly-<version>.min.js")
def plotly(version: str) -> Response:
    if version != PLOTLY_VERSION:
        abort(404)
    headers = {"Cache-Control": assets.FOR_GOOD, "Vary": "Accept-Encoding"}
    if request.accept_encodings["gzip"]:
        return Response(
            zipped_plotly(), headers=headers | {"Content-Encoding": "gzip"}, mimetype="text/javascript"
        )
    return Response(gzip.decompress(zipped_plotly()), headers=headers, mimetype="text/javascript")


@cache
def zipped_plotly() -> bytes:
    script = metadata.distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
    return gzip.compress(Path(str(script)).read_bytes(), 6)
