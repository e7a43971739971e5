import numpy as np
import pytest
from hypothesis import given, settings

from perceptron import InputError, experiment, train
from perceptron.data.targets import NewTargets, Target, target_batches
from perceptron.experiments import Repeated, joined

from . import plain
from .effort import few
from .strategies import problems


@settings(max_examples=few(60))
@given(problems())
@pytest.mark.filterwarnings("ignore:The order .* has no randomness")
def test_run_k_is_the_plain_run_with_seed_plus_k(problem):
    x, y, options = problem
    test_x, test_y = [row[::-1] for row in x] + [[-value for value in x[0]]], [*y[::-1], 1]
    trials = experiment(x, y, runs=4, test=(test_x, test_y), **options)
    for k in range(4):
        run = plain.train(x, y, **options | {"seed": options["seed"] + k})
        assert (trials.updates[k], trials.stops[k]) == (len(run.picks), run.stop)
        assert trials.answers[k].tolist() == [float(weight) for weight in run.answer]
        assert trials.train_error[k] == np.not_equal(run.predictions, y).mean()
        assert trials.test_error[k] == np.not_equal(run.predict(test_x), test_y).mean()


@pytest.mark.parametrize("order", ["shuffled", "random"])
@pytest.mark.parametrize("limit", ["MOST_UPDATES", "MOST_ROWS", "CELLS"])
def test_runs_are_the_same_however_they_are_grouped(order, limit, monkeypatch):
    x, y = Target(3, 1).sample(300 if limit != "CELLS" else 10)
    monkeypatch.setattr(f"perceptron.accelerators.lockstep.{limit}", 70)
    runs = [train(x, y, order=order, seed=seed) for seed in range(5, 25)]
    trials = experiment(x, y, runs=20, order=order, seed=5)
    assert trials.answers.tolist() == [run.answer.tolist() for run in runs]
    assert (trials.updates.tolist(), trials.test_error) == ([run.updates for run in runs], None)


def test_test_error_is_the_share_of_the_test_samples_that_the_answer_gets_wrong():
    # The pocket holds (1, 1), which calls x > −1 positive, while w has moved on to (0, −1).
    x, y, test = [[1], [2], [3]], [1, -1, 1], ([[5], [-3], [-1], [0], [-2]], [1, -1, -1, -1, -1])
    errors = {
        (algorithm, zero): experiment(
            x, y, 1, test, algorithm=algorithm, zero=zero, max_updates=2
        ).test_error[0]
        for algorithm, zero in [("pocket", "mistake"), ("pocket", "negative"), ("pla", "mistake")]
    }
    assert list(errors.values()) == [2 / 5, 1 / 5, 5 / 5]


def test_no_samples_is_no_error():
    assert experiment([], [], runs=2, order="random").train_error.tolist() == [0, 0]


@pytest.mark.parametrize(
    ("options", "message"),
    [({"runs": 0}, "runs"), ({"test": ([[1, 2]], [1])}, "test.x has 2 features"), ({"test": 3}, "pair")],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(InputError, match=message):
        experiment([[1]], [1], **options)


def caltech(count, runs):
    return joined(
        target_batches(NewTargets(count=count), Repeated(runs=runs, order="random", max_updates=100_000))
    )


@pytest.mark.slow
def test_caltech_homework_with_10_points():
    trials = caltech(10, 1000)
    assert trials.updates.mean() == pytest.approx(10, abs=2)
    assert trials.test_error.mean() == pytest.approx(0.11, abs=0.01)


@pytest.mark.slow
def test_caltech_homework_with_100_points():
    trials = caltech(100, 1000)
    assert np.median(trials.updates) == pytest.approx(59, abs=7)
    assert trials.updates.mean() == pytest.approx(100, abs=25)
    assert 0.0125 < trials.test_error.mean() < 0.0145


def test_a_fresh_run_can_be_replayed_from_its_points(client):
    asked = {"count": 30, "features": 4, "order": "random"}
    trials = client.post("/api/fresh/experiment", json=asked | {"runs": 3}).json
    points = client.post("/api/fresh/points", json=asked | {"seed": 2}).json
    assert train(points["x"], points["y"], order="random", seed=2).answer.tolist() == trials["answers"][2]


def test_the_route_gives_what_python_does(client):
    target = Target(2, 3)
    (x, y), (test_x, test_y) = ([part.tolist() for part in target.sample(count)] for count in (8, 50))
    asked = {"x": x, "y": y, "runs": 5, "test": {"x": test_x, "y": test_y}, "order": "random"}
    reply = client.post("/api/experiment", json=asked).json
    runs = [plain.train(x, y, order="random", seed=seed) for seed in range(5)]
    assert reply["updates"] == [len(run.picks) for run in runs]
    assert reply["test_error"] == [np.not_equal(run.predict(test_x), test_y).mean() for run in runs]
    assert min(reply["test_error"]) > max(reply["train_error"])
