"""Typed numbers. The page's reader is held to the same table, in js/typed-numbers.test.js."""

import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from perceptron import InputError, analyze, experiment, find_settings, train
from perceptron.cli.flags import parse
from perceptron.numerals import read_number, read_vector, read_whole
from perceptron.service import respond

CASES = json.loads(Path(__file__).with_name("numerals.json").read_text("utf-8"))
READERS = {
    "number": lambda text: float(read_number(text).value),
    "whole": read_whole,
    "vector": lambda text: [float(numeral.value) for numeral in read_vector(text)],
}


@pytest.mark.parametrize(
    ("kind", "text", "expected"), [(kind, *case) for kind in CASES for case in CASES[kind]]
)
def test_text_is_read_or_refused_as_the_table_says(kind, text, expected):
    try:
        found = READERS[kind](text)
    except InputError as error:
        found = error.code
    assert found == expected


def test_a_numeral_keeps_its_exact_value_and_its_decimal_places():
    assert read_vector("0.10, 3, 1e2, 2.5e-3, 1/3") == [
        (Fraction(1, 10), 2),
        (3, 0),
        (100, -2),
        (Fraction(1, 400), 4),
        (Fraction(1, 3), None),
    ]


def test_flags_are_read_in_the_same_way():
    typed = {"rate": "1/2", "x0": "–1", "max-updates": "1e2", "margin": "0,5", "rows": "2,000"}
    typed |= {"start": "w = (1,1), b = -3", "first-picks": "（1、3）"}
    options = vars(parse(["train", "file", *(f"--{name}={text}" for name, text in typed.items())]))
    assert [options[name.replace("-", "_")] for name in typed] == [
        0.5,
        -1,
        100,
        0.5,
        2000,
        [-3, 1, 1],
        [0, 2],
    ]


def test_a_flag_that_cannot_be_read_says_why(capsys):
    with pytest.raises(SystemExit):
        parse(["train", "file", "--rate", "1,000"])
    assert "--rate: “1,000” could be a decimal or thousands" in capsys.readouterr().err


X, Y = [[3, 3], [4, 3], [1, -1]], [1, 1, -1]


@pytest.mark.parametrize(
    "start", [[-0.1, 2], [0, -0.1, 2], [[-0.1], [2]], np.float32([[0], [-0.1], [2]]), np.array([[-0.1], [2]])]
)
def test_a_start_may_be_a_column_or_leave_out_a_bias_that_is_off(start):
    assert train(X, Y, x0=0, start=start).weights[0].tolist() == [0, -0.1, 2]
    trials = experiment(X, Y, runs=4, order="random", x0=0, start=start)
    assert trials.answers.tolist() == [[0, -0.1, 2]] * 4
    assert find_settings(X, Y, answer=[0, -0.1, 2], x0=0, start=start)


def test_a_request_may_give_such_a_start_too():
    assert respond("run", {"x": X, "y": Y, "x0": 0, "start": [[-1], [2]]})["states"][0]["w"] == [0, -1, 2]


def test_a_separator_may_be_a_column():
    assert analyze(X, Y, target=np.array([[0], [0], [1]])).margin == 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"start": [1, 2]}, "needs 3 numbers, the bias first"),
        ({"start": [1], "x0": 0}, "needs 2 numbers, since there is no bias"),
        ({"start": np.ones((3, 2))}, "start"),
    ],
)
def test_any_other_start_is_refused(settings, message):
    with pytest.raises(InputError, match=message):
        train(X, Y, **settings)
