"""The table of steps, and the notice about scales that may come with a long run."""

from fractions import Fraction

import numpy as np
import pytest

from perceptron import train
from perceptron.data.scaling import is_slowed_by_scales
from perceptron.data.spreadsheets import steps

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


@pytest.mark.parametrize(
    "settings",
    [{}, {"rate": 0.1, "epochs": 9}, {"max_updates": 1}, {"order": "reshuffled"}, {"start": [-3, 1, 1]}],
)
def test_an_averaged_run_has_the_mean_so_far_beside_each_step_and_the_answer_last(settings):
    run = train(*LI_HANG, algorithm="averaged", **settings)
    header, *rows = steps(run, ["a", "b"])
    assert header[5:] == ["bias", "w_a", "w_b", "visits", "average_bias", "average_w_a", "average_w_b"]
    assert [row[5:8] for row in rows] == run.weights.tolist()
    after_each_visit = [[Fraction(str(value)) for value in w] for w in run.visits.weights]
    for *_, made, bias, a, b in rows[1:]:
        columns = zip(*after_each_visit[:made], strict=True)
        assert [bias, a, b] == [float(sum(column) / made) for column in columns]
    assert rows[-1][8:] == [len(after_each_visit), *run.answer]


def test_other_runs_have_no_average():
    assert {len(row) for row in steps(train(*LI_HANG), ["a", "b"])} == {8}


@pytest.mark.parametrize(
    ("x", "x0", "is_uneven"),
    [
        ([[3, 3], [4, 3], [2.9, 2.9]], 1, False),
        ([[3, 3], [4, 3], [2.9999, 2.9999]], 1, False),
        ([[3, 0], [4, 0], [2.9, 0]], 1, False),
        ([[1000, 0.1], [1001, 0.2]], 0, True),
        ([[300, 300], [100, 100]], 1, True),
        ([[300, 300], [100, 100]], 0, False),
    ],
)
def test_scales_are_blamed_only_where_sizes_differ_and_not_for_a_narrow_margin(x, x0, is_uneven):
    assert is_slowed_by_scales(np.array(x), x0, updates=5000) is is_uneven
