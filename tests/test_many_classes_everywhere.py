"""More than two classes in files, commands, tables, the search for settings and the classifier."""

import io
import json
import sys

import numpy as np
import pytest
from sklearn.utils.estimator_checks import check_estimator

from perceptron import InputError, find_settings, read_table, train
from perceptron.cli import main
from perceptron.estimator import PerceptronClassifier
from perceptron.service import respond

THREE = [[-1, -1], [0, 0], [1, 1]], [0, 1, 2]
FILE = "a,b,label\n" + "-1,-1,=low\n0,0,mid\n1,1,top\n" * 2


def rows_with(labels):
    return io.StringIO("a,label\n" + "".join(f"{n}.5,{label}\n" for n, label in enumerate(labels)))


@pytest.mark.filterwarnings("ignore:A class has only one row")
@pytest.mark.parametrize("labels", [[-1, 0, 1] * 4, ["yes", "no"] * 25 + ["yse"]])
def test_classes_that_look_like_a_slip_are_asked_about(labels):
    with pytest.raises(InputError, match="all_classes=True"):
        read_table(rows_with(labels))
    assert len(read_table(rows_with(labels), all_classes=True).classes) == 3


def test_a_test_file_keeps_the_training_files_positions():
    table = read_table(rows_with("abcabc"))
    assert read_table(rows_with("ccb"), like=table).y.tolist() == [2, 2, 1]
    with pytest.raises(InputError, match="Line 3 has the class 'd'"):
        read_table(rows_with("ad"), like=table)


def test_the_route_gives_more_classes_only_on_request(client):
    def imported(**options):
        return client.post("/api/import", data={"file": (io.BytesIO(FILE.encode()), "a.csv")} | options).json

    assert imported()["error"]["code"] == "many_classes"
    assert imported(all_classes="true")["y"] == [0, 1, 2] * 2


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text(FILE)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["perceptron", *line.split()])
        main()
        return capsys.readouterr().out

    return run


def test_the_commands_take_three_classes(command, tmp_path):
    answer = train(THREE[0] * 2, THREE[1] * 2).answer.tolist()
    figures = json.loads(command("train a.csv --test a.csv --json --steps s.csv --visits v.csv"))
    assert (figures["answer"], figures["classes"], figures["test_error"]) == (
        answer,
        ["=low", "mid", "top"],
        0,
    )
    header, first = (tmp_path / "v.csv").read_text("utf-8-sig").splitlines()[:2]
    assert header.startswith(
        '"pass","row","label","score_=low","score_mid","score_top","result","added","bias_=low"'
    )
    assert first == "1,1,'=low,0,0,0,right,0" + ",0" * 9
    assert (tmp_path / "s.csv").read_text().splitlines()[-1].endswith(",".join(map(str, np.ravel(answer))))
    assert (
        "top: (" in command("train a.csv --classes top,MID,=low --tie last").split("Answer")[1].split("\n")[0]
    )
    assert "Separable    yes" in command("analyze a.csv")
    assert "5: 5 converged" in command("experiment a.csv --runs 5 --order random --each e.csv")
    assert "--tie last" in command("match a.csv --answer 0,-1,-1,1,0,0,-1,1,1")


def test_the_commands_take_the_other_learners(command, tmp_path):
    pair = "a.csv --positive mid --visits v.csv --steps s.csv"
    assert "converged" in command(f"train {pair} --learner kernel --algorithm averaged")
    assert '"count_6"' in (tmp_path / "v.csv").read_text()
    assert "Try --rate 0.1" in command(f"train {pair} --learner adaline --rate 3")
    assert '"squared_error"' in (tmp_path / "v.csv").read_text()
    assert "start least squares" in command(
        "experiment --fresh 10 --runs 3 --order random --start least_squares"
    )


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"tie": "last"},
        {"tie": "mistake"},
        {"tie": "mistake", "lower": "others"},
        {"rate": 0.5},
        {"epochs": 1},
    ],
)
def test_the_search_tries_ties_and_the_classes_lowered(settings):
    answer = train(*THREE, **settings).answer
    found = find_settings(*THREE, answer=answer)
    assert found
    assert all(len(one) <= len(settings) and (train(*THREE, **one).answer == answer).all() for one in found)


def test_the_tables_routes_take_three_classes():
    asked = {"x": THREE[0], "y": ["a_", "b", "c"]}
    assert "| a\\_ |" in respond("visits/text", asked | {"format": "markdown", "bias_last": True})["text"]
    assert respond("visits/table", asked)["score"][2] == [-1, 1, 0]
    trials = respond("experiment", asked | {"runs": 2, "order": "random"})
    del trials["cut"]
    assert '"w_x2_2"' in respond("csv/runs", trials)["text"]


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "settings", [{"learner": "kernel", "kernel": "gaussian"}, {"learner": "adaline", "epochs": 3}]
)
def test_the_classifier_passes_scikit_learns_checks_with_each_learner(settings):
    assert (
        sum(check["status"] == "passed" for check in check_estimator(PerceptronClassifier(**settings))) > 40
    )
