"""Telling a file's format from its content, and opening it as that."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, takewhile
from typing import IO

from ..errors import refuse_as
from . import arff, brackets, libsvm, workbook
from .columns import Source
from .framing import find_table
from .guesses import guess
from .options import Reading
from .rows import COMMENT, HEAD_ROWS, Row, first_rows, split_rows, tidy
from .text import read_text

NOT_TABLES = {
    "json": rb"""(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*("[^"]*"|'[^']*')\s*:""",
    "npy": rb"\x93NUMPY",
    "npz": rb"(?s)PK\x03\x04.{26}[^\0/]{1,60}\.npy",
    "mat": rb"MATLAB \d\.\d MAT-file",
}


def open_table(file: IO[bytes], reading: Reading) -> Source:
    beginning = file.read(200)
    file.seek(0)
    for name, pattern in NOT_TABLES.items():
        if re.match(pattern, beginning):
            raise refuse_as("not_text", f"format_{name}", "file")
    if not beginning.startswith(workbook.MAGIC):
        return _open_text(read_text(file, reading), reading)
    head = first_rows(rows := workbook.read_workbook(file, reading))
    is_pasted_text = not any(any(cells[1:]) for _, cells in head)
    if is_pasted_text or _first_point_line(_as_text(head).split("\n"), reading) is not None:
        return _open_text(iter([_as_text(chain(head, rows))]), reading)
    kept = (row for row in chain(head, rows) if not COMMENT.match(row[1][0]) or any(row[1][1:]))
    return find_table(kept, "", _as_text(head).split("\n"), [], reading)


def _open_text(blocks: Iterator[str], reading: Reading) -> Source:
    first, filled = [], 0
    while filled <= HEAD_ROWS and (block := next(blocks, None)) is not None:
        first.append(block)
        filled += len(re.findall(r"(?m)^.*\w", COMMENT.sub("", block)))
    written, blocks = "".join(first).split("\n"), chain(first, blocks)
    comments = guess("comments", written[:HEAD_ROWS]) or COMMENT
    lines = chain.from_iterable(io.StringIO(_without(comments, block)) for block in blocks)
    head = [line[:2000] for line in written if line.strip() and not comments.match(line)][:HEAD_ROWS]
    options = reading.options
    if arff.is_arff(head):
        return arff.read_arff(lines, reading)
    if (start := _first_point_line(written, reading)) is not None:
        return brackets.read_points("".join(blocks), start, reading)
    if options.delimiter in (None, " ") and libsvm.is_libsvm(head):
        return libsvm.read_libsvm(lines)
    reading.format["delimiter"] = delimiter = options.delimiter or guess("delimiter", head, options.decimal)
    first_samples = first_rows(rows := split_rows(lines, delimiter))
    if not options.delimiter:
        brackets.refuse_cut_points(first_samples)
    return find_table(
        chain(first_samples, rows), delimiter, written, _comment_above(written, delimiter), reading
    )


def _without(comments: re.Pattern[str], block: str) -> str:
    return comments.sub("", block) if "#" in block or "%" in block or "//" in block else block


def _first_point_line(lines: list[str], reading: Reading) -> int | None:
    """With a chosen delimiter or decimal comma, (3,3) is a cell of a table."""
    return (
        None
        if reading.options.delimiter or reading.options.decimal == ","
        else brackets.first_point_line(lines)
    )


def _as_text(rows: Iterable[Row]) -> str:
    lines = {line: "\t".join(cells).rstrip() for line, cells in rows}
    return "\n".join(lines.get(n + 1, "") for n in range(max(lines, default=0)))


def _comment_above(lines: list[str], delimiter: str) -> list[str]:
    """The cells of the last comment before any other line."""
    comments = list(takewhile(bool, map(COMMENT.match, filter(str.strip, lines))))
    words = [comment[1].replace('"', "") for comment in comments[-1:] if comment]
    return next(tidy(split_rows(words, delimiter)), (0, []))[1]
