"""Rows of cells from an xlsx workbook."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from ... import deadline
from ...catalogue import say
from ...errors import InputError, refuse
from .number_formats import DECIMAL_OR_THOUSANDS
from .options import Limits
from .parsing import Parsing
from .rows import HEAD_ROWS, Row
from .workbook_parts import Parts, unpack
from .workbook_size import check_size

MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is the old .xls, which is refused by name
ERROR_TYPE = re.compile(rb"""t=(["'])e\1(?=[^<>]*>)""")


class Sheet(NamedTuple):
    rows: list[list[Any]]
    is_cut: bool
    size: float
    """About how many rows of the whole sheet hold numbers."""


def read_workbook(file: IO[bytes], parsing: Parsing) -> Iterator[Row]:
    """More of the sheet is unpacked whenever its rows run out."""
    wanted, chosen, done = parsing.most and parsing.most + HEAD_ROWS, None, 0
    mark = parsing.options.decimal or "."
    while True:
        sheets = _visible_sheets(file, wanted, parsing.limits)
        if chosen := chosen or _choose(sheets, parsing.notices):
            for line, values in enumerate(sheets[chosen].rows[done:], done + 1):
                if any(cells := [_text(value, mark) for value in values]):
                    yield Row(line, cells)
            done = len(sheets[chosen].rows)
        if not any(sheet.is_cut for name, sheet in sheets.items() if chosen in (name, None)):
            return
        wanted = wanted and 4 * wanted


def _choose(sheets: dict[str, Sheet], notices: list[str]) -> str | None:
    """The first sheet that holds a fair share of the numbers, which passes over a cover sheet."""
    filled = {name: sheet.size for name, sheet in sheets.items() if sheet.rows}
    chosen = next((name for name, size in filled.items() if 5 * size >= max(filled.values())), None)
    if len(filled) > 1:
        notices.append(say("table.sheet", name=chosen))
    return chosen


def _visible_sheets(file: IO[bytes], most: int | None, limits: Limits) -> dict[str, Sheet]:
    try:
        parts = unpack(file, most, limits)
        check_size(parts, limits)
        book, cut, sheets = CalamineWorkbook.from_filelike(_packed(parts)), parts.cut_sheets(), {}
        for name in (
            sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible
        ):
            rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            size = sum(float in map(type, row) for row in rows) * cut.get(name, 1)
            sheets[name] = Sheet(rows, name in cut, size)
    except (InputError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a damaged archive fails in a dozen ways, and calamine's panic is no Exception
        raise refuse("not_a_workbook", "file") from None
    deadline.check()
    return sheets


def _packed(parts: Parts) -> IO[bytes]:
    """calamine gives an error such as #DIV/0! as an empty cell, so such cells are marked as text."""
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, content in parts.contents.items():
            archive.writestr(
                name, ERROR_TYPE.sub(b't="str"', content) if b"sheetData" in content else content
            )
    copy.seek(0)
    return copy


def _text(cell: object, mark: str) -> str:
    if not isinstance(cell, float):
        return str(cell).strip()
    text = repr(cell).removesuffix(".0").replace(".", mark)
    # A true number is never taken for thousands.
    return text + "0" if DECIMAL_OR_THOUSANDS.fullmatch(text) else text
