"""Every sentence that a person reads, from one catalogue a language in locales/."""

import re
import tomllib
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

LOCALES = Path(__file__).with_name("locales")
LANGUAGES = sorted(path.stem for path in LOCALES.glob("*.toml"))
PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}")  # {n}, or {n|singular|plural}

language = ContextVar("language", default="en")


@cache
def catalogue(code: str) -> dict[str, str]:
    """The sentences of one language, under dotted keys such as "error.ragged"."""
    return _flatten(tomllib.loads((LOCALES / f"{code}.toml").read_text(encoding="utf-8")))


def say(key: str, /, **values: object) -> str:
    """The sentence `key` in the current language, with its placeholders filled."""

    def fill(match: re.Match[str]) -> str:
        name, singular, plural = match.groups()
        if singular is None:
            return str(values[name])
        return singular if values[name] == 1 else plural

    return PLACEHOLDER.sub(fill, catalogue(language.get())[key])


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in table.items():
        flat |= _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat
