"""The loop defines the result and really runs; each accelerator gives the same."""

import inspect
import pickle
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron import experiment, fast, train, training
from perceptron.data.scenes import SCENES
from perceptron.rules import loop
from perceptron.rules.orders import ORDERS, Order, shuffled
from perceptron.service import respond

from .effort import few
from .strategies import problems

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


def outcome(work, **switches):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "SMALL_ROWS", -1)
        patch.setattr("perceptron.exact.samples.MANY_CELLS", 6)
        for name in ("SCAN", "LOCKSTEP"):
            patch.setattr(fast, name, switches.get(name, False))
        return work()


def trials(x, y, options):
    return {
        name: np.asarray(values).tolist() for name, values in asdict(experiment(x, y, 5, **options)).items()
    }


@given(problems())
def test_the_scan_equals_the_loop(problem):
    def reply():
        return respond("run", {"x": problem[0], "y": problem[1]} | problem[2]) | {"close_calls": None}

    assert outcome(reply, SCAN=True) == outcome(reply)


@given(problems(), st.integers(1, 4), st.sampled_from(["single", "repeat"]))
def test_the_scan_equals_the_loop_across_the_ends_of_blocks(problem, size, update):
    x, y, options = problem
    options["update"] = "single" if options.get("first_picks") else update
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("perceptron.fast.scan.BLOCK_ROWS", size)
        for module in ("scan", "judge"):
            patch.setattr(f"perceptron.fast.{module}.STRIDE", size)
        by_scan = outcome(lambda: train(x, y, **options), SCAN=True)
    by_loop = outcome(lambda: train(x, y, **options))
    assert (by_scan.picks.tolist(), by_scan.stop) == (by_loop.picks.tolist(), by_loop.stop)


@settings(max_examples=few(60))
@given(problems())
def test_lockstep_equals_the_loop(problem):
    x, y, options = problem
    options["order"] = "random" if options["order"] in ("restart", "random") else "shuffled"
    assert outcome(lambda: trials(x, y, options), LOCKSTEP=True) == outcome(lambda: trials(x, y, options))


def test_the_accelerators_follow_an_orders_declaration(monkeypatch):
    monkeypatch.setitem(ORDERS, "shuffled", Order("", shuffled, is_random=True, restarts=True))
    scene = SCENES["clouds"]()
    arguments = scene["x"], scene["y"], {"order": "shuffled", "max_updates": 30}
    by_loop = outcome(lambda: trials(*arguments))
    assert outcome(lambda: trials(*arguments), SCAN=True) == by_loop
    assert outcome(lambda: trials(*arguments), LOCKSTEP=True) == by_loop


def test_a_switch_turns_its_accelerator_off(monkeypatch):
    monkeypatch.delattr("perceptron.training.scan")
    monkeypatch.delattr("perceptron.experiments.run_together")
    assert outcome(lambda: experiment(*LI_HANG, runs=9, order="shuffled")).train_error.max() == 0


def edited_loop(update):
    """The loop, as a student has edited it."""
    edited = {**vars(loop)}
    exec(inspect.getsource(loop.learn).replace("w += steps[n]", update), edited)
    return edited["learn"]


@pytest.fixture
def doubled(monkeypatch):
    monkeypatch.setattr(training, "learn", edited_loop("w += 2 * steps[n]"))


def test_an_edit_to_the_loop_changes_the_answer(doubled):
    assert (
        train(*LI_HANG).answer.tolist()
        == train(*LI_HANG, max_updates=10**6).weights[-1].tolist()
        == [-6, 2, 2]
    )


@pytest.mark.parametrize("name", SCENES)
def test_an_edit_to_the_loop_changes_every_built_in_scene(name, request):
    scene = SCENES[name]()
    asked = {"x": scene["x"], "y": scene["y"]} | scene["settings"]
    before = [state["w"] for state in respond("run", asked)["states"]]
    request.getfixturevalue("doubled")
    assert [state["w"] for state in respond("run", asked)["states"]] == (2 * np.array(before)).tolist()


def test_a_run_on_few_points_that_goes_on_is_the_scans(doubled, monkeypatch):
    monkeypatch.setattr(training, "SMALL_SCORES", 3 * 6)
    assert (train(*LI_HANG).answer[0], train(*LI_HANG, max_updates=6).answer[0]) == (-3, -4)


def test_an_edit_that_makes_a_small_run_long_still_shows(monkeypatch):
    monkeypatch.setattr(training, "learn", edited_loop("w -= steps[n]"))
    scene = SCENES["first"]()
    assert train(scene["x"], scene["y"]).stop == "limit"


def test_a_large_runs_history_waits_until_it_is_asked_for(monkeypatch):
    monkeypatch.delattr("perceptron.fast.replay.Replay._judged")
    monkeypatch.delattr("perceptron.fast.replay.Replay.weights")
    assert outcome(lambda: train(*LI_HANG, algorithm="pocket"), SCAN=True).answer.tolist() == [-3, 1, 1]


def test_a_run_can_be_pickled(engine):
    assert pickle.loads(pickle.dumps(train(*LI_HANG))).mistakes.tolist() == [3, 1, 1, 1, 2, 1, 1, 0]
