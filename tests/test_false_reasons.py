"""A false reason is worse than none: slips are seldom explained, and the true reasons are found."""

import random

import numpy as np
import pytest

from perceptron import find_settings, train
from perceptron.service import respond

from . import plain
from .effort import few
from .test_matching import LI_HANG, explain

AND = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1]
DOUBTS = {"rounded", "maybe_slip", "count_only"}


def by_hand(x, y, slip_at=None, slip=0):
    """The weights and the count of a run that goes on after a slip. None if it is too long for a pencil."""
    rows, w, t = np.c_[np.ones(len(x), int), x] * np.c_[y], np.zeros(3, int), 0
    while (rows @ w <= 0).any() and t <= 20:
        for row in rows:
            if row @ w <= 0:
                t += 1
                w = w + row + (slip if t == slip_at else 0)
    return (w.tolist() if t <= 20 else None), t


def slipped(seed):
    """A small exercise, and an answer with one weight out by 1 or 2: in mid-run, or at the very end."""
    dice = random.Random(seed)
    while True:
        least, most = dice.choice([(0, 5), (-5, 5), (0, 9), (-9, 9)])
        x = [[dice.randint(least, most) for _ in "ab"] for _ in range(dice.randint(3, 6))]
        y = [dice.choice([-1, 1]) for _ in x]
        right, count = by_hand(x, y)
        if right and count >= 2 and len(set(y)) == 2:
            slip = np.eye(3, dtype=int)[dice.randrange(3)] * dice.choice([-2, -1, 1, 2])
            at_the_end = (right + slip).tolist(), count
            answer, count = by_hand(x, y, dice.randint(1, count), slip) if seed % 2 else at_the_end
            if answer and answer != right:
                return x, y, answer, count


@pytest.mark.parametrize("with_count", [False, True])
def test_under_one_slip_in_twenty_is_given_a_reason(with_count):
    explained, cases = 0, few(300)
    for x, y, answer, count in map(slipped, range(cases)):
        matches = explain(x, y, answer=answer, updates=count if with_count else None, longer=True)["matches"]
        explained += any(not DOUBTS & set(match["marks"]) for match in matches)
    assert explained < cases / 20


def test_where_a_slip_would_explain_it_too_that_is_said():
    x, y = [[2, 2], [-1, -2]], [1, -1]  # one update, to (1, 2, 2)
    assert repr(find_settings(x, y, [-1, 2, 2])) == "[{'x0': -1} (maybe slip)]"
    assert "differs only in number 1" in explain(x, y, answer=[-1, 2, 2])["headline"]
    reply = explain(x, y, answer=[1, 2, 3])
    assert (reply["matches"], "differs only in number 3" in reply["headline"]) == ([], True)


def test_a_rounded_match_is_marked_and_still_trains():
    x, y = [[0.333, 0.667]], [1]
    (found,) = find_settings(x, y, "0.50, 0.17, 0.33")
    assert (repr(found), found.marks) == ("{'rate': 0.5} (rounded)", ["rounded"])
    assert train(x, y, **found).answer.tolist() == [0.5, 0.1665, 0.3335]
    assert respond("match", {"x": x, "y": y, "answer": "0.50, 0.17, 0.33"})["marks"] == [["rounded"]]


@pytest.mark.parametrize(
    ("answer", "updates", "marks"),
    [
        ("1, 1", 7, ["bias_left_off"]),
        ("1, 1", None, ["bias_left_off"]),
        ("-3, 1, 1", 6, ["counts_passes"]),
        ("-3, 1, 1", 5, ["counts_passes"]),
        ("w = (1,1), b = -3", 7, []),
        ("(–3, 1, 2/2)ᵀ", 7, []),
    ],
)
def test_the_same_run_written_another_way_needs_no_other_setting(answer, updates, marks):
    assert [(found, found.marks) for found in find_settings(*LI_HANG, answer, updates)] == [({}, marks)]


def test_passes_after_the_clean_one_explain_no_count():
    assert find_settings(*LI_HANG, [-3, 1, 1], 50) == []


def test_a_count_alone_is_marked():
    assert {mark for found in find_settings(*LI_HANG, updates=4) for mark in found.marks} == {"count_only"}


def test_a_fixed_threshold():
    start = {"start": [-1, 1.2, 0.6]}
    assert start | {"rate": 0.5, "learn_bias": False} in find_settings(*AND, "−1, 0.7, 0.6", **start)


@pytest.mark.parametrize("rate", [2, 0.25, 0.37, 0.125, 15])
@pytest.mark.parametrize("known", [{"start": [0.5, 1, -2]}, {"margin": 1.5}])
def test_an_unusual_rate_is_solved_for(rate, known):
    book = plain.train(*LI_HANG, rate=rate, **known)
    answer = [float(weight) for weight in book.answer]
    assert known | {"rate": rate} in find_settings(*LI_HANG, answer, len(book.picks), **known)


def test_a_whole_rate_is_said_without_a_point():
    (match,) = explain(*LI_HANG, answer="b = −6, w = (2, 2)", updates=7)["matches"]
    assert match["differences"] == ["Each update is multiplied by a rate of 2."]


def test_the_constant_may_be_the_radius():
    x, y = [[3, 3], [4, 2], [1, 1]], [1, 1, -1]
    radius = 20**0.5
    w = train(x, y, x0=radius).answer
    assert find_settings(x, y, w) == [{"x0": radius}]
    (found,) = find_settings(x, y, [round(w[0] * radius), *w[1:]])  # b moves by R² at each update
    assert (found, found.marks) == ({"x0": radius}, ["bias_times_x0"])
