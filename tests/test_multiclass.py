"""More than two classes, against a plain implementation in fractions and the courses' own answers."""

import inspect
from fractions import Fraction
from itertools import chain, islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_iris

from perceptron import InputError, analyze, experiment, train
from perceptron.learners import multiclass
from perceptron.service import limits, respond

from . import plain
from .strategies import SCALES, points

THREE = [[-1, -1], [0, 0], [1, 1]], [0, 1, 2]
LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


def plain_guess(scores, label, tie):
    order = list(range(len(scores)))[:: -1 if tie == "last" else 1]
    if tie == "mistake":
        order = [*(k for k in order if k != label), label]
    return max(order, key=scores.__getitem__)  # which gives the first of equals


def plain_run(x, y, classes, algorithm, order, tie, lower, x0, rate, max_updates, seed, start=None):
    rows, draw = [plain.extend(row, x0) for row in x], np.random.Generator(np.random.PCG64(seed)).random
    w = [[plain.typed(value) for value in row] for row in start or [[0] * len(rows[0])] * len(classes)]
    visits, path, mistakes, seen = chain.from_iterable(plain.turns_of(order, len(y), draw)), [], [], []
    while True:
        scores = [[plain.dot(own, row) for own in w] for row in rows]
        wrong = [n for n in range(len(y)) if plain_guess(scores[n], y[n], tie) != y[n]]
        path.append(w)
        mistakes.append(len(wrong))
        if len(path) > max_updates:
            break
        if not wrong:  # the pass is finished, and a clean one is made
            seen += [w] * (-len(seen) % len(y) + len(y))
            break
        if order in ("restart", "random"):
            n = wrong[int(draw() * len(wrong)) if order == "random" else 0]
        else:
            while (n := next(visits)) not in wrong:
                seen.append(w)
        signs = {
            "predicted": [-(k == plain_guess(scores[n], y[n], tie)) for k in classes],
            "rivals": [-(score >= scores[n][y[n]]) for score in scores[n]],
            "others": [-1] * len(classes),
        }[lower]
        signs[y[n]] = 1
        w = [
            [a + sign * plain.typed(rate) * b for a, b in zip(own, rows[n], strict=True)]
            for sign, own in zip(signs, w, strict=True)
        ]
        seen.append(w)
    answer = path[mistakes.index(min(mistakes)) if algorithm == "pocket" else -1]
    if algorithm == "averaged" and seen:
        answer = np.sum(seen, axis=0) / Fraction(len(seen))
    return np.array(path, float), mistakes, np.array(answer, float)


@st.composite
def problems(draw):
    x, _ = draw(points(SCALES))
    classes = list(range(draw(st.integers(2, 5))))
    choices = {
        "order": ["cyclic", "restart", "shuffled", "reshuffled", "random"],
        "tie": ["first", "last", "mistake"],
        "lower": ["predicted", "rivals", "others"],
        "x0": [1, 0, 0.1],
        "rate": [1, 0.1, 0.7],
        "max_updates": [40, 5, 0],
        "seed": range(20),
    }
    settings = {name: draw(st.sampled_from(values)) for name, values in choices.items()}
    has_passes = settings["order"] not in ("restart", "random")
    settings["algorithm"] = draw(st.sampled_from(["pla", "pocket", "averaged"][: 2 + has_passes]))
    if draw(st.booleans()):
        tenth = st.integers(-9, 9).map(lambda n: n / 10)
        settings["start"] = [
            [draw(tenth) if settings["x0"] else 0, *(draw(tenth) for _ in x[0])] for _ in classes
        ]
    return x, [draw(st.sampled_from(classes)) for _ in x], settings | {"classes": classes}


@given(problems())
def test_a_run_is_the_plain_one(engine, problem):
    x, y, settings = problem
    run, (path, mistakes, answer) = train(x, y, learner="multiclass", **settings), plain_run(x, y, **settings)
    assert (run.weights.tolist(), run.mistakes.tolist()) == (path.tolist(), mistakes)
    assert run.answer.tolist() == answer.tolist()
    assert (run.stop == "converged") == (mistakes[-1] == 0)


@given(problems())
def test_the_page_can_tell_every_guess_from_the_reply(engine, problem):
    x, y, settings = problem
    reply = respond("run", {"x": x, "y": y, "learner": "multiclass"} | settings)
    rows, close = np.c_[np.full(len(x), settings["x0"]), x], {(t, n): k for t, n, k in reply["close_calls"]}
    w = np.array(reply["states"][0]["w"])
    for state in reply["states"]:
        if (n := state["pick"]) is not None:
            w[y[n]] += settings["rate"] * rows[n]
            w[state["lowered"]] -= settings["rate"] * rows[n]
        best = [scores >= scores.max() - reply["tie_gap"] for scores in rows @ w.T]
        guesses = [
            close.get((state["t"], n), plain_guess(best[n], y[n], settings["tie"])) for n in range(len(y))
        ]
        assert np.not_equal(guesses, y).sum() == state["mistakes"]


@pytest.mark.parametrize(
    ("settings", "updates", "answer"),
    [
        ({"tie": "mistake", "lower": "rivals"}, 4, [[-1, -1, -1], [0, 0, 0], [-2, 2, 2]]),
        ({"tie": "mistake", "lower": "others"}, 4, [[-2, -2, -2], [0, 0, 0], [-2, 2, 2]]),
        ({}, 5, [[-1, -1, -1], [1, 0, 0], [0, 1, 1]]),
        ({"tie": "last"}, 2, [[0, -1, -1], [1, 0, 0], [-1, 1, 1]]),
        ({"tie": "mistake"}, 9, [[-1, -2, -2], [1, 0, 0], [0, 2, 2]]),
    ],
)
def test_the_courses_answers(engine, settings, updates, answer):
    run = train(*THREE, **settings)
    assert (run.updates, run.stop, run.answer.tolist()) == (updates, "converged", answer)


def test_one_update_from_a_start_with_classes_that_no_sample_has():
    start = [[0, 2, -6, 9], [0, 3, -5, 9], [0, 9, 9, -3]]
    run = train([[-3, 2, 5]], [1], classes=[0, 1, 2], x0=0, epochs=1, start=start)
    assert run.answer.tolist() == [[0, 5, -8, 4], [0, 0, -3, 14], [0, 9, 9, -3]]
    assert run.visits.score.tolist() == [[27, 26, -24]]


def test_two_classes_are_minus_and_plus_the_usual_run():
    usual = train(*LI_HANG, zero="negative").weights
    assert train(*LI_HANG, learner="multiclass").weights.tolist() == np.stack([-usual, usual], 1).tolist()


def test_labels_come_back_as_they_were_given():
    x, names = THREE[0], ["low", "mid", "high"]
    run = train(x, names)
    assert (run.classes, run.predict(x).tolist()) == (["high", "low", "mid"], names)
    assert run.scores(x).tolist() == (np.c_[np.ones(3), x] @ run.answer.T).tolist()
    assert train(x, names, classes=names).answer.tolist() == train(*THREE).answer.tolist()
    assert train(x, names, tie="mistake", max_updates=0).predict(x).tolist() == ["high"] * 3
    two = train(LI_HANG[0], [7, 7, 2])
    assert (two.answer.tolist(), two.predict(LI_HANG[0]).tolist()) == ([-3, 1, 1], [7, 7, 2])
    assert [two.predict([[1, 2]], zero=zero).item() for zero in (None, "positive")] == [2, 7]


@pytest.mark.parametrize(
    ("y", "settings", "words"),
    [
        ([0.5, 1, 1], {}, "Row 1 of y is 0.5"),
        ([-1, 0, 1], {}, "mix -1, 0 and 1"),
        (["a", 1, 2], {}, "Row 2 of y is 1"),
        ([0, 1, None], {}, "Row 3 of y is None"),
        ([0, 1, 2], {"learner": "perceptron"}, "takes two"),
        ([0, 1, 2], {"classes": [0, 1, 3]}, "Row 3 of y is 2, which is none of the classes"),
        ([0, 1, 2], {"classes": [0, 1, 2, 2]}, "each class once"),
        ([0, 1, 2], {"margin": 1}, "margin is not a setting"),
        ([0, 1, 1], {"tie": "last"}, "tie is not a setting"),
        ([0, 1, 2], {"start": [[0, 0, 0]] * 2}, "for each of the 3 classes"),
        ([0, 1, 1], {"start": [[0, 0, 0]] * 2}, "one vector"),
    ],
)
def test_what_cannot_be_meant_is_refused(y, settings, words):
    with pytest.raises(InputError, match=words):
        train(THREE[0], y, **settings)


def test_labels_that_look_like_names_need_the_learners_name():
    x, y = np.eye(12), np.arange(12)
    with pytest.raises(InputError, match="12 different labels"):
        train(x, y)
    assert train(x, y, learner="multiclass").predict(x).tolist() == y.tolist()
    assert train(THREE[0], [-1, 0, 1], learner="multiclass").updates == 5


def verdict_on_all_of_keslers_rows(x, y, classes):
    long = [
        np.outer(np.eye(len(classes))[label] - np.eye(len(classes))[k], row).ravel()
        for row, label in zip(np.c_[np.ones(len(x)), x], y, strict=True)
        for k in classes
        if k != label
    ]
    return analyze(long, [1] * len(long), x0=0)


@pytest.mark.parametrize("seed", range(6))
def test_a_verdict_found_a_few_rows_at_a_time_is_that_of_them_all(seed):
    draws = np.random.default_rng(seed)
    x = draws.uniform(-1, 1, (400, 5)).round(2)
    y = (x @ draws.normal(size=(5, 4))).argmax(axis=1)
    y[: seed % 2 * 3] = 0
    facts, expected = analyze(x, y), verdict_on_all_of_keslers_rows(x, y, range(4))
    assert (facts.separable, facts.bound) == (expected.separable, pytest.approx(expected.bound))


@given(problems())
def test_the_verdict_is_that_of_keslers_rows_and_its_bound_holds(problem):
    x, y, settings = problem
    x, classes = np.array(x) / (np.abs(x).max() or 1), settings["classes"]
    facts = analyze(x := x.round(1), y, classes=classes)
    expected = verdict_on_all_of_keslers_rows(x, y, classes)
    assert (facts.separable, facts.bound) == (expected.separable, pytest.approx(expected.bound))
    if facts.separable:
        assert train(x, y, learner="multiclass", classes=classes, tie="mistake").updates <= facts.bound
    else:
        assert analyze(x[facts.witness], np.array(y)[facts.witness], classes=classes).separable is False


def test_iris_is_inseparable_and_many_separable_points_are_found_so():
    x, y = load_iris(return_X_y=True)
    assert analyze(x, y).separable is False
    x = np.random.default_rng(0).uniform(-1, 1, (600, 2)).round(2)
    y = (x @ [[1, -1, 0.1], [0.33, 0.57, -1]] + [0.00003, 0, 0.00007]).argmax(axis=1)
    facts = analyze(x, y)
    scores = np.sort(np.c_[np.ones(600), x] @ facts.target.T, axis=1)
    assert (scores[:, -1] - scores[:, -2]).min() == pytest.approx(facts.margin)
    assert analyze(x, y, target=facts.target).bound == pytest.approx(facts.bound)


def test_only_the_proved_rule_goes_past_the_usual_limit():
    close = [[20], [21], [40]], [0, 1, 2]
    assert (train(*close).stop, train(*close).updates > 1000) == ("converged", True)
    assert train(*close, lower="others").updates == 1000


def test_each_run_of_an_experiment_is_a_train():
    x, y = load_iris(return_X_y=True)
    settings = {"order": "random", "algorithm": "pocket", "max_updates": 30}
    trials = experiment(x[::2], y[::2], runs=5, test=(x[1::2], y[1::2]), **settings)
    runs = [train(x[::2], y[::2], seed=seed, **settings) for seed in range(5)]
    assert trials.answers.tolist() == [run.answer.tolist() for run in runs]
    assert trials.test_error.tolist() == [(run.predict(x[1::2]) != y[1::2]).mean() for run in runs]


def test_an_edit_to_the_loop_applies_at_every_size(monkeypatch):
    many = THREE[0] * 40, THREE[1] * 40
    before, names = train(*many).answer, {**vars(multiclass)}
    exec(inspect.getsource(multiclass.learn).replace("rate * x", "2 * rate * x"), names)
    monkeypatch.setattr(multiclass, "learn", names["learn"])
    assert train(*many).answer.tolist() == (2 * before).tolist()


def test_a_long_reply_leaves_the_weights_out(monkeypatch):
    monkeypatch.setattr(limits, "OPTIONAL_WEIGHTS", 20)
    states = respond("run", {"x": THREE[0], "y": THREE[1]})["states"]
    assert list(islice(states, 1, 2)) == [{"t": 1, "pick": 1, "mistakes": 2, "pocket_t": 0, "lowered": [0]}]
