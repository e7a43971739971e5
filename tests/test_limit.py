"""How far a run goes when no limit is given, and what a run that was cut says of itself."""

import base64
import gzip
import json
import re

import numpy as np
import pandas as pd
import pytest
from sklearn.exceptions import ConvergenceWarning

import perceptron
from perceptron import InputError, experiment, experiments, limit, train
from perceptron.estimator import PerceptronClassifier
from perceptron.service import limits, respond

from . import plain

CLOSE = [[20], [21]], [-1, 1]
XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]


def noisy(count, features=2, noise=0.3):
    random = np.random.default_rng(5)
    x = random.normal(size=(count, features)).round(2)
    y = np.where(x @ random.normal(size=features) > 0.0001, 1, -1)
    return x, np.where(random.random(count) < noise, -y, y)


def test_separable_points_are_learnt_to_the_end(engine):
    run = train(*CLOSE)
    assert (run.updates, run.stop, run.answer.tolist()) == (1685, "converged", [-41, 2])


@pytest.mark.parametrize(
    "settings",
    [
        {"algorithm": "pocket"},
        {"algorithm": "averaged"},
        {"order": "random", "seed": 3},
        {"order": "reshuffled"},
        {"update": "repeat"},
        {"update": "batch"},
        {"margin": 1},
        {"first_picks": [1]},
    ],
)
def test_a_lifted_run_is_the_plain_one_with_room_enough(settings):
    run, expected = train(*CLOSE, **settings), plain.train(*CLOSE, max_updates=10**5, **settings)
    assert (run.picks.tolist(), run.stop) == (expected.picks, "converged")
    assert run.updates > 1000
    assert run.answer.tolist() == [float(value) for value in expected.answer]


@pytest.mark.parametrize(
    ("data", "settings", "updates"),
    [
        (XOR, {}, 1000),
        (CLOSE, {"x0": 0}, 1000),
        (CLOSE, {"learn_bias": False}, 1000),
        (CLOSE, {"max_updates": 1000}, 1000),
        (CLOSE, {"max_updates": 1200}, 1200),
        (([[200], [201]], [-1, 1]), {}, 100_000),
        (noisy(4000), {"algorithm": "pocket"}, 1000),
        (noisy(4000), {"order": "random"}, 1000),
        (([[0], [1]], [1, 1]), {"x0": 0, "update": "repeat"}, 100_000),
    ],
)
def test_other_runs_are_cut_and_say_so(data, settings, updates):
    run = train(*data, **settings)
    assert (run.updates, run.stop) == (updates, "limit")
    assert f"answer_mistakes={run.answer_mistakes}, note='cut short; a larger max_updates" in repr(run)


@pytest.mark.slow
def test_a_long_run_ends_as_published():
    x, y = [[200, 0.2], [800, 0.2], [200, 0.8], [800, 0.8]], [-1, -1, 1, 1]
    assert train(x, y, max_updates=10**6).updates == 666_696


@pytest.mark.parametrize("settings", [{}, {"algorithm": "averaged", "order": "shuffled"}])
def test_a_run_on_noisy_points_finishes_its_first_pass(settings):
    run, one_pass = train(*noisy(4000), **settings), train(*noisy(4000), epochs=1, **settings)
    assert (run.stop, len(run.visits.row), run.per_epoch.tolist()) == ("limit", 4000, [one_pass.updates])
    assert run.updates > 1000
    assert run.answer.tolist() == one_pass.answer.tolist()


@pytest.mark.parametrize(("count", "features"), [(3000, 5), (300, 70)])
@pytest.mark.parametrize("flipped", [False, True])
def test_the_verdict_from_a_few_rows_is_that_of_all(count, features, flipped):
    x, y = noisy(count, features, noise=0)
    x, y = np.vstack([x, x[-1]]), np.append(y, -y[-1] if flipped else y[-1])
    samples = train(x, y, max_updates=0).problem.samples
    assert limit.is_separable(samples, np.arange(10)) is perceptron.analyze(x, y).separable is not flipped


@pytest.mark.parametrize("data", [CLOSE, XOR, noisy(3000)])
def test_each_run_of_an_experiment_goes_as_far_as_train(data):
    trials = experiment(*data, runs=5, order="shuffled")
    runs = [train(*data, order="shuffled", seed=seed) for seed in range(5)]
    assert trials.updates.tolist() == [run.updates for run in runs]
    assert trials.answers.tolist() == [run.answer.tolist() for run in runs]
    assert trials.cut == (0 if data is CLOSE else 5)
    assert ("cut=5" in repr(trials)) == (data is not CLOSE)


def test_an_experiment_of_long_runs_asks_for_a_limit(monkeypatch):
    monkeypatch.setattr(experiments, "UPDATE_BUDGET", 2000)
    assert experiment(*CLOSE, runs=3, order="random").cut == 0
    with pytest.raises(InputError, match="Give max_updates"):
        experiment(*CLOSE, runs=9, order="random")
    assert experiment(*CLOSE, runs=9, order="random", max_updates=5000).cut == 0


def test_an_experiment_in_a_fixed_order_warns():
    with pytest.warns(UserWarning, match="all 2,000 runs are the same"):
        experiment(*CLOSE)


def test_the_classifier_warns_only_when_it_is_cut(recwarn):
    assert PerceptronClassifier().fit(*CLOSE).score(*CLOSE) == 1
    assert not recwarn
    with pytest.warns(ConvergenceWarning, match="after 1,000 updates"):
        PerceptronClassifier().fit(*XOR)


def test_the_service_gives_the_whole_run_or_on_request_its_beginning():
    def ask(data, **more):
        reply = respond("run", {"x": data[0], "y": data[1]} | more)
        return reply["updates"], reply["stop"], reply.get("is_partial", False)

    assert ask(CLOSE) == (1685, "converged", False)
    assert ask(CLOSE, beginning=True) == (1000, "limit", True)
    assert ask(CLOSE, beginning=True, max_updates=1000) == (1000, "limit", False)
    assert ask(XOR, beginning=True) == (1000, "limit", False)
    assert respond("experiment", {"x": XOR[0], "y": XOR[1], "runs": 3})["cut"] == 3


def test_a_lifted_run_ends_where_its_reply_would_be_too_large(monkeypatch):
    monkeypatch.setattr(limits, "WEIGHTS", 3000)
    reply = respond("run", {"x": CLOSE[0], "y": CLOSE[1]})
    assert (reply["updates"], reply["stop"]) == (1499, "limit")


def test_a_handout_holds_the_beginning_of_a_long_run(monkeypatch):
    monkeypatch.setattr(limits, "HANDOUT_NUMBERS", 609)
    parcel = max(re.findall(r"[\w+/=]{1000,}", train(*CLOSE).to_html()), key=len)
    handout = json.loads(gzip.decompress(base64.b64decode(parcel)))["boot"]["handout"]
    assert (handout["run"]["updates"], handout["updates"]) == (100, 1685)


def test_an_average_that_is_wrong_after_convergence_shows_it():
    run = train([[3, 3], [4, 3], [1, 1]], [1, 1, -1], algorithm="averaged")
    assert (run.stop, run.answer_mistakes) == ("converged", 1)
    assert repr(run).endswith("answer_mistakes=1)")


def test_columns_of_a_data_frame_are_matched_by_name():
    frame, y = pd.DataFrame({"a": [1, 2, -1, -3], "b": [-1, -2, 2, 1]}), [1, 1, -1, -1]
    run, turned = train(frame, y), frame[["b", "a"]]
    assert run.predict(turned).tolist() == run.predict(frame.assign(c=0)).tolist() == y
    assert run.predict(frame.to_numpy()).tolist() == run.predict(pd.DataFrame(frame.to_numpy())).tolist() == y
    assert experiment(frame, y, runs=1, test=(turned, y)).test_error.tolist() == [0]
    with pytest.raises(InputError, match="no column 'a'"):
        run.predict(frame.rename(columns={"a": "z"}))


def test_a_notice_of_the_reader_is_a_warning_and_shows_in_the_table(tmp_path):
    (path := tmp_path / "a.csv").write_text("id,a,y\n1,5,1\n2,7,-1\n")
    with pytest.warns(UserWarning, match="id"):
        table = perceptron.read_table(path)
    assert table.notices[0][:20] in repr(table)


def test_a_request_without_a_limit_gets_only_the_updates_that_it_has_time_for(monkeypatch):
    monkeypatch.setattr(limits, "PRODUCTS", 1200 * 2 * 2)
    reply = respond("run", {"x": [[20], [21]], "y": [-1, 1]})
    assert (reply["updates"], reply["stop"]) == (1200, "limit")
