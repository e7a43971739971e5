"""Finding the table among a file's rows: past titles, under its header, above its notes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from ... import deadline
from ...catalogue import say
from ...errors import quoted, refuse
from .header import count_numbers, drop_empty_end, find_table_top
from .number_formats import DECIMAL_OR_THOUSANDS, Cells, decimal_mark, is_number
from .options import listed
from .parsing import Parsing
from .rows import HEAD_ROWS, Row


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
    """The first rows of the table, or all of them."""
    most, limits, notices = parsing.most, parsing.limits, parsing.notices
    head = list(islice(rows, HEAD_ROWS))
    start, header, names, width = find_table_top(head, delimiter, comment, parsing.options.header)
    parsing.format["header"] = names is not None
    body = head[start:]
    skipped = [row.line for row in head[:start] if row is not header]
    samples = _samples(chain(body, rows), width, header.cells if header else None, skipped)
    lines: list[int] = []
    blocks: list[Cells] = []
    kept = islice(samples, most)
    while block := list(islice(kept, 1 + 2**15 // width)):
        deadline.check()
        lines += [row.line for row in block]
        limits.check_cells(len(lines), width - 1)
        blocks.append(np.array([row.cells for row in block], dtype="T"))
    if skipped:
        notices.append(say("table.skipped", n=len(skipped), lines=listed([str(line) for line in skipped])))
    if not blocks:
        raise refuse("no_samples", "file")
    cells = np.concatenate(blocks)
    parsing.format["decimal"] = mark = parsing.options.decimal or _find_decimal_mark(cells, lines, delimiter)
    if mark == "," and not parsing.options.decimal:
        notices.append(say("table.decimal_comma"))
    is_cut = len(lines) == most and next(chain(body[len(lines) :], rows), None) is not None
    return Grid(names, cells, lines, mark, is_cut)


def _samples(rows: Iterable[Row], width: int, header: list[str] | None, skipped: list[int]) -> Iterator[Row]:
    """Rows of exactly `width` cells. A repeated header, and notes under the table, go into `skipped`."""
    notes: list[Row] = []
    for row in rows:
        line, cells = row
        is_whole = len(cells) >= width and not any(cells[width:])
        if cells == header:
            skipped.append(line)
        elif (
            not (is_whole and any(cells[1:]))
            and not is_number(cells[0])
            and 2 * count_numbers(row) < min(width, 100)
        ):
            notes.append(row)
        elif notes or not is_whole:
            line, cells = (notes or [row])[0]
            raise refuse(
                "ragged_line",
                "file",
                line=line,
                found=len(drop_empty_end(cells)),
                expected=width,
                column=min(len(drop_empty_end(cells)), width) + 1,
            )
        else:
            yield row if len(cells) == width else Row(line, cells[:width])
    skipped += [row.line for row in notes]


def _find_decimal_mark(cells: Cells, lines: list[int], delimiter: str) -> str:
    has_comma = np.strings.find(cells, ",") >= 0
    if not has_comma.any():
        return "."
    marked = cells[has_comma | (np.strings.find(cells, ".") >= 0)]
    if mark := decimal_mark(marked[:: 1 + len(marked) // 20_000].tolist()):
        return mark
    for row, column in np.argwhere(has_comma)[:20_000]:
        if DECIMAL_OR_THOUSANDS.fullmatch(cell := str(cells[row, column])):
            if delimiter == ";":
                return ","
            raise refuse("ambiguous_number", "file", line=lines[row], column=column + 1, value=quoted(cell))
    return "."
