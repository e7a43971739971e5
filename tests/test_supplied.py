"""A separator that the exercise supplies."""

import json
import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from perceptron import InputError, analyze
from perceptron.cli import flags

from . import plain
from .effort import few
from .strategies import points

X, Y = [[-2, 2], [-1, -3], [-2, -3], [0, 1], [2, -1]], [1, -1, -1, 1, 1]  # CMU 10-601


def test_cmu_10_601():
    given, widest = analyze(X, Y, target=np.array([6, 3, 4])), analyze(X, Y)
    assert [given.radius, given.margin, widest.margin] == pytest.approx([3.7417, 1.0243, 1.0365], abs=5e-5)
    assert (given.bound, round(widest.bound, 2)) == (13.34375, 13.03)
    assert given.target == pytest.approx(np.array([6, 3, 4]) / 61**0.5)


@settings(max_examples=few(300))
@given(points(["e0", "e-1", "e-9", "e9"]), st.sampled_from([0, 1, -1]), st.booleans(), st.data())
def test_margins_and_refusals_match_fractions(sample, x0, relabels, data):
    x, y = sample
    transform = data.draw(st.sampled_from(["none", "quadratic"] if len(x[0]) == 2 else ["none"]))
    rows = [plain.extend(row, x0, transform) for row in x]
    w = [data.draw(st.integers(-4, 4)) / 10 if x0 or i else 0 for i in range(len(rows[0]))]
    assume(any(w))
    typed = [plain.typed(value) for value in w]
    if relabels:
        y = [1 if plain.dot(typed, row) > 0 else -1 for row in rows]
    scores = [label * plain.dot(typed, row) for row, label in zip(rows, y, strict=True)]
    if failed := [n for n, score in enumerate(scores) if score <= 0]:
        side = "is on the wrong" if scores[failed[0]] else "lies exactly"
        with pytest.raises(InputError, match=f"row {failed[0] + 1} {side}"):
            analyze(x, y, x0, transform, w)
        return
    facts, margin2 = analyze(x, y, x0, transform, w), min(scores) ** 2 / plain.dot(typed, typed)
    radius2 = max(plain.dot(row, row) for row in rows)
    assert [facts.margin, facts.bound] == pytest.approx(
        [math.sqrt(margin2), float(radius2 / margin2)], rel=1e-14, abs=0
    )


@pytest.mark.parametrize(
    ("target", "x0", "words"),
    [
        ([3, 4], 1, "needs 3 numbers, the bias first, but has 2"),
        ([3], 0, "2 in all, but has 1"),
        ([0, 0, 0], 1, "all zeros"),
        ([6, 3, 4], 0, "no bias"),
        ([6, 3, math.nan], 1, "must be finite"),
        ("634", 1, "must be a list"),
        ([0, 3, 1], 1, "row 1 is on the wrong side"),
    ],
)
def test_what_is_no_separator_is_refused(target, x0, words):
    with pytest.raises(InputError, match=words) as refusal:
        analyze(X, Y, x0, target=target)
    assert refusal.value.field == "target"


def test_a_tie_that_floats_would_miss_is_a_tie():
    with pytest.raises(InputError, match="row 1 lies exactly"):
        analyze([[1, 1]], [1], target=[-0.3, 0.1, 0.2])


def test_without_x0_the_bias_may_be_left_out():
    assert analyze(X, Y, 0, target=[3, 4]).bound == analyze(X, Y, 0, target=[0, 3, 4]).bound == 81.25


def test_it_needs_no_scipy():
    code = "import perceptron, sys; perceptron.analyze([[1]], [1], target=[1, 1]); print(*sys.modules)"
    assert "scipy" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_over_http(client):
    assert client.post("/api/analysis", json={"x": X, "y": Y, "target": [6, 3, 4]}).json["bound"] == 13.34375
    refusal = client.post("/api/analysis", json={"x": X, "y": Y, "target": [0, 3, 1]})
    assert (refusal.status_code, refusal.json["error"]["code"]) == (400, "target_wrong_side")


def test_on_the_command_line(tmp_path, capsys):
    np.savetxt(tmp_path / "cmu.txt", np.column_stack([X, Y]), "%d")

    def printed(*words):
        options = flags.parse(["analyze", str(tmp_path / "cmu.txt"), "--target", "6,3,4", *words])
        options.command(options)
        return capsys.readouterr().out

    assert json.loads(printed("--json"))["bound"] == 13.34375
    assert "= 13.34375 updates" in printed()
    assert "Widest       rho = 1.036" in printed()
