"""Refusing a workbook that is too large, before calamine spends the memory on it.

calamine tells a sheet's size only after it has filled the whole rectangle up to the furthest cell, and
its own cap, 100 million cells, is far above our limits. So the XML is searched first. An XML parser
takes three to four times as long as these patterns: for a million rows, most of a request's time.
"""

import re
from functools import reduce

from .options import Limits
from .workbook_parts import SHARED_TEXT_USE, SHARED_TEXTS, Parts

# <c r="CV900000">: one value there makes a rectangle of 90 million cells.
PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})0*(\d{1,18})""")
# <c> or <row> with no place follows the one before: one long row above many short ones is as bad.
UNPLACED = rb"<(?:\w+:)?%b\b(?![^<>]*\sr\s*=)"


def check_size(parts: Parts, limits: Limits) -> None:
    """calamine copies a shared text into each cell that uses it, be it 30,000 letters long."""
    _, *shared_texts = re.split(rb"<(?:\w+:)?si\b", parts.contents.get(SHARED_TEXTS, b""))
    lengths = dict(enumerate(map(len, shared_texts)))
    cells, letters = 0, 0
    for content in parts.contents.values():
        if b"sheetData" in content:
            rows, columns = _extent(content)
            limits.check_cells(rows + cells // columns, columns)
            cells += rows * columns
            letters += sum(lengths.get(int(index), 0) for index in SHARED_TEXT_USE.findall(content))
            limits.check_bytes(letters)


def _extent(sheet: bytes) -> tuple[int, int]:
    """Cells that are only formatted, and end in "/>", hold nothing and do not count."""
    places = PLACE.findall(re.sub(rb"<(?:c|row)\s[^<>]*/>", b"", sheet))
    last = max({letters.upper() for letters, _ in places}, key=lambda name: (len(name), name), default=b"")
    columns = reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, last, 0)
    cells = [place for place in places if place[0]] or places  # a cell without a place takes its row's
    rows = max((int(row) for _, row in cells), default=0)
    if (unplaced := re.compile(UNPLACED % b"c")).search(sheet):
        rows += len(re.findall(UNPLACED % b"row", sheet))
        columns += max(len(unplaced.findall(row)) for row in set(re.split(rb"</(?:\w+:)?row>", sheet)))
    return rows, max(columns, 1)
