"""Each kind of exercise, over many seeds, against the plain implementation."""

import hashlib
import json
import re
from fractions import Fraction
from itertools import combinations, product

import pytest

from perceptron import train
from perceptron.numerals import read_vector
from perceptron.practice import KINDS, exercise
from perceptron.service import respond

from . import plain
from .effort import few


def many(kind, seeds=25):
    return [exercise(seed, kind, n)[1] for seed in range(few(seeds)) for n in range(1, 5)]


def read(text):
    return [numeral.value for numeral in read_vector(text)]


def typed(numbers):
    return ", ".join(map(str, numbers))


def rows_of(sheet):
    return [plain.extend(point, sheet.x0) for point in sheet.x]


def mistakes(sheet, w):
    return [n for n, row in enumerate(rows_of(sheet)) if sheet.y[n] * plain.dot(w, row) <= 0]


def plus(w, factor, row):
    return [weight + factor * value for weight, value in zip(w, row, strict=True)]


def stated(made):
    """The weights, as the learner reads them."""
    numbers = read(re.search(r"= (\(.*?\))", made.given)[1])
    return [0] * (3 - len(numbers)) + numbers


def is_solved(made, *answers):
    reply = made.check(list(answers))
    return reply.slip is None and reply.then is None


def test_which_are_wrong():
    ties = 0
    for made in many("wrong", 12):
        w = stated(made)
        wrong = mistakes(made.sheet, w)
        assert 2 <= len(wrong) <= 3
        assert made.question.solution.picture.ringed == wrong
        ties += any(plain.dot(w, row) == 0 for row in rows_of(made.sheet))
        for chosen in (rows for size in range(6) for rows in combinations(range(5), size)):
            expected = "not_a_mistake" if {*chosen} - {*wrong} else "missed" if {*wrong} - {*chosen} else None
            assert made.check([typed(n + 1 for n in chosen)]).slip == expected
        assert made.check(["6"]).slip == made.check(["1.5"]).slip == "no_such_point"
    assert ties == 2 * few(12)  # every other exercise


def test_one_update():
    seen = set()
    for made in many("update"):
        sheet, w, rows = made.sheet, stated(made), rows_of(made.sheet)
        (n,) = mistakes(sheet, w)
        y, rate = sheet.y[n], sheet.rate
        assert f"+\N{NO-BREAK SPACE}{rate if rate > 1 else ''}y*x*." in made.conventions[-1]
        right = plain.train(sheet.x, sheet.y, x0=sheet.x0, rate=rate, start=w, max_updates=1).answer
        tries = [(None, right), ("sign", plus(w, -rate * y, rows[n])), ("other", [*right[:2], right[2] + 99])]
        tries += [("right_point", plus(w, rate * sheet.y[m], rows[m])) for m in range(3) if m != n]
        tries += [("bias", [w[0], *right[1:]]), ("no_bias_weight", right[1:])] * sheet.x0
        tries += [("rate", plus(w, y, rows[n]))] * (rate > 1)
        for slip, answer in tries:
            assert made.check([typed(answer[1 - sheet.x0 :])]).slip == slip
            seen.add(slip)
    assert len(seen) == 7


@pytest.mark.parametrize("pick", [min, max])
def test_a_whole_run_takes_any_mistake(pick):
    for made in many("run", 4):
        sheet, w, question, updates = made.sheet, [0, 0, 0], made.question, 0
        while wrong := mistakes(sheet, w):
            assert question.judge([]).slip == "not_finished"
            for n in sheet.rows:
                assert question.judge(read(str(n + 1))).slip == (None if n in wrong else "right_point")
            n = pick(wrong)
            question = question.judge(read(str(n + 1))).then
            row = rows_of(sheet)[n]
            assert question.judge(plus(w, -sheet.y[n], row)[1 - sheet.x0 :]).slip == "sign"
            w, updates = plus(w, sheet.y[n], row), updates + 1
            question = question.judge(w[1 - sheet.x0 :]).then
        end = question.judge([])
        assert (end.slip, end.then, question.solution.picture.w) == (None, None, w)
        assert 3 <= updates <= 6
        by_first = plain.train(sheet.x, sheet.y, x0=sheet.x0, order="restart")
        assert made.question.solution.picture.w == by_first.answer


def test_the_bound():
    for made in many("bound"):
        sheet, w, rows = made.sheet, stated(made), rows_of(made.sheet)
        assert mistakes(sheet, w) == []
        gap = min(y * plain.dot(w, row) for y, row in zip(sheet.y, rows, strict=True))
        radius2, margin2 = max(plain.dot(row, row) for row in rows), gap**2 / plain.dot(w, w)
        bound = radius2 / margin2
        assert len(plain.train(sheet.x, sheet.y, x0=sheet.x0).picks) <= bound
        right = [str(radius2), str(margin2), str(bound)]
        assert is_solved(made, *right)
        assert is_solved(made, *(f"{float(Fraction(text)):#.3g}" for text in right))
        for step, answer, slip in [
            (0, radius2 - 1, "radius_bias" if sheet.x0 else "radius"),
            (0, f"{float(radius2) ** 0.5:.4f}", "root"),
            (1, gap**2, "not_unit"),
            (1, -margin2, "margin"),
            (2, 1 / bound, "upside_down"),
            (2, 2 * bound, "bound"),
            (2, "1 2", "one_number"),
        ]:
            assert made.check([*right[:step], str(answer)]).slip == slip
        assert made.check([*right[:2], str(bound * Fraction(102, 100))]).slip in ("figures", "bound")


def test_the_whole_number_of_updates_is_a_right_bound_and_no_rounding_passes_it():
    for made in many("bound", 150):
        radius2, margin2, bound = (
            re.search(r"\*\*(.+)\*\*", line)[1].split() for line in made.question.solution.lines
        )
        most = int(Fraction(bound[0]))
        assert f"at most {most} " in made.question.solution.lines[-1]
        assert is_solved(made, radius2[0], margin2[0], str(most))
        assert int(Fraction(bound[-1])) == most


@pytest.mark.parametrize("language", ["en", "zh"])
def test_practice_uses_no_symbol_that_the_lesson_left_out(client, language):
    for n in (1, 13):
        page = client.post(f"/api/practice/exercises?lang={language}", json={"seed": 7, "n": n}).json
        assert not re.search("[η₁₂]", str(page["exercises"]))


def test_the_pocket():
    seen = set()
    for made in many("pocket"):
        run = plain.train(made.sheet.x, made.sheet.y, "pocket", max_updates=6)
        assert [(read(w), int(n)) for _, w, n in made.table[1:]] == [
            *zip(run.weights, run.mistakes, strict=True)
        ]
        slips = [made.check([str(t)]).slip for t in range(7)]
        assert [t for t in range(7) if slips[t] is None] == [run.pocket_t[-1]]
        assert [slip == "tie" for slip in slips].count(True) == run.mistakes.count(min(run.mistakes)) - 1
        seen |= {*slips}
    assert seen == {None, "tie", "last", "not_fewest"}


def separable(x, y, x0):
    """By search. Each edge of the cone of separators is at right angles to some of the points."""
    z = [[label * x0, label * a, label * b] for (a, b), label in zip(x, y, strict=True)]
    sides = [*z, [1, 0, 0], [0, 1, 0], [0, 0, 1]]
    edges = [[p[i - 2] * q[i - 1] - p[i - 1] * q[i - 2] for i in range(3)] for p, q in product(sides, sides)]
    inside = [edge for edge in edges if all(plain.dot(edge, row) >= 0 for row in z)]
    return all(any(plain.dot(edge, row) > 0 for edge in inside) for row in z)


GOALS = [
    lambda x, y: not separable(x, y, 1),
    lambda x, y: separable(x, y, 1) and not separable(x, y, 0),
    lambda x, y: len(plain.train(x, y, max_updates=21).picks) > 20,
]


@pytest.mark.parametrize("goal", range(3))
def test_build_it(goal):
    verdicts = []
    for seed in range(20):
        made = exercise(seed, "build", goal + 1)[1]
        example = made.question.solution.picture.added
        moved = [
            [[a, b, -example[0][2] if a == 5 else example[0][2]], *example[1:]]
            for a in (-5, -2, 1, 5)
            for b in (-3, 0, 4)
        ]
        for added in [example, *moved]:
            x = made.sheet.x + [point[:2] for point in added]
            y = made.sheet.y + [point[2] for point in added]
            is_met = len({*map(tuple, x)}) == len(x) and GOALS[goal](x, y)
            assert is_solved(made, typed(number for point in added for number in point)) == is_met
            assert is_met or added is not example
            verdicts.append(is_met)
        assert len(x) == [4, 3, 2][goal]
        for answer, slip in [
            ("", "add"),
            ("6 0 1 ", "off_grid"),
            ("0.5 0 1 ", "off_grid"),
            ("0 0 2 ", "off_grid"),
        ]:
            assert made.check([answer * made.points_to_add]).slip == slip
    assert 20 < verdicts.count(True) < 200


def test_answers_are_read_as_in_every_other_field():
    for made in many("update", 3):
        bias, *others = made.question.solution.picture.w
        assert is_solved(made, f"w = ({typed(others)})ᵀ" + f", b = {bias}" * made.sheet.x0)
        assert made.check(["1-2"]).slip == "unreadable"
    for made in many("bound", 3):
        radius2 = max(sum(value**2 for value in row) for row in rows_of(made.sheet))
        assert [made.check([text]).slip for text in [f"R² = {radius2},0", f"{radius2}0e-1"]] == [None, None]
        assert [made.check([text]).slip for text in ["1, 2", "1,000"]] == ["one_number", "unreadable"]


def numbers_of(seed, kind, n):
    made = exercise(seed, kind, n)[1]
    return [
        made.sheet.x,
        made.sheet.y,
        made.sheet.x0,
        made.sheet.rate,
        made.question.solution.picture.w,
        made.settings.get("start"),
    ]


@pytest.mark.parametrize(
    ("seed", "digest"), [(0, "e96a212079f4"), (7, "ccf6a193383b"), (2026, "b497c2b8cfc5")]
)
def test_a_released_seed_gives_the_same_exercises(seed, digest):
    drawn = [numbers_of(seed, "mix", n) for n in range(1, 37)]
    assert hashlib.sha256(json.dumps(drawn).encode()).hexdigest()[:12] == digest


def test_a_mix_takes_the_kinds_in_turn():
    assert [numbers_of(3, "mix", n) for n in range(7, 13)] == [
        numbers_of(3, kind, 2) for kind in list(KINDS)[:6]
    ]


def test_the_routes_in_either_language(client):
    pages = [
        client.post(f"/api/practice/exercises?lang={code}", json={"seed": 7, "n": 14}).json
        for code in ("en", "zh")
    ]
    english, chinese = (page["exercises"] for page in pages)
    assert [made["n"] for made in english] == [*range(13, 25)]
    assert [made["sheet"] for made in english] == [made["sheet"] for made in chinese]
    assert "权重" in chinese[0]["given"]
    reply = client.post("/api/practice/check?lang=en", json={"seed": 7, "n": 3, "answers": ["2"]}).json
    assert (reply["slip"], reply["then"]["form"]) == (None, "typed")


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"seed": -1}, "seed"),
        ({"kind": "other"}, "kind"),
        ({"n": 0}, "n"),
        ({"answers": []}, "answers"),
        ({"answers": ["1" * 201]}, "answers"),
    ],
)
def test_a_bad_request_names_its_field(request_, field):
    assert respond("practice/check", {"seed": 1, "answers": ["1"]} | request_)["error"]["field"] == field


def test_a_kernel_score_is_the_sum_over_the_table_and_each_slip_is_named():
    for made in many("kernel", seeds=5):
        counts, (x, y) = [int(row[-1]) for row in made.table[1:]], (made.sheet.x, made.sheet.y)
        z = x[counts.index(0)]
        terms = [
            (count, label, plain.dot(row, z)) for count, label, row in zip(counts, y, x, strict=True) if count
        ]
        answers = {
            None: train(x, y, x0=0, **made.settings).scores([z])[0],
            "kernel_labels": sum(count * (1 + dot) ** 2 for count, _, dot in terms),
            "kernel_counts": sum(label * (1 + dot) ** 2 for _, label, dot in terms),
            "kernel_square": sum(count * label * (1 + dot) for count, label, dot in terms),
            "kernel_one": sum(count * label * dot**2 for count, label, dot in terms),
            "kernel_other": 1000,
        }
        assert [made.check([str(answer)]).slip for answer in answers.values()] == list(answers)


def test_with_three_classes_the_own_class_gains_the_point_and_the_winner_loses_it():
    for made in many("classes"):
        sheet, rows = made.sheet, rows_of(made.sheet)
        old = [[0] * (1 - sheet.x0) + read(text) for text in re.findall(r"=\s(\(.*?\))", made.given)]
        scores = [[plain.dot(w, row) for w in old] for row in rows]
        n = next(n for n, three in enumerate(scores) if three.index(max(three)) != sheet.y[n])
        signs = [(k == sheet.y[n]) - (score == max(scores[n])) for k, score in enumerate(scores[n])]
        right = [typed(scores[n])]
        assert made.check([typed(scores[n][::-1])]).slip == "classes_score"
        for w, sign in zip(old, signs, strict=True):
            tries = {by: typed(plus(w, by, rows[n])[1 - sheet.x0 :]) for by in (-1, 0, 1)}
            slips = {1: ["classes_sign", "classes_gains", None], -1: [None, "classes_loses", "classes_sign"]}
            expected = slips.get(sign, ["classes_stays", None, "classes_stays"])
            assert [made.check([*right, answer]).slip for answer in tries.values()] == expected
            right.append(tries[sign])
        assert is_solved(made, *right)
