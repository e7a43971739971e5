"""The table of every visit as text, and the dual form's routes."""

import csv
import io
import random
import sys
from fractions import Fraction

import pytest

from perceptron.cli import main
from perceptron.service import respond

from .effort import few

LI_HANG = {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}
BERKELEY = {
    "x": [[1, 1], [3, 2], [2, 4], [3, 4], [2, 3]],
    "y": [-1, 1, 1, 1, -1],
    "start": [-1, 0, 0],
    "zero": "positive",
    "epochs": 1,
}


def text(request, format="csv", **options):
    return respond("visits/text", {**request, "format": format, **options})["text"]


def cells(written):
    return list(csv.reader(io.StringIO(written)))


def test_the_command_writes_what_the_page_copies(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text("1 1 -1\n3 2 1\n2 4 1\n3 4 1\n2 3 -1\n")

    def command(flags):
        monkeypatch.setattr(sys, "argv", ["perceptron", "train", "a.txt", *flags.split()])
        main()

    for flags in ["--visits v.csv --order random", "--visits a.txt", "--visits v.csv --steps v.csv"]:
        with pytest.raises(SystemExit):
            command(flags)
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]
    command("--visits v.csv --start -1,0,0 --zero positive --epochs 1")
    assert (tmp_path / "v.csv").read_bytes().decode("utf-8-sig") == text(BERKELEY)
    assert text(BERKELEY).splitlines()[1:] == [
        "1,1,-1,-1,right,0,-1,0,0",
        "1,2,1,-1,wrong,1,0,3,2",
        "1,3,1,14,right,0,0,3,2",
        "1,4,1,17,right,0,0,3,2",
        "1,5,-1,12,wrong,1,-1,1,-1",
    ]


def test_the_bias_goes_first_or_last_or_nowhere():
    header, *_, end = cells(text(LI_HANG, bias_last=True))
    assert (header[6:], end[6:]) == (["w_x1", "w_x2", "bias"], ["1", "1", "-3"])
    assert cells(text(LI_HANG, x0=0, epochs=1))[0][6:] == ["w_x1", "w_x2"]


def test_names_stay_text():
    named = LI_HANG | {"columns": ["a|*b*\n<i>", r"\x{50%}&$^~#"], "rate": 1e-7}
    assert cells(text(named))[0][7:] == ["w_a|*b*\n<i>", r"w_\x{50%}&$^~#"]
    assert (
        text(named, "markdown").splitlines()[0].endswith(r"| w\_a\|\*b\* \<i\> | w\_\\x\{50\%\}\&\$\^\~\# |")
    )
    _, header, _, first, *_ = text(named, "latex").splitlines()
    assert r"w\_a\textbar{}*b* \textless{}i\textgreater{} & " in header
    assert header.endswith(r"w\_\textbackslash{}x\{50\%\}\&\$\textasciicircum{}\textasciitilde{}\# \\")
    assert first.startswith(r"$1$ & $1$ & $1$ & $0$ & wrong & $1$ & $1\times10^{-7}$ & ")


def test_steps_name_every_row_of_a_batch():
    rows = cells(respond("csv/steps", LI_HANG | {"update": "batch", "max_updates": 2})["text"])
    assert [row[:3] + row[5:] for row in rows[2:]] == [
        ["1", "1 2 3", "", "1.0", "6.0", "5.0"],
        ["2", "3", "-1", "0.0", "5.0", "4.0"],
    ]


@pytest.mark.parametrize("seed", range(few(40)))
def test_results_and_counts_agree_with_fractions(seed):
    choose = random.Random(seed).choice
    x = [[choose(range(-3, 4)) / 10 for _ in range(2)] for _ in range(5)]
    y = [choose([-1, 1]) for _ in x]
    options = {
        "zero": ["mistake", "negative", "positive"],
        "margin": [0, 0, 0.1],
        "update": ["single", "batch", "repeat"],
        "rate": [1, 0.3],
        "learn_bias": [True, False],
        "start": [[0, 0, 0], [0.1, -0.2, 0.3]],
    }
    asked = {"x": x, "y": y, "epochs": 4, "max_updates": 30} | {k: choose(v) for k, v in options.items()}
    table, run = respond("visits/table", asked), respond("run", asked)
    for n, w, wrong in zip(table["row"], [asked["start"], *table["weights"]], table["wrong"], strict=False):
        score = sum(Fraction(str(a)) * Fraction(str(b)) for a, b in zip(w, [1, *x[n]], strict=True))
        sign = (score > 0) - (score < 0) or {"mistake": 0, "negative": -1, "positive": 1}[asked["zero"]]
        assert wrong == (sign != y[n])
    weights = respond("dual/weights", asked | {"counts": run["counts"]})["weights"]
    assert list(map(float, weights)) == run["answer"]


def test_typed_counts_keep_every_digit():
    asked = {"x": [[0.1], [0.3]], "y": [1, -1], "rate": 0.7, "counts": [10**15 + 1, 1]}
    assert respond("dual/weights", asked)["weights"] == ["700000000000000", "69999999999999.86"]
    assert respond("dual/weights", asked | {"counts": [1]})["error"]["code"] == "counts_length"
    assert respond("visits/table", LI_HANG | {"order": "restart"})["error"]["code"] == "no_visits"
