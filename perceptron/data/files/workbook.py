"""Rows of cells from an xlsx workbook."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import reduce
from typing import IO

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from ... import deadline
from ...catalogue import say
from ...errors import InputError, refuse
from .notation import AMBIGUOUS
from .options import Limits
from .source import Row

MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is the old .xls, which is refused by name
PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})0*(\d{1,18})""")
UNPLACED = rb"<(?:\w+:)?%b\b(?![^<>]*\sr\s*=)"  # a row or a cell that simply follows the one before
SHARED = re.compile(rb"""t\s*=\s*["']s["'][^<>]*>\s*<[\w:]+>\s*0*(\d{1,9})""")


def read_workbook(file: IO[bytes], limits: Limits, notices: list[str]) -> Iterator[Row]:
    """The first visible sheet that holds a fair share of the numbers, which passes over a cover sheet."""
    try:
        book = CalamineWorkbook.from_filelike(_checked_copy(file, limits))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (InputError, MemoryError):
        raise
    except Exception:  # a damaged archive fails in a dozen ways
        raise refuse("not_a_workbook", "file") from None
    deadline.check()
    sizes = {
        name: sum(any(isinstance(cell, float) for cell in row) for row in rows)
        for name, rows in sheets.items()
    }
    chosen = next((name for name in names if sheets[name] and 5 * sizes[name] >= max(sizes.values())), None)
    if chosen is None:
        return iter([])
    if sum(map(bool, sheets.values())) > 1:
        notices.append(say("table.sheet", name=chosen))
    rows = (Row(n, [_text(cell) for cell in cells]) for n, cells in enumerate(sheets[chosen], 1))
    return (row for row in rows if any(row.cells))


def _checked_copy(file: IO[bytes], limits: Limits) -> IO[bytes]:
    """calamine fills the whole rectangle up to the furthest cell, and copies shared text into each cell."""
    with zipfile.ZipFile(file) as archive:
        limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        archive.getinfo("xl/workbook.xml")
        # Reading no more than the size that a member declares makes the check above hold.
        members = {info.filename: archive.open(info).read(info.file_size) for info in archive.infolist()}
    texts = dict(
        enumerate(map(len, re.split(rb"<(?:\w+:)?si\b", members.get("xl/sharedStrings.xml", b""))), -1)
    )
    copy, cells, letters = io.BytesIO(), 0, 0
    with zipfile.ZipFile(copy, "w") as plain:
        for name, content in members.items():
            if b"sheetData" in content:
                rows, columns = _extent(content)
                limits.check_cells(rows + cells // columns, columns)
                cells += rows * columns
                letters += sum(texts.get(int(index), 0) for index in SHARED.findall(content))
                limits.check_bytes(letters)
            plain.writestr(name, content)
    copy.seek(0)
    return copy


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


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell).strip()
    text = repr(cell).removesuffix(".0")
    return text + "0" if AMBIGUOUS.fullmatch(text) else text  # a true number is never taken for thousands
