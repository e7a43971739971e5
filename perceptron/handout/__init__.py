"""One HTML file that plays a run. It carries the page's own modules, styles and sentences, compressed."""

import gzip
import json
import posixpath
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from typing import Any

from .. import catalogue

PACKAGE = Path(__file__).parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATE, UNPACKER, ENTRY = (
    "templates/handout.html",
    "static/js/ui/unpack.js",
    "static/js/features/handout/handout.js",
)
SHEETS = ["static/css/base.css", "static/css/plot.css", "static/js/features/handout/handout.css"]

IMPORTED = re.compile(r'(?<= from ")\.[^"]+(?=";$)', re.MULTILINE)
DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)


def page(boot: dict[str, Any]) -> str:
    """The file's text, in the current language. `boot` is what ui/boot.js will read."""
    parcel = {"boot": boot, "modules": _modules(), "entry": ENTRY, "styles": "".join(map(_read, SHEETS))}
    packed = gzip.compress(json.dumps(parcel, separators=(",", ":")).encode(), 6, mtime=0)
    # Base64 has no character that means anything in HTML, so no name of a column can become markup.
    parts = {
        "language": catalogue.language.get(),
        "parcel": b64encode(packed).decode(),
        "unpacker": DOC_COMMENT.sub("", _read(UNPACKER)),
    }
    return re.sub(
        r"\{\{ ([\w.]+) \}\}",
        lambda slot: parts.get(slot[1]) or escape(catalogue.say(slot[1])),
        _read(TEMPLATE),
    )


def sources() -> dict[str, str]:
    """Every file that `page` reads, by its name under HOME."""
    return {name: _read(name) for name in [TEMPLATE, UNPACKER, *SHEETS, *_modules()]}


def _modules(name: str = ENTRY, found: dict[str, str] | None = None) -> dict[str, str]:
    """That module and all that it needs. They import each other by full name, since they have no folder."""
    found = {} if found is None else found

    def follow(relative: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative[0]))
        _modules(imported, found)
        return imported

    if name not in found:
        found[name] = IMPORTED.sub(follow, DOC_COMMENT.sub("", _read(name)))
    return found


def _read(name: str) -> str:
    return (HOME / name).read_text("utf-8")
