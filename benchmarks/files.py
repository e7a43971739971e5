"""A million rows: read from clean text beside pandas, and refused as a workbook."""

import csv
import tempfile
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from perceptron import read_table
from tests.oversized import CASES
from tests.server import APP, QUIET, post, serving

from . import best_times, report, uniform


def tables(rows=10**6):
    """A name, a data frame, and how it is saved."""
    x, y = uniform(rows, 2)
    full = pd.DataFrame({"a": x[:, 0], "b": x[:, 1], "label": y})
    short = full.round(3)
    words = short.assign(label=np.where(y > 0, "yes", "no"))
    yield "17 digits", full, {}
    yield "3 decimals", short, {}
    yield "no header, spaces", short, {"header": False, "sep": " "}
    yield "text labels, tabs", words, {"sep": "\t"}
    yield "an id column, CRLF", words.rename_axis("id"), {"index": True, "lineterminator": "\r\n"}
    yield (
        "quoted labels, a Chinese header",
        words.rename(columns={"label": "类别"}),
        {"quoting": csv.QUOTE_NONNUMERIC},
    )
    yield "a column of names", words.rename("u{}".format).rename_axis("name"), {"index": True}


def clean_text(path):
    for name, frame, saving in tables():
        frame.to_csv(path, **{"index": False} | saving)
        baseline = partial(
            pd.read_csv, path, sep=saving.get("sep", ","), header=None if "header" in saving else 0
        )
        assert np.array_equal(read_table(path).x, frame[["a", "b"]])
        alone = pd.option_context("mode.max_threads", 1)(baseline)
        ours, theirs, one = best_times(partial(read_table, path), baseline, alone, least=7)
        figure = (
            f"{ours:.2f} s, pandas {theirs:.2f} s: {ours / theirs:.1f} times ({ours / one:.1f} on one thread)"
        )
        report(f"a million rows, {name}", figure, "within 10 times", ours <= 10 * theirs)


def workbooks():
    with serving(*APP, *QUIET) as (url, _):
        for name in ["a workbook of a million rows", "a million rows as a spreadsheet saves them"]:
            code, make = CASES[name]
            ask = partial(post, url, *make())
            found, (seconds,) = ask()[1]["error"]["code"], best_times(ask)
            report(
                f"refusing {name}", f"{seconds:.2f} s", f"{code}, within 2 s", found == code and seconds < 2
            )


def main():
    warnings.simplefilter("ignore")  # that an id column is left out
    with tempfile.TemporaryDirectory() as folder:
        clean_text(Path(folder) / "data.csv")
    workbooks()
