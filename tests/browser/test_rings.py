"""The rings are the engine's mistakes, also where floats get the sign wrong."""

import json
import random

import pytest
from playwright.sync_api import expect

from .. import plain
from .test_scenes import SMALL, as_fragment

# For each state of each scene's run: the server's count of mistakes, the rings, and every sample's place.
PLAY_THROUGH = """async ({ rings }, scenes) => {
  const { change, state } = await import("./static/js/app/store.js");
  const { listen } = await import("./static/js/ui/reactive.js");
  const { newScene } = await import("./static/js/app/scene.js");
  const { samplePositions } = await import("./static/js/plot/positions.js");
  const runs = [];
  for (const scene of scenes.map(newScene)) {
    change({ scene, step: 0, page: "experiments" }); // where the plot is not drawn, which saves time
    await new Promise((done) => listen(() => (state.run?.scene === scene || state.failure) && done()));
    runs.push(state.run.states.map(({ t, mistakes }) => {
      change({ step: t });
      const { x, y } = rings();
      return [mistakes, x.map((across, i) => [across, y[i]]), samplePositions()];
    }));
  }
  return JSON.stringify(runs);
}"""


def in_thirds(seed):
    choose = random.Random(seed).choice
    features, transform = choose([(2, "none"), (2, "none"), (2, "quadratic"), (3, "none")])
    return {
        "x": [[choose(range(-3, 4)) / 3 for _ in range(features)] for _ in range(8)],
        "y": [choose([-1, 1]) for _ in range(8)],
        "settings": {
            "zero": choose(["mistake", "negative", "positive"]),
            "x0": choose([0, 1]),
            "transform": transform,
            "max_updates": 30,
        },
    }


def wrong_rows(scene):
    """For each state, in fractions. None while w = 0, when there is no line and nothing is ringed."""
    x, y, settings = scene["x"], scene["y"], scene["settings"]
    rows = [plain.extend(row, settings["x0"], settings["transform"]) for row in x]
    tie = {"mistake": 0, "negative": -1, "positive": 1}[settings["zero"]]
    for w in plain.train(x, y, **settings).weights:
        scores = [plain.dot(w, row) for row in rows]
        yield [n for n, s in enumerate(scores) if ((s > 0) - (s < 0) or tie) != y[n]] if any(w) else None


def is_ringed_rightly(scene, states):
    return all(
        rings == [] if wrong is None else (len(rings), rings) == (mistakes, [places[n] for n in wrong])
        for wrong, (mistakes, rings, places) in zip(wrong_rows(scene), states, strict=True)
    )


@pytest.mark.site
def test_on_points_in_thirds_every_state_rings_the_engines_mistakes(lab):
    scenes = [in_thirds(seed) for seed in range(150)]
    runs = json.loads(lab.call("plot/sample-marks.js", PLAY_THROUGH, scenes))
    assert [seed for seed in range(150) if not is_ringed_rightly(scenes[seed], runs[seed])] == []


def test_a_close_call_is_drawn_and_told_on_its_exact_side(open_lab):
    # With w = (−1, 3, 0) the first two score 3 × 0.3333333333333333 − 1, which is below 0, but 0 in floats.
    points = {"x": [[1 / 3, 0.5], [1 / 3, -0.5], [1, 0]], "y": [1, -1, 1]}
    lab = open_lab(as_fragment(SMALL | points | {"settings": {"start": [-1, 3, 0]}}))
    assert lab.painted("rings").tolist() == [[1 / 3, 0.5]]
    assert len(lab.drawn("rings")) == 1
    lab.press("Next")
    expect(lab.tab("Step")).to_contain_text("(−1, 3, 0)·(1, 0.3333…, 0.5) < 0")
