import hashlib
import json

import numpy as np
import pytest

from perceptron import train
from perceptron.data.scenes import SCENES, RandomData, random_scene


def run(name, **changes):
    scene = SCENES[name]()
    return train(scene["x"], scene["y"], **scene["settings"] | changes)


def test_the_opening_scene_is_short_and_its_arrows_fit_the_view():
    first = run("first")
    assert (first.stop, first.updates) == ("converged", 7)
    assert np.abs(first.weights).max() < 1


def test_scenes_do_what_their_notes_say():
    assert run("wide").updates <= 3 < 30 <= run("narrow").updates < 1000
    assert (run("bias").stop, run("bias", x0=1).stop) == ("limit", "converged")
    assert run("noisy").mistakes.min() == 1 < run("noisy").mistakes[-1]
    assert [run(name).stop for name in ("clouds", "xor", "ring")] == ["limit"] * 3


def test_released_scenes_never_change_because_links_name_them():
    names = ["first", "wide", "narrow", "bias", "noisy", "clouds", "and", "xor", "ring", "li-hang"]
    text = json.dumps([SCENES[name]() for name in names])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "a1e3c08a9cbe8736"


def test_the_letters_are_learnt_in_a_few_updates():
    assert (run("glyphs").stop, run("glyphs").updates) == ("converged", 14)


@pytest.mark.parametrize("bias", [False, True])
def test_random_data_has_its_count_margin_and_noise(bias):
    scene = random_scene(RandomData(count=200, margin=0.3, noise=0.1, seed=4, bias=bias))
    offset, *normal = scene["maker"]
    distance = (offset + np.array(scene["x"]) @ normal) / np.linalg.norm(normal)
    assert (len(distance), (np.sign(distance) != scene["y"]).sum(), offset != 0) == (200, 20, bias)
    assert np.abs(distance).min() > 0.3
