"""Telling a file's format from its content, and parsing it as that."""

from collections.abc import Iterable
from itertools import chain, islice, takewhile
from typing import IO

from . import workbook
from .arff import is_arff, read_arff
from .bracketed import first_point_line, read_bracketed, refuse_cut_points
from .delimiters import find_delimiter
from .framing import find_grid
from .grid import Grid
from .libsvm import SparseRows, is_libsvm, read_sparse
from .parsing import Parsing
from .rows import COMMENT, HEAD_ROWS, Row, split_rows
from .text_lines import lines_of, read_text


def parse_file(file: IO[bytes], parsing: Parsing) -> Grid | SparseRows:
    """The first rows, or all of them."""
    file.seek(0)
    if file.read(4) not in workbook.MAGIC:
        return _parse_text(_enough_text(file, parsing), parsing)
    rows = workbook.read_workbook(file, parsing)
    rows = chain(head := list(islice(rows, HEAD_ROWS)), rows)
    if not any(any(row.cells[1:]) for row in head) or _first_point_line(_as_text(head), parsing) is not None:
        return _parse_text(_as_text(rows), parsing)  # which was pasted into the sheet
    kept = (row for row in rows if not COMMENT.match(row.cells[0]) or any(row.cells[1:]))
    return find_grid(kept, "", "", [], parsing)


def _parse_text(text: str, parsing: Parsing) -> Grid | SparseRows:
    if is_arff(lines_of(text)):
        return read_arff(lines_of(text), parsing)
    if (start := _first_point_line(text, parsing)) is not None:
        return read_bracketed(text, start, parsing)
    if parsing.options.delimiter in (None, " ") and is_libsvm(lines_of(text)):
        return read_sparse(split_rows(lines_of(text), " "), parsing.most, parsing.limits)
    parsing.format["delimiter"] = delimiter = parsing.options.delimiter or find_delimiter(lines_of(text))
    _refuse_if_plainly_too_large(text, delimiter, parsing)
    if not parsing.options.delimiter:
        refuse_cut_points(split_rows(lines_of(text), delimiter))
    return find_grid(
        split_rows(lines_of(text), delimiter), text, delimiter, _comment_above(text, delimiter), parsing
    )


def _first_point_line(text: str, parsing: Parsing) -> int | None:
    """With a chosen delimiter or decimal comma, (3,3) is a cell of a table."""
    return (
        None
        if parsing.options.delimiter or parsing.options.decimal == ","
        else first_point_line(lines_of(text))
    )


def _as_text(rows: Iterable[Row]) -> str:
    lines = {row.line: "\t".join(row.cells).rstrip() for row in rows}
    return "\n".join(lines.get(n + 1, "") for n in range(max(lines, default=0)))


def _data_lines(text: str, most: int | None) -> list[str]:
    kept = (
        line for line in lines_of(text) if line.strip(" \t,;") and not COMMENT.match(line) and line[0] != "@"
    )
    return list(islice(kept, most))


def _enough_text(file: IO[bytes], parsing: Parsing) -> str:
    """For the rows that are wanted and one more, whatever titles, comments and gaps lie among them."""
    most = parsing.most
    wanted = most and 2 * most + HEAD_ROWS
    while True:
        parsing.notices.clear()
        text, is_all = read_text(file, wanted, parsing)
        if is_all or not most:
            return text
        if _first_point_line(text, parsing) is not None:
            wanted = None  # a point may take many lines, and the labels may come last
        elif len(_data_lines(text, most + HEAD_ROWS + 1)) > most + HEAD_ROWS:
            return text
        else:
            wanted = 4 * text.count("\n") + 4


def _refuse_if_plainly_too_large(text: str, delimiter: str, parsing: Parsing) -> None:
    """Refuse at once what is plainly too large. Counting exactly would take as long as reading."""
    if len(text) > parsing.limits.cells and (lines := _data_lines(text, HEAD_ROWS)):
        middle = lines[len(lines) // 2]
        cells = len(middle.split()) if delimiter == " " else middle.count(delimiter) + 1
        features = 1 if '"' in middle else cells - 1
        if text.count("\n") * features + features > parsing.limits.cells:
            rows = len(_data_lines(text, parsing.most and parsing.most + 5)) - 5
            parsing.limits.check_cells(max(rows, 1), features)


def _comment_above(text: str, delimiter: str) -> list[str]:
    """The cells of the comment just above the rows, where NumPy writes a header."""
    comments = list(takewhile(COMMENT.match, filter(str.strip, lines_of(text))))[-1:]
    rows = split_rows([COMMENT.sub("", line, 1).replace('"', "") for line in comments], delimiter)
    return next(rows, Row(0, [])).cells
