"""Rows kept without their zeros give what the full table gives."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from perceptron import InputError, analyze, experiment, find_settings, train
from perceptron.estimator import PerceptronClassifier
from perceptron.numerics import inputs
from perceptron.numerics.sparse import Sparse

from . import plain
from .strategies import problems

FAMILY = [
    {},
    {"algorithm": "averaged", "epochs": 3},
    {"update": "repeat", "margin": 0.5},
    {"update": "batch"},
    {"order": "reshuffled", "epochs": 2},
]


def everything_of(run, x):
    visits = run.visits and [values.tolist() for values in vars(run.visits).values()]
    arrays = run.picks, run.weights, run.mistakes, run.answer, run.counts, run.predict(x)
    return run.stop, visits, [array.tolist() for array in arrays]


@given(problems(), st.sampled_from(FAMILY), st.randoms())
def test_a_sparse_run_is_the_dense_run(engine, problem, relative, random):
    x, y, settings = problem
    x = np.array([[value * (random.random() < 0.6) for value in row] for row in x])
    settings = settings | {"first_picks": None} | ({"order": "cyclic", "patience": None} if relative else {})
    settings |= {"algorithm": "pla"} | relative if relative else {}
    dense = everything_of(train(x, y, **settings), x)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(inputs, "SPARSE_WIDTH", 0)
        patch.setattr(inputs, "SPARSE_SHARE", 1)
        patch.setattr("perceptron.numerics.samples.MANY_CELLS", 6)
        for given_x in (x, sparse.coo_array(x)):
            run = train(given_x, y, **settings)
            assert isinstance(run.problem.samples.rows, Sparse) is (settings["transform"] == "none")
            assert everything_of(run, given_x) == dense


def texts(rows=30, words=300):
    generator = np.random.default_rng(1)
    x = generator.integers(1, 9, (rows, words)) / 10 * (generator.random((rows, words)) < 0.03)
    return x, generator.choice([-1, 1], rows)


@pytest.mark.parametrize("order", ["cyclic", "shuffled", "random"])
def test_wide_rows_match_the_plain_implementation(order):
    x, y = texts()
    expected = plain.train(x.tolist(), y.tolist(), order=order, seed=4)
    run = train(sparse.csr_array(x), y, order=order, seed=4)
    assert run.weights.tolist() == [list(map(float, w)) for w in expected.weights]


@pytest.mark.parametrize("kind", ["csr_matrix", "csc_array", "lil_matrix", "dok_array", "coo_matrix"])
def test_everything_takes_each_of_scipys_formats(kind):
    x, y = texts(8, 80)
    matrix = getattr(sparse, kind)(x.astype(np.float32))
    ours, theirs = (experiment(one, y, 6, (one, y), order="shuffled") for one in (matrix, x))
    assert (ours.answers.tolist(), ours.test_error.tolist()) == (theirs.answers.tolist(), [0] * 6)
    assert analyze(matrix, y).bound == analyze(x, y).bound
    assert find_settings(matrix, y, updates=train(x, y).updates)[0] == {}
    model = PerceptronClassifier().fit(matrix, y)
    assert np.sign(model.decision_function(matrix)).tolist() == model.predict(matrix).tolist() == y.tolist()


def test_entries_for_one_cell_add_up_and_the_callers_matrix_is_left_alone():
    matrix = sparse.csr_array(([1.0, 2.0], [5, 5], [0, 2]), shape=(1, 100))
    assert (train(matrix, [1]).answer[6], matrix.nnz) == (3, 2)


def test_a_bad_entry_is_refused_by_its_row():
    with pytest.raises(InputError, match="Row 3 of x holds nan"):
        train(sparse.csr_array([[1, 2], [0, 0], [0, np.nan]]), [1, 1, -1])


def test_a_table_too_large_to_fill_in_is_learnt_but_not_analysed():
    x, y = sparse.eye_array(2000, 200_000), np.resize([1, -1], 2000)
    assert train(x, y, max_updates=50).predict(x)[:50].tolist() == y[:50].tolist()
    with pytest.raises(InputError, match="2,000 × 200,001 cells"):
        analyze(x, y)
