"""The static files under an address that changes with their content, so a browser keeps them for good."""

import re
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, current_app, send_from_directory, url_for

routes = Blueprint("assets", __name__)

FOR_GOOD = "public, max-age=31536000, immutable"


def _folder() -> Path:
    return Path(current_app.root_path, "static")


@routes.get("/static-<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    response = send_from_directory(_folder(), name)
    response.headers["Cache-Control"] = FOR_GOOD
    return response


def address() -> str:
    """Of the folder. It is worked out for each page, so a reload shows an edit."""
    files = sorted(path for path in _folder().rglob("*") if path.is_file())
    version = sha256(b"\0".join(map(Path.read_bytes, files))).hexdigest()[:8]
    return url_for("assets.asset", version=version, name="")


def modules() -> list[str]:
    """Those that main.js needs. The page names them, or each would be found only after its importer."""
    folder = _folder().resolve()
    found = [folder / "js/main.js"]
    for path in found:
        imported = re.findall(r'^(?:import|}).* from "(.+)";$', path.read_text("utf-8"), re.MULTILINE)
        found += sorted({(path.parent / name).resolve() for name in imported} - {*found})
    return [path.relative_to(folder).as_posix() for path in found]
