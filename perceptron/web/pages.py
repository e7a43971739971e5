"""The page, and the copy of Plotly that it loads."""

import json
from base64 import b64encode
from functools import cache, lru_cache
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, url_for

from .. import catalogue
from ..data.scenes import RandomData
from ..learners.settings import Settings
from ..service.boot import boot_data
from . import assets

routes = Blueprint("pages", __name__)

POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'"
PLOTLY_VERSION = metadata.version("plotly")


@routes.get("/")
def page() -> Response:
    plotly = url_for(".plotly", version=PLOTLY_VERSION)
    html, page_policy = _rendered(assets.address(), plotly, catalogue.language.get())
    return Response(html, headers={"Vary": "Accept-Language", "Content-Security-Policy": page_policy})


@lru_cache(maxsize=len(catalogue.LANGUAGES))
def _rendered(static: str, plotly: str, _language: str) -> tuple[str, str]:
    """The page and its policy. An edit to a static file changes `static`, so the page is rendered again."""
    context = template_context(static, plotly)
    return render_template("page.html", **context), policy(context["import_map"])


def template_context(static: str, plotly: str) -> dict[str, Any]:
    """What the templates need, given the addresses of the static folder and of Plotly."""
    return {
        "static": static,
        "plotly": plotly,
        # With this, import("./static/js/…") in the console or a test gives the module that the page uses.
        "import_map": json.dumps({"imports": {"./static/": static}}),
        "first_modules": assets.modules("js/plot/first-picture.js"),
        "modules": assets.modules("js/main.js"),
        "t": catalogue.say,
        "language": catalogue.language.get(),
        "languages": {code: catalogue.sentences(code)["page.language"] for code in catalogue.LANGUAGES},
        "boot": boot_data(),
    } | _form_fields()


@cache
def _form_fields() -> dict[str, Any]:
    return {
        # The first picks and the classes are made on the plot, and the learner has a menu of its own.
        "settings": [
            setting
            for setting in Settings.describe()
            if setting["name"] not in ("first_picks", "learner", "classes")
        ],
        "random_data": RandomData.describe(),
    }


def policy(*inline_scripts: str) -> str:
    """The Content-Security-Policy of a page that may run these inline scripts, besides its own files."""
    digests = (b64encode(sha256(script.encode()).digest()).decode() for script in inline_scripts)
    return f"{POLICY}; script-src 'self' " + " ".join(f"'sha256-{digest}'" for digest in digests)


@routes.get("/plotly-<version>.min.js")
def plotly(version: str) -> Response:
    if version != PLOTLY_VERSION:
        abort(404)
    return Response(
        plotly_script(), headers={"Cache-Control": assets.CACHE_FOREVER}, mimetype="text/javascript"
    )


@cache
def plotly_script() -> bytes:
    script = metadata.distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
    return Path(str(script)).read_bytes()
