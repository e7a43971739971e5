"""From a file's bytes to numbered lines, and from lines to rows of cells."""

import bz2
import csv
import gzip
import math
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, Any, NamedTuple

from charset_normalizer import from_bytes

from ...errors import refuse
from .notation import is_number
from .options import Limits

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb18030", "cp1252"]
DELIMITERS = "\t;,，| "  # where two fit equally well, the earlier is meant
UNPACKERS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open}
SAMPLE = 200  # lines from which the form of a file is judged
# A spreadsheet's #N/A or #DIV/0! begins a row, and so does a column named "#".
COMMENT = re.compile(r"\s*(?!#N/A|#[A-Z/0]+[!?]|#[,;\t])(#|%|//)+")


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_lines(file: IO[bytes], most: int | None, limits: Limits) -> tuple[list[str], bool]:
    """At least the first `most` lines, unpacked, and whether they are all that the file has."""
    magic = file.read(3)
    file.seek(0)
    stream = UNPACKERS[magic](file) if magic in UNPACKERS else file
    data, count = bytearray(), 0
    try:
        while (chunk := stream.read(2**20)) and (most is None or count <= most):
            data += chunk
            count += max(chunk.count(b"\n"), chunk.count(b"\r"))
            limits.check_bytes(len(data))
    except (OSError, EOFError, zlib.error):
        raise refuse("damaged_archive", "file") from None
    if chunk:  # cut at the end of a line, which in UTF-16 is two bytes long
        end = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
        del data[end + (end % 2 and data[end : end + 1] == b"\0") :]
    # Tables hold too few words for its statistics, which would rank Windows-1252 above valid UTF-8.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    matches = [match for match in readings if "\0" not in str(match)]
    if not matches:
        raise refuse("not_text", "file")
    text = str(min(matches, key=lambda match: match.encoding != "utf_8"))
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    limits.check_cells(text.count("\n") // 2, 1)  # every other line may be empty
    return text.split("\n"), not chunk


def split(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """The rows that are neither empty nor comments."""
    kept = ("" if COMMENT.match(line) else line for line in lines)
    if delimiter == " ":
        yield from (Row(n, cells) for n, line in enumerate(kept, 1) if (cells := _words(line)))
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


def _words(line: str) -> list[str]:
    line = line.partition(" # ")[0]
    return [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', line)] if '"' in line else line.split()


def find_delimiter(lines: list[str]) -> str:
    """The delimiter under which the most lines look like samples."""
    sample = [line[:2000] for line in lines[: 10 * SAMPLE] if line.strip() and not COMMENT.match(line)][
        :SAMPLE
    ]

    return max(DELIMITERS, key=lambda delimiter: sum(_fit(line, delimiter) for line in sample))


def _fit(line: str, delimiter: str) -> float:
    """1 if the line splits into a sample, a little less if spaces must split it further, and otherwise 0."""
    cells = (
        line.split()
        if delimiter == " "
        else next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    )
    cells = [cell.strip(' "') for cell in cells if cell.strip()]
    if len(cells) < 2 or any(_are_numbers(cell) for cell in cells):
        return 0
    if any(map(_is_spaced, cells)):
        return 1 if delimiter == "\t" else 0.9
    return any(map(is_number, cells))


def _are_numbers(cell: str) -> bool:
    """Is it several numbers that another delimiter would split?"""
    pieces = re.split("[\t;,]", cell)
    return (
        not is_number(cell)
        and len(pieces) > 1
        and all(is_number(piece) or _is_spaced(piece) for piece in pieces)
    )


def _is_spaced(cell: str) -> bool:
    """Is it several numbers with spaces between? 1 234,5 is one, as the French write it."""
    pieces = cell.strip().split(" ")
    return (
        len(pieces) > 1
        and all(map(is_number, filter(None, pieces)))
        and not ("," in cell and is_number(cell))
    )


def unpacked(rows: Iterator[Row], delimiter: str) -> tuple[Iterator[Row], str]:
    """Some courses put spaces between features and a tab before the label. A spreadsheet keeps that.

    Text of that kind is in effect split by spaces, its titles too.
    """
    head = list(islice(rows, SAMPLE))
    if 2 * sum(any(map(_is_spaced, row.cells[:100])) for row in head) <= len(head):
        return chain(head, rows), delimiter
    return (
        Row(line, [word for cell in cells for word in cell.split() or [""]])
        for line, cells in chain(head, rows)
    ), delimiter and " "
