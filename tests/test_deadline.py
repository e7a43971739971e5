import os
import time
from functools import partial

import numpy as np
import pytest

from perceptron import InputError, analysis, analyze, deadline


def test_a_job_leaves_the_process_only_under_a_limit():
    assert deadline.apart(os.getpid) == os.getpid()
    with deadline.within(60):
        assert deadline.apart(os.getppid) == os.getpid()


def test_a_job_that_never_looks_at_the_limit_is_stopped():
    with deadline.within(0.2), pytest.raises(InputError) as refusal:
        deadline.apart(partial(time.sleep, 30))
    assert refusal.value.code == "too_slow"


def test_a_job_that_fails_says_why():
    with deadline.within(60), pytest.raises(RuntimeError, match="invalid literal"):
        deadline.apart(partial(int, "one"))


def test_a_long_analysis_gives_the_same_facts_apart(monkeypatch):
    x = np.random.default_rng(0).normal(size=(120, 100))
    y = np.where(x[:, 0] > 0, 1, -1)
    expected = analyze(x, y)
    monkeypatch.setattr(analysis, "LONG", 0)
    with deadline.within(60):
        assert analyze(x, y).bound == pytest.approx(expected.bound)
    assert expected.bound > 1
