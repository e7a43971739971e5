"""Finding the table among a file's rows: past titles, under its header, above its notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from ... import deadline
from ...catalogue import say
from ...errors import quoted, refuse
from .fraction_cells import write_fractions_as_decimals
from .header import count_numbers, drop_empty_end, find_table_top
from .number_formats import DECIMAL_OR_THOUSANDS, MISSING, Cells, decimal_mark, is_numeric
from .options import listed
from .orientation import refuse_samples_in_columns
from .parsing import Parsing
from .rows import HEAD_ROWS, Row

POINT_OR_NEGATIVE = re.compile(r"[(（]\d+,\d+[)）]")  # accountants write −3,3 as (3,3)


@dataclass(frozen=True, eq=False)
class Grid:
    header: list[str] | None
    cells: Cells
    """(rows, columns)."""
    lines: list[int]
    mark: str
    """The decimal mark."""
    is_cut: bool
    """Were there more rows than were asked for?"""

    @property
    def names(self) -> list[str]:
        return self.header or [""] * self.cells.shape[1]

    def column_title(self, column: int) -> str:
        """How a message names a column."""
        name = self.names[column]
        return f"{column + 1} ({name[:60]})" if name else str(column + 1)


def find_grid(rows: Iterator[Row], delimiter: str, comment: list[str], parsing: Parsing) -> Grid:
    """The table among the rows. A workbook's delimiter is ""."""
    head = list(islice(rows, HEAD_ROWS))
    refuse_samples_in_columns(head, parsing.options)
    start, header, names, width = find_table_top(head, delimiter, comment, parsing.options.header)
    parsing.format["header"] = names is not None
    skipped = [row.line for row in head[:start] if row is not header]
    samples = _without_notes(head[start:], rows, width, header.cells if header else None, skipped)
    return fill_grid(samples, names, width, skipped, delimiter, parsing)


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
        blocks.append(np.array([_fitted(row, width) for row in block], dtype="T"))
    if skipped:
        notices.append(say("table.skipped", n=len(skipped), lines=listed([str(line) for line in skipped])))
    if not blocks:
        raise refuse("no_samples", "file")
    cells = np.concatenate(blocks)
    parsing.format["decimal"] = mark = parsing.options.decimal or _find_decimal_mark(cells, lines, delimiter)
    if mark == "," and not parsing.options.decimal:
        notices.append(say("table.decimal_comma"))
    write_fractions_as_decimals(cells, mark, delimiter is None, notices)
    return Grid(names, cells, lines, mark, len(lines) == most and next(samples, None) is not None)


def _without_notes(
    head: list[Row], rest: Iterator[Row], width: int, header: list[str] | None, skipped: list[int]
) -> Iterator[Row]:
    """A repeated header, and notes under the table, go into `skipped`. Among samples, a note is a row."""
    starts = {row.cells[0] for row in head if any(row.cells[1:])}
    notes: list[Row] = []
    for row in chain(head, rest):
        line, cells = row
        if cells == header:
            skipped.append(line)
        elif (
            not (len(cells) >= width and any(cells[1:]) and not any(cells[width:]))
            and not (len(cells) >= width and cells[0] and (cells[0] in starts or MISSING.fullmatch(cells[0])))
            and not is_numeric(cells[0])
            and 2 * count_numbers(row) < min(width, 100)
        ):
            notes.append(row)
        else:
            yield from notes
            notes.clear()
            yield row
    skipped += [row.line for row in notes]


def _fitted(row: Row, width: int) -> list[str]:
    """Exactly `width` cells."""
    if len(row.cells) < width or any(row.cells[width:]):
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
