"""Every sentence that a person reads. locales/ has a folder for each language, and a file for each part.

The files at the top are sent with the page, those in on-demand/ when it asks, and those in engine/ never.

In a sentence {n} is a placeholder, {n|one|many} chooses a plural, and *w* is a vector.
"""

import re
import tomllib
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

LOCALES = Path(__file__).with_name("locales")
LANGUAGES = sorted(path.name for path in LOCALES.glob("??"))
PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}")  # {n}, or {n|singular|plural}
ON_DEMAND = sorted(path.stem for path in LOCALES.glob("en/on-demand/*.toml"))  # not sent with the page

language = ContextVar("language", default="en")


@cache
def sentences(code: str, files: str = "**/*") -> dict[str, str]:
    """The sentences of one language, under dotted keys such as "error.ragged". `files` is a glob."""
    paths = sorted((LOCALES / code).glob(f"{files}.toml"))
    parts = (tomllib.loads(path.read_text("utf-8")) for path in paths)
    return {key: sentence for part in parts for key, sentence in _flatten(part).items()}


def say(key: str, /, **values: object) -> str:
    """The sentence `key` in the current language, with its placeholders filled."""

    def fill(match: re.Match[str]) -> str:
        name, singular, plural = match.groups()
        if singular is None:
            return str(values[name])
        return singular if values[name] == 1 else plural

    return PLACEHOLDER.sub(fill, sentences(language.get())[key])


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in table.items():
        flat |= _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat
