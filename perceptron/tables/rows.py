"""Splitting lines into rows of cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from .. import deadline
from ..errors import refuse

Row = tuple[int, list[str]]
"""A line's number in the file, and its cells."""

HEAD_ROWS = 200  # how many of a file's first rows are used to detect its format, delimiter and header
MOST_LINES_IN_CELL = 20  # a quoted cell that spans more lines is taken for an unclosed quotation mark
# A comment starts with #, % or //. Not comments: a spreadsheet error (#N/A, #DIV/0!) or a column named "#".
COMMENT = re.compile(r"(?m)^[ \t]*(?!#N/A|#[A-Z/0]+[!?]|#[,;\t])(?:#|%|//)+(.*)")


def split_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """The cells of each line that is not empty. A cell may still end in spaces."""
    if delimiter == " ":
        yield from ((n, cells) for n, line in enumerate(lines, 1) if (cells := _split_at_spaces(line)))
        return
    # Empty lines are appended so that a quotation left open near the end also exceeds MOST_LINES_IN_CELL.
    reader, line = (
        csv.reader(chain(lines, [""] * MOST_LINES_IN_CELL), delimiter=delimiter, skipinitialspace=True),
        1,
    )
    try:
        for cells in reader:
            if reader.line_num >= line + MOST_LINES_IN_CELL:
                raise csv.Error
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise refuse("open_quote", "file", line=line) from None


def _split_at_spaces(line: str) -> list[str]:
    line = line.partition(" # ")[0]
    return [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', line)] if '"' in line else line.split()


def tidy(rows: Iterable[Row]) -> Iterator[Row]:
    """Strip the spaces around each cell, and drop the rows in which every cell is empty."""
    stripped = ((line, [cell.strip() for cell in cells]) for line, cells in rows)
    return (row for row in stripped if any(row[1]))


def first_rows(rows: Iterator[Row]) -> list[Row]:
    """Consume and return the first HEAD_ROWS rows, or fewer if they are very wide."""
    head = list(islice(tidy(rows), 10))
    widest = max((len(cells) for _, cells in head), default=1)
    return head + list(islice(tidy(rows), min(HEAD_ROWS - 10, 10**6 // widest)))


def batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    """Group the rows, so that callers can check many at once. Larger groups trigger garbage collection."""
    while batch := list(islice(rows, 80)):
        deadline.check()
        yield batch


def without_empty_end(cells: list[str]) -> list[str]:
    return cells[: next((n for n in range(len(cells), 0, -1) if cells[n - 1]), 0)]
