"""A table's cells, as a rectangle of text with one decimal mark."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

import numpy as np

from ... import deadline
from ...arrays import Flags, Floats, Ints
from ...catalogue import say
from ...errors import quoted, refuse
from .delimiters import refuse_other_delimiter
from .fraction_cells import write_fractions_as_decimals
from .header import drop_empty_end
from .number_formats import DECIMAL_OR_THOUSANDS, Cells, decimal_mark, parse_numbers
from .options import listed
from .parsing import Parsing
from .rows import Row

POINT_OR_NEGATIVE = re.compile(r"[(（]\d+,\d+[)）]")  # accountants write −3,3 as (3,3)


@dataclass(frozen=True, eq=False)
class Grid:
    header: list[str] | None
    cells: Cells
    """(rows, columns)."""
    lines: Sequence[int]
    mark: str
    """The decimal mark."""
    is_cut: bool
    """Were there more rows than were asked for?"""
    has_empty_end: bool = field(default=False, kw_only=True)
    """Does each line end with a delimiter, and no header say whether a column is gone there?"""

    @property
    def names(self) -> list[str]:
        return self.header or [""] * self.cells.shape[1]

    def cell(self, row: int, column: int) -> str:
        return str(self.cells[row, column])

    def values(self, column: int) -> Floats:
        """NaN where a cell is not a number."""
        return parse_numbers(self.cells[:, column], self.mark)

    def words(self, column: int, rows: Flags) -> tuple[list[str], Ints]:
        """The different cells in those rows, and which of them each row has."""
        return distinct(self.cells[rows, column].tolist())

    def column_title(self, column: int) -> str:
        """How a message names a column."""
        name = self.names[column]
        return f"{column + 1} ({name[:60]})" if name else str(column + 1)


def distinct(cells: list[str]) -> tuple[list[str], Ints]:
    """The different cells in order of appearance, and the place of each cell among them."""
    places = dict(zip(dict.fromkeys(cells), count(), strict=False))
    return list(places), np.fromiter(map(places.__getitem__, cells), np.intp, len(cells))


def fill_grid(
    samples: Iterator[Row],
    names: list[str] | None,
    width: int,
    skipped: list[int],
    delimiter: str | None,
    parsing: Parsing,
) -> Grid:
    """The first samples, or all of them. Points in brackets have no delimiter."""
    most, limits, notices = parsing.most, parsing.limits, parsing.notices
    lines: list[int] = []
    blocks: list[Cells] = []
    kept = islice(samples, most)
    while block := list(islice(kept, 1 + 2**15 // max(width, 1))):
        deadline.check()
        lines += [row.line for row in block]
        limits.check_cells(len(lines), width - 1)
        blocks.append(np.array([_fitted(row, width, delimiter) for row in block], dtype="T"))
    report_skipped(skipped, notices)
    if not blocks:
        raise refuse("no_samples", "file")
    cells = np.concatenate(blocks)
    if width == 2 and all(re.fullmatch(r"\([\d.]+\)", cell) for cell in cells[:, 0]):  # points on a line?
        raise refuse("point_or_negative", "file", line=lines[0], column=1, value=quoted(str(cells[0, 0])))
    parsing.format["decimal"] = mark = parsing.options.decimal or _find_decimal_mark(cells, lines, delimiter)
    if mark == "," and not parsing.options.decimal:
        notices.append(say("table.decimal_comma"))
    write_fractions_as_decimals(cells, mark, delimiter is None, notices)
    return Grid(names, cells, lines, mark, len(lines) == most and next(samples, None) is not None)


def report_skipped(lines: list[int], notices: list[str]) -> None:
    if lines:
        notices.append(say("table.skipped", n=len(lines), lines=listed([str(line) for line in lines])))


def _fitted(row: Row, width: int, delimiter: str | None) -> list[str]:
    """Exactly `width` cells."""
    if len(row.cells) < width or any(row.cells[width:]):
        if delimiter == "\t" and len(filled := list(filter(None, row.cells))) == width:
            return filled  # a second tab that only lines the columns up
        refuse_other_delimiter(row, width)
        found = len(drop_empty_end(row.cells))
        raise refuse(
            "ragged_line", "file", line=row.line, found=found, expected=width, column=min(found, width) + 1
        )
    return row.cells[:width]


def _find_decimal_mark(cells: Cells, lines: list[int], delimiter: str | None) -> str:
    has_comma = np.strings.find(cells, ",") >= 0
    if not has_comma.any():
        return "."
    marked = cells[has_comma | (np.strings.find(cells, ".") >= 0)]
    mark = decimal_mark(marked[:: 1 + len(marked) // 20_000].tolist())
    for row, column in np.argwhere(has_comma)[:20_000]:
        cell = str(cells[row, column])
        if mark != "." and delimiter != ";" and POINT_OR_NEGATIVE.fullmatch(cell):
            raise refuse("point_or_negative", "file", line=lines[row], column=column + 1, value=quoted(cell))
        if not mark and DECIMAL_OR_THOUSANDS.fullmatch(cell):
            if delimiter == ";":
                return ","
            raise refuse("ambiguous_number", "file", line=lines[row], column=column + 1, value=quoted(cell))
    return mark or "."
