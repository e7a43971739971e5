"""The loop defines the result and really runs; each accelerator gives the same."""

import inspect
import pickle
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron import experiment, find_settings, runs, train
from perceptron.accelerators import probe
from perceptron.accelerators.replay import ReplayedSteps
from perceptron.data.scenes import SCENES
from perceptron.learners import perceptron
from perceptron.learners.algorithms import ALGORITHMS, Algorithm
from perceptron.learners.orders import ORDERS, Order, shuffled
from perceptron.learners.steps import RecordedSteps
from perceptron.service import respond

from .effort import few
from .strategies import problems

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
MANY = LI_HANG[0] * 30, LI_HANG[1] * 30


def outcome(work, accelerated=False):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runs, "SMALL_ROWS", -1)
        patch.setattr("perceptron.numerics.samples.MANY_CELLS", 6)
        patch.setattr(probe, "_agrees", lambda *_: accelerated)
        return work()


def trials(x, y, options):
    return {
        name: np.asarray(values).tolist() for name, values in asdict(experiment(x, y, 5, **options)).items()
    }


@given(problems())
def test_the_scan_equals_the_loop(problem):
    def reply():
        return respond("run", {"x": problem[0], "y": problem[1]} | problem[2]) | {"close_calls": None}

    assert outcome(reply, accelerated=True) == outcome(reply)


@given(problems(), st.integers(1, 4), st.sampled_from(["single", "repeat"]))
def test_the_scan_equals_the_loop_across_the_ends_of_blocks(problem, size, update):
    x, y, options = problem
    options["update"] = "single" if options.get("first_picks") else update
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("perceptron.accelerators.scan.BLOCK_ROWS", size)
        for module in ("scan", "float_signs"):
            patch.setattr(f"perceptron.accelerators.{module}.STRIDE", size)
        by_scan = outcome(lambda: train(x, y, **options), accelerated=True)
    by_loop = outcome(lambda: train(x, y, **options))
    assert (by_scan.picks.tolist(), by_scan.stop) == (by_loop.picks.tolist(), by_loop.stop)


@settings(max_examples=few(60))
@given(problems())
def test_lockstep_equals_the_loop(problem):
    x, y, options = problem
    options["order"] = "random" if options["order"] in ("restart", "random") else "shuffled"
    assert outcome(lambda: trials(x, y, options), accelerated=True) == outcome(lambda: trials(x, y, options))


def test_the_accelerators_follow_an_orders_declaration(monkeypatch):
    monkeypatch.setitem(ORDERS, "shuffled", Order("", shuffled, is_random=True, restarts=True))
    scene = SCENES["clouds"]()
    arguments = scene["x"], scene["y"], {"order": "shuffled", "max_updates": 30}
    by_loop = outcome(lambda: trials(*arguments))
    assert outcome(lambda: trials(*arguments), accelerated=True) == by_loop
    monkeypatch.setattr("perceptron.experiments.MANY_SEEDS", 99)
    assert outcome(lambda: trials(*arguments), accelerated=True) == by_loop


def edit(monkeypatch, old, new):
    """Change the loop, as a student would."""
    source, names = inspect.getsource(perceptron.learn), {**vars(perceptron)}
    assert old in source
    exec(source.replace(old, new), names)
    monkeypatch.setattr(perceptron, "learn", names["learn"])


@pytest.fixture
def doubled(monkeypatch):
    edit(monkeypatch, "w + rate *", "w + 2 * rate *")


def test_the_accelerators_are_used_while_the_loop_is_as_shipped():
    assert isinstance(train(*MANY).steps, ReplayedSteps)


def test_an_edit_to_the_loop_applies_at_every_size(request):
    def answers():
        many_seeds = experiment(*MANY, runs=5, order="shuffled").answers
        return np.vstack([train(*LI_HANG).answer, train(*MANY).answer, many_seeds])

    before = answers()
    request.getfixturevalue("doubled")
    assert answers().tolist() == (2 * before).tolist()
    assert find_settings(*LI_HANG, answer=[-6, 2, 2]) == [{}]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("w + rate *", "w - rate *"),
        ("rate * y[n]", "y[n]"),
        ("scores == 0, sign_of_zero", "scores == 0, 1"),
        ("<= margin", "< margin"),
        ("if not learn_bias", "if False"),
        ("int(wrong.sum())", "int(wrong.sum()) // 2"),
        ("choose(needs_correcting)", "np.flatnonzero(needs_correcting)[-1:]"),
        ("not needs_correcting.any()", "needs_correcting.sum() < 2"),
    ],
)
def test_the_probe_notices_an_edit_to_any_line(monkeypatch, old, new):
    edit(monkeypatch, old, new)
    assert isinstance(train(*MANY, max_updates=5).steps, RecordedSteps)


@pytest.mark.parametrize("name", [name for name in SCENES if "learner" not in SCENES[name]()["settings"]])
def test_an_edit_to_the_loop_changes_every_built_in_scene(name, request):
    scene = SCENES[name]()
    asked = {"x": scene["x"], "y": scene["y"]} | scene["settings"]
    before = [state["w"] for state in respond("run", asked)["states"]]
    request.getfixturevalue("doubled")
    assert [state["w"] for state in respond("run", asked)["states"]] == (2 * np.array(before)).tolist()


def test_another_pocket_rule_gives_its_own_answer_everywhere(monkeypatch, engine):
    def latest_best(mistakes):
        return (
            max(t for t in range(end) if mistakes[t] == min(mistakes[:end]))
            for end in range(1, len(mistakes) + 1)
        )

    monkeypatch.setitem(ALGORITHMS, "pocket", Algorithm(keep=latest_best))
    reply = respond("run", {"x": LI_HANG[0], "y": LI_HANG[1], "algorithm": "pocket", "max_updates": 4})
    assert (reply["answer"], reply["states"][-1]["pocket_t"]) == ([-1, 1, 1], 3)
    for found in find_settings(*LI_HANG, answer=[-1, 1, 1], algorithm="pocket"):
        assert train(*LI_HANG, **found).answer.tolist() == [-1, 1, 1]


def test_a_large_runs_history_waits_until_it_is_asked_for(monkeypatch):
    monkeypatch.delattr(ReplayedSteps, "_mistakes_and_close_calls")
    monkeypatch.setattr(ReplayedSteps, "weights", None)
    run = outcome(lambda: train(*LI_HANG, algorithm="pocket"), accelerated=True)
    assert run.answer.tolist() == [-3, 1, 1]


def test_a_run_can_be_pickled(engine):
    assert pickle.loads(pickle.dumps(train(*LI_HANG))).mistakes.tolist() == [3, 1, 1, 1, 2, 1, 1, 0]
