"""A float32 counts as the decimal that it prints as, wherever it stands."""

import numpy as np
import pandas as pd
import pytest

from perceptron import train
from perceptron.estimator import PerceptronClassifier
from perceptron.numerics.float32 import widened

TENTHS = np.float32([[0.1, 3], [0.7, -2]])


def test_widening_equals_the_way_through_text():
    generator = np.random.default_rng(0)
    any_bits = generator.integers(0, 2**32, 60_000, dtype=np.uint32).view(np.float32)
    powers = np.float32([*2.0 ** np.arange(-149, 128), *10.0 ** np.arange(-44, 39)])
    near = [np.nextafter(powers, np.float32(toward)) for toward in (0, np.inf)]
    short = np.float32(generator.integers(-999, 999, 9999) / 10.0 ** generator.integers(0, 9, 9999))
    values = np.concatenate([any_bits, powers, *near, short, np.float32([0, np.inf, np.nan])])
    np.testing.assert_array_equal(widened(values), values.astype(str).astype(float))


@pytest.mark.parametrize(
    "x",
    [
        TENTHS,
        TENTHS.astype(">f4"),
        np.asfortranarray(TENTHS.repeat(2, axis=0))[::2],
        list(TENTHS),
        [list(row) for row in TENTHS],
        [TENTHS[0], (0.7, -2)],
        [(np.float32(0.1), 3), [0.7, np.int8(-2)]],
        pd.Series(list(TENTHS)),
        pd.DataFrame({"a": TENTHS[:, 0], "b": [3, -2]}),
        pd.DataFrame({"a": TENTHS[:, 0], "b": [3.0, -2.0]}),
        pd.DataFrame({"a": pd.array(TENTHS[:, 0], dtype="Float32"), "b": pd.array([3, -2], dtype="Int64")}),
        pd.DataFrame(TENTHS).astype("Float32"),
    ],
)
def test_tenths_stay_tenths(x):
    assert train(x, [1, -1]).weights.tolist() == train([[0.1, 3], [0.7, -2]], [1, -1]).weights.tolist()
    assert train(x, [1, -1]).weights[1].tolist() == [1, 0.1, 3]


def test_a_float64_beside_them_keeps_all_its_digits():
    frame = pd.DataFrame({"a": TENTHS[:, 0], "b": TENTHS[:, 0].astype(float), "c": [True, False]})
    first = [1, 0.1, float(np.float32(0.1)), 1]
    assert train(frame, [1, -1]).weights[1].tolist() == first
    assert PerceptronClassifier().fit(frame, ["yes", "no"]).run_.weights[1].tolist() == first
