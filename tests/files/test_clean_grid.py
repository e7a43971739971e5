"""The quick way through a clean table gives what the careful way gives."""

import io
import os
import random

import pytest

from perceptron import InputError
from perceptron.data.files import framing, text_lines
from perceptron.data.files.clean_grid import CleanGrid
from perceptron.data.files.options import Limits, Options
from perceptron.data.files.table import Reading

from ..effort import few

ODD_CELLS = [
    "nan", "NA", "?", "inf", "-Infinity", "1e400", "1e-400", "1e101", "9" * 400, "1_000", "0x1F", "1d3",
    "+.5", "5.", "-0", "007", "３", "−1", "12%", "(3)", "1/2", "-3/4", "1,5", "1,234",
    "", " ", " 4 ", "4 5", "4\t5", "\xa04", "a\x0cb", "a\u3000b", "yes", "YES", "是",
    '"4"', '"a,b"', '"open', '""', '"a""b"', 'a"b"', '"a"b', '"a b"', '" 4"', '"a\nb"', '"#a"',
    "#N/A", "# a", "4 # a", "//",
    "true", "null", "NaN", "[1", "2]", "[]", "\\u0031", "a\\",
]  # fmt: skip
ODD_LINES = ["", "  ", "# note", "% 1 2 3", "Source: none", "7", ",,", "\t\t", "\x1a"]
OPTIONS = [
    *[{}] * 6,
    *({"rows": rows} for rows in (205, 229, 230, 231)),
    *[{"incomplete": "drop"}, {"label": 0}, {"positive": "1"}, {"columns": [0]}],
    *[{"decimal": ","}, {"header": False}, {"header": True}],
]


def table_text(draw, flaws):
    delimiter = draw.choice([",", ",", ", ", "\t", ";", " ", "   ", "|"])
    classes = draw.choice(
        [
            ["-1", "1"],
            ["-1", "+1"],
            ["false", "true"],
            ["0.0", "1.0"],
            ["no", "yes"],
            ['"no"', '"yes"'],
            ["a", "1", "c"],
            ["甲", "乙"],
        ]
    )
    makers = [
        *draw.choice([[], [str], ["u{}".format], ['"{}"'.format]]),
        *draw.choices(
            [lambda _: repr(draw.gauss(0, 9) ** 9), lambda _: str(draw.randrange(3))], k=draw.randint(1, 3)
        ),
    ]
    makers.insert(draw.choice([0, len(makers), len(makers)]), lambda _: draw.choice(classes))
    rows = [[make(n) for make in makers] for n in range(230)]
    header = draw.choice([[], [*"abcde"][: len(makers)], [*"01234"][: len(makers)]])
    places = [0, 1, 100, 204, 205, 206, 228, 229]
    for _ in range(flaws):
        row = rows[draw.choice(places)]
        if draw.random() < 0.7 and row:
            row[draw.randrange(len(row))] = draw.choice(ODD_CELLS)
        else:
            rows.insert(
                draw.choice([*places, 230]), [*draw.choice([header, [*row, "1"], [draw.choice(ODD_LINES)]])]
            )
    lines = [*draw.choice([[], [], ["# made up"], ["A title", ""]]), *map(delimiter.join, [header, *rows])]
    return draw.choice(["\n", "\r\n"]).join(lines + [""] * draw.randrange(3))


def outcome(text, options):
    reading = Reading(io.BytesIO(text.encode()), Options(**options), Limits())
    try:
        table = reading.table()
    except InputError as error:
        return error.code, str(error), reading.survey
    return table.x.tolist(), table.y.tolist(), table.columns, table.notices, table._layout, reading.survey


def is_quick(text):
    return isinstance(Reading(io.BytesIO(text.encode()), Options(), Limits()).parse(None), CleanGrid)


@pytest.mark.parametrize("flaws", [0, 1, 2])
def test_both_ways_agree(monkeypatch, flaws):
    monkeypatch.setattr(text_lines, "BLOCK", 500)
    for seed in range(int(os.environ.get("EXAMPLES", few(100)))):
        draw = random.Random(f"{flaws} {seed}")
        text, options = table_text(draw, flaws), draw.choice(OPTIONS)
        quick = outcome(text, options)
        with monkeypatch.context() as patch:
            patch.setattr(framing, "read_clean", lambda *_: None)
            assert outcome(text, options) == quick, seed


def test_clean_tables_go_the_quick_way():
    texts = [table_text(random.Random(seed), 0) for seed in range(30)]
    assert sum(map(is_quick, texts)) > 21  # not with `, "no"`, or a row that equals the header 0,1,2


def test_a_fault_far_down_is_found_by_its_line(read):
    content = "# made up\na,y\n\n" + "0.5,1\n1.5,-1\n" * 200 + "1e101,1\n"
    assert is_quick(content)
    with pytest.raises(InputError, match=r"Line 404, column 1 \(a\): '1e101'"):
        read(content)
