"""The quick way through a long table that has nothing awkward in it: a JSON parser reads its numbers.

pydantic's rounds as float() does, in a third of the time of np.loadtxt. At the first doubt this way is given
up. grid.py then reads cell by cell, and would have come to the same table.
"""

import re
import struct
from collections import defaultdict
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json

from ... import deadline
from ...arrays import Flags, Floats, Ints
from .grid import Grid, distinct
from .header import TableTop
from .number_formats import JSON_NUMBER, parse_number, parse_numbers
from .parsing import Parsing
from .rows import HEAD_ROWS, Row, split_rows
from .text_lines import blocks_of, lines_of

AWKWARD = "#%/"  # in a word, these may mean a comment or a fraction


@dataclass(frozen=True, eq=False)
class CleanGrid(Grid):
    """`cells` has the first rows only. A later one is split when a message quotes it."""

    text: str
    delimiter: str
    first_line: int
    columns: list[NDArray[Any]]
    """Numbers, or places among the column's spellings."""
    spellings: dict[int, list[str]]

    def cell(self, row: int, column: int) -> str:
        if row < len(self.cells):
            return super().cell(row, column)
        lines = islice(lines_of(self.text), self.first_line - 1 + row, None)
        return next(split_rows(lines, self.delimiter)).cells[column]

    def values(self, column: int) -> Floats:
        if column not in self.spellings:
            return self.columns[column]
        return parse_numbers(np.array(self.spellings[column], "T"), self.mark).take(self.columns[column])

    def words(self, column: int, rows: Flags) -> tuple[list[str], Ints]:
        if column not in self.spellings:
            return distinct([self.cell(row, column) for row in np.flatnonzero(rows).tolist()])
        words, places = self.spellings[column], self.columns[column]
        return (words, places) if rows.all() else distinct(np.array(words, object)[places[rows]].tolist())


def read_clean(text: str, head: list[Row], top: TableTop, delimiter: str, parsing: Parsing) -> Grid | None:
    """The table, if every line from the first of `head` on is a sample like those."""
    is_regular = all(len(row.cells) == top.width for row in head) and 1 < top.width < 10_000
    if not is_regular or not delimiter.isascii() or parsing.options.decimal == ",":
        return None
    # A column that has +1 or .5, which JSON lacks, is taken as words and parsed later.
    is_numeric = [all(JSON_NUMBER.fullmatch(row.cells[at]) for row in head) for at in range(top.width)]
    try:
        columns, spellings = _columns(text, head[0].line, delimiter, np.array(is_numeric), parsing)
    except (ValueError, OverflowError, struct.error):
        return None
    rows = min(len(columns[0]), parsing.most or len(columns[0]))
    if rows <= HEAD_ROWS or not any(is_numeric) or _may_repeat(top.header, columns, is_numeric):
        return None
    is_cut, columns = len(columns[0]) > rows, [column[:rows] for column in columns]
    spellings = {at: words[: int(columns[at].max()) + 1] for at, words in spellings.items()}
    parsing.format["decimal"] = "."
    first, cells = head[0].line, np.array([row.cells for row in head], "T")
    return CleanGrid(
        top.names, cells, range(first, first + rows), ".", is_cut, text, delimiter, first, columns, spellings
    )


def _columns(
    text: str, line: int, delimiter: str, is_numeric: Flags, parsing: Parsing
) -> tuple[list[Any], dict[int, list[str]]]:
    """Of the rows that are wanted and a few more. What is not clean raises a ValueError."""
    width, rows = len(is_numeric), 0
    places = {at: defaultdict[str, int](count().__next__) for at in np.flatnonzero(~is_numeric).tolist()}
    pieces: list[list[Any]] = [[] for _ in range(width)]
    for block in blocks_of(text, sum(len(above) + 1 for above in islice(lines_of(text), line - 1))):
        deadline.check()
        cells = from_json(_as_json(_unquoted(block, delimiter), delimiter, is_numeric))
        for at, column in enumerate(pieces):
            found = cells[at::width]
            if at in places:
                column.append(np.fromiter(map(places[at].__getitem__, map(str.strip, found)), np.intp))
            else:  # in a third of the time of np.array
                column.append(np.frombuffer(struct.Struct(f"{len(found)}d").pack(*found)))
        rows += len(cells) // width
        if min(rows, parsing.most or rows) * (width - 1) > parsing.limits.cells:
            raise ValueError
        if parsing.most and rows > parsing.most:
            break
    for words in places.values():
        joined = "".join(words)
        if (
            "" in words
            or any(sign in joined for sign in AWKWARD)
            or (delimiter == " " and re.search(r"\s", joined))
        ):
            raise ValueError
    columns = [np.concatenate(column) for column in pieces]
    if not all(np.isfinite(column).all() for column in columns):
        raise ValueError
    return columns, {at: list(words) for at, words in places.items()}


def _unquoted(block: str, delimiter: str) -> str:
    """R puts quotes around every word. They must enclose whole cells that would not need them."""
    if '"' not in block:
        return block
    parts = f"\n{block}\n".replace("\n", delimiter).split('"')
    inside, outside = parts[1::2], '"'.join(parts[::2])
    if not all(inside) or delimiter in "".join(inside):
        raise ValueError
    if not outside.count(delimiter + '"') == outside.count('"' + delimiter) == len(inside):
        raise ValueError
    return block.replace('"', "")


def _as_json(block: str, delimiter: str, is_numeric: Flags) -> bytes | bytearray:
    """The lines `1;a` and `2;b` as [1,"a",2,"b"]."""
    raw, width, mark = bytearray(f"[{block}\n".encode()), len(is_numeric), delimiter.encode()
    if is_numeric.all():  # then all that is no part of a number may be just one line's delimiters, repeated
        frame = raw.translate(None, b"0123456789.+-eE")
        if frame == b"[" + (mark * (width - 1) + b"\n") * (len(frame) // width):
            return raw.translate(bytes.maketrans(mark + b"\n", b",,"))[:-1] + b"]"
    codes = np.frombuffer(raw, np.uint8)
    is_newline = codes == ord("\n")
    is_end = is_newline | (codes == ord(delimiter))
    if delimiter == " ":  # a run of spaces ends one cell
        is_end[2:] &= ~is_end[1:-1]
        is_end[1] = False
    newlines = np.flatnonzero(is_newline)
    ends = np.flatnonzero(is_end).reshape(len(newlines), width)
    last_signs = codes[ends[:, is_numeric] - 1]  # digits, unlike those of true, NaN and [1]
    if (
        any(sign in block for sign in "\\" + "," * (delimiter != ","))
        or (ends[:, -1] > newlines).any()  # each line must have its own cells
        or (ends[1:, 0] <= newlines[:-1]).any()
        or ((last_signs < ord("0")) | (last_signs > ord("9"))).any()
    ):
        raise ValueError
    codes[newlines] = ord(" ")
    codes[ends] = ord(",")
    codes[ends[-1, -1]] = ord("]")
    if is_numeric.all():
        return raw
    starts = np.append(0, ends.flat[:-1]).reshape(ends.shape) + 1
    return np.insert(codes, np.stack([starts, ends], 2)[:, ~is_numeric].ravel(), ord('"')).tobytes()


def _may_repeat(header: Row | None, columns: list[Any], is_numeric: list[bool]) -> bool:
    """Could a row be the header once more, as it can where the names are numbers?"""
    if not header:
        return False
    pairs = zip(header.cells, columns, is_numeric, strict=False)
    return bool(
        np.all([column == parse_number(name) for name, column, counts in pairs if counts], axis=0).any()
    )
