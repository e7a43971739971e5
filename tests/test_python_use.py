"""Python as its users write it."""

import io
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from perceptron import InputError, analyze, experiment, find_settings, read_table, train
from perceptron.cli import flags
from perceptron.data.scenes import SCENES
from perceptron.estimator import PerceptronClassifier
from perceptron.learners.settings import Settings
from perceptron.service import respond

X, Y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
FRAME = pd.DataFrame({"a": [3, 4, 1], "b": pd.array([3, 3, 1], dtype="Int64"), "ok": [True, True, False]})
TEXT = "a,高,ok\n3,3,yes\n4,3,yes\n1,1,no\n"


@pytest.mark.parametrize(
    ("x", "y", "kind"),
    [
        (X, [1, 1, 0], "i"),
        (X, [True, True, False], "b"),
        (X, list(np.array([True, True, False])), "b"),
        (FRAME[["a", "b"]], FRAME["ok"], "b"),
        (FRAME[["a", "b"]], FRAME[["ok"]].astype(float), "i"),
        (pd.Series(list(np.array(X))), pd.Series([1, 1, 0], index=[7, 8, 9]), "i"),
    ],
)
def test_labels_and_tables_as_people_hold_them(x, y, kind):
    run = train(x, y)
    assert (run.answer.tolist(), run.predict(x).tolist(), run.predict(x).dtype.kind) == (
        [-3, 1, 1],
        [1, 1, 0],
        kind,
    )
    assert analyze(x, y).bound == 117
    assert experiment(x, y, runs=1, test=(x, y)).test_error.tolist() == [0]
    assert find_settings(x, y, updates=7)[0] == {}


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        (X, [1, "b", 1], r"Row 2 of y is 'b'. The labels must be all whole numbers, or all words"),
        (np.ma.masked_equal(X, 4), [1, 1, -1], "Row 2 of x holds None"),
        (X, np.ma.masked_equal([1, 1, -1], -1), "Row 3 of y is None"),
    ],
)
def test_words_and_masked_values_are_refused_by_their_row(x, y, message):
    with pytest.raises(InputError, match=message):
        train(x, y)


def test_on_the_boundary_0_and_1_answer_0_but_mistakes_are_counted_by_zero():
    on_it = {"start": [0, 1], "max_updates": 0}
    runs = [train([[0], [1]], [0, 1], zero=zero, **on_it) for zero in ("mistake", "negative", "positive")]
    assert [(run.predict([[0]])[0], run.mistakes[0]) for run in runs] == [(0, 1), (0, 0), (1, 1)]


@pytest.mark.parametrize("route", ["run", "analysis", "experiment"])
def test_requests_take_the_labels_that_python_takes(route):
    other, usual = (respond(route, {"x": X, "y": y}) for y in (["b", "b", "a"], [1, 1, -1]))
    assert other.items() >= usual.items()


def test_an_open_file_is_read_and_left_open(tmp_path):
    (path := tmp_path / "a.csv").write_text(TEXT, "gbk")
    with open(path, encoding="gbk") as file:
        for source in (file, io.StringIO(TEXT), io.BytesIO(TEXT.encode())):
            table = read_table(source)
            assert (table.x.tolist(), table.y.tolist(), table.columns, source.closed) == (
                X,
                Y,
                ["a", "高"],
                False,
            )


@pytest.mark.filterwarnings("ignore:The order .* has no randomness")
def test_results_are_short_to_read():
    results = [
        train(X, Y),
        analyze(X, Y),
        experiment(X, Y, runs=50),
        read_table(io.StringIO(TEXT)),
        train([[1] * 99], [1]),
    ]
    assert list(map(repr, results)) == [
        "Run(updates=7, stop='converged', answer=[-3, 1, 1])",
        "Facts(separable=True, radius=5.09902, margin=0.471405, bound=117, "
        "target=[-0.942809, 0.235702, 0.235702])",
        "Trials(runs=50, mean_updates=7, mean_train_error=0)",
        "Table(samples=3, columns=['a', '高'], classes=('no', 'yes'))",
        "Run(updates=1, stop='converged', answer=[1, 1, 1, 1, 1, 1, ...])",
    ]  # fmt: skip


@pytest.mark.parametrize("name", SCENES)
def test_without_scipy_the_verdicts_are_the_same(name, monkeypatch):
    scene = SCENES[name]()
    expected = analyze(scene["x"], scene["y"])
    monkeypatch.setitem(sys.modules, "scipy.optimize", None)
    facts = analyze(scene["x"], scene["y"])
    assert (facts.separable, facts.bound) == (expected.separable, expected.bound)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.filterwarnings("ignore:The perceptron was cut short")
def test_the_estimator_passes_scikit_learns_checks():
    assert sum(check["status"] == "passed" for check in check_estimator(PerceptronClassifier())) > 40


def test_the_estimator_has_every_setting_and_keeps_it_through_clone_and_a_pipeline():
    assert PerceptronClassifier().get_params() == Settings().model_dump() | {"rate": None}
    ring = SCENES["ring"]()
    labels = np.where(np.array(ring["y"]) > 0, "in", "out")
    model = clone(PerceptronClassifier("pocket", rate=0.5).set_params(transform="quadratic"))
    assert cross_val_score(make_pipeline(StandardScaler(), model), ring["x"], labels, cv=3).min() > 0.8
    expected = train(ring["x"], np.negative(ring["y"]), algorithm="pocket", rate=0.5, transform="quadratic")
    assert model.fit(ring["x"], labels).run_.answer.tolist() == expected.answer.tolist()


@pytest.mark.filterwarnings("ignore:The perceptron was cut short")
def test_the_estimators_score_is_0_at_a_tie_that_floats_miss():
    model = PerceptronClassifier(max_updates=0, start=[-0.3, 0.1, 0.2]).fit([[1, 1], [0, 0]], [1, 0])
    assert model.decision_function([[1, 1], [0, 0]]).tolist() == [0, -0.3]


def test_python_m_perceptron_writes_utf_8_into_a_pipe_whatever_the_code_page(tmp_path):
    (path := tmp_path / "a.csv").write_text(TEXT, "utf-8")
    command = [sys.executable, "-m", "perceptron", "train", str(path)]
    assert (
        "a, 高" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).decode()
    )


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"path": FRAME}, "path or an open file"),
        ({"path": io.TextIOWrapper(io.BytesIO(TEXT.encode("gbk")), "utf-8")}, "opened as utf-8"),
        ({"like": "train.csv"}, "read from the training file"),
        ({"columns": 1.5}, "no column 1.5"),
    ],
)
def test_the_reader_refuses_an_argument_of_the_wrong_kind(given, words):
    with pytest.raises(InputError, match=words):
        read_table(**{"path": io.StringIO(TEXT)} | given)


def test_the_intercept_keeps_the_decimals_of_the_constant():
    narrow, wide = (PerceptronClassifier(x0=x0).fit(X, Y).intercept_ for x0 in (np.float32(0.7), 0.7))
    assert narrow.tolist() == wide.tolist()


def test_weights_in_a_flag_may_have_a_books_punctuation():
    assert flags.parse(["train", "file", "--start", "（–1，0.5，−2）"]).start == [-1, 0.5, -2]
