"""New points from the source of a generated scene."""

import numpy as np
import pytest

from perceptron import train
from perceptron.data.scenes import NEW_POINTS_OF, SCENES
from perceptron.service import respond


def error_on_new_points(name, **settings):
    scene, new = SCENES[name](), respond("new_points", {"scene": name})
    run = train(scene["x"], scene["y"], learner="kernel", kernel="gaussian", x0=0, **settings)
    return np.mean(run.predict(new["x"]) != new["y"])


@pytest.mark.parametrize("name", NEW_POINTS_OF)
def test_what_is_learnt_from_a_scene_holds_for_most_of_its_new_points(name):
    assert error_on_new_points(name, gamma=3, algorithm="pocket", max_updates=200) < 0.25


def test_narrow_bumps_cost_the_moons_new_points():
    assert error_on_new_points("moons", gamma=1000) > 3 * error_on_new_points("moons", gamma=10)


def test_a_line_labels_new_points_and_must_have_three_numbers():
    new = respond("new_points", {"line": [0.105, 0, 1]})
    assert new["y"] == [1 if up > -0.105 else -1 for _, up in new["x"]]
    assert respond("new_points", {"line": [1, 2]})["error"]["field"] == "line"
    assert respond("new_points", {})["error"]["code"] == "missing_field"
