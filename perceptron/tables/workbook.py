"""Rows of cells from an xlsx workbook."""

import re
import zipfile
from collections.abc import Iterator
from functools import reduce
from typing import IO, Any

from ..errors import InputError, refuse, refuse_as
from .numbers import DECIMAL_OR_THOUSANDS
from .options import Limits, Reading
from .rows import Row, tidy

MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is the old .xls, which is refused by name
SHARED = "xl/sharedStrings.xml"
# <c r="B7">, but not <c r="B7"/>, which is only formatted.
FILLED_CELL = re.compile(rb""" r=["']([A-Z]{1,3})(\d{1,9})["'][^<>/]*>""")
SHARED_TEXT = re.compile(rb""" t=["']s["'][^<>]*><[\w:]+>(\d{1,9})""")  # <c t="s"><v>0</v> uses text 0


def read_workbook(file: IO[bytes], reading: Reading) -> Iterator[Row]:
    """The first visible sheet that holds a fair share of the numbers, which passes over a cover sheet."""
    sheets = {name: rows for name, rows in _visible_sheets(file, reading.limits).items() if rows}
    sizes = {
        name: sum(float in map(type, row) for row in rows) for name, rows in sheets.items() if len(sheets) > 1
    }
    chosen = next((name for name in sheets if not sizes or 5 * sizes[name] >= max(sizes.values())), "")
    if len(sheets) > 1:
        reading.notify("sheet", name=chosen)
    mark = reading.options.decimal or "."
    return tidy(
        (line, [_text(cell, mark) for cell in row]) for line, row in enumerate(sheets.get(chosen, []), 1)
    )


def _visible_sheets(file: IO[bytes], limits: Limits) -> dict[str, list[list[Any]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum  # large, and seldom needed

    try:
        _refuse_if_too_large(zipfile.ZipFile(file), limits)
        file.seek(0)
        book = CalamineWorkbook.from_filelike(file)
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        return {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (InputError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a damaged archive fails in a dozen ways, and calamine's panic is no Exception
        raise refuse("not_a_workbook", "file") from None


def _refuse_if_too_large(archive: zipfile.ZipFile, limits: Limits) -> None:
    """calamine reads a whole sheet before it tells its size, and a small file can make it fill the memory.

    One value in CV900000 makes a rectangle of 90 million cells, or 3 GB. So does one long row above many
    short ones. And a text of 30,000 letters is copied into each of the 100,000 cells that may share it.
    A million short rows fit the memory, but take seconds to read.
    """
    archive.getinfo("xl/workbook.xml")
    if sum(member.file_size for member in archive.infolist()) > limits.bytes:
        raise refuse_as("file_too_large", "workbook_too_large", "file", limit=f"{limits.bytes >> 20:,}")
    shared = archive.read(SHARED) if SHARED in archive.namelist() else b""
    lengths = dict(enumerate(map(len, re.split(rb"<(?:\w+:)?si\b", shared)[1:])))
    cells = letters = 0
    for sheet in (
        archive.read(name) for name in archive.namelist() if re.match(r"xl/worksheets/[^/]+$", name)
    ):
        if sheet.count(b"</row>") > limits.workbook_rows:
            raise refuse_as(
                "too_many_samples", "workbook_too_long", "file", limit=f"{limits.workbook_rows:,}"
            )
        places, rows = FILLED_CELL.findall(sheet), re.split(rb"</(?:\w+:)?row>", sheet)[:-1]
        longest_row = len(re.findall(rb"</(?:\w+:)?c>", max(rows, key=len, default=b"")))
        width = max([longest_row, *map(_column_number, {column for column, _ in places})])
        cells += width * max((int(row) for _, row in places), default=len(rows))
        letters += sum(lengths.get(int(index), 0) for index in SHARED_TEXT.findall(sheet))
        if cells > limits.cells:
            raise refuse_as("file_too_wide", "workbook_too_wide", "file", limit=f"{limits.cells:,}")
        limits.check_bytes(letters)


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters, 0)


def _text(cell: object, mark: str) -> str:
    if not isinstance(cell, float):
        return str(cell)
    text = repr(cell).removesuffix(".0").replace(".", mark)
    return text + "0" if DECIMAL_OR_THOUSANDS.fullmatch(text) else text  # a true number is never thousands
