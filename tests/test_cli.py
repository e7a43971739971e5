import csv
import json
import sys
from pathlib import Path

import numpy as np
import pytest

from perceptron import experiment, train
from perceptron.cli import main

X, Y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command in a folder that holds Li Hang's example, and gives (exit code, stdout, stderr)."""
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text("id,=1+1,高,ok\n1,3,3,yes\n2,4,3,yes\n3,1,1,no\n", encoding="utf-8")

    def run(command):
        monkeypatch.setattr(sys, "argv", ["perceptron", *command.split()])
        try:
            main()
        except SystemExit as stop:
            return stop.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run


def test_train_prints_json_and_keeps_notices_apart(run):
    _, out, err = run("train a.csv --test a.csv --json")
    assert json.loads(out) == {
        "samples": 3,
        "updates": 7,
        "stop": "converged",
        "answer": [-3, 1, 1],
        "answer_mistakes": 0,
        "test_error": 0,
    }
    assert "row numbers" in err


def test_test_error_is_that_of_the_test_file(run):
    # The answer is x1 + x2 = 3. One of these is on the wrong side of it, and one is on it.
    Path("b.csv").write_text("id,=1+1,高,ok\n1,5,5,yes\n2,0,0,yes\n3,1,2,no\n4,0,1,no\n5,0,2,no\n", "utf-8")
    assert json.loads(run("train a.csv --test b.csv --json")[1])["test_error"] == 2 / 5
    assert json.loads(run("experiment a.csv --test b.csv --runs 2 --json")[1])["test_error"]["mean"] == 2 / 5


def test_the_readable_output_states_the_conventions(run):
    out = run("train a.csv --zero negative --order restart --x0 2")[1]
    for words in ["sign(0) is -1", "from the top", "x0 = 2", "+1 is yes (2)"]:
        assert words in out
    assert "= 117 updates" in run("analyze a.csv")[1]


def test_flags_count_columns_from_1_and_take_negative_numbers(run):
    out = run("train a.csv --label 4 --columns 2 --start -1,-.5 --x0 -1e0 --json")[1]
    assert json.loads(out)["answer"] == train([[3], [4], [1]], Y, start=[-1, -0.5], x0=-1).answer.tolist()


def test_first_picks_count_rows_from_1(run):
    out = run("train a.csv --first-picks 3,2 --max-updates 2")[1]
    assert "first picks 3, 2" in out
    assert "(0, 3, 2)" in out
    assert json.loads(run("experiment a.csv --first-picks 2 --runs 5 --json")[1])["updates"]["max"] == (
        train([[3, 3], [4, 3], [1, 1]], Y, first_picks=[1]).updates
    )
    assert "Pick 1 of first_picks names no row" in run("train a.csv --first-picks 0")[2]
    assert "new in each run" in run("experiment --fresh 5 --first-picks 1")[2]


def test_steps_open_in_a_spreadsheet_with_no_formula(run):
    run("train a.csv --steps steps.csv")
    text = Path("steps.csv").read_bytes().decode()
    rows = list(csv.reader(text.removeprefix("\ufeff").splitlines()))
    assert text.startswith("\ufeff")
    assert rows[0] == ["t", "row", "label", "mistakes", "pocket_t", "bias", "w_=1+1", "w_高"]
    assert (len(rows), [float(cell) for cell in rows[-1]]) == (9, [7, 3, -1, 0, 7, -3, 1, 1])


def test_standardize_gives_the_test_file_the_training_files_statistics(run):
    Path("far.csv").write_text("1000,0.1,-1\n1001,0.2,-1\n1010,0.1,1\n1011,0.2,1\n")
    Path("test.csv").write_text("1012,0.1,1\n1030,0.2,1\n")  # by its own statistics, the first would be −1
    assert "--standardize" in run("train far.csv")[2]
    figures = json.loads(run("train far.csv --test test.csv --standardize --json")[1])
    assert (figures["stop"], figures["test_error"]) == ("converged", 0)


def test_experiment_summarises_the_runs(run):
    figures = json.loads(run("experiment a.csv --runs 50 --order random --json --each runs.csv")[1])
    updates = experiment(X, Y, runs=50, order="random").updates
    assert figures["updates"] == pytest.approx(
        {
            "mean": updates.mean(),
            "sem": updates.std(ddof=1) / 50**0.5,
            "median": np.median(updates),
            "min": updates.min(),
            "max": updates.max(),
        }
    )
    assert (
        np.loadtxt("runs.csv", delimiter=",", skiprows=1, usecols=2, encoding="utf-8").tolist()
        == updates.tolist()
    )
    assert "every run is the same" in run("experiment a.csv --runs 1")[2]
    assert "P[f != g]" in run("experiment --fresh 10 --features 3 --runs 5")[1]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train missing.csv", "Cannot read missing.csv"),
        ("train a.csv --rate 0", "rate must be above 0"),
        ("train a.csv --label 0", "no column '0'"),
        ("train a.csv --steps a.csv", "another name"),
        ("train a.csv --steps nowhere/steps.csv", "no such folder"),
        ("experiment", "either a FILE"),
        ("experiment a.csv --fresh 10", "either a FILE"),
    ],
)
def test_bad_input_exits_with_2(run, command, message):
    code, out, err = run(command)
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("command", ["", "serve", "train", "analyze", "experiment"])
def test_help_has_examples(run, command):
    assert "examples:\n  perceptron" in run(f"{command} --help")[1]


def test_ctrl_c_exits_cleanly(run, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("perceptron.deadline.check", interrupt)
    assert run("train a.csv") == (130, "", "")
