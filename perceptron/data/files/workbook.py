"""Rows of cells from an xlsx workbook."""

from collections.abc import Iterator
from typing import IO

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from ... import deadline
from ...catalogue import say
from ...errors import InputError, refuse
from .number_formats import DECIMAL_OR_THOUSANDS
from .parsing import Parsing
from .rows import Row
from .workbook_size import checked_copy

MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is the old .xls, which is refused by name


def read_workbook(file: IO[bytes], parsing: Parsing) -> Iterator[Row]:
    """The first visible sheet that holds a fair share of the numbers, which passes over a cover sheet."""
    try:
        book = CalamineWorkbook.from_filelike(checked_copy(file, parsing.limits))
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
        parsing.notices.append(say("table.sheet", name=chosen))
    mark = parsing.options.decimal or "."
    rows = (Row(n, [_text(cell, mark) for cell in cells]) for n, cells in enumerate(sheets[chosen], 1))
    return (row for row in rows if any(row.cells))


def _text(cell: object, mark: str) -> str:
    if not isinstance(cell, float):
        return str(cell).strip()
    text = repr(cell).removesuffix(".0").replace(".", mark)
    # A true number is never taken for thousands.
    return text + "0" if DECIMAL_OR_THOUSANDS.fullmatch(text) else text
