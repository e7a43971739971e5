"""What a caller may say about a file, how large a file may be, and what its reading reports."""

import codecs
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from ..catalogue import say
from ..errors import listed, quoted, refuse
from ..validation import Fields, Whole
from .class_names import ClassKey, class_key

PREVIEW_ROWS, PREVIEW_COLUMNS = 5, 200
Position = Annotated[Whole, Field(ge=0)]

# Flags and forms give everything as text.
DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
ANSWERS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7")


class Layout(Fields):
    """How a training file was read, so that a test file can be read in the same way."""

    width: Position
    header: list[str] | None
    label: Position | None
    """None in LIBSVM's format, where the label is no column."""
    features: list[Position]
    negative: str | None
    positive: str | None
    others: Literal["refused", "skipped", "negative", "positive"]
    """What becomes of a class that is neither of those two."""
    classes: list[str] | None = None
    """All of them, where there are more than two and none was named."""
    format: dict[Literal["encoding", "delimiter", "header", "decimal"], str | bool] = Field({})
    """What was given, and so not guessed."""


def _encoding(name: str) -> str | None:
    with suppress(LookupError, ValueError):
        "a".encode(name)  # which a codec such as "zip" refuses
        return None if (known := codecs.lookup(name).name) in NOT_FOR_FILES else known
    return None


def _delimiter(name: str) -> str | None:
    return name if re.fullmatch(r'[\t ]|[^\w\s\0".+-]', name) else DELIMITER_NAMES.get(name.lower())


FORMAT_OPTIONS: dict[str, Callable[[str], str | bool | None]] = {
    "encoding": _encoding,
    "delimiter": _delimiter,
    "header": lambda answer: ANSWERS.get(answer.lower()),
    "decimal": {".": ".", ",": ",", "point": ".", "comma": ","}.get,
}


@dataclass(frozen=True)
class Options:
    label: str | int | None = None
    positive: str | float | None = None
    negative: str | float | None = None
    columns: Sequence[str | int] | None = None
    rows: int | None = None
    like: Layout | None = None
    incomplete: str = "refuse"
    encoding: str | None = None
    """This and the next three are guessed where they are None."""
    delimiter: str | None = None
    header: bool | None = None
    """Does the table's first row hold names?"""
    decimal: str | None = None
    all_classes: bool | None = None
    """Keep three classes or more? If None, yes, unless they look like a slip."""
    base: int | None = None
    """Where positions arrive as text, in flags and forms: the number of the first column."""

    def __post_init__(self) -> None:
        if self.rows is not None and not re.fullmatch(r"\s*[1-9][0-9]{0,29}\s*", str(self.rows)):
            raise refuse("bad_rows", "rows", value=quoted(self.rows))
        if self.like and (self.label, self.positive, self.negative, self.columns) != (None,) * 4:
            raise refuse("like_and_more", "like")
        if len(self.pair) == 2 and len(self.named_classes) == 1:
            raise refuse("same_class", "negative")
        if self.incomplete not in ("refuse", "drop"):
            raise refuse("bad_incomplete", "incomplete", value=quoted(self.incomplete))
        inherited: Mapping[Any, object] = self.like.format if self.like else {}
        for name, understand in FORMAT_OPTIONS.items():
            given = getattr(self, name)
            if (given := inherited.get(name) if given is None else given) is not None:
                if (value := understand(str(given))) is None:
                    raise refuse(f"bad_{name}", name, value=quoted(given))
                object.__setattr__(self, name, value)

    @property
    def names_a_class(self) -> bool:
        return (self.positive, self.negative, self.like) != (None,) * 3

    @property
    def sides(self) -> tuple[str | float | None, str | float | None]:
        return self.negative, self.positive

    @property
    def named_classes(self) -> set[ClassKey]:
        return {class_key(name) for name in self.sides if name is not None}

    @property
    def pair(self) -> list[ClassKey]:
        """The only two classes whose rows are kept, or nothing if all are."""
        like = self.like
        names = (like.negative, like.positive) if like and like.others == "skipped" else self.sides
        return [] if None in names else [class_key(name) for name in names]

    @property
    def are_flags(self) -> bool:
        return self.base == 1

    @property
    def given_format(self) -> dict[str, str | bool]:
        return {name: value for name in FORMAT_OPTIONS if (value := getattr(self, name)) is not None}

    def find(self, option: str, names: list[str]) -> list[int]:
        """The positions of the columns that "label" or "columns" names."""
        choices = [self.label] if option == "label" else self.columns or []
        return [self._position(choice, names, option) for choice in choices]

    def _position(self, choice: object, names: list[str], option: str) -> int:
        text, folded = str(choice).strip(), [name.casefold() for name in names]
        if text.removeprefix("-").isdecimal() and len(text) < 12:
            base = self.base if isinstance(choice, str) else 0
            if base is not None and (base <= int(text) < len(names) + base or -len(names) <= int(text) < 0):
                return int(text) % len(names) if text[0] == "-" else int(text) - base
        for known, name in [(names, text), (folded, text.casefold())]:
            if name and known.count(name) == 1:
                return known.index(name)
        code = "two_columns" if text and text.casefold() in folded else "no_column"
        known = [name or str(n + (self.base or 0)) for n, name in enumerate(names)]
        raise refuse(code, option, value=quoted(choice), known=listed(known))


@dataclass(frozen=True)
class Limits:
    bytes: int = 2**30
    """Of a file once it is unpacked."""
    cells: int = 50_000_000
    workbook_rows: int = 2**20

    def check_bytes(self, found: int) -> None:
        if found > self.bytes:
            raise refuse("file_too_large", "file", limit=f"{self.bytes >> 20:,}")

    def check_cells(self, rows: int, columns: int) -> None:
        if rows * columns > self.cells:
            raise refuse(
                "file_too_wide", "file", limit=f"{self.cells:,}", rows=f"{rows:,}", columns=f"{columns:,}"
            )


@dataclass
class Reading:
    """One reading of a file: what was asked for, and what has been understood, also if it then fails."""

    options: Options
    limits: Limits = field(default_factory=Limits)
    notices: dict[str, str] = field(default_factory=dict)
    format: dict[str, str | bool] = field(default_factory=dict)
    """The encoding, delimiter, header and decimal mark in use, each as soon as it is known."""
    survey: dict[str, Any] = field(default_factory=dict)
    """The columns and the classes, for the page's preview."""
    is_cut: bool = False
    """Has the file more rows than were kept?"""

    def notify(self, kind: str, /, **values: object) -> None:
        self.notices[kind] = say(f"table.{kind}", **values)
