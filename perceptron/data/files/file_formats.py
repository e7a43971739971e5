"""Telling a file's format from its content, and parsing it as that."""

from collections.abc import Iterable
from itertools import chain, islice, takewhile
from typing import IO

from . import workbook
from .arff import is_arff, read_arff
from .bracketed import first_point_line, read_bracketed
from .delimiters import find_delimiter, split_spaced_cells
from .grid import Grid, find_grid
from .libsvm import SparseRows, is_libsvm, read_sparse
from .options import Limits
from .parsing import Parsing
from .rows import COMMENT, HEAD_ROWS, Row, split_rows
from .text_lines import read_lines


def parse_file(file: IO[bytes], parsing: Parsing) -> Grid | SparseRows:
    """The first rows, or all of them."""
    file.seek(0)
    if file.read(4) not in workbook.MAGIC:
        lines = _enough_lines(file, parsing)
    else:
        rows = workbook.read_workbook(file, parsing)
        rows = chain(head := list(islice(rows, HEAD_ROWS)), rows)
        if any(any(row.cells[1:]) for row in head) and _first_point_line(_as_lines(head), parsing) is None:
            kept = (row for row in rows if not COMMENT.match(row.cells[0]) or any(row.cells[1:]))
            return find_grid(*split_spaced_cells(kept, ""), [], parsing)
        lines = _as_lines(rows)  # text that was pasted into a sheet
    if is_arff(lines):
        return read_arff(lines, parsing)
    if (start := _first_point_line(lines, parsing)) is not None:
        return read_bracketed(lines, start, parsing)
    if parsing.options.delimiter in (None, " ") and is_libsvm(lines):
        return read_sparse(split_rows(lines, " "), parsing.most, parsing.limits)
    parsing.format["delimiter"] = delimiter = parsing.options.delimiter or find_delimiter(lines)
    _refuse_if_plainly_too_large(_data_lines(lines), delimiter, parsing.most, parsing.limits)
    rows, comment = split_rows(lines, delimiter), _comment_above(lines, delimiter)
    return find_grid(*split_spaced_cells(rows, delimiter), comment, parsing)


def _first_point_line(lines: list[str], parsing: Parsing) -> int | None:
    """With a chosen delimiter or decimal comma, (3,3) is a cell of a table."""
    return None if parsing.options.delimiter or parsing.options.decimal == "," else first_point_line(lines)


def _as_lines(rows: Iterable[Row]) -> list[str]:
    lines = {row.line: "\t".join(row.cells).rstrip() for row in rows}
    return [lines.get(n + 1, "") for n in range(max(lines, default=0))]


def _data_lines(lines: list[str]) -> list[str]:
    return [line for line in lines if line.strip(" \t,;") and not COMMENT.match(line) and line[0] != "@"]


def _enough_lines(file: IO[bytes], parsing: Parsing) -> list[str]:
    """For `most` rows and one more, whatever titles, comments and gaps lie among them."""
    most = parsing.most
    wanted = most and 2 * most + HEAD_ROWS
    while True:
        parsing.notices.clear()
        lines, is_all = read_lines(file, wanted, parsing)
        if is_all or not most:
            return lines
        if _first_point_line(lines, parsing) is not None:
            wanted = None  # a point may take many lines, and the labels may come last
        elif len(_data_lines(lines)) > most + HEAD_ROWS:
            return lines
        else:
            wanted = 4 * len(lines) + 4


def _refuse_if_plainly_too_large(lines: list[str], delimiter: str, most: int | None, limits: Limits) -> None:
    """Refuse at once what is plainly too large. Counting exactly would take as long as reading."""
    if lines:
        middle = lines[len(lines) // 2]
        features = len(middle.split()) - 1 if delimiter == " " else middle.count(delimiter)
        limits.check_cells(min(max(len(lines) - 5, 1), most or len(lines)), 1 if '"' in middle else features)


def _comment_above(lines: list[str], delimiter: str) -> list[str]:
    """The cells of the comment just above the rows, where NumPy writes a header."""
    comments = list(takewhile(COMMENT.match, filter(str.strip, lines)))[-1:]
    rows = split_rows([COMMENT.sub("", line, 1).replace('"', "") for line in comments], delimiter)
    return next(rows, Row(0, [])).cells
