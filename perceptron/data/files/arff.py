"""Weka's ARFF: an @attribute line names each column, and the rows follow @data."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ...errors import quoted, refuse
from .grid import Grid, fill_grid
from .parsing import Parsing
from .rows import COMMENT, Row

QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
ATTRIBUTE = re.compile(rf"@attribute\s+({QUOTED}|[^\s{{]+)\s*(\S+)", re.I)
PIECE = re.compile(rf"{QUOTED}|%.*|,|[^\s,%]+")


def is_arff(lines: Iterable[str]) -> bool:
    first = next((line for line in lines if line.strip() and not COMMENT.match(line)), "")
    return bool(re.match(r"\s*@(relation|attribute)(\s|$)", first, re.I))


def read_arff(lines: Iterable[str], parsing: Parsing) -> Grid:
    numbered = (
        (n, line.strip()) for n, line in enumerate(lines, 1) if line.strip() and not COMMENT.match(line)
    )
    names: list[str] = []
    for n, line in numbered:
        if line.lower().startswith("@data") and names:
            break
        if (attribute := ATTRIBUTE.match(line)) and attribute[2].lower() != "relational":
            names.append(_unquoted(attribute[1]))
        elif not re.match(r"@(relation|inputs?|outputs?)\b", line, re.I):  # the last two are KEEL's
            raise refuse("arff_heading", "file", line=n, value=quoted(line))
    return fill_grid(_rows(numbered, len(names)), names, len(names), [], ",", parsing)


def _rows(numbered: Iterator[tuple[int, str]], width: int) -> Iterator[Row]:
    for n, line in numbered:
        if line.startswith("{"):
            raise refuse("sparse_arff", "file", line=n)
        pieces = [piece[0] for piece in islice(PIECE.finditer(line), 10 * width + 100) if piece[0][0] != "%"]
        cells: list[list[str]] = [[]]
        for piece in pieces:
            if piece == ",":
                cells.append([])
            else:
                cells[-1].append(_unquoted(piece))
        yield Row(n, [" ".join(words) for words in cells] if len(cells) > 1 else cells[0])


def _unquoted(word: str) -> str:
    return re.sub(r"\\(.)", r"\1", word[1:-1]) if re.fullmatch(QUOTED, word) else word
