import json

import pytest
from hypothesis import given

from perceptron.service import respond

from . import plain
from .strategies import problems

PAIR = {"x": [[1, 5], [3, 5]], "y": [1, -1]}


@given(problems(["e-1", "e-200", ".3333333333333333", ".6666666666666666e-1"]))
def test_a_reply_lets_floats_tell_every_exact_sign(engine, problem):
    x, y, options = problem
    reply = json.loads(json.dumps(respond("run", {"x": x, "y": y} | options)))
    close = {(t, n): sign for t, n, sign in reply["close_calls"]}
    rows = [plain.extend(row, options["x0"], options["transform"]) for row in x]
    for t, w in enumerate(plain.train(x, y, **options).weights[:20]):
        for n, row in enumerate(rows):
            terms = [
                weight * float(value) for weight, value in zip(reply["states"][t]["w"], row, strict=True)
            ]
            is_tie = abs(sum(terms)) <= reply["tolerance"] * sum(map(abs, terms)) + reply["floor"]
            score = plain.dot(w, row)
            assert close.get((t, n), 0 if is_tie else 1 if sum(terms) > 0 else -1) == (score > 0) - (
                score < 0
            )


def test_a_test_file_is_standardised_as_the_training_file_was():
    training = respond("standardize", {"x": PAIR["x"]})
    assert training == {
        "x": [[-1, 0], [1, 0]],
        "scaling": [{"mean": 2, "spread": 1}, {"mean": 5, "spread": 1}],
    }
    assert respond("standardize", {"x": [[5, 7]], "scaling": training["scaling"]})["x"] == [[3, 2]]


def test_statistics():
    assert respond("statistics", {"updates": [1, 1, 1, 5], "train_error": [0.1] * 3, "test_error": []}) == {
        "updates": {"mean": 2, "sem": 1, "median": 1, "min": 1, "max": 5},
        "train_error": {"mean": 0.1, "sem": 0, "median": 0.1, "min": 0.1, "max": 0.1},
        "test_error": None,
    }


def test_a_name_that_a_spreadsheet_would_run_stays_text():
    text = respond("csv/points", PAIR | {"columns": ["=1+1", 'a"b']})["text"]
    assert text == '\ufeff"row","\'=1+1","a""b","label"\r\n1,1.0,5.0,1\r\n2,3.0,5.0,-1\r\n'


@pytest.mark.parametrize(
    ("route", "request_", "code"),
    [
        ("nothing", {}, "not_found"),
        ("standardize", {"x": []}, "not_a_table"),
        ("standardize", {"x": [[1, 2]], "scaling": [{"mean": 0, "spread": 1}]}, "feature_count"),
        ("csv/steps", PAIR | {"columns": ["a"]}, "feature_count"),
        ("csv/runs", {"updates": [], "stops": [], "train_error": [], "answers": [[1, 2]]}, "label_count"),
    ],
)
def test_a_refusal_is_a_reply(route, request_, code):
    assert respond(route, request_)["error"]["code"] == code


@pytest.mark.parametrize(
    ("x", "y", "settings", "remedy"),
    [
        ([[1, 0], [2, 0]], [1, -1], {}, None),
        ([[1, 0], [2, 0]], [1, -1], {"x0": 0}, "bias"),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1], {}, "curve"),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1], {"x0": 0}, "curve"),
        ([[0], [1], [2]], [1, -1, 1], {}, None),  # no transform takes a single feature
        ([[1, 1], [1, 1]], [1, -1], {}, None),
        ([], [], {}, None),
    ],
)
def test_a_verdict_can_name_what_would_make_the_points_separable(x, y, settings, remedy):
    question = {"x": x, "y": y} | settings
    assert respond("analysis", question | {"find_remedy": True})["remedy"] == remedy
    assert "remedy" not in respond("analysis", question)


def test_the_page_is_given_a_witness_that_a_bias_would_not_help():
    question = {"x": [[1], [2], [3]], "y": [1, -1, 1], "x0": 0}
    assert len(respond("analysis", question)["witness"]) == 2
    assert respond("analysis", question | {"find_remedy": True})["witness"] == [0, 1, 2]
