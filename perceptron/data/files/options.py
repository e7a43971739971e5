"""What a caller may say about a file, and how large a file may be."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ...errors import quoted, refuse
from ...validation import Fields, Whole

Position = Annotated[Whole, Field(ge=0)]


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


@dataclass(frozen=True)
class Options:
    label: str | int | None = None
    positive: str | float | None = None
    negative: str | float | None = None
    columns: Sequence[str | int] | None = None
    rows: int | None = None
    like: Layout | None = None
    base: int | None = None
    """Where positions arrive as text, in flags and forms: the number of the first column."""

    def __post_init__(self) -> None:
        if self.rows is not None and not re.fullmatch(r"\s*[1-9][0-9]{0,29}\s*", str(self.rows)):
            raise refuse("bad_rows", "rows", value=quoted(self.rows))
        if self.like and (self.label, self.positive, self.negative, self.columns) != (None,) * 4:
            raise refuse("like_and_more", "like")

    def find(self, choice: str | int, names: list[str], field: str) -> int:
        """The position of the column that `choice` names."""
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
        raise refuse(code, field, value=quoted(choice), known=listed(known))


@dataclass(frozen=True)
class Limits:
    bytes: int = 2**30
    """Of a file once it is unpacked."""
    cells: int = 50_000_000

    def check_bytes(self, found: int) -> None:
        if found > self.bytes:
            raise refuse("file_too_large", "file", limit=f"{self.bytes >> 20:,}")

    def check_cells(self, rows: int, columns: int) -> None:
        if rows * columns > self.cells:
            raise refuse(
                "file_too_wide", "file", limit=f"{self.cells:,}", rows=f"{rows:,}", columns=f"{columns:,}"
            )


def listed(names: list[str], most: int = 12) -> str:
    return ", ".join([name[:60] for name in names[:most]] + ["…"] * (len(names) > most))
