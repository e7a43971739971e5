"""The static files, under an address that contains a hash of them all, so that browsers can cache them.

Each request for the page checks the files' dates and sizes. So a reload shows an edit, with no build step.
"""

import mimetypes
import os
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, url_for

from .. import frontend

routes = Blueprint("assets", __name__)

CACHE_FOREVER = "public, max-age=31536000, immutable"

FileInfo = tuple[str, int, int]  # a file's path, modification time and size

# Windows' registry may give these the type text/plain, which browsers refuse.
for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(kind, suffix)


class Snapshot:
    """The contents of the static folder at one moment."""

    def __init__(self, home: Path, files: tuple[FileInfo, ...]) -> None:
        paths = sorted(Path(path) for path, _, _ in files)
        self.contents = {path.relative_to(home).as_posix(): path.read_bytes() for path in paths}
        self.version = sha256(b"\0".join(self.contents.values())).hexdigest()[:8]
        self.modules = cache(lambda entries: list(frontend.modules(entries, self._text)))

    def _text(self, name: str) -> str:
        """Empty for a missing file, so that a mistyped import is reported by the browser, with its line."""
        return self.contents.get(name, b"").decode(errors="replace")


_cached_snapshot = lru_cache(maxsize=1)(Snapshot)


@routes.get("/static-<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    snapshot = _last_snapshot()
    if version != snapshot.version:  # another process may have served the page, after an edit
        snapshot = _fresh_snapshot()
    if name not in snapshot.contents:
        abort(404)
    # A page that was opened before an edit gets the edited files, which must not be kept under its version.
    headers = {"Cache-Control": CACHE_FOREVER if version == snapshot.version else "no-store"}
    return Response(snapshot.contents[name], headers=headers, mimetype=mimetypes.guess_type(name)[0])


def folder() -> Path:
    return Path(current_app.root_path, "static")


def contents() -> dict[str, bytes]:
    return _fresh_snapshot().contents


def address() -> str:
    """The URL of the static folder as it is now."""
    return url_for("assets.asset", version=_fresh_snapshot().version, name="")


def modules(*entries: str) -> list[str]:
    """These modules and all that they import. The page lists them, so that they download in parallel."""
    return _last_snapshot().modules(entries)


def _fresh_snapshot() -> Snapshot:
    """The files are read again only if a date or a size has changed."""
    snapshot = current_app.extensions["assets"] = _cached_snapshot(folder(), tuple(_scan(str(folder()))))
    return snapshot


def _last_snapshot() -> Snapshot:
    return current_app.extensions.get("assets") or _fresh_snapshot()


def _scan(path: str) -> Iterator[FileInfo]:
    for entry in os.scandir(path):
        if entry.is_dir():
            yield from _scan(entry.path)
        elif entry.is_file():
            yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size
