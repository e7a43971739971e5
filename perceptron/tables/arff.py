"""Weka's ARFF: an @attribute line names each column, and the rows follow @data."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ..errors import quoted, refuse
from .columns import Source
from .options import Reading
from .rows import Row

QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
ATTRIBUTE = re.compile(rf"@attribute\s+({QUOTED}|[^\s{{]+)\s*(\S+)", re.I)
PIECE = re.compile(rf"{QUOTED}|%.*|,|[^\s,%]+")
WEIGHT = re.compile(r",? *\{ *[\d.]+ *\}(?= *(%|$))")


def is_arff(head: list[str]) -> bool:
    return bool(head and re.match(r"\s*@(relation|attribute)(\s|$)", head[0], re.I))


def read_arff(lines: Iterable[str], reading: Reading) -> Source:
    numbered = ((n, line.strip()) for n, line in enumerate(lines, 1) if line.strip())
    names: list[str] = []
    categories = []
    for n, line in numbered:
        if line.lower().startswith("@data") and names:
            break
        if (attribute := ATTRIBUTE.match(line)) and attribute[2].lower() != "relational":
            if attribute[2].startswith("{") and line.count(",") > 1:  # two categories do no harm as numbers
                categories.append(len(names))
            names.append(_unquoted(attribute[1]))
        elif not re.match(r"@(relation|inputs?|outputs?)\b", line, re.I):  # the last two are KEEL's
            raise refuse("arff_heading", "file", line=n, value=quoted(line))
    return Source(names, max(1, len(names)), _rows(numbered, len(names), reading), ",", categories=categories)


def _rows(numbered: Iterator[tuple[int, str]], width: int, reading: Reading) -> Iterator[Row]:
    for n, written in numbered:
        if written.startswith("{"):
            raise refuse("sparse_arff", "file", line=n)
        if (line := WEIGHT.sub("", written) if "{" in written else written) != written:
            reading.notify("row_weights")
        cells: list[list[str]] = [[]]
        for piece in (piece[0] for piece in islice(PIECE.finditer(line), 10 * width + 100)):
            if piece == ",":
                cells.append([])
            elif piece[0] != "%":
                cells[-1].append(_unquoted(piece))
        yield n, [" ".join(words) for words in cells] if len(cells) > 1 else cells[0]


def _unquoted(word: str) -> str:
    return re.sub(r"\\(.)", r"\1", word[1:-1]) if re.fullmatch(QUOTED, word) else word
