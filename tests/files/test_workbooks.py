"""The first rows of a long workbook, cells with errors, and damage."""

import io
import zipfile

import pytest

from perceptron import InputError
from perceptron.data.files import workbook as reader
from perceptron.data.files.options import Limits, Options
from perceptron.data.files.table import Reading

from .. import oversized
from .test_formats import ROWS, workbook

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


def test_only_the_first_rows_and_their_texts_are_unpacked():
    texts = b"</t></si><si><t>".join(b"no%d" % n for n in range(100_000))
    row = b'<row><c t="s"><v>%d</v></c><c><v>0.5</v></c><c><v>1</v></c></row>'
    book = oversized.workbook(b"".join(row % n for n in range(100_000)), shared=texts)
    reading = Reading(io.BytesIO(book), Options(rows=3), Limits(bytes=2**20))
    assert reading.table().x.tolist() == [[0.5]] * 3
    assert reading.survey["columns"][0]["cells"] == ["no0", "no1", "no2"]


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#REF!", "#NAME?", "#VALUE!"])
@pytest.mark.parametrize("column", [0, 1])
def test_an_error_cell_is_named(read, error, column):
    row = [5, 1]
    row.insert(column, error)
    with pytest.raises(InputError) as refusal:
        read(workbook([*ROWS, row]))
    assert f"Line 5, column {column + 1}" in str(refusal.value)
    assert error in str(refusal.value)


def test_a_panic_is_a_refusal(read, monkeypatch):
    class Panicking:
        def from_filelike(_file):
            raise type("PanicException", (BaseException,), {})

    monkeypatch.setattr(reader, "CalamineWorkbook", Panicking)
    with pytest.raises(InputError, match="not a readable"):
        read(workbook(ROWS))


def test_a_shared_text_that_does_not_exist_is_a_refusal(read):
    """The oldest calamine that is allowed panics at this."""
    with pytest.raises(InputError, match="not a readable"):
        read(oversized.workbook(b'<row><c t="s"><v>7</v></c></row>'))
