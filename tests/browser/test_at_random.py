"""Seeded storms: of edits, and of damaged scenes."""

import json
import os
import random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from .. import plain
from ..damage import damaged, scratched
from .test_scenes import FIXTURES

SETTINGS = {
    "order": ["cyclic", "restart", "shuffled", "random"],
    "zero": ["mistake", "negative", "positive"],
    "x0": ["0", "1", "0.5"],
    "rate": ["1", "0.1"],
    "max_updates": ["40", "15"],
    "seed": ["0", "3"],
    "transform": ["none", "none", "quadratic"],
}


def act(lab, choose):
    """One thing that a student might do. It does not wait for the page, so replies overtake each other."""
    page = lab.page

    def spot():  # a coarse grid, so that points coincide and lie on the boundary
        return lab.pixel(*(choose(range(-4, 5)) / 5 for _ in "xy"))

    def press(*names):
        if (button := lab.button(choose(names)).first).is_enabled():
            button.dispatch_event("click")

    def drag():
        page.mouse.move(*spot())
        page.mouse.down()
        page.mouse.move(*spot(), steps=3)
        page.mouse.up()

    def scrub():
        box = page.get_by_role("slider").bounding_box()
        page.mouse.click(box["x"] + box["width"] * choose(range(1, 20)) / 20, box["y"] + box["height"] / 2)

    choose(
        3 * [lambda: page.mouse.click(*spot(), button=choose(["left", "right"]))]
        + 2 * [scrub, drag, lambda: press("Undo", "Undo", "Redo")]
        + [
            lambda: page.locator(f"#{choose(['play', 'next', 'next', 'previous', 'last'])}").click(),
            lambda: page.locator(f"[data-tool={choose(['plus', 'minus', 'plus', 'flip', 'erase'])}]").click(),
            lambda: press("PLA", "Pocket", "PLA", "Pocket", "Clear"),
            lambda: lab.set(name := choose(list(SETTINGS)), choose(SETTINGS[name])),
            lambda: choose(page.get_by_role("tab").all()).click(),
        ]
    )()


def check_against_fractions(lab):
    scene, step = lab.state("[state.scene, state.step]")
    assert lab.state("state.failure") is None
    if not scene["y"]:
        return
    run = plain.train(scene["x"], scene["y"], **scene["settings"] | {"start": scene["carried"]})
    assert lab.position() == (step, len(run.picks))
    if scene["settings"]["algorithm"] == "pocket" and step == len(run.picks):
        step = run.pocket_t[step]
    assert len(lab.painted("rings")) == (run.mistakes[step] if any(run.weights[step]) else 0)
    assert len(lab.drawn("rings")) == len(lab.painted("rings"))


def test_hundreds_of_random_edits_leave_the_picture_right(lab, open_lab):
    choose = random.Random(int(os.environ.get("SEED", 0))).choice
    lab.set("max_updates", "40")
    for turn in range(1, 76):
        for _ in range(4):
            act(lab, choose)
        lab.settle()
        lab.call("model/playback.js", "({ goTo }, step) => goTo(step)", lab.state("state.step"))  # at rest
        lab.page.mouse.move(0, 0)
        lab.settle()
        check_against_fractions(lab)
        if turn % 15 == 0:
            fresh = open_lab(lab.call("model/address-bar.js", "({ linkHere }) => linkHere()"))
            assert fresh.shows(lab.picture())


SCENE = json.loads((FIXTURES / "version-1.json").read_text("utf-8"))
FLAT = SCENE | {"x": [[0, 1], [1, 0]], "y": [1, -1], "source": None, "carried": [0, 1, 1], "maker": [0, 1, 1]}
FLAT |= {"view": {"x": 0, "y": 0, "half": 2}, "show": {"margin": True, "maker": True}}
OPEN = """async ({ readScene, vetted }, text) => {
  const { openScene } = await import("./static/js/model/datasets.js");
  try {
    await openScene(vetted(readScene(text)));
    return "opened";
  } catch (error) {
    return error.name;
  }
}"""


@settings(max_examples=int(os.environ.get("EXAMPLES", 150)), suppress_health_check=list(HealthCheck))
@given(
    text=(damaged(SCENE) | damaged(FLAT)).map(json.dumps)
    | st.builds(bytes.decode, scratched(json.dumps(FLAT).encode()), errors=st.just("replace"))
)
def test_a_damaged_scene_opens_or_gets_a_message(lab, text):
    # A message is a plain Error. A fault of the reader would be a TypeError or the like.
    assert lab.call("model/saved-scene.js", OPEN, text) in ("opened", "Error")
    lab.settle()
    assert lab.state("state.failure") is None
