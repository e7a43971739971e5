from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.datasets import load_digits

from perceptron import analyze, train

from . import plain
from .effort import few
from .strategies import points


def lp_separable(x, y, x0=1):
    z = np.array(y)[:, None] * np.column_stack([np.full(len(y), x0), x])
    return linprog(np.zeros(z.shape[1]), A_ub=-z, b_ub=-np.ones(len(y)), bounds=(None, None)).status == 0


def exact_margin(x, y, x0, w):
    return min(
        int(label) * plain.dot(map(Fraction, w), plain.extend(row, x0))
        for row, label in zip(x, y, strict=True)
    )


@settings(max_examples=few(300))
@given(
    points(["e0"]),
    st.sampled_from([0, 1]),
    st.sampled_from(["e0", "e-1", "e9", "e-9"]),
    st.sampled_from([0, 10**6]),
)
def test_verdicts_match_a_linear_programme_at_any_scale_and_offset(grid, x0, scale, offset):
    digits, y = grid
    x = [[float(f"{int(value) + offset * x0}{scale}") for value in row] for row in digits]
    facts = analyze(x, y, x0=x0)
    assert facts.separable is lp_separable(digits, y, x0)
    if facts.separable:
        assert exact_margin(x, y, x0, facts.target) == pytest.approx(facts.margin, rel=1e-6, abs=0)
        assert train(x, y, x0=x0, max_updates=300).updates <= facts.bound
    else:
        digits, y, rows = np.array(digits), np.array(y), facts.witness
        assert not lp_separable(digits[rows], y[rows], x0)
        for fewer in map(list, combinations(rows, len(rows) - 1)):
            assert not fewer or lp_separable(digits[fewer], y[fewer], x0)


def test_no_direction_has_a_wider_margin():
    generator = np.random.default_rng(0)
    angles = np.linspace(0, 2 * np.pi, 200_000)
    for _ in range(20):
        x = generator.uniform(-1, 1, (12, 2))
        y = np.sign(x @ generator.normal(size=2))
        widest = ((x * y[:, None]) @ [np.cos(angles), np.sin(angles)]).min(axis=0).max()
        assert analyze(x, y, x0=0).margin == pytest.approx(widest, abs=5e-5)


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e9, 0), (1e-9, 0), (1, 1e6)])
@pytest.mark.parametrize(("rows", "features"), [(40, 25), (90, 25), (150, 100), (330, 100)])
def test_verdicts_in_many_dimensions_match_a_linear_programme(rows, features, scale, offset):
    generator = np.random.default_rng(rows)
    x, y = generator.normal(size=(rows, features)).round(3), generator.choice([-1, 1], rows)
    facts = analyze(x * scale + offset, y)
    assert facts.separable is lp_separable(x, y)
    assert facts.separable or not lp_separable(x[facts.witness], y[facts.witness])


def test_floats_and_fractions_agree(monkeypatch):
    generator = np.random.default_rng(3)
    x, y = generator.normal(size=(30, 25)).round(2), generator.choice([-1, 1], 30)
    by_floats = analyze(x, y)
    monkeypatch.setattr("perceptron.proof.verdict.FEW", 100)
    assert by_floats.bound == pytest.approx(analyze(x, y).bound, rel=1e-9)


def test_without_checked_evidence_there_is_no_verdict():
    generator = np.random.default_rng(0)
    x, y = generator.normal(size=(300, 90)), generator.choice([-1, 1], 300)
    facts = analyze(np.hstack([x, x]), y)  # too flat for the float check, too large for fractions
    assert (facts.separable, facts.witness, facts.bound) == (None, None, None)


def test_worked_examples():
    li_hang = analyze([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
    assert (li_hang.radius**2, li_hang.margin) == pytest.approx((26, 0.4714), abs=1e-4)
    assert analyze([[0.1, 0], [-0.1, 0]], [1, -1]).bound == 101
    assert analyze([[1, 1], [2, 2]], [-1, 1], x0=0).separable is False
    assert analyze([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]).witness.tolist() == [0, 1, 2, 3]
    assert analyze([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1], transform="quadratic").separable
    assert analyze([[0, 0]], [1], x0=0).witness.tolist() == [0]
    assert analyze([[0.1, 0.1], [0.2, 0.2], [0.3, 0.3]], [1, -1, 1]).separable is False
    assert analyze([[0.3, 0.4]] * 3, [1] * 3).bound == 1
    assert analyze([], []).separable


def test_the_route_gives_strict_json(client):
    reply = client.post("/api/analysis", json={"x": [[1e-200], [2e-200]], "y": [1, -1]})
    assert reply.json == {
        "separable": True,
        "radius": 1,
        "margin": None,
        "bound": None,
        "target": None,
        "witness": None,
    }


@pytest.mark.parametrize("digit", [8, 9])
def test_pixels_over_255_need_no_fractions(digit, monkeypatch):
    monkeypatch.delattr("perceptron.proof.verdict.nearest_point")
    x, digits = load_digits(return_X_y=True)
    y = np.where(digits == digit, 1, -1)
    facts = analyze(x / 255, y)
    assert (facts.separable, lp_separable(x[facts.witness], y[facts.witness])) == (False, False)
