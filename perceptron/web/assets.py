"""The static files under an address that changes with their content, so a browser keeps them for good.

They are read, searched and compressed once. Each page looks at their dates, so a reload shows an edit.
"""

import gzip
import mimetypes
import os
import posixpath
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, request, url_for

routes = Blueprint("assets", __name__)

FOR_GOOD = "public, max-age=31536000, immutable"
IMPORT = re.compile(r'^(?:import|}).* from "(.+)";\r?$', re.MULTILINE)

Stamp = tuple[str, int, int]  # a file's path, when it was changed, and its size

# Windows' registry may say text/plain, which stops modules, styles and pictures.
for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(kind, suffix)


class Snapshot:
    def __init__(self, home: Path, stamps: tuple[Stamp, ...]) -> None:
        files = sorted(Path(path) for path, _, _ in stamps)
        self.contents = {path.relative_to(home).as_posix(): path.read_bytes() for path in files}
        self.version = sha256(b"\0".join(self.contents.values())).hexdigest()[:8]

    @cached_property
    def imports(self) -> dict[str, set[str]]:
        return {
            name: {
                posixpath.normpath(f"{name}/../{other}")
                for other in IMPORT.findall(content.decode(errors="replace"))
            }
            for name, content in self.contents.items()
        }


_snapshot = lru_cache(maxsize=1)(Snapshot)


def folder() -> Path:
    return Path(current_app.root_path, "static")


def _look_again() -> Snapshot:
    found = current_app.extensions["assets"] = _snapshot(folder(), tuple(_stamps(str(folder()))))
    return found


def _stamps(path: str) -> Iterator[Stamp]:
    for entry in os.scandir(path):
        if entry.is_dir():
            yield from _stamps(entry.path)
        elif entry.is_file():
            yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size


def _last_seen() -> Snapshot:
    return current_app.extensions.get("assets") or _look_again()


@routes.get("/static-<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    files = _last_seen()
    if version != files.version:  # another process may have served the page, after an edit
        files = _look_again()
    if name not in files.contents:
        abort(404)
    return for_good(files.contents[name], name)


def for_good(content: bytes, name: str) -> Response:
    headers = {"Cache-Control": FOR_GOOD, "Vary": "Accept-Encoding"}
    if request.accept_encodings["gzip"]:
        content, headers["Content-Encoding"] = zipped(content), "gzip"
    return Response(content, headers=headers, mimetype=mimetypes.guess_type(name)[0])


@lru_cache(maxsize=1024)
def zipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


def contents() -> dict[str, bytes]:
    return _look_again().contents


def address() -> str:
    """Of the folder as it is now."""
    return url_for("assets.asset", version=_look_again().version, name="")


def modules(*entries: str) -> list[str]:
    """These and all that they import. The page names them, or each would be found after its importer."""
    imports, found = _last_seen().imports, list(entries)
    for name in found:
        found += sorted(imports.get(name, set()).difference(found))
    return found
