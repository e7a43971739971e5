"""Finding the table among a file's rows: past titles, under its header, above its notes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from .. import deadline
from ..errors import quoted, refuse
from ..words import say
from .notation import AMBIGUOUS, MISSING, Cells, decimal_mark, is_number
from .options import Limits, listed
from .source import SAMPLE, Row

# The first kind of name wins. A column named y may be a coordinate, so its values must agree.
LABEL_NAMES = [
    re.compile(r"(class[ _]?)?labels?|标签|标记", re.I),
    re.compile(r"class|target|outcome|species|diagnosis|类别|分类", re.I),
    re.compile(r"y", re.I),
]


@dataclass(frozen=True, eq=False)
class Sheet:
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

    def title(self, column: int) -> str:
        """How a message names a column."""
        name = self.names[column]
        return f"{column + 1} ({name[:60]})" if name else str(column + 1)


def find_sheet(
    rows: Iterator[Row],
    delimiter: str,
    remark: list[str],
    most: int | None,
    limits: Limits,
    notices: list[str],
) -> Sheet:
    """`remark` is the comment just above the rows, which may be their header. `most` rows are read."""
    head = list(islice(rows, SAMPLE))
    start = _first_sample(head)
    if start is None:
        raise refuse("no_samples", "file")
    body = head[start:]
    usual = Counter(len(row.cells) for row in body).most_common(1)[0][0]
    width = max(len(_trimmed(row.cells)) for row in body if len(row.cells) == usual)
    header = _header(head[:start], body, width, delimiter)
    names = header and _trimmed(header.cells)
    if names is not None and len(names) == width - 1 and len(header.cells if header else []) < width:
        names = ["", *names]  # R leaves the corner out
    elif names is None and len(remark) == width and any(map(_is_label_name, remark)):
        names = remark
    width = max(width, len(names or []), usual if delimiter == "" else 0)
    names = names and [
        name[1:] if re.match(r"'+[-=+@]", name) else name for name in names + [""] * (width - len(names))
    ]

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
    mark = _mark(cells, lines, delimiter)
    if mark == ",":
        notices.append(say("table.decimal_comma"))
    return Sheet(
        names,
        cells,
        lines,
        mark,
        len(lines) == most and next(chain(body[len(lines) :], rows), None) is not None,
    )


def _is_label_name(cell: str) -> bool:
    return any(name.fullmatch(cell) for name in LABEL_NAMES)


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: next((n for n in range(len(cells), 0, -1) if cells[n - 1]), 0)]


def _numbers(row: Row) -> int:
    """How many of a row's first cells are numbers, or stand where a number is missing."""
    return sum(
        is_number(cell) or bool(cell and cell != "#" and MISSING.fullmatch(cell)) for cell in row.cells[:100]
    )


def _first_sample(rows: list[Row]) -> int | None:
    """A damaged sample must count as one, so that it is reported and not passed over as a title."""
    counts = [_numbers(row) for row in rows]
    if not any(counts):
        return None
    usual, _ = Counter(filter(None, reversed(counts))).most_common(1)[0]
    full = [row for row, count in zip(rows, counts, strict=True) if count == usual]
    for at, (row, count) in enumerate(zip(rows, counts, strict=True)):
        cells = _trimmed(row.cells)
        others = [other.cells for other in full if other.cells != row.cells]
        has_a_class = any(other[len(cells) - 1 : len(cells)] == cells[-1:] for other in others)
        has_words = count < sum(map(bool, cells[:100]))
        numbered = [cell for cell in cells if cell] == [str(n) for n in range(sum(map(bool, cells)))]
        is_header = (numbered and len(cells) > 2 and bool(others)) or any(map(_is_label_name, cells))
        if has_a_class and len(cells) == len(_trimmed(full[0].cells)):
            return at
        if not is_header and (2 * count >= usual or not has_words):
            return at
    return rows.index(full[0])


def _header(above: list[Row], body: list[Row], width: int, delimiter: str) -> Row | None:
    has_row_names = len({row.cells[0] for row in body}) == len(body) and all(
        row.cells[0].isdecimal() or not is_number(row.cells[0]) for row in body
    )

    def fits(row: Row) -> bool:
        filled, length = sum(map(bool, row.cells)), len(row.cells)
        if length < width:
            return length == width - 1 > 1 and has_row_names and (delimiter != " " or body[0].cells[0] == "1")
        used = sum(map(bool, body[0].cells))
        return filled >= max(used - 1, 2) and len(_trimmed(row.cells)) <= max(width, len(body[0].cells))

    fitting = [row for row in reversed(above) if fits(row)]
    if not fitting and above and delimiter not in ("", " "):
        last = _trimmed(above[-1].cells)
        if len(last) > 1 and (
            any(map(_is_label_name, last)) or not any(" " in cell or not cell for cell in last)
        ):
            raise refuse("header_width", "file", line=above[-1].line, found=len(last), expected=width)
    return max(
        fitting,
        key=lambda row: (any(map(_is_label_name, row.cells)), sum(map(bool, row.cells))),
        default=None,
    )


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
            and 2 * _numbers(row) < min(width, 100)
        ):
            notes.append(row)
        elif notes or not is_whole:
            line, cells = (notes or [row])[0]
            raise refuse(
                "ragged_line",
                "file",
                line=line,
                found=len(_trimmed(cells)),
                expected=width,
                column=min(len(_trimmed(cells)), width) + 1,
            )
        else:
            yield row if len(cells) == width else Row(line, cells[:width])
    skipped += [row.line for row in notes]


def _mark(cells: Cells, lines: list[int], delimiter: str) -> str:
    has_comma = np.strings.find(cells, ",") >= 0
    if not has_comma.any():
        return "."
    marked = cells[has_comma | (np.strings.find(cells, ".") >= 0)]
    if mark := decimal_mark(marked[:: 1 + len(marked) // 20_000].tolist()):
        return mark
    for row, column in np.argwhere(has_comma)[:20_000]:
        if AMBIGUOUS.fullmatch(cell := str(cells[row, column])):
            if delimiter == ";":
                return ","
            raise refuse("ambiguous_number", "file", line=lines[row], column=column + 1, value=quoted(cell))
    return "."
