"""The Flask layer. It keeps no state: every reply is a function of its request."""

import os

from flask import Flask, Response, request
from flask_compress import Compress
from werkzeug.datastructures import Accept

from .. import catalogue, frontend
from ..catalogue import LANGUAGES
from ..service import limits
from . import api, assets, hosts, pages


def create_app(extra_host: str = "") -> Flask:
    """Return the WSGI application. It answers to `extra_host` as well as the names in PERCEPTRON_HOSTS."""
    listed = [extra_host, *os.environ.get("PERCEPTRON_HOSTS", "").split(",")]
    allowed_hosts = [name.strip().lower() for name in listed if name]
    app = Flask(__name__, root_path=str(frontend.HOME))
    app.config.update(MAX_CONTENT_LENGTH=limits.BYTES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.register_blueprint(pages.routes)
    app.register_blueprint(assets.routes)
    app.register_blueprint(api.routes)
    Compress(app)

    @app.before_request
    def choose_language() -> None:
        # Drop the regions, or "zh-CN,en;q=0.8" would be answered in English, the only exact match.
        accepted = Accept((tag[:2], quality) for tag, quality in request.accept_languages)
        asked = request.args.get("lang", "")
        catalogue.language.set(asked if asked in LANGUAGES else accepted.best_match(LANGUAGES, "en"))

    app.before_request(lambda: hosts.check(allowed_hosts))
    app.before_request(api.raise_servers_refusal)

    @app.teardown_request
    def reset_language(_: BaseException | None) -> None:
        catalogue.language.set("en")

    @app.after_request
    def add_security_headers(response: Response) -> Response:
        if response.status_code != 304:  # the browser keeps the headers of its cached copy
            response.headers.setdefault("Content-Security-Policy", pages.POLICY)
            response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    return app
