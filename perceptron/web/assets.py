"""The static files under an address that changes with their content, so a browser keeps them for good."""

import re
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, current_app, send_from_directory, url_for

routes = Blueprint("assets", __name__)

FOR_GOOD = "public, max-age=31536000, immutable"


def folder() -> Path:
    return Path(current_app.root_path, "static")


@routes.get("/static-<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    response = send_from_directory(folder(), name)
    response.headers["Cache-Control"] = FOR_GOOD
    return response


def contents() -> dict[str, bytes]:
    home = folder()
    files = sorted(path for path in home.rglob("*") if path.is_file())
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in files}


def address() -> str:
    """Of the folder. It is worked out for each page, so a reload shows an edit."""
    version = sha256(b"\0".join(contents().values())).hexdigest()[:8]
    return url_for("assets.asset", version=version, name="")


def modules(*entries: str) -> list[str]:
    """These and all that they import. The page names them, or each would be found after its importer."""
    home = folder().resolve()
    found = [home / entry for entry in entries]
    for path in found:
        imported = re.findall(r'^(?:import|}).* from "(.+)";$', path.read_text("utf-8"), re.MULTILINE)
        found += sorted({(path.parent / name).resolve() for name in imported} - {*found})
    return [path.relative_to(home).as_posix() for path in found]
