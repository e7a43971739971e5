"""The first rows of a long workbook, cells with errors, damage, and workbooks that would fill the memory."""

import io
import zipfile

import pytest

from perceptron import InputError
from perceptron.tables.options import Limits, Options, Reading
from perceptron.tables.table import read_file

from .. import oversized
from .test_formats import ROWS, X, workbook

LONG = [["name", "a", "kind"], *([f"no{n}", n + 0.5, "yes" if n % 3 else "no"] for n in range(3000))]


def rewritten(book, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(file, "w") as target:
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize(
    "book",
    [
        workbook(LONG),
        workbook(
            [[n + 0.25, 1] for n in range(100)], LONG
        ),  # a summary, longer than the rows that are asked for
        workbook([LONG[0], *[["# later"]] * 900, *LONG[1:]]),
        workbook([*[[""]] * 900, *LONG]),
        rewritten(workbook(LONG), b'<dimension ref="A1:C3001"', b'<dimension ref="A1:A2"'),
    ],
    ids=["plain", "after a summary", "after comments", "after blank rows", "false dimensions"],
)
@pytest.mark.parametrize("rows", [5, 2799, 2800, 3000])
def test_the_first_rows_are_those_of_the_whole(read, book, rows):
    table = read(book, rows=rows)
    assert table.x.tolist() == [row[1:2] for row in LONG[1 : rows + 1]]
    assert table.y.tolist() == [1 if n % 3 else -1 for n in range(rows)]
    assert any("Kept the first" in notice for notice in table.notices) == (rows < 3000)


CELL = b"<c><v>1</v></c>"


@pytest.mark.parametrize(
    ("book", "code"),
    [
        (oversized.workbook(furthest="CV900"), "file_too_wide"),
        (oversized.workbook(b"<row>%b</row>" % (CELL * 200), oversized.ROW * 100), "file_too_wide"),
        (
            oversized.workbook(b'<row><c t="s"><v>0</v></c></row>' * 100, shared=b"a" * 30_000),
            "file_too_large",
        ),
        (oversized.workbook(b" " * 2**20), "file_too_large"),
    ],
    ids=["a far cell", "a long row above short ones", "a shared text", "packed air"],
)
def test_a_workbook_past_the_limits_is_refused_before_it_is_opened(monkeypatch, book, code):
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(InputError) as refusal:
        read_file(io.BytesIO(book), Reading(Options(), Limits(bytes=2**20, cells=10_000)))
    assert refusal.value.code == code


def test_a_far_cell_that_is_only_formatted_does_not_count(read):
    far = b'</row><row r="900000"><c r="CV900000" s="0"/></row></sheetData>'
    assert read(rewritten(workbook(ROWS), b"</row></sheetData>", far)).x.tolist() == X


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#REF!", "#NAME?", "#VALUE!"])
@pytest.mark.parametrize("column", [0, 1])
def test_an_error_cell_is_a_missing_value(read, error, column):
    row = [5, 1]
    row.insert(column, error)
    with pytest.raises(InputError) as refusal:
        read(workbook([*ROWS, row]))
    assert f"Line 5, column {column + 1}" in str(refusal.value)


def test_a_panic_is_a_refusal(read, monkeypatch):
    class Panicking:
        def from_filelike(_file):
            raise type("PanicException", (BaseException,), {})

    monkeypatch.setattr("python_calamine.CalamineWorkbook", Panicking)
    with pytest.raises(InputError, match="not a readable"):
        read(workbook(ROWS))


def test_a_shared_text_that_does_not_exist_is_a_refusal(read):
    """The oldest calamine that is allowed panics at this."""
    with pytest.raises(InputError, match="not a readable"):
        read(oversized.workbook(b'<row><c t="s"><v>7</v></c></row>'))
