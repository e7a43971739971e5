"""The top of a table: where titles end and samples begin, and which row names the columns."""

import re
from collections import Counter
from typing import NamedTuple

from ...errors import refuse
from .number_formats import MISSING, is_number
from .rows import Row

# The first kind of name wins. A column named y may be a coordinate, so its values must agree.
LABEL_NAMES = [
    re.compile(r"(class[ _]?)?labels?|标签|标记", re.I),
    re.compile(r"class|target|outcome|species|diagnosis|类别|分类", re.I),
    re.compile(r"y", re.I),
]


class TableTop(NamedTuple):
    start: int
    """How many rows stand above the first sample."""
    header: Row | None
    names: list[str] | None
    width: int


def find_table_top(head: list[Row], delimiter: str, comment: list[str], has_header: bool | None) -> TableTop:
    """`comment` stands just above the rows, and may be their header. A workbook has no delimiter."""
    start = _first_sample(head)
    if start is None:
        raise refuse("no_samples", "file")
    body = head[start:]
    usual = Counter(len(row.cells) for row in body).most_common(1)[0][0]
    width = max(len(drop_empty_end(row.cells)) for row in body if len(row.cells) == usual)
    header = _header(head[:start], body, width, delimiter)
    comment = comment if len(comment) == width and any(map(_is_label_name, comment)) else []
    if has_header is False:
        start, header, comment = head.index(header) if header else start, None, []
    elif has_header and not header and not comment:
        start, header = start + 1, head[start]
    if header:
        names = drop_empty_end(header.cells)
        if len(names) == len(header.cells) == width - 1:
            names = ["", *names]  # R leaves the corner out
    else:
        names = comment
    width = max(width, len(names), 0 if delimiter else usual)
    # An apostrophe is what keeps a spreadsheet from taking a name for a formula.
    names = [name[1:] if re.match(r"'+[-=+@]", name) else name for name in names]
    return TableTop(start, header, names + [""] * (width - len(names)) if names else None, width)


def _is_label_name(cell: str) -> bool:
    return any(name.fullmatch(cell) for name in LABEL_NAMES)


def drop_empty_end(cells: list[str]) -> list[str]:
    return cells[: next((n for n in range(len(cells), 0, -1) if cells[n - 1]), 0)]


def count_numbers(row: Row) -> int:
    """How many of a row's first cells are numbers, or stand where a number is missing."""
    return sum(
        is_number(cell) or bool(cell and cell != "#" and MISSING.fullmatch(cell)) for cell in row.cells[:100]
    )


def _first_sample(rows: list[Row]) -> int | None:
    """A damaged sample must count as one, so that it is reported and not passed over as a title."""
    counts = [count_numbers(row) for row in rows]
    if not any(counts):
        return None
    usual, _ = Counter(filter(None, reversed(counts))).most_common(1)[0]
    full = [row for row, count in zip(rows, counts, strict=True) if count == usual]
    for at, (row, count) in enumerate(zip(rows, counts, strict=True)):
        cells = drop_empty_end(row.cells)
        others = [other.cells for other in full if other.cells != row.cells]
        has_a_class = any(other[len(cells) - 1 : len(cells)] == cells[-1:] for other in others)
        has_words = count < sum(map(bool, cells[:100]))
        numbered = [cell for cell in cells if cell] == [str(n) for n in range(sum(map(bool, cells)))]
        is_header = (numbered and len(cells) > 2 and bool(others)) or any(map(_is_label_name, cells))
        if has_a_class and len(cells) == len(drop_empty_end(full[0].cells)):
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
        return filled >= max(used - 1, 2) and len(drop_empty_end(row.cells)) <= max(width, len(body[0].cells))

    fitting = [row for row in reversed(above) if fits(row)]
    if not fitting and above and delimiter not in ("", " "):
        last = drop_empty_end(above[-1].cells)
        if len(last) > 1 and (
            any(map(_is_label_name, last)) or not any(" " in cell or not cell for cell in last)
        ):
            raise refuse("header_width", "file", line=above[-1].line, found=len(last), expected=width)
    return max(
        fitting,
        key=lambda row: (any(map(_is_label_name, row.cells)), sum(map(bool, row.cells))),
        default=None,
    )
