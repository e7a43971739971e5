"""`find_settings` finds conventions that were hidden, and all that it finds is true."""

import json
import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from perceptron import InputError, find_settings, read_table, train
from perceptron.cli import main
from perceptron.service import limits, matching, respond

from . import plain
from .effort import few, some

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
XOR = [[1, 1], [2, 2], [1, 2], [2, 1]], [1, 1, -1, -1]
NOWHERE = [0.123456, -7.654321, 3.141592]


def hidden_conventions(dice, count):
    known = dice.choice([{}, {}, {"start": [0, 1, -0.5]}, {"margin": 1}, {"max_updates": 9}])
    hidden = {
        "zero": dice.choice(["mistake", "negative", "positive"]),
        "x0": dice.choice([1, 0, -1]),
        "rate": dice.choice([1, 0.5, 0.1] if {"start", "margin"} & set(known) else [1, 0.37, 2]),
        "algorithm": dice.choice(["pla", "pocket"]),
    }
    epochs, update = dice.choice([None, 1, 2, dice.randint(3, 100)]), dice.choice(["single", "repeat"])
    return known, hidden | dice.choice(
        [
            {"order": "restart", "update": update},
            {"epochs": epochs, "update": update},
            {"epochs": epochs, "update": update, "algorithm": "averaged"},
            {"epochs": epochs, "update": "batch"},
            {"first_picks": [dice.randrange(count)], "order": dice.choice(["cyclic", "restart"])},
        ]
    )


@pytest.mark.parametrize("seed", range(few(30)))
def test_hidden_conventions_are_found_again(seed):
    dice = random.Random(seed)
    x = [[dice.randint(-9, 9) / dice.choice([1, 10]) for _ in "ab"] for _ in range(dice.randint(3, 6))]
    y = [dice.choice([-1, 1]) for _ in x]
    known, hidden = hidden_conventions(dice, len(x))
    if "first_picks" in hidden and hidden["first_picks"][0] not in wrong_at_first(x, y, known | hidden):
        del hidden["first_picks"]
    book = plain.train(x, y, **known, **hidden)
    places, updates = dice.randint(2, 4), dice.choice([None, len(book.picks)])
    answer = [f"{float(weight):.{places}f}" for weight in book.answer]
    found = find_settings(x, y, answer, updates, **known)
    assert found
    for settings in found[:6] + found[6:][-2:]:
        run = plain.train(x, y, **settings)
        off = max(abs(weight - Fraction(text)) for weight, text in zip(run.answer, answer, strict=True))
        assert off <= 0.5 * 10**-places + 1e-9
        assert updates in (None, len(run.picks))
        assert known.items() <= settings.items()
    for name in set(found[0]) - set(known):
        without = train(x, y, **{key: value for key, value in found[0].items() if key != name})
        run = train(x, y, **found[0])
        assert (without.updates, without.answer.tolist()) != (run.updates, run.answer.tolist())


def wrong_at_first(x, y, settings):
    return plain.train(x, y, **settings | {"first_picks": None, "max_updates": 0}).wrong


@pytest.mark.parametrize(
    ("x", "y", "asked", "first"),
    some(
        [
            (*LI_HANG, {"answer": [-3, 1, 1], "updates": 7}, {}),
            (*LI_HANG, {"answer": [3, 1, 1]}, {"x0": -1}),
            (*LI_HANG, {"answer": [-0.30000000000000004, 0.09999999999999998, 0.1]}, {"rate": 0.1}),
            (*XOR, {"answer": [0, 0, -3], "updates": 394}, {"epochs": 100}),
            (
                [[2, 5], [3, 1], [9, 6], [12, 5]],
                [1, -1, 1, -1],
                {"answer": [1.9425, -9.0525, 17.5825]},
                {"algorithm": "averaged", "epochs": 100},
            ),
            ([[-1, 0], [1, 2]], [1, 1], {"answer": [1.5, -0.5, 1]}, {"algorithm": "averaged", "epochs": 1}),
            ([[-1, 0], [1, 2]], [1, 1], {"answer": "7/4, −1/4, 3/2"}, {"algorithm": "averaged"}),
            ([[-1, 0], [1, 2]], [1, 1], {"answer": "（1.75，－0.25，1.5）"}, {"algorithm": "averaged"}),
            ([[-1, -1], [1, 0], [-1, 10]], [1, -1, 1], {"answer": [-1, 0]}, {"x0": 0, "first_picks": [1]}),
            (
                [[1, 1], [3, 2], [2, 4], [3, 4], [2, 3]],
                [-1, 1, 1, 1, -1],
                {"answer": [-1, 1, -1], "start": [-1, 0, 0]},
                {"epochs": 1},
            ),
            (
                [[0, 0], [0, 1], [1, 0], [1, 1]],
                [-1, -1, -1, 1],
                {"answer": [-0.2, 0.1, 0.1], "updates": 6, "start": [-0.2, 0.3, -0.1], "learn_bias": False},
                {"zero": "positive", "rate": 0.1},
            ),
            (
                [[1, 4], [2, 3], [4, 1], [3, 2]],
                [1, 1, -1, -1],
                {"answer": [0, -4, 5], "start": [0, 0, 1]},
                {"update": "batch"},
            ),
            ([[1, 1], [1, 0], [0, 1], [0, 0]], [1, -1, -1, -1], {"answer": [-7, 4, 5], "margin": 1}, {}),
        ]
    ),
)
def test_exercises_from_courses(x, y, asked, first):
    known = {name: value for name, value in asked.items() if name not in ("answer", "updates")}
    found = find_settings(x, y, **asked)
    assert known | first in [settings for settings in found if len(settings) == len(found[0])]
    assert respond("match", {"x": x, "y": y} | asked) == {
        "matches": found,
        "marks": [one.marks for one in found],
        "untried": None,
    }


@pytest.mark.course_data
@pytest.mark.filterwarnings("ignore:Left out 50 rows")
def test_course_files(course):
    iris = read_table(course / "iris.data", positive="Iris-versicolor", negative="Iris-setosa")
    assert find_settings(iris.x[:, [0, 2]], iris.y, [-0.4, -0.68, 1.82])[0]["rate"] == 0.2
    lin = read_table(course / "hw1_15_train.dat")
    assert find_settings(lin.x, lin.y, updates=60)[0] == {"order": "restart"}


@pytest.mark.parametrize(
    ("answer", "matches"),
    [
        (["0.5"], True),
        (["0.50"], False),
        ("(0.50)", False),
        ([Decimal("0.50")], False),
        ([0.50], True),
        ([np.float32(0.5)], True),
        ([1], False),
        ([1.0], False),
        (["1"], False),
        (["1.0"], False),
        (["1/2"], False),
        ([0.6], True),
        ([0.56], False),
    ],
)
def test_a_weight_matches_within_half_a_unit_of_its_last_digit(answer, matches):
    assert bool(find_settings([[0.55]], [1], answer, rate=1)) == matches


def test_exact_matches_come_first_and_known_settings_stay():
    assert find_settings([[0.55, 2.1]], [1], [0.6, 2.1], updates=1) == [{}, {"x0": 0}]
    assert find_settings([[1.25, 1.25]], [1], [1.2, 1.2], x0=0) == [{"x0": 0, "rate": 0.96}]
    assert find_settings(*LI_HANG, [-3, 1, 1], zero="mistake") == [{"zero": "mistake"}]
    assert find_settings(*LI_HANG, "3.000 1.000 1.000", x0=1) == []


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({}, "nothing_to_match"),
        ({"answer": [1]}, "answer_length"),
        ({"answer": ""}, "answer_length"),
        ({"answer": [1, 1, 1, 1]}, "answer_length"),
        ({"answer": 3}, "not_a_list"),
        *[
            ({"answer": [1, 1, bad]}, "not_a_weight")
            for bad in [None, True, "w", "1/0", np.nan, "inf", "1e999"]
        ],
        ({"updates": -1}, "too_small"),
        ({"updates": 1, "start": [1]}, "start_length"),
        ({"updates": 1, "speed": 1}, "unknown_field"),
    ],
)
def test_refusals(asked, code):
    with pytest.raises(InputError) as refusal:
        find_settings(*LI_HANG, **asked)
    x, y = LI_HANG
    assert refusal.value.code == code == respond("match", {"x": x, "y": y} | asked)["error"]["code"]


def explain(x, y, **asked):
    return respond("match/explain", {"x": x, "y": y} | asked)


def test_the_page_counts_changes_from_its_present_settings():
    first = explain(*LI_HANG, answer="-3 1 1", order="restart", rate=2)["matches"][0]
    assert (first["settings"], len(first["differences"])) == ({"rate": 1}, 1)
    assert "present settings" in explain(*LI_HANG, answer="-6 2 2", rate=2)["headline"]
    first = explain(*LI_HANG, answer="-3 1 1", order="random", patience=1, seed=4)["matches"][0]
    assert train(*LI_HANG, **{"order": "random", "patience": 1, "seed": 4} | first["settings"]).updates == 7


@pytest.mark.parametrize("present", [{}, {"zero": "negative"}, {"start": [0.5, 1, -2], "x0": -1}])
def test_swapped_classes_and_the_bias_last(present):
    x, y = [[3, 3.5], [4, 3], [1, 1.25], [0, 2]], [1, 1, -1, -1]
    book = train(x, [-label for label in y], **present)
    first = explain(x, y, answer=np.roll(book.answer, -1).tolist(), updates=book.updates, **present)[
        "matches"
    ][0]
    assert (first["swapped"], first["bias_last"], first["settings"]) == (True, True, {})


def test_what_was_left_untried_is_said(monkeypatch):
    monkeypatch.setattr(matching, "QUICK_SECONDS", 0)
    assert "after 0 of" in explain(*XOR, answer=NOWHERE)["untried"]
    monkeypatch.setattr(limits, "WEIGHTS", 300)
    reply = respond("match", {"x": XOR[0], "y": XOR[1], "updates": 394})
    assert (reply["matches"], "too long to follow to their end" in reply["untried"]) == ([], True)


def test_long_runs_go_on_as_in_train_while_the_shared_updates_last(tmp_path, monkeypatch, capsys):
    x, y = [[20], [21]], [-1, 1]
    answer = train(x, y).answer
    assert find_settings(x, y, answer, 1685) == [{}]
    assert explain(x, y, answer=answer.tolist())["matches"][0]["settings"] == {}
    monkeypatch.setattr("perceptron.matching.runs.SHARED_UPDATES", 684)
    with pytest.warns(UserWarning, match="too long to follow"):
        assert {"update": "single"} not in find_settings(x, y, answer, 1685, update="single")
    assert "too long to follow" in respond("match", {"x": x, "y": y, "updates": 1685})["untried"]
    (tmp_path / "points.csv").write_text("20,-1\n21,1\n")
    monkeypatch.setattr("sys.argv", ["perceptron", "match", str(tmp_path / "points.csv"), "--updates=1685"])
    main()
    assert "too long to follow" in capsys.readouterr().out


@pytest.mark.parametrize("algorithm", ["pla", "pocket", "averaged"])
def test_a_long_first_pass_ends_where_it_does_in_train(algorithm):
    dice = np.random.default_rng(0)
    x, y = dice.normal(size=(2500, 2)).round(2), dice.choice([-1, 1], 2500)
    known = {"update": "single", "order": "cyclic", "epochs": None, "first_picks": None, "x0": 1}
    run = train(x, y, algorithm=algorithm)
    found = find_settings(x, y, run.answer, run.updates, **known)
    assert [settings.get("algorithm", "pla") for settings in found] == [algorithm]


def test_the_command(tmp_path, monkeypatch, capsys):
    (tmp_path / "points.csv").write_text("3,3,1\n4,3,1\n1,1,-1\n")
    monkeypatch.chdir(tmp_path)

    def printed(words):
        monkeypatch.setattr("sys.argv", f"perceptron {words}".split())
        main()
        return capsys.readouterr().out

    words = printed("match points.csv --answer -0.50,-0.50,1.50")
    assert all(part in words for part in ["bias last", "classes are swapped", "rate of 0.5"])
    flags = words.split("Flags for train: ")[1].splitlines()[0]
    assert "(1.5, -0.5, -0.5)" in printed(f"train points.csv {flags}")
    assert "1 to 100 passes" in printed("match points.csv --answer 0.123456,-7.654321,3.141592")
    found = json.loads(printed("match points.csv --answer 3,1,1 --rate 1 --json"))["matches"][0]
    assert found["settings"] == {"rate": 1, "x0": -1}


@pytest.mark.parametrize("start", [[1, -1, 0], [0.501, -1.002, 0.003]])
def test_runs_are_shared_between_signs_of_zero_only_without_a_tie(start, monkeypatch):
    x, y = [[1, 1], [2, 0], [0, 3], [-1, 2]], [1, -1, 1, -1]
    known = {"start": start, "max_updates": 30, "rate": 1}
    answer = train(x, y, zero="positive", order="restart", **known).answer
    shared = find_settings(x, y, answer, **known)
    assert any("zero" in found for found in shared) is (start[0] == 1)
    monkeypatch.setattr("perceptron.matching.runs._has_no_tie", lambda *_: False)
    assert shared == find_settings(x, y, answer, **known) != []
