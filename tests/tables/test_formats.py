"""One table, in the ways that people and programs save it."""

import bz2
import gzip
import io

import openpyxl
import pytest

from perceptron import InputError

X, Y = [[0.5, -1.25], [1234.5, 3], [-0.125, 2]], [1, -1, 1]
BODY = "0.5,-1.25,1\n1234.5,3,-1\n-0.125,2,1\n"
CSV = "a,b,label\n" + BODY
ROWS = [["a", "b", "label"], *([*row, label] for row, label in zip(X, Y, strict=True))]


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


FORMATS = {
    "no header": BODY,
    "spaces then a tab": "0.5 -1.25\t1\n1234.5 3\t-1\n-0.125 2\t1",
    "the same through a spreadsheet": "0.5 -1.25,1\n1234.5 3,-1\n-0.125 2,1",
    "the same under a title": "Data for homework one\t\n\t\n0.5 -1.25\t1\n1234.5 3\t-1\n-0.125 2\t1",
    "aligned exponents": "  5.0e-001 -1.25e+000  1.0e+000\n 1.2345e3   3.  -1.0\n\n -.125 +2 +1\n",
    "old Mac": CSV.replace("\n", "\r"),
    "doubled returns": CSV.replace("\n", "\r\r\n"),
    "comma and space": CSV.replace(",", ", "),
    "full-width commas": CSV.replace(",", "，"),
    "decimal commas": "sep=;\na;b;label\n0,5;-1,25;1\n1.234,5;3;-1\n-0,125;2;1\n;;\n",
    "French": "0,5;-1,25;1\n1 234,5;3;-1\n-0,125;2;1\n",
    "spaced thousands and tabs": "0.5\t-1.25\t1\n1 234.5\t3\t-1\n-0.125\t2\t1\n",
    "a comma in the class": "0.5 -1.25 red,round\n1234.5 3 blue,flat\n-0.125 2 red,round\n",
    "decimal commas and tabs": BODY.replace(",", "\t").replace(".", ","),
    "decimal commas and spaces": BODY.replace(",", " ").replace(".", ","),
    "quoted decimal commas": '"0,5","-1,25",1\n"1234,5",3,-1\n"-0,125",2,1',
    "as displayed": '50%,(1.25),TRUE\n"$1,234.50",３,FALSE\n−0.125,2.00,true',
    "trailing commas": CSV.replace("\n", ",,\n"),
    "titles and notes": "Homework 1,,\nExported, 2024\n,,\n" + CSV + "\nSource: made up,,\n",
    "title over spaces": "Homework 1 data\n" + CSV.replace(",", " "),
    "units": "a,b,label\ncm,kg,\n" + BODY,
    "comments": "# it's \"new\n% more\n" + CSV + "#9,9,1\n",
    "header repeated": "a,b,label\n0.5,-1.25,1\na,b,label\n1234.5,3,-1\n-0.125,2,1\n",
    "savetxt": "# label a b\n1 0.5 -1.25\n0 1234.5 3 # odd\n1 -0.125 2\n",
    "pandas": ",0,1,2\n0,0.5,-1.25,1\n1,1234.5,3,-1\n2,-0.125,2,1\n",
    "pandas, no index": "0,1,2\n" + BODY,
    "R": '"a b" "c" "y"\n"1" 0.5 -1.25 1\n"2" 1234.5 3 -1\n"3" -0.125 2 1\n',
    "years as names": "2019,2020,class\n" + BODY,
    "numbered": "#,a,b,ok\n1,0.5,-1.25,Yes\n2,1234.5,3,no\n3,-0.125,2,yes\n",
    "remarks": 'a,b,ok,note\n0.5,-1.25,+,\n1234.5,3,-,"two\nlines"\n-0.125,2,+,\n',
    "one remark for all": "a,b,ok,note\n0.5,-1.25,1,seen\n1234.5,3,0,seen\n-0.125,2,1,seen\n",
    "y as a coordinate": "x,y,colour\n0.5,-1.25,red\n1234.5,3,blue\n-0.125,2,red\n",
    "LIBSVM": "+1 1:0.5 2:-1.25 \n-1 2:3 1:1234.5 # odd\n1 qid:1 1:-0.125 2:2\n",
    "LIBSVM from 0": "1 0:0.5 1:-1.25\n0 0:1234.5 1:3\n1 0:-0.125 1:2\n",
    "gzip": gzip.compress(CSV.encode()),
    "bzip2": bz2.compress(CSV.encode()),
    "workbook": workbook(ROWS),
    "workbook, moved": workbook([["Read me"]], [[], [None, "Title"], *([None, *row] for row in ROWS)]),
    "workbook, as text": workbook([[str(cell) for cell in row] for row in ROWS]),
    "workbook, one column": workbook([[line] for line in CSV.split()]),
}


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_gives_the_same_samples(read, form):
    table = read(FORMATS[form])
    assert (table.x.tolist(), table.y.tolist()) == (X, Y)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [(code, "密度,含糖率") for code in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk"]]
    + [("utf-16-le", "a,b")]
    + [("utf-8", names) for names in ["µm,°C €", "ÀÉÎ,ÖÜÅ"]]
    + [("cp1252", names) for names in ["Größe,Länge", "température °C,durée", "año,precio €"]],
)
def test_names_survive_each_encoding(read, encoding, names):
    assert read(f"{names},label\r\n{BODY}".encode(encoding)).columns == names.split(",")


@pytest.mark.parametrize("content", ["1 234,5;2;1\n2 345,5;3;-1\n", "1234,5;2 1\n2345,5;3 -1\n"])
def test_a_decimal_comma_beside_spaces_splits_nothing(read, content):
    assert read(content).x.tolist() == [[1234.5, 2], [2345.5, 3]]


def test_whole_numbers_between_spaces_are_not_thousands(read):
    assert read("170 165\t1\n150 120\t-1\n").x.tolist() == [[170, 165], [150, 120]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CSV.replace("1234.5", "abc"), r"Line 3, column 1 \(a\): 'abc'"),
        (BODY.replace("0.5", "abc"), "Line 1, column 1: 'abc'"),
        (BODY.replace("0.5,-1.25", "NA,NA"), "Line 1, column 1: 'NA'"),
        (BODY.replace("0.5,-1.25", "a,b"), "Line 1, column 1: 'a'"),
        (CSV.replace("1234.5", "#N/A"), "Line 3, column 1"),
        (CSV.replace("1234.5", "inf"), "Line 3, column 1"),
        (CSV.replace("1234.5", "1e200"), "Line 3, column 1"),
        (CSV.replace("1234.5", "1_2"), "Line 3, column 1"),
        (CSV.replace(",3,", ",,"), r"Line 3, column 2 \(b\) is empty"),
        (CSV.replace(",3,-1", ",3,"), r"Line 3, column 3 \(label\) is empty"),
        (CSV.replace(",3,", ","), "Line 3 has 2 cells, but the table has 3 columns. Look at column 3"),
        (CSV.replace(",3,", ",3,4,"), "Line 3 has 4 cells"),
        ("0.5,1\n" + BODY, "Line 1 has 2 cells"),
        (CSV + "0.7", "Line 5 has 1 cell"),
        (CSV.replace("1234.5", '"12\n34"'), "Line 3, column 1"),
        (CSV + '1,2,"1', "Line 5 opens a quotation mark"),
        (CSV + BODY * 200 + "1e101,1,1", r"Line 605, column 1 \(a\): '1e101'"),
        (CSV.replace("1234.5,3,-1", "oops"), "Line 3 has 1 cell"),
        (CSV.replace("1234.5", '"1234.5'), "Line 3 opens a quotation mark"),
        ("a,b,y\n0,5,1,25,1\n2,5,3,75,-1\n", "decimal commas"),
        ('"1,234",2,1\n"5,678",3,-1\n', "Line 1, column 1: '1,234' could be a decimal or thousands"),
        ("1,2,yes\n3,4,?\n5,6,no\n", "Line 2, column 3 has no label"),
        ("1 1:2 1:3\n", "Line 1, column 3"),
        ("1 2000000000:1\n", "2,000,000,000"),
        ("", "No samples"),
        ("a,b,label\n", "No samples"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", "not a text table"),
        (gzip.compress(CSV.encode())[:-9], "cut short"),
        (workbook(ROWS)[:-50], "not a readable .xlsx"),
        (workbook([*ROWS, [1, None, 1]]), "Line 5, column 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_faults_are_named_and_never_dropped(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_rows_reads_only_the_start_of_a_large_file(read, encoding):
    packed = gzip.compress(("密度,b,label\n" + BODY * 150_000).encode(encoding))
    table = read(packed[:-20], rows=4)  # the damaged end is never reached
    assert (table.x.tolist(), table.notices) == (
        [*X, X[0]],
        ["Kept the first 4 samples. Later rows may hold other classes."],
    )
