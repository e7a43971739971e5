import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from perceptron import InputError, train
from perceptron.numerics.decimals import as_decimals

from . import plain
from .effort import few, some
from .strategies import problems

pytestmark = pytest.mark.usefixtures("engine")

CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]]
AND, XOR = [-1, -1, -1, 1], [-1, 1, 1, -1]


def assert_same_as_plain(x, y, options):
    run, expected = train(x, y, **options), plain.train(x, y, **options)
    assert run.picks.tolist() == expected.picks
    assert (run.updates, run.stop) == (len(expected.picks), expected.stop)
    assert run.weights.tolist() == [[float(value) for value in w] for w in expected.weights]
    assert run.mistakes.tolist() == expected.mistakes
    assert run.pocket_t.tolist() == expected.pocket_t
    assert run.answer.tolist() == [float(value) for value in expected.answer]
    assert run.predict(x).tolist() == expected.predictions
    assert run.counts.tolist() == expected.counts
    if expected.visits is None:
        assert (run.visits, run.per_epoch) == (None, None)
    else:
        assert run.per_epoch.tolist() == expected.per_epoch
        columns = [values.tolist() for values in vars(run.visits).values()]
        assert list(zip(*columns, strict=True)) == [
            (epoch, row, float(score), updates, [float(value) for value in w])
            for epoch, row, score, updates, w in expected.visits
        ]


@settings(max_examples=few(150))
@given(problems())
def test_runs_follow_exact_fractions(problem):
    assert_same_as_plain(*problem)


@pytest.mark.parametrize("scale", some(["e-1", "e-10", "e8"]))
@pytest.mark.parametrize("order", ["cyclic", "restart", "shuffled", "reshuffled", "random"])
def test_runs_longer_than_a_block_follow_exact_fractions(order, scale, monkeypatch):
    monkeypatch.setattr("perceptron.numerics.signs.CELLS", 100)
    monkeypatch.setattr("perceptron.accelerators.scan.BLOCK_ROWS", 7)
    grid = np.random.default_rng(1).integers(-9, 10, (40, 2))
    y = np.where(grid @ [3, -2] > 0, 1, -1)
    grid[-1], y[-1] = grid[0], -y[0]
    x = [[float(f"{digit}{scale}") for digit in row] for row in grid]
    assert_same_as_plain(x, y, {"order": order, "x0": 0, "zero": "negative", "max_updates": 140})


@pytest.mark.parametrize(
    ("x", "y", "options", "updates", "answer"),
    [
        ([[1, 1], [2, 2]], [-1, 1], {}, 11, [-3, 1, 1]),
        ([[1, 0], [-1, 0]], [1, -1], {}, 2, [0, 2, 0]),
        ([[10, 0], [11, 0]], [-1, 1], {}, 445, [-21, 2, 0]),
        ([[100, 0], [101, 0]], [-1, 1], {"max_updates": 10**6}, 40405, [-201, 2, 0]),
        (CORNERS, AND, {}, 18, [-4, 3, 2]),
        (CORNERS, AND, {"rate": 0.1}, 18, [-0.4, 0.3, 0.2]),
        (CORNERS, AND, {"zero": "negative"}, 10, [-2, 2, 1]),
        ([[0.1, 0], [-0.1, 0]], [1, -1], {}, 2, [0, 0.2, 0]),
        ([[-1, -1], [1, 0], [-1, 1.5]], [1, -1, 1], {"x0": 0}, 2, [0, -2, 0.5]),
        ([[-1, -1], [1, 0], [-1, 10]], [1, -1, 1], {"x0": 0}, 6, [0, -6, 5]),
        ([[-1, -1], [1, 0], [-1, 10]], [1, -1, 1], {"x0": 0, "first_picks": [1]}, 1, [0, -1, 0]),
        ([[1]], [1], {"x0": 0, "start": [0, -100]}, 101, [0, 1]),
        ([[0, 0], [1, 1]], [-1, 1], {"x0": 0, "zero": "negative"}, 1, [0, 1, 1]),
        ([], [], {}, 0, [0, 0, 0]),
    ],
)
def test_worked_examples_converge(x, y, options, updates, answer):
    run = train(x, y, **options)
    assert (run.updates, run.stop, run.answer.tolist()) == (updates, "converged", answer)


def test_li_hang_example_visits_the_books_weights():
    weights = [[1, 3, 3], [0, 2, 2], [-1, 1, 1], [-2, 0, 0], [-1, 3, 3], [-2, 2, 2], [-3, 1, 1]]
    assert train([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).weights[1:].tolist() == weights


def test_a_tie_that_floats_miss_is_a_mistake():
    assert train([[-0.8, -0.6], [-0.4, -0.4], [-0.6, 0.1]], [1, -1, 1]).picks.tolist() == [
        0,
        1,
        1,
        2,
        1,
        2,
        1,
        2,
    ]


def test_the_order_goes_on_from_the_last_first_pick_and_the_limit_counts_them():
    assert train(CORNERS, XOR, first_picks=[2], max_updates=2).picks.tolist() == [2, 3]
    assert train(CORNERS, XOR, first_picks=[2], max_updates=2, order="restart").picks.tolist() == [2, 0]
    assert train(CORNERS, XOR, first_picks=[2, 0, 1], max_updates=2).picks.tolist() == [2, 0]


def test_xor_is_back_at_zero_every_four_updates():
    assert not train(CORNERS, XOR).weights[::4].any()


def test_the_limit_is_convergence_only_when_no_mistake_is_left():
    stops = [train([[10, 0], [11, 0]], [-1, 1], max_updates=limit).stop for limit in (100, 444, 445)]
    assert stops == ["limit", "limit", "converged"]


def test_the_pocket_stays_while_the_weights_move_on():
    run = train([[1, 0], [2, 0], [3, 0]], [1, -1, 1], algorithm="pocket", max_updates=2)
    assert (run.answer.tolist(), run.mistakes[1], run.weights[-1].tolist()) == ([1, 1, 0], 1, [0, -1, 0])


def test_a_run_is_not_changed_by_later_changes_to_its_input():
    x, y = np.array(CORNERS, dtype=float), np.array(AND, dtype=float)
    run = train(x, y)
    x[:], y[:] = 7, 1
    assert (run.answer.tolist(), run.mistakes[-1]) == ([-4, 3, 2], 0)


def test_numpy_values_are_read_as_typed():
    run = train(
        np.float32([[0.1, 0.2]]), np.int8([1]), rate=np.float32(0.1), seed=np.int64(1), start=np.zeros(3)
    )
    assert run.answer.tolist() == [0.1, 0.01, 0.02]


@pytest.mark.parametrize(
    ("x", "y", "options", "message"),
    [
        ([[1, 2], [3]], [1, 1], {}, "Row 2 of x has 1 value,"),
        ([1, 2], [1, 1], {}, "x must be a table"),
        ([[1], ["2"]], [1, 1], {}, "Row 2 of x holds '2'"),
        ([[1], [None]], [1, 1], {}, "Row 2 of x holds None"),
        (np.array([[1], [np.nan]]), [1, 1], {}, "Row 2 of x holds nan"),
        ([[1e101]], [1], {}, "no larger than 1e100"),
        ([[10**400]], [1], {}, "no larger than 1e100"),
        ([[1e100, 1]], [1], {"transform": "quadratic"}, "overflow"),
        ([[1]], [2], {}, "Every label of y is 2"),
        ([[1], [2], [3]], [0, 1, -1], {}, "mix -1, 0 and 1"),
        ([[1]], [1, 1], {}, "1 label,"),
        ([[1]], [1], {"rate": 0}, "rate must be above 0"),
        ([[1]], [1], {"rate": "1"}, "rate cannot be '1'"),
        ([[1]], [1], {"max_updates": 1.5}, "max_updates must be a whole number"),
        ([[1]], [1], {"max_updates": True}, "max_updates cannot be True"),
        ([[1]], [1], {"order": "best"}, "order must be one of 'cyclic'"),
        ([[1]], [1], {"eta": 1}, "no field named eta"),
        ([[1]], [1], {"first_picks": [0, 1]}, "Pick 2 of first_picks names no row"),
        ([[1]], [1], {"first_picks": [-1]}, "Pick 1 of first_picks names no row"),
        ([[1]], [1], {"first_picks": [0.5]}, "first_picks must be a whole number"),
        ([[1]], [1], {"first_picks": [0, 0]}, "Pick 2 of first_picks names a row that is already right"),
        (CORNERS, XOR, {"first_picks": [0, 1, 1]}, "Pick 3 of first_picks names a row that is already right"),
        ([[1]], [1], {"patience": 5}, "only with the random order"),
        ([[1]], [1], {"start": [1]}, "start needs 2 numbers"),
        ([[1]], [1], {"start": [1, 1], "x0": 0}, "first number of start must be 0"),
        ([[1]], [1], {"transform": "quadratic"}, "exactly two features"),
    ],
)
def test_bad_input_is_named(x, y, options, message):
    with pytest.raises(InputError, match=re.escape(message)):
        train(x, y, **options)


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False)))
@example([2.0**k for k in range(-1074, 1024)] + [1e23, 5e-324, 0.1, 1e16, 1e21])
def test_numbers_are_taken_as_their_shortest_decimals(values):
    assert [Fraction(value) for value in as_decimals(np.array(values))] == [
        plain.typed(value) for value in values
    ]
