"""Right work is never called wrong, and a slip is caught where it is made."""

import os
import random

import numpy as np
import pytest

from perceptron import review, train

from ..effort import few
from .floats import SLIPS, drawn

SEEDS = range(int(os.environ.get("EXAMPLES", few(200))))
FORMATS = ["{!r}", "{:.1f}", "{:.2f}", "{:.4f}", "{:.8f}", "{:.3g}", "{:g}", "{:.3e}"]


def printed(states, style):
    return "\n".join("[" + ", ".join(style.format(float(w)) for w in state) + "]" for state in states)


def as_given(states, seed):
    """As numbers or as text, to few digits or many."""
    draws = random.Random(seed)
    style = draws.choice(FORMATS)
    if draws.random() < 0.5:
        return printed(states, style)
    return [[float(style.format(float(w))) for w in state] for state in states]


def test_runs_of_every_convention_are_right():
    failures = {}
    for seed in SEEDS:
        program = drawn(seed)
        states = program.written(program.run())
        found = review(program.x, program.y, as_given(states, seed))
        # A run that its limit has cut may rightly be doubted for that, but for nothing else.
        is_doubted_for_its_end = program.wrong(
            program.run()[-1]
        ) and "only if the exercise sets a limit" in str(found)
        has_no_trace = program.picks and not np.abs(np.diff(states, axis=0)).max() > 0.1
        if found.verdict != "right" and not is_doubted_for_its_end and not has_no_trace:
            failures[seed] = str(found)
    assert failures == {}


def test_a_run_that_its_known_limit_ends_is_right():
    failures = {}
    for seed in SEEDS[::4]:
        program = drawn(seed, is_on_grid=False)
        program.limit = 5
        found = review(program.x, program.y, program.written(program.run()), max_updates=5, rate=program.rate)
        if found.verdict != "right":
            failures[seed] = str(found)
    assert failures == {}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_caught_at_its_own_update(slip):
    """From the fourth update on, off any grid, no other convention explains a slip by chance."""
    failures, tried = {}, 0
    for seed in SEEDS[::2]:
        program = drawn(seed, is_on_grid=False)
        states = program.run()
        if len(program.picks) < 8 or len(program.x[0]) < 2 or len(set(program.picks[:3])) < 3:
            continue
        at = random.Random(seed).randint(4, len(program.picks))
        slipped = program.run(slip, at)
        if slipped.shape == states.shape and np.allclose(slipped, states):
            continue
        tried += 1
        found = review(program.x, program.y, printed(program.written(slipped), "{:.5f}"), margin=0)
        if (found.verdict, found.step) != ("wrong", at):
            failures[seed] = at, str(found)
    assert tried > len(SEEDS) / 20
    assert failures == {}


def test_the_settings_that_it_finds_make_the_same_run():
    for seed in SEEDS[::2]:
        program = drawn(seed, is_on_grid=seed % 4 == 0)
        program.halves, program.dtype = False, np.float64
        if seed % 4 == 0:  # where scores are exactly 0, floats must be exact too
            program.rate, program.start, program.x0 = 0.5, None, np.sign(program.x0)
        found = review(program.x, program.y, program.written(program.run()))
        again = train(program.x, program.y, **found.settings).weights
        moved = np.r_[True, np.diff(again, axis=0).any(axis=1)]
        assert again[moved] == pytest.approx(found.weights, rel=1e-4, abs=1e-4), (seed, found.settings)
