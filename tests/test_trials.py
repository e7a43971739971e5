import numpy as np
import pytest
from hypothesis import given, settings

from perceptron import InputError, experiment, train
from perceptron.fresh import Fresh, Target, fresh_batches
from perceptron.trials import Repeated, joined

from . import plain
from .strategies import problems


@settings(max_examples=200)
@given(problems())
def test_run_k_is_the_plain_run_with_seed_plus_k(problem):
    x, y, options = problem
    flipped = [-label for label in y]
    trials = experiment(x, y, runs=4, test=(x, flipped), **options)
    for k in range(4):
        run = plain.train(x, y, **options | {"seed": options["seed"] + k})
        assert (trials.updates[k], trials.stops[k]) == (len(run.picks), run.stop)
        assert trials.answers[k].tolist() == [float(weight) for weight in run.answer]
        assert trials.train_error[k] == np.not_equal(run.predictions, y).mean()
        assert trials.test_error[k] == np.not_equal(run.predictions, flipped).mean()


@pytest.mark.parametrize("order", ["shuffled", "random"])
@pytest.mark.parametrize("limit", ["MOST_UPDATES_TOGETHER", "MOST_ROWS_TOGETHER", "CELLS"])
def test_runs_are_the_same_however_they_are_grouped(order, limit, monkeypatch):
    x, y = Target(3, 1).sample(300 if limit != "CELLS" else 10)
    monkeypatch.setattr(f"perceptron.trials.{limit}", 70)
    runs = [train(x, y, order=order, seed=seed) for seed in range(5, 25)]
    trials = experiment(x, y, runs=20, order=order, seed=5)
    assert trials.answers.tolist() == [run.answer.tolist() for run in runs]
    assert (trials.updates.tolist(), trials.test_error) == ([run.updates for run in runs], None)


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
    return joined(fresh_batches(Fresh(count=count), Repeated(runs=runs, order="random", max_updates=100_000)))


def test_caltech_homework_with_10_points():
    trials = caltech(10, 1000)
    assert trials.updates.mean() == pytest.approx(10, abs=2)
    assert trials.test_error.mean() == pytest.approx(0.11, abs=0.01)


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
    x, y = (part.tolist() for part in Target(2, 3).sample(20))
    reply = client.post(
        "/api/experiment", json={"x": x, "y": y, "runs": 5, "test": {"x": x, "y": y}, "order": "random"}
    )
    trials = experiment(x, y, runs=5, order="random")
    assert (reply.json["updates"], reply.json["test_error"]) == (
        trials.updates.tolist(),
        trials.train_error.tolist(),
    )
