"""What a review says of lists of weights whose right answer is known."""

import json
import re
import sys

import numpy as np
import pytest

from perceptron import InputError, review, train
from perceptron.catalogue import language
from perceptron.cli import main

from .test_watch import AND, LI_HANG, NOISY, SEPARABLE, XOR

STEPS = [[0, 0, 0], [1, 3, 3], [0, 2, 2], [-1, 1, 1], [-2, 0, 0], [-1, 3, 3], [-2, 2, 2], [-3, 1, 1]]


def outcome(found, words=""):
    assert words in str(found), found
    return found.verdict, found.step


def test_a_right_run_gets_its_conventions():
    found = review(*LI_HANG, -0.5 * np.roll(STEPS, -1, axis=1))
    assert outcome(found, "the bias last; the start (0, 0, 0); the rate 0.5") == ("right", None)
    assert "the two classes swapped" in str(found)
    assert found.weights.tolist() == (0.5 * np.array(STEPS)).tolist()
    assert found.settings == {"rate": 0.5, "x0": 1, "zero": "mistake", "order": "cyclic"}


def test_a_slip_in_adding_is_found_in_the_students_own_numbers():
    found = review(*LI_HANG, [*STEPS[:3], [-1, 1, 2], [-2, 0, 1]])
    assert outcome(found, "Update 3 went from (0, 2, 2) to (−1, 1, 2).") == ("wrong", 3)
    assert "you have 2 where that gives 1" in str(found)


def test_a_table_worked_by_hand_in_tenths_is_taken_as_exact():
    x, y = [[3, 3], [4, 3], [1, 1], [0, 1]], [1, 1, -1, -1]
    steps = [[0, 0, 0], [0.1, 0.3, 0.3], [0, 0.2, 0.2], [-0.1, 0.1, 0.1], [-0.2, 0, 0], [-0.3, 0, -0.1]]
    assert outcome(review(x, y, steps), "its score was −0.2") == ("wrong", 5)


@pytest.mark.parametrize(
    ("steps", "known", "expected", "words"),
    [
        (STEPS, {"rate": 0.5}, ("wrong", 1), "at the rate 1, and not 0.5"),
        (STEPS, {"zero": "positive"}, ("wrong", 1), "counts as +1"),
        (STEPS, {"x0": -1}, ("wrong", 1), "other conventions than the exercise's"),
        (STEPS, {"start": [1, 1, 1]}, ("wrong", None), "starts from (1, 1, 1)"),
        (STEPS[1:], {"start": [0, 0, 0]}, ("right", None), "7 in all"),
        (STEPS, {"max_updates": 5}, ("wrong", 6), "the exercise allows 5"),
        (STEPS[:4], {}, ("unsure", None), "only if the exercise sets a limit"),
        (STEPS[:4], {"max_updates": 3}, ("right", None), "ends at the exercise's limit"),
        (STEPS[:4], {"max_updates": 5}, ("wrong", None), "after 3 of the 5 updates"),
        (STEPS[:4], {"epochs": 2}, ("right", None), "ends at the exercise's limit"),
        (STEPS[:4], {"epochs": 4}, ("wrong", None), "before its 4 passes are over"),
        (STEPS[:3], {}, ("unsure", None), "the point that you corrected last"),
        (STEPS, {"epochs": 2}, ("wrong", 4), "after the 2 passes"),
        ([[0, 0, 0], [1, 4, 3]], {"order": "cyclic"}, ("wrong", 1), "point 1 comes first"),
        (STEPS, {"margin": 2}, ("unsure", None), "still wrong at the end"),
        (STEPS[:1], {}, ("wrong", None), "never change"),
        (STEPS + STEPS, {}, ("right", None), "2 runs"),
        ([*STEPS, [-7, 1.5, 1]], {}, ("right", None), "2 runs"),
        ([*STEPS, [-2, 4, 4]], {"margin": 0}, ("wrong", 8), "should have ended"),
        ([*STEPS[:3], [np.inf, 0, 0]], {}, ("wrong", None), "too large"),
    ],
)
def test_what_the_exercise_fixes_is_checked(steps, known, expected, words):
    assert outcome(review(*LI_HANG, steps, **known), words) == expected


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"margin": 5}, "required margin"),
        ({"update": "batch"}, "batch rule"),
        ({"x0": 10}, "step of its own"),
    ],
)
def test_another_rule_is_unsure_until_the_exercise_settles_it(settings, words):
    steps = train(*SEPARABLE, **settings).weights
    assert outcome(review(*SEPARABLE, steps), words) == ("unsure", None)
    assert review(*SEPARABLE, steps, **settings).verdict == "right"
    assert review(*SEPARABLE, steps, margin=0, update="single", x0=1).verdict == "wrong"


def test_a_slip_late_in_a_long_run_is_found():
    steps = train(*NOISY, max_updates=2200).weights
    steps[2100:, 1] += 0.5
    assert outcome(review(*NOISY, steps), "Update 2100 went from") == ("wrong", 2100)


def test_a_line_for_each_pass_is_named():
    visits = train(*SEPARABLE).visits
    assert outcome(review(*SEPARABLE, [[0, 0, 0], *visits.weights[13::14]]), "whole pass") == ("unsure", None)


def test_a_threshold_that_the_table_leaves_out_is_not_called_wrong():
    steps = train(*AND, start=[-5, 9, -1], learn_bias=False, zero="positive").weights
    assert review(*AND, steps).verdict == "right"
    assert outcome(review(*AND, steps[:, 1:]), "not among the weights") == ("unsure", None)


def test_a_pockets_answer_must_have_the_fewest_mistakes():
    run = train(*NOISY, algorithm="pocket", max_updates=30)
    assert outcome(review(*NOISY, run.weights, run.answer), "none in the run made fewer") == ("right", None)
    for t, w in enumerate(run.weights):
        verdict = review(*NOISY, run.weights, w, algorithm="pocket").verdict
        assert verdict == ("right" if run.mistakes[t] == run.mistakes.min() else "wrong")


def test_gallants_pocket_is_named():
    for seed in range(20):
        run = train(*NOISY, order="shuffled", seed=seed, epochs=6)
        states, lasted = np.unique(run.visits.weights, axis=0, return_counts=True)
        found = review(*NOISY, [[0, 0, 0], *run.visits.weights], states[lasted.argmax()])
        assert found.verdict != "wrong", found
        if found.verdict == "unsure":
            assert "Gallant" in str(found)
            return
    pytest.fail("Gallant's pocket never differed from ours")


@pytest.mark.parametrize("divisor", [1, 18, 19])
def test_an_average_is_right_in_each_form(divisor):
    visits = [[0, 0, 0], *train(*LI_HANG, epochs=6).visits.weights]
    answer = np.sum(visits, axis=0) / divisor
    assert review(*LI_HANG, visits, answer, algorithm="averaged").verdict == "right"
    assert review(*LI_HANG, visits, answer + 1, algorithm="averaged").verdict == "wrong"
    assert review(*LI_HANG, STEPS, answer + 1, algorithm="averaged").verdict == "unsure"


def suggested(found, words):
    line = next(line for line in str(found).replace("−", "-").split("\n") if words in line)
    points = re.findall(r"\((\S+), (\S+)\) with label ([-+]1)", line)
    return [[float(a), float(b)] for a, b, _ in points], [int(y) for *_, y in points], line


@pytest.mark.parametrize("settings", [{}, {"x0": 0, "zero": "negative"}, {"order": "restart", "x0": -1}])
def test_the_points_that_it_suggests_do_test_what_was_untested(settings):
    x, y = SEPARABLE[0], np.where(np.array(SEPARABLE[0]) @ [1, -0.7] > 0, 1, -1)
    run = train(x, y, **settings)
    found = review(x, y, run.weights, run.answer, algorithm="pocket")
    x, y, _ = suggested(found, "no score was exactly 0")
    assert 0 in train(x, y, **settings).weights[1] @ np.c_[np.full(2, settings.get("x0", 1)), x].T
    x, y, line = suggested(found, "the best weights were also the last")
    run = train(x, y, max_updates=int(re.search(r"limit of (\d+)", line)[1]), **settings)
    assert run.mistakes[-1] > run.mistakes.min()


def each(line):
    return "\n".join(line.format(t=t, b=b, u=u, v=v, n=t % 3 + 1) for t, (b, u, v) in enumerate(STEPS))


@pytest.mark.parametrize(
    "text",
    [
        each("{b} {u} {v}"),
        each("{b},{u},{v}"),
        each("[{b:2}. {u:2}. {v:2}.]"),
        each("{t} {b} {u} {v}"),
        each("{t}: ({u}, {v}, {b})"),
        each("step {t}: w = [{u}, {v}], b = {b}"),
        each("Iteration {t}/20\n  weights: [{u}. {v}.]\n  bias: {b}.0\n  errors: {n}"),
        each("w{t} = ({u}, {v})ᵀ，b{t} = {b}").replace("-", "−"),
        each("第{t}次更新：误分类点 x{n}，w=[{u} {v}]，b={b}"),
        each("w({t}) = [{b}, {u}, {v}]"),
        each("w0={b} w1={u} w2={v} loss={n}.25"),
        each("x = [9, 9], y = 1, w = [{u}, {v}], b = {b}, best w = [1, 1]"),
        each("[np.float64({b}.0), np.float64({u}.0), np.float64({v}.0)]"),
        each("(array([{u}., {v}.]), {b})"),
        each("[{u}, {v}] {b}"),
        each("update {t} [{b}, {u}, {v}] mistakes {n}"),
        each("[[{b}.]\n [{u}.]\n [{v}.]]"),
        each("\x1b[1;32mstep {t}\x1b[0m: w = [{u}, {v}], b = \x1b[31m{b}\x1b[0m"),
        each("{b},0;{u},0;{v},0"),
        each("{b}/1\t{u}e0\t{v}.000\r"),
        "Training on 3 samples\n" + each("w: [{b} {u} {v}]") + "\nConverged after 7 updates in 0.01 s",
        "t,point,w1,w2,b\n" + each("{t},x{n},{u},{v},{b}"),
        "| t | w | b | score |\n|---|---|---|---|\n" + each("| {t} | ({u}, {v}) | {b} | {n} |"),
        str(STEPS),
        re.sub(r"-(\d)", r"\1-", each("{b},{u},{v}")),
        ", ".join(str(tuple(state)) for state in STEPS),
        "w = " + " → ".join(str(tuple(state)) for state in STEPS),
        "[" + each("{b} {u} {v}").replace("\n", "; ") + "]",
        each("w = (9, 9) + 1·(8, 8) = ({u}, {v}), b = 9 - 1 = {b}"),
        each("w{t} = w0 + y{n}x{n} = ({u}, {v})ᵀ, b{t} = b0 + y{n} = {b}"),
        each("(9, 9, 9) - (1, 1, 1) = ({b}, {u}, {v})"),
        each("w = {u} {v} b = {b}"),
        each("w =\n\n    {b}    {u}    {v}\n"),
        each("w =\n\n    {u}\n    {v}\n\nb =\n\n    {b}\n"),
        each("w =\n\n   1.0e+00 *\n\n    {b}.0000    {u}.0000    {v}.0000\n"),
        each("     [,1] [,2] [,3]\n[1,]    {b}    {u}    {v}"),
        each("{b}.000D+00 {u}.000D+00 {v}.000D+00"),
        each("({b}×10^0, {u}×10^0, {v}×10^0)"),
        each("{u}x1 + {v}x2 + {b}").replace("+ -", "- "),
        repr(np.array(STEPS, float)),
        str([(np.array([u, v]), b) for b, u, v in STEPS]),
    ],
)
def test_a_log_is_read_as_programs_print_it(text):
    found = review(*LI_HANG, text)
    assert (found.verdict, found.weights.tolist()) == ("right", STEPS)


@pytest.mark.parametrize(
    ("rate", "text"),
    [
        (0.5, "0 0 0\n½ 1½ 1½\n0 1 1\n-½ ½ ½"),
        (0.5, r"(0, 0, 0), (\frac{1}{2}, \frac{3}{2}, \frac{3}{2}), (0, 1, 1), (-\frac{1}{2}, 0.5, 0.5)"),
        (0.5, "0\t0\t0\n0.5\t1.5\t1.5\n0\t1\t1\n(0.5)\t0.5\t0.5"),
        (500, "0.0 0.0 0.0\n500.0 1,500.0 1,500.0\n0.0 1,000.0 1,000.0\n-500.0 500.0 500.0"),
        (
            500,
            "w =\n\n  0  0  0\n\nw =\n\n  1.0e+03 *\n\n  0.5  1.5  1.5\n\nw =\n\n  1.0e+03 *\n\n  0  1  1\n\n"
            "w =\n\n  -500  500  500\n",
        ),
    ],
)
def test_fractions_and_thousands_are_read_as_people_write_them(rate, text):
    assert review(*LI_HANG, text).weights.tolist() == (rate * np.array(STEPS[:4])).tolist()


def test_a_gap_in_a_table_does_not_pair_the_cells_of_different_rows():
    text = "step,b,w1,w2\n" + each("{t},{b},{u},{v}").replace("0,0,", "0,n/a,", 1)
    found = review(*LI_HANG, text)
    assert (found.verdict, found.weights.tolist()) == ("right", STEPS[1:])


def test_states_may_be_pairs_or_columns():
    for states in ([(np.array(w), b) for b, *w in STEPS], np.array(STEPS)[:, :, None]):
        assert review(*LI_HANG, states, "w = (1, 1), b = -3").weights.tolist() == STEPS


@pytest.mark.parametrize(
    ("weights", "known", "words"),
    [
        ([], {}, "no weights to check"),
        (5, {}, "list"),
        ([[0, 0, 0], [1, 3]], {}, "Row 2"),
        ([[0, 0, 0, 0]], {}, "A state needs 2, or 3"),
        ([[0, None, 0]], {}, "cannot be a weight"),
        ("0 0 0\n1 3 3\n0 2\n-1 1 1", {}, "'0 2' is one number short"),
        (STEPS, {"tie": "last"}, "tie is not a setting"),
        (STEPS, {"learner": "kernel"}, "Only the two-class perceptron"),
        ("no numbers here", {}, "No weights were found"),
        (STEPS, {"answer": [1]}, "The answer needs 3"),
        (STEPS, {"speed": 1}, "speed"),
    ],
)
def test_bad_input_is_refused_with_its_cause(weights, known, words):
    with pytest.raises(InputError, match=words):
        review(*LI_HANG, weights, **known)


def test_it_speaks_chinese_too():
    token = language.set("zh")
    try:
        assert str(review(*XOR, train(*XOR, max_updates=9).weights)).startswith("正确")
    finally:
        language.reset(token)


def test_the_route_gives_the_five_fields_and_a_run_to_play(client):
    asked = {"x": LI_HANG[0], "y": LI_HANG[1], "weights": "0 0 0\n1 3 3\n2 7 6\n1 6 5"}
    reply = client.post("/api/review", json=asked).json
    assert (set(reply), reply["step"]) == ({"verdict", "step", "line", "weights", "settings", "message"}, 2)
    play = client.post("/api/review", json=asked | {"play": True}).json["play"]
    assert [state["w"] for state in play["run"]["states"]] == reply["weights"]
    assert play["review"]["right"] == {"row": 2, "w": [0, 2, 2], "written": [0, 2, 2]}
    assert play["review"]["kinds"] == ["start", "update", "row", "row"]


@pytest.mark.parametrize(("steps", "code"), [(STEPS, 0), (STEPS[:3], 1), ([["none"]], 2)])
def test_the_commands_exit_code_is_the_verdict(tmp_path, monkeypatch, capsys, steps, code):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.txt").write_text("3 3 1\n4 3 1\n1 1 -1\n")
    (tmp_path / "w.txt").write_text("\n".join(map(str, steps)), "utf-16")
    monkeypatch.setattr(sys, "argv", ["perceptron", "review", "p.txt", "w.txt", "--json"])
    with pytest.raises(SystemExit) as end:
        sys.exit(main() or 0)
    assert end.value.code == code
    assert code == 2 or json.loads(capsys.readouterr().out)["weights"] == steps
