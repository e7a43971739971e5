"""The kernel perceptron, Adaline, least squares and a rate that is a function."""

import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron import InputError, experiment, train
from perceptron.service import respond

from . import plain
from .strategies import points, problems

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]
CORNERS = [[1, 1], [1, -1], [-1, 1], [-1, -1]]
SHORT = ["e-1", "e0", "e-10", "e8", ".3333333333333333"]


def plain_kernel_run(x, y, degree, coef0, x0, zero, epochs):
    """Visit by visit, in fractions. Gives the counts after each visit, and the score at each."""
    rows, counts, seen, scores = [list(map(plain.typed, row)) for row in x], [0] * len(y), [], []
    for n in list(range(len(y))) * epochs:
        values = [
            (plain.typed(coef0) + plain.dot(row, rows[n])) ** degree + plain.typed(x0) ** 2 for row in rows
        ]
        scores.append(
            sum(count * label * value for count, label, value in zip(counts, y, values, strict=True))
        )
        sign = (scores[-1] > 0) - (scores[-1] < 0) or {"mistake": 0, "negative": -1, "positive": 1}[zero]
        counts[n] += sign != y[n]
        seen.append(counts.copy())
    return seen, scores


@given(
    points(SHORT),
    st.integers(1, 4),
    st.sampled_from([1, 0, 0.3, -1]),
    st.sampled_from([1, 0, 0.1]),
    st.sampled_from(["mistake", "negative", "positive"]),
)
def test_a_polynomial_kernel_is_exact(samples, degree, coef0, x0, zero):
    settings = {"degree": degree, "coef0": coef0, "x0": x0, "zero": zero, "epochs": 5}
    seen, scores = plain_kernel_run(*samples, **settings)
    run = train(*samples, learner="kernel", **settings)
    assert run.visits.weights.tolist() == seen
    assert np.sign(run.visits.score).tolist() == [(score > 0) - (score < 0) for score in scores]
    assert run.answer_mistakes == run.mistakes[-1] == (run.predict(samples[0]) != samples[1]).sum()
    average = train(*samples, learner="kernel", algorithm="averaged", **settings)
    assert average.answer.tolist() == [
        float(Fraction(sum(column), len(seen))) for column in zip(*seen, strict=True)
    ]
    assert average.answer_mistakes == (average.predict(samples[0]) != samples[1]).sum()


@given(problems(SHORT))
def test_a_linear_kernel_counts_as_the_plain_run_does(problem):
    x, y, settings = problem
    settings = {
        name: value
        for name, value in settings.items()
        if name not in ("rate", "start", "transform", "first_picks")
    }
    usual, dual = train(x, y, **settings), train(x, y, learner="kernel", degree=1, coef0=0, **settings)
    assert (dual.picks.tolist(), dual.mistakes.tolist()) == (usual.picks.tolist(), usual.mistakes.tolist())
    assert dual.predict(x).tolist() == usual.predict(x).tolist()


def test_the_courses_kernel_answers():
    assert train(*XOR, learner="kernel", x0=0).answer.tolist() == [7, 5, 5, 4]
    assert train(*LI_HANG, learner="kernel", degree=1, coef0=0).answer.tolist() == [2, 0, 5]
    cross = [[0, 1], [0, -1], [1, 0], [-1, 0]], [1, 1, -1, -1]
    assert train(*cross, learner="kernel", kernel="gaussian", x0=0).answer.tolist() == [1, 1, 1, 1]


def test_a_gaussian_kernel_is_the_same_as_its_function():
    draws = np.random.default_rng(0)
    x, y, new = draws.normal(size=(40, 2)), draws.choice([-1, 1], 40), draws.normal(size=(9, 2))
    run = train(x, y, learner="kernel", kernel="gaussian", gamma=5)
    own = train(x, y, learner="kernel", kernel=lambda a, b: np.exp(-5 * ((a - b) ** 2).sum()))
    assert (run.stop, run.answer.tolist()) == ("converged", own.answer.tolist())
    values = np.exp(-5 * ((new[:, None] - x) ** 2).sum(axis=2)) + 1
    assert run.scores(new) == pytest.approx(values @ (run.answer * y))


def test_a_kernels_memory_does_not_grow_with_samples_squared():
    draws = np.random.default_rng(0)
    x, y = draws.normal(size=(4000, 2)), draws.choice([-1, 1], 4000)
    tracemalloc.start()
    run = train(x, y, learner="kernel", algorithm="averaged")
    assert (run.stop, run.picks[-1] > 3900, run.answer_mistakes > 0) == ("limit", True, True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5e6


@given(points(["e-1"]), st.sampled_from(["single", "batch"]), st.sampled_from([1, 0]))
def test_adaline_is_the_plain_rule(samples, update, x0):
    (x, y), rate = samples, Fraction(1, 20)
    rows, w, errors = [plain.extend(row, x0) for row in x], [0] * (len(x[0]) + 1), []
    for _ in range(3):
        before, squared = w, 0
        for row, label in zip(rows, y, strict=True):
            error = label - plain.dot(before if update == "batch" else w, row)
            w, squared = [a + rate * error * b for a, b in zip(w, row, strict=True)], squared + error**2
        errors.append(squared)
    run = train(x, y, learner="adaline", rate=0.05, epochs=3, update=update, x0=x0)
    assert run.answer == pytest.approx(np.array(w, float)) == run.weights[-1]
    assert run.squared_error == pytest.approx(np.array(errors, float))
    assert (run.stop, run.updates, len(run.visits.row)) == (
        "epochs",
        3 if update == "batch" else 3 * len(y),
        3 * len(y),
    )


def test_fausetts_adaline():
    given = {"learner": "adaline", "rate": 0.1, "start": [0.1] * 3, "epochs": 1}
    run = train(CORNERS, [1, 1, 1, -1], **given)
    assert [*run.answer, *run.squared_error] == pytest.approx([0.24387, 0.26213, 0.27873, 3.02108749])
    assert train(CORNERS, [1, 1, 1, -1], update="batch", **given).answer == pytest.approx([0.26] * 3)


def test_adaline_has_its_own_defaults():
    assert train(*LI_HANG, learner="adaline").weights.tolist() == (
        train(*LI_HANG, learner="adaline", rate=0.01, epochs=50).weights.tolist()
    )


@pytest.mark.parametrize("update", ["single", "batch"])
@pytest.mark.parametrize("rate", [0.2, 50])
def test_a_rate_that_diverges_gets_a_smaller_one_that_does_not(update, rate):
    run = train(*LI_HANG, learner="adaline", rate=rate, update=update)
    assert run.stop == ("diverged" if rate > 1 else "epochs")
    assert np.isfinite([*run.weights.flat, *run.squared_error, *run.visits.score]).all()
    assert f"try rate={run.smaller_rate:g}" in repr(run)
    calm = train(*LI_HANG, learner="adaline", rate=run.smaller_rate, update=update)
    assert (calm.note, calm.squared_error[-1] < calm.squared_error[0]) == (None, True)


def test_least_squares_is_the_start():
    assert train(CORNERS, [1, -1, -1, -1], start="least_squares").weights[0].tolist() == [-0.5, 0.5, 0.5]
    assert train([[1, 1]], [1], start="least_squares", x0=0).weights[0].tolist() == [0, 0.5, 0.5]
    asked = {"count": 10, "runs": 300, "order": "random", "start": "least_squares"}
    assert 3 < np.mean(respond("fresh/experiment", asked)["updates"]) < 7


@given(problems(["e0"]))
def test_a_constant_function_is_that_rate(problem):
    x, y, settings = problem
    settings |= {"rate": 0.5, "x0": round(settings["x0"]), "start": None, "first_picks": None}
    usual, run = train(x, y, **settings), train(x, y, **settings | {"rate": lambda visit: 0.5})
    assert (run.weights.tolist(), run.stop, run.answer.tolist()) == (
        usual.weights.tolist(),
        usual.stop,
        usual.answer.tolist(),
    )
    assert np.array_equal(run.per_epoch, usual.per_epoch)


def test_the_courses_rates():
    assert train(*LI_HANG, epochs=2, rate=lambda at: 1 / (1 + at.visits)).answer == pytest.approx(
        [0.5, 2.5, 2.5]
    )
    aggressive = train(*LI_HANG, epochs=1, margin=1, rate=lambda at: (1 - at.y * at.score) / (at.x @ at.x))
    assert aggressive.answer == pytest.approx(np.array([-23, -17, -17]) / 57)
    start = np.array([[0, 2, -6, 9], [0, 3, -5, 9], [0, 9, 9, -3]])
    mira = train(
        [[-3, 2, 5]],
        [1],
        classes=[0, 1, 2],
        x0=0,
        epochs=1,
        start=start,
        rate=lambda at: (1 - at.score) / (2 * at.x @ at.x),
    )
    assert mira.answer - start == pytest.approx(np.outer([-1, 1, 0], [0, -3, 2, 5]) / 38)


@pytest.mark.parametrize("order", ["cyclic", "restart", "random"])
def test_a_rate_of_0_leaves_the_row_alone(order):
    run = train(*LI_HANG, order=order, rate=lambda at: at.y > 0)
    assert (run.updates, run.stop) == (1, "stalled")
    late = train(*LI_HANG, epochs=2, rate=lambda at: at.epoch)
    assert late.per_epoch.tolist() == [0, 2]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"learner": "kernel", "rate": 0.5}, "rate is not a setting"),
        ({"learner": "kernel", "rate": abs}, "rate is not a setting"),
        ({"degree": 3}, "degree is not a setting"),
        ({"kernel": np.dot}, "kernel is not a setting"),
        ({"learner": "kernel", "kernel": np.add}, "one finite number"),
        ({"learner": "adaline", "algorithm": "pocket"}, "algorithm is not a setting"),
        ({"learner": "adaline", "order": "random"}, "needs an order that has passes"),
        ({"learner": "adaline", "rate": abs}, "only for the perceptron"),
        ({"update": "batch", "rate": abs}, "with single updates"),
        ({"rate": lambda at: None}, "gave None at update 1"),
    ],
)
def test_what_a_learner_lacks_is_refused_by_name(settings, words):
    with pytest.raises(InputError, match=words):
        train(*LI_HANG, **settings)


@pytest.mark.parametrize(
    "settings", [{"learner": "kernel"}, {"learner": "adaline", "epochs": 3}, {"rate": lambda at: 0.5}]
)
def test_each_works_in_an_experiment_and_over_http(settings):
    trials = experiment(*XOR, runs=4, test=XOR, order="shuffled", max_updates=30, **settings)
    run = train(*XOR, order="shuffled", max_updates=30, seed=3, **settings)
    assert (trials.answers[3].tolist(), trials.test_error[3]) == (
        run.answer.tolist(),
        run.answer_mistakes / 4,
    )
    reply = respond(
        "run", {"x": XOR[0], "y": XOR[1], "order": "shuffled", "max_updates": 30, "seed": 3} | settings
    )
    assert [state["w"] for state in reply["states"]] == run.weights.tolist()
