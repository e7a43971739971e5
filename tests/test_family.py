"""Passes, averaging, batches, stays, a required margin and a fixed bias."""

import itertools

import numpy as np
import pytest

from perceptron import InputError, experiment, read_table, train
from perceptron.service import respond

from . import plain
from .effort import some
from .test_run import assert_same_as_plain

pytestmark = pytest.mark.usefixtures("engine")

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
CHOICES = {
    "algorithm": ["pla", "pocket", "averaged"],
    "order": ["cyclic", "restart", "shuffled", "reshuffled", "random"],
    "update": ["single", "batch", "repeat"],
    "epochs": [None, 3],
    "margin": [0, 0.3],
    "learn_bias": [True, False],
}
COMBINATIONS = [dict(zip(CHOICES, values, strict=True)) for values in itertools.product(*CHOICES.values())]


def has_meaning(algorithm, order, update, epochs, **_):
    if order in ("restart", "random") and (epochs or algorithm == "averaged"):
        return False
    return update != "batch" or (order == "cyclic" and algorithm != "averaged")


def drawn(seed, combination):
    """A small problem on a grid, where ties with 0 and with the margin are common."""
    generator = np.random.default_rng(seed)
    grid = generator.integers(-4, 5, (generator.integers(1, 7), 2))
    y = np.where(grid @ [2, -1] + generator.choice([0.5, 9]) * generator.normal(size=len(grid)) > 0, 1, -1)
    scale = generator.choice(["e-1", "e0", ".3333333333333333"])
    options = combination | {
        "zero": str(generator.choice(["mistake", "negative", "positive"])),
        "rate": [1, 0.1][generator.integers(2)],
        "max_updates": [25, 25, 6, 3, 0][generator.integers(5)],
        "start": [None, [-0.2, 0.3, 0.1]][generator.integers(2)],
        "seed": seed,
    }
    return [[float(f"{digit}{scale}") for digit in row] for row in grid], y.tolist(), options


def test_every_combination_follows_exact_fractions_or_is_refused():
    for seed, combination in some(enumerate(2 * COMBINATIONS)):
        x, y, options = drawn(seed, combination)
        if has_meaning(**combination):
            assert_same_as_plain(x, y, options)
        else:
            with pytest.raises(InputError, match=r"epochs|averaged|batch"):
                train(x, y, **options)


@pytest.mark.filterwarnings("ignore:The order .* has no randomness")
def test_every_combination_works_in_an_experiment():
    for seed, combination in some(enumerate(one for one in COMBINATIONS if has_meaning(**one))):
        x, y, options = drawn(seed, combination)
        trials, run = experiment(x, y, runs=4, **options), plain.train(x, y, **options | {"seed": seed + 3})
        assert (trials.stops[3], trials.answers[3].tolist()) == (run.stop, list(map(float, run.answer)))
        assert trials.train_error[3] == np.not_equal(run.predictions, y).mean()


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"learn_bias": False, "x0": 0}, "learn_bias"),
        ({"learn_bias": "no"}, "learn_bias"),
        ({"margin": -1}, "margin"),
        ({"epochs": 0}, "epochs"),
        ({"first_picks": [0], "epochs": 1}, "first_picks"),
        ({"first_picks": [0], "algorithm": "averaged"}, "first_picks"),
        ({"first_picks": [0], "update": "repeat"}, "first_picks"),
    ],
)
def test_what_has_no_meaning_is_refused_by_name(options, field):
    with pytest.raises(InputError, match=field):
        train(*LI_HANG, **options)


def test_berkeley_cs_188():
    x, y = [[1, 1], [3, 2], [2, 4], [3, 4], [2, 3]], [-1, 1, 1, 1, -1]
    run = train(x, y, start=[-1, 0, 0], zero="positive", epochs=1)
    assert (run.visits.score.tolist(), run.answer.tolist(), run.stop) == (
        [-1, -1, 14, 17, 12],
        [-1, 1, -1],
        "epochs",
    )


@pytest.mark.parametrize(
    ("x", "y", "options", "updates", "answer"),
    [
        ([[1, 1], [2, 2], [1, 2], [2, 1]], [1, 1, -1, -1], {"epochs": 100}, 394, [0, 0, -3]),
        ([[2, 5], [3, 1], [9, 6], [12, 5]], [1, -1, 1, -1], {"algorithm": "averaged", "epochs": 100},
         12, [1.9425, -9.0525, 17.5825]),
        ([[-1, 0], [1, 2]], [1, 1], {"algorithm": "averaged", "epochs": 1}, 2, [1.5, -0.5, 1]),
        ([[-1, 0], [1, 2]], [1, 1], {"algorithm": "averaged", "epochs": 2}, 2, [1.75, -0.25, 1.5]),
        ([[-1, 0], [1, 2]], [1, 1], {"algorithm": "averaged"}, 2, [1.75, -0.25, 1.5]),
        ([[-1, -1], [1, 0], [-1, 10]], [1, -1, 1], {"x0": 0, "first_picks": [1]}, 1, [0, -1, 0]),
    ],
)  # fmt: skip
def test_mit(x, y, options, updates, answer):
    run = train(x, y, **options)
    assert (run.updates, run.answer.tolist()) == (updates, answer)


@pytest.mark.course_data
@pytest.mark.filterwarnings("ignore:Left out 50 rows")
def test_raschka(course):
    iris = read_table(
        course / "iris.data", positive="Iris-versicolor", negative="Iris-setosa", columns=[0, 2]
    )
    run = train(iris.x, iris.y, rate=0.2, zero="positive", epochs=10)
    assert (run.per_epoch.tolist(), run.answer.tolist()) == (
        [2, 2, 3, 2, 1, 0, 0, 0, 0, 0],
        [-0.4, -0.68, 1.82],
    )


def test_negnevitsky():
    x, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1]
    run = train(x, y, start=[-0.2, 0.3, -0.1], rate=0.1, zero="positive", learn_bias=False)
    assert (run.updates, run.answer.tolist(), run.per_epoch.tolist()) == (
        6,
        [-0.2, 0.1, 0.1],
        [2, 1, 2, 1, 0],
    )


def test_a_batch_exercise():
    run = train([[1, 4], [2, 3], [4, 1], [3, 2]], [1, 1, -1, -1], start=[0, 0, 1], update="batch")
    assert run.weights[1:].tolist() == [[-2, -7, -2], [0, -4, 5]]


def test_a_margin_exercise():
    run = train([[1, 1], [1, 0], [0, 1], [0, 0]], [1, -1, -1, -1], margin=1)
    assert (run.updates, run.answer.tolist(), len(run.per_epoch)) == (37, [-7, 4, 5], 16)


def test_li_hang_in_counts_and_passes():
    run = train(*LI_HANG)
    assert (run.counts.tolist(), run.per_epoch.tolist()) == ([2, 0, 5], [2, 1, 1, 2, 1, 0])
    assert train(*LI_HANG, update="repeat").per_epoch.tolist() == [4, 3, 0]
    averaged = train(*LI_HANG, algorithm="averaged")
    assert (averaged.stop, averaged.predict(LI_HANG[0]).tolist()) == ("converged", [1, 1, 1])


def test_epochs_make_room_for_more_than_the_usual_limit():
    xor = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]
    runs = [train(*xor, epochs=300, max_updates=limit) for limit in (None, 1200, 1199)]
    assert [(run.updates, run.stop) for run in runs] == [(1200, "epochs"), (1200, "epochs"), (1199, "limit")]


def test_a_limit_inside_the_last_stay_has_cut_the_pass_short():
    runs = [train(*LI_HANG, update="repeat", epochs=1, max_updates=limit) for limit in (3, 4)]
    assert [run.stop for run in runs] == ["limit", "epochs"]


@pytest.mark.parametrize("options", [{"algorithm": "averaged"}, {"update": "batch"}, {"order": "reshuffled"}])
def test_no_samples_make_one_clean_pass(options):
    run = train([], [], **options)
    assert (run.answer.tolist(), run.per_epoch.tolist(), run.visits.weights.shape) == ([0, 0, 0], [0], (0, 3))


def test_a_reply_has_counts_and_passes_and_visits_when_asked():
    asked = {"x": LI_HANG[0], "y": LI_HANG[1], "algorithm": "averaged"}
    reply = respond("run", asked)
    assert (reply["counts"], reply["per_epoch"], reply["answer_wrong"]) == (
        [2, 0, 5],
        [2, 1, 1, 2, 1, 0],
        [2],
    )
    assert "visits" not in reply
    assert respond("run", asked | {"visits": True})["visits"]["score"][:3] == [0, 22, 7]
    wide = {"x": [[1] * 30], "y": [1], "epochs": 100_000, "visits": True}
    assert respond("run", wide)["error"]["code"] == "too_many_visits"
    assert respond("run", wide | {"epochs": 100_001})["error"]["code"] == "too_many_epochs"
