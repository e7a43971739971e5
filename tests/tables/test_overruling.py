"""The encoding, delimiter, header and decimal mark: guessed, reported, and chosen."""

import gzip
import io
from contextlib import suppress

import pytest

from perceptron import InputError, read_table
from perceptron.tables.options import Options, Reading
from perceptron.tables.table import read_file

from .test_formats import BODY, CSV, FORMATS, ROWS, X, Y, workbook


def format_of(content):
    reading = Reading(Options())
    with suppress(InputError):
        read_file(io.BytesIO(content.encode() if isinstance(content, str) else content), reading)
    return reading.format


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("GBK", "密度,含糖率"), ("Big5", "長度,寬度"), ("Shift-JIS", "長さ,はば"), ("cp1251", "длина,вес")]
    + [(code, "上,é") for code in ["utf-16", "utf-16-be", "utf-32", "utf-8-sig"]],
)
def test_a_chosen_encoding_needs_no_notice(read, encoding, names):
    table = read(f"{names},label\n{BODY}".encode(encoding), encoding=encoding)
    assert (table.columns, table.x.tolist(), table.notices) == (names.split(","), X, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "gbk"])
@pytest.mark.parametrize("shift", range(4))
def test_the_start_of_a_file_may_end_within_a_character(read, encoding, shift):
    content = "a" * shift + "a,label\n" + f"1,{'上' * 50}\n2,{'下' * 50}\n" * 12_000
    for options in [{}, {"encoding": encoding}]:
        assert read(gzip.compress(content.encode(encoding)), rows=2, **options).x.tolist() == [[1], [2]]


@pytest.mark.parametrize(
    "names", ["a,b", "x1,ŷ", "ÀÉÎ,ÖÜÅ", "durée,été", "θ²,µm", "密度,重量", "вес,длина", "x²,°C", "çöü,ñ"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sure_encoding_needs_no_notice(read, names, encoding):
    table = read(f"{names},label\n{BODY}".encode(encoding))
    assert (table.columns, table.notices) == (names.split(","), [])


def test_an_open_text_file_never_meets_the_detector(monkeypatch):
    monkeypatch.delattr("chardet.detect")
    assert read_table(io.StringIO("密度,¼ȡ,label\n" + BODY), encoding="big5").columns == ["密度", "¼ȡ"]


def test_bytes_that_do_not_fit_are_found_by_their_line(read):
    with pytest.raises(InputError, match="Line 5 is not text in the encoding utf-8"):
        read((CSV + "1,2,是").encode("gbk"), encoding="UTF8")


@pytest.mark.parametrize(
    ("name", "value"),
    [("encoding", value) for value in ["klingon", "zip", "rot13", "punycode", "undefined", "", "a\0", 8]]
    + [("delimiter", value) for value in ["", ";;", "a", '"', "\n", "."]]
    + [("header", "perhaps"), ("decimal", ";")],
)
def test_a_wrong_value_is_refused_by_name(name, value):
    with pytest.raises(InputError) as refusal:
        Options(**{name: value})
    assert (refusal.value.code, refusal.value.field) == (f"bad_{name}", name)


@pytest.mark.parametrize(
    ("content", "options", "columns", "x"),
    [
        ("1:2:1\n3:4:-1", {"delimiter": ":"}, ["x1", "x2"], [[1, 2], [3, 4]]),
        ("1,5 1\n2,5 -1", {"delimiter": "comma"}, ["x1", "x2"], [[1, 5], [2, 5]]),
        ("7,8,9\n1,2,1\n3,4,-1", {"header": "yes"}, ["7", "8"], [[1, 2], [3, 4]]),
        ("Title\na,b,y\n1,2,1\n3,4,-1", {"header": True}, ["a", "b"], [[1, 2], [3, 4]]),
        ("0,1,2\n5,6,3\n7,8,3", {"header": "false", "label": 2}, ["x1", "x2"], [[0, 1], [5, 6], [7, 8]]),
        ('"1,234",1\n"5,678",-1', {"decimal": "."}, ["x1"], [[1234], [5678]]),
        ('"1,234",1\n"5,678",-1', {"decimal": ","}, ["x1"], [[1.234], [5.678]]),
        ("1.234;1\n5.678;-1", {"decimal": ","}, ["x1"], [[1234], [5678]]),
        (workbook(ROWS), {"decimal": ","}, ["a", "b"], X),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_guess_can_be_overruled(read, content, options, columns, x):
    table = read(content, **options)
    assert (table.columns, table.x.tolist()) == (columns, x)


@pytest.mark.parametrize("form", FORMATS)
def test_choosing_what_was_guessed_changes_nothing(read, form):
    columns, chosen = read(FORMATS[form]).columns, read(FORMATS[form], **format_of(FORMATS[form]))
    assert (chosen.columns, chosen.x.tolist(), chosen.y.tolist()) == (columns, X, Y)


def test_the_format_is_reported_as_far_as_it_is_known():
    ragged = "Größe;b;y\n1;2;1\n3;4\n5;6;1".encode("cp1252")
    assert format_of(ragged) == {"encoding": "cp1252", "delimiter": ";", "header": True}
    assert format_of(workbook(ROWS)) == {"header": True, "decimal": "."}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("nuls", [1, 2, 500])
def test_a_nul_is_found_by_its_line(read, encoding, nuls):
    with pytest.raises(InputError, match="Line 3 holds a NUL"):
        read(("密度" + CSV.replace(",3,", ",3" + "\0" * nuls + ",")).encode(encoding))
