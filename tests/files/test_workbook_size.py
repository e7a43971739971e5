"""Small workbooks that would fill the memory are refused before calamine opens them."""

import io
import zipfile

import pytest

from perceptron import InputError
from perceptron.data.files.options import Limits
from perceptron.data.files.workbook_parts import unpack
from perceptron.data.files.workbook_size import check_size

from .test_formats import ROWS, X, workbook

CELL = b"<c><v>1</v></c>"


def with_rows(rows, shared=b""):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as old, zipfile.ZipFile(file, "w") as new:
        members = {name: old.read(name) for name in old.namelist()}
        sheet = "xl/worksheets/sheet2.xml"
        members[sheet] = members[sheet].replace(b"</sheetData>", rows + b"</sheetData>")
        if shared:
            members["xl/sharedStrings.xml"] = b"<sst><si><t>a</t></si><si><t>%b</t></si></sst>" % shared
        for name, content in members.items():
            new.writestr(name, content)
    return file


def check(file, limits):
    check_size(unpack(file, None, limits), limits)


def test_a_far_cell_is_refused():
    with pytest.raises(InputError, match="900,000 × 100"):
        check(with_rows(b'<row r="900000"><c r="CV900000"><v>1</v></c></row>'), Limits())


def test_a_far_cell_that_is_only_formatted_does_not_count(read):
    assert read(with_rows(b'<row r="900000"><c r="CV900000" s="0"/></row>').getvalue()).x.tolist() == X


def test_cells_without_places_are_counted():
    file = with_rows(b"<row>%b</row>" % (CELL * 100) + b"<row>%b</row>" % CELL * 100)
    with pytest.raises(InputError, match="105 × 103"):
        check(file, Limits(cells=10_000))


def test_a_shared_text_counts_each_time_it_is_used():
    def using(index):
        return with_rows(b'<row><c t="s"><v>%d</v></c></row>' % index * 100, shared=b"a" * 30_000)

    check(using(0), Limits(bytes=2**20))
    with pytest.raises(InputError) as refusal:
        check(using(1), Limits(bytes=2**20))
    assert refusal.value.code == "file_too_large"
