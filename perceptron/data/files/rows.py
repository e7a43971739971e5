"""Splitting lines into rows of cells, once the delimiter is known."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...errors import refuse

HEAD_ROWS = 200  # from which a file's format, delimiter and header are judged
# A spreadsheet's #N/A or #DIV/0! begins a row, and so does a column named "#".
COMMENT = re.compile(r"\s*(?!#N/A|#[A-Z/0]+[!?]|#[,;\t])(#|%|//)+")


class Row(NamedTuple):
    line: int
    cells: list[str]


def split_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """The rows that are neither empty nor comments."""
    kept = ("" if COMMENT.match(line) else line for line in lines)
    if delimiter == " ":
        yield from (Row(n, cells) for n, line in enumerate(kept, 1) if (cells := _split_at_spaces(line)))
        return
    reader = csv.reader((line + "\n" for line in kept), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line + 20 or "".join(cells).count("\n") > reader.line_num - line:
                raise csv.Error
            if any(cells := [cell.strip() for cell in cells]):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise refuse("open_quote", "file", line=line) from None


def _split_at_spaces(line: str) -> list[str]:
    line = line.partition(" # ")[0]
    return [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', line)] if '"' in line else line.split()
