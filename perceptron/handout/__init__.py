"""One HTML file that plays a run. It carries the page's own modules, styles and sentences, compressed."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from string import Template
from typing import Any

from .. import catalogue, frontend

TEMPLATE, UNPACKER, ENTRY = (
    "templates/handout.html",
    "static/js/ui/unpack.js",
    "static/js/features/handout/handout.js",
)
LEARNER = "static/js/learners/{}/index.js"
SHEETS = ["static/css/base.css", "static/css/plot.css", "static/js/features/handout/handout.css"]
PART_MODULES = {
    "review": "static/js/features/review/report.js",
    "pictures": "static/js/features/pictures/board.js",
}
PART_SHEET = "static/js/features/{}/on-demand.css"

DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)


class PageTemplate(Template):
    """Fills in ${page.title} and the like. Jinja is not used because the static site's Python lacks it."""

    braceidpattern = r"[\w.]+"


def page(boot: dict[str, Any], learner: str) -> str:
    """Return the HTML, in the current language. `boot` is the data that ui/boot.js reads."""
    is_needed = {
        "review": "review" in boot["handout"],
        "pictures": "picture_width" in boot["handout"]["scene"],
    }
    extras, sheets = {"learnerModule": LEARNER.format(learner)}, SHEETS
    words = boot["words"] | catalogue.sentences(catalogue.language.get(), "on-demand/handout")
    words |= catalogue.sentences(catalogue.language.get(), f"on-demand/{learner}")
    for part in filter(is_needed.get, PART_MODULES):
        extras, sheets = extras | {f"{part}Module": PART_MODULES[part]}, [*sheets, PART_SHEET.format(part)]
        words |= catalogue.sentences(catalogue.language.get(), f"on-demand/{part}")
    parcel = {
        "boot": boot | {"words": words} | extras,
        "modules": _modules(extras.values()),
        "entry": ENTRY,
        "styles": "".join(map(_read, sheets)),
    }
    compressed = gzip.compress(json.dumps(parcel, separators=(",", ":")).encode(), 6, mtime=0)
    # Base64 has no character that means anything in HTML, so a column's name cannot become markup.
    parts = {
        "language": catalogue.language.get(),
        "parcel": b64encode(compressed).decode(),
        "unpacker": _script(UNPACKER),
    }
    sentences = {key: escape(text) for key, text in catalogue.sentences(catalogue.language.get()).items()}
    return PageTemplate(_read(TEMPLATE)).substitute(sentences | parts)


def sources() -> dict[str, str]:
    """Every file that `page` reads for an ordinary run, by its path from `frontend.HOME`."""
    learners = sorted(path.parent.name for path in frontend.HOME.glob(LEARNER.format("*")))
    modules = _modules([*map(LEARNER.format, learners), PART_MODULES["pictures"]])
    return {
        name: _read(name) for name in [TEMPLATE, UNPACKER, *SHEETS, PART_SHEET.format("pictures"), *modules]
    }


def _modules(extras: Iterable[str]) -> dict[str, str]:
    return frontend.modules([ENTRY, *extras], _script)


def _script(name: str) -> str:
    """Without its JSDoc comments, which would only make the handout larger."""
    return DOC_COMMENT.sub("", _read(name))


def _read(name: str) -> str:
    return (frontend.HOME / name).read_text("utf-8")
