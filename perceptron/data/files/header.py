"""The top of a table: where titles end and samples begin, and which row names the columns."""

import re
from collections import Counter
from itertools import islice, zip_longest
from typing import NamedTuple

from ...errors import refuse
from .number_formats import MISSING, is_number, is_numeric
from .rows import Row
from .text_lines import lines_of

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


def find_table_top(
    head: list[Row], text: str, delimiter: str, comment: list[str], has_header: bool | None
) -> TableTop:
    """`comment` stands just above the rows, and may be their header. A workbook has no text or delimiter."""
    start = _first_sample(head)
    start -= _count_rows_with_gaps(head[:start], head[start:])
    body = head[start:]
    usual = Counter(len(row.cells) for row in body).most_common(1)[0][0]
    width = max(len(drop_empty_end(row.cells)) for row in body if len(row.cells) == usual)
    header = _header(head[:start], body, width, text, delimiter)
    comment = comment if len(comment) == width and any(map(is_label_name, comment)) else []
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


def is_label_name(cell: str) -> bool:
    return any(name.fullmatch(cell) for name in LABEL_NAMES)


def drop_empty_end(cells: list[str]) -> list[str]:
    return cells[: next((n for n in range(len(cells), 0, -1) if cells[n - 1]), 0)]


def count_numbers(row: Row) -> int:
    """How many of a row's first cells are numbers, or stand where a number is missing."""
    return sum(
        is_numeric(cell) or bool(cell and cell != "#" and MISSING.fullmatch(cell)) for cell in row.cells[:100]
    )


def _first_sample(rows: list[Row]) -> int:
    """A damaged sample must count as one, so that it is reported and not passed over as a title."""
    counts = [count_numbers(row) for row in rows]
    if not any(counts):
        return _first_of_words(rows)
    usual, _ = Counter(filter(None, reversed(counts))).most_common(1)[0]
    full = [row for row, count in zip(rows, counts, strict=True) if count == usual]
    for at, (row, count) in enumerate(zip(rows, counts, strict=True)):
        cells = drop_empty_end(row.cells)
        others = [other.cells for other in full if other.cells != row.cells]
        has_a_class = any(other[len(cells) - 1 : len(cells)] == cells[-1:] for other in others)
        has_words = count < sum(map(bool, cells[:100]))
        is_header = (_is_numbered(cells) and bool(others)) or any(
            is_label_name(cell) and not (count == usual and _is_a_class(column, cell, others))
            for column, cell in enumerate(cells)
        )
        if has_a_class and len(cells) == len(drop_empty_end(full[0].cells)):
            return at
        if not is_header and (2 * count >= usual or not has_words):
            return at
    return rows.index(full[0])


def _is_a_class(column: int, cell: str, others: list[list[str]]) -> bool:
    """A y above more of y and n is a yes."""
    return cell in ("y", "Y") and any(
        other[column : column + 1] in (["y"], ["n"], ["Y"], ["N"]) for other in others
    )


def _is_numbered(cells: list[str]) -> bool:
    """As pandas names columns that have no names."""
    filled = [cell for cell in cells if cell]
    return len(drop_empty_end(cells)) > 2 and filled == [str(n) for n in range(len(filled))]


def _count_rows_with_gaps(above: list[Row], body: list[Row]) -> int:
    """Just above the first full sample, a row such as ",,A" has no word where the samples have numbers."""
    columns = list(zip_longest(*(row.cells[:100] for row in body), fillvalue=""))
    for count, (_, cells) in enumerate(reversed(above)):
        words = [
            at for at, cell in enumerate(cells[:100]) if not (is_numeric(cell) or MISSING.fullmatch(cell))
        ]
        if (
            len(cells) != len(body[0].cells)
            or all(cell and not MISSING.fullmatch(cell) for cell in cells)
            or _is_numbered(cells)
            or any(is_label_name(cells[at]) and cells[at] not in columns[at] for at in words)
            or any(any(map(is_numeric, columns[at])) or not any(columns[at]) for at in words)
        ):
            return count
        is_under_names = any(
            all(row.cells[1:]) for row in above[: -count - 1] if len(row.cells) == len(cells)
        )
        if words == [0] and cells[0] not in columns[0] and not is_under_names:
            return count  # a title
    return len(above)


def _first_of_words(head: list[Row]) -> int:
    """Where there is no number at all, the first full row is a header unless its words occur below it."""
    width = Counter(len(row.cells) for row in head).most_common(1)[0][0] if head else 0
    full = [row for row in head if len(row.cells) == width > 1]
    if len(full) < max(2, len(head) * 2 / 3):
        raise refuse("no_samples", "file")
    is_sample = any(cell == row.cells[at] for row in full[1:] for at, cell in enumerate(full[0].cells[:100]))
    return head.index(full[0 if is_sample else 1])


def _header(above: list[Row], body: list[Row], width: int, text: str, delimiter: str) -> Row | None:
    has_row_names = len({row.cells[0] for row in body}) == len(body) and all(
        row.cells[0].isdecimal() or not is_number(row.cells[0]) for row in body
    )

    def fits(row: Row) -> bool:
        filled, length = sum(map(bool, row.cells)), len(row.cells)
        if length < width:
            return length == width - 1 > 1 and has_row_names and _heads_a_frame(row, body[0], text, delimiter)
        used = sum(map(bool, body[0].cells))
        if filled and all(re.fullmatch("[-:=]*", cell) for cell in row.cells):  # Markdown's rule
            return False
        return filled >= max(used - 1, 2) and len(drop_empty_end(row.cells)) <= max(width, len(body[0].cells))

    fitting = [row for row in reversed(above) if fits(row)]
    if not fitting and above and delimiter not in ("", " "):
        last = drop_empty_end(above[-1].cells)
        if len(last) > 1 and (
            any(map(is_label_name, last)) or not any(" " in cell or not cell for cell in last)
        ):
            raise refuse("header_width", "file", line=above[-1].line, found=len(last), expected=width)
    return max(
        fitting,
        key=lambda row: (any(map(is_label_name, row.cells)), sum(map(bool, row.cells))),
        default=None,
    )


def _heads_a_frame(row: Row, first: Row, text: str, delimiter: str) -> bool:
    """R and pandas write no name above the rows' names. But a title may be one cell short too."""
    lines = [line.rstrip() for line in islice(lines_of(text), row.line - 1, first.line)] or [""]
    is_aligned = lines[0].startswith(" ") and len(lines[0]) == len(lines[-1])
    has_label = any(map(is_label_name, row.cells))
    if is_aligned or (has_label and first.cells[0] == "0"):
        return True
    is_title = not has_label and any(is_number(word) for cell in row.cells for word in cell.split())
    if (
        is_title and is_number(first.cells[0]) and not _is_numbered(row.cells)
    ):  # as "Homework 2, problem 3" is
        return False
    return delimiter != " " or first.cells[0] == "1"
