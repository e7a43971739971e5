"""The Flask layer. It keeps no state: every reply is a function of its request."""

import os
from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress
from werkzeug.datastructures import Accept

from .. import catalogue
from ..catalogue import LANGUAGES
from ..service import limits
from . import api, assets, hosts, pages


def create_app(also_named: str = "") -> Flask:
    """`also_named` adds a host name to those in PERCEPTRON_HOSTS."""
    listed = [also_named, *os.environ.get("PERCEPTRON_HOSTS", "").split(",")]
    names = [name.strip().lower() for name in listed if name]
    package = Path(__file__).parent.parent
    # A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
    home = package if (package / "templates").is_dir() else package.parent
    app = Flask(__name__, root_path=str(home))
    app.config.update(MAX_CONTENT_LENGTH=limits.BYTES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.register_blueprint(pages.routes)
    app.register_blueprint(assets.routes)
    app.register_blueprint(api.routes)
    Compress(app)

    @app.before_request
    def choose_language() -> None:
        # Without its region, or "zh-CN,en;q=0.8" would be answered in English, the one exact match.
        accepted = Accept((tag[:2], quality) for tag, quality in request.accept_languages)
        asked = request.args.get("lang", "")
        catalogue.language.set(asked if asked in LANGUAGES else accepted.best_match(LANGUAGES, "en"))

    app.before_request(lambda: hosts.check(names))

    @app.teardown_request
    def forget_language(_: BaseException | None) -> None:
        catalogue.language.set("en")

    @app.after_request
    def add_policy(response: Response) -> Response:
        if response.status_code != 304:  # the browser keeps the headers of its cached copy
            response.headers.setdefault("Content-Security-Policy", pages.POLICY)
            response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    return app
