"""A table that is written in any documented way reads back the same."""

import bz2
import csv
import gzip
import io
import random

import pandas as pd
import pytest

from ..effort import few
from .test_formats import workbook

CLASSES = [
    ("-1", "1"),
    ("-1", "+1"),
    ("0", "1"),
    ("no", "yes"),
    ("False", "True"),
    ("否", "是"),
    ("bad", "good"),
]


def delimited(draw, names, rows):
    delimiter = draw.choice([",", ", ", "\t", ";", " ", "   ", "|", " | ", "，", "；", "、"])
    if delimiter in ("\t", ";") and draw.random() < 0.5:
        rows = [[cell.replace(".", ",") for cell in row] for row in rows]
    lines = [delimiter.join(row) for row in [names] * (draw.random() < 0.6) + rows]
    for extra in draw.choices(["", "# a comment", "% 1 2 3", "// more"], k=draw.randrange(3)):
        lines.insert(draw.randrange(len(lines)), extra)
    return "\n".join(
        [*draw.choice([[], ["Homework", ""]]), *lines, *draw.choice([[], ["", "Source: invented"]])]
    )


def quoted(_draw, names, rows):
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL, lineterminator="\n").writerows([names, *rows])
    return text.getvalue()


def markdown(_draw, names, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [names, ["---"] * len(names), *rows])


def data_frame(draw, names, rows):
    frame = pd.DataFrame(rows, columns=names)
    return frame.to_csv() if draw.random() < 0.5 else frame.to_string()


def bracketed(draw, _names, rows):
    form = draw.choice(["({}) {}", "(({}), {})", "x = ({})ᵀ, y = {}", "[{}, {}],", "{{{}, {}}},"])
    return "\n".join(form.format(", ".join(row[:-1]), row[-1]) for row in rows)


def arff(_draw, names, rows):
    return "\n".join(
        ["@relation r", *(f"@attribute {name} real" for name in names), "@data", *map(",".join, rows)]
    )


def libsvm(_draw, _names, rows):
    signs = {name: sign for pair in CLASSES for name, sign in zip(pair, ("-1", "+1"), strict=True)}
    return "\n".join(" ".join([signs[y], *(f"{n}:{cell}" for n, cell in enumerate(x, 1))]) for *x, y in rows)


def sheet(_draw, names, rows):
    return workbook([names, *([*map(float, row[:-1]), row[-1]] for row in rows)])


@pytest.mark.parametrize("write", [delimited, quoted, markdown, data_frame, bracketed, arff, libsvm, sheet])
def test_it_reads_back_the_same(read, write):
    for seed in range(few(300 if write is delimited else 40)):
        draw = random.Random(seed)
        width, count, classes = draw.randint(2, 5), draw.choice([4, 9, 30, 260]), draw.choice(CLASSES)
        x = [
            [round(draw.uniform(-50, 50), draw.choice([1, 2, 5])) for _ in range(width)] for _ in range(count)
        ]
        y = [1, -1, *draw.choices([1, -1], k=count - 2)]
        rows = [[*map(repr, point), classes[label > 0]] for point, label in zip(x, y, strict=True)]
        content = write(draw, [*(f"size{n}" for n in range(width)), "label"], rows)
        if isinstance(content, str):
            text = content.replace("\n", draw.choice(["\n", "\r\n", "\r"]))
            content = text.encode(draw.choice(["utf-8", "utf-8-sig", "utf-16"]))
            content = draw.choice([bytes, bytes, gzip.compress, bz2.compress])(content)
        table = read(content)
        assert (table.x.tolist(), table.y.tolist()) == (x, y), seed
