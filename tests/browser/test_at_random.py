"""Seeded storms: of careless use over a bad network, and of damaged scenes."""

import json
import os
import random

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from perceptron import analyze

from .. import plain
from ..damage import damaged, scratched
from .test_scenes import FIXTURES

SETTINGS = {
    "order": ["cyclic", "restart", "shuffled", "random"],
    "zero": ["mistake", "negative", "positive"],
    "x0": ["0", "1", "0.5"],
    "rate": ["1", "0.1"],
    "max_updates": ["40", "15"],
    "transform": ["none", "none", "quadratic"],
}


# Replies come late and out of turn, and some never. `network.busy` counts those under way.
BAD_NETWORK = """async ({ setTransport, usualTransport }, seed) => {
  const draw = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  window.network = { busy: 0, failing: 0.12 };
  setTransport(async (...request) => {
    const [delay, fails] = [draw() < 0.3 ? 500 * draw() : 0, draw() < network.failing];
    network.busy++;
    const reply = await usualTransport(...request);
    await new Promise((resolve) => setTimeout(resolve, delay));
    network.busy--;
    return fails ? { error: { message: "The line is down." } } : reply;
  });
}"""


class Student:
    """Does things at random, and does not wait for the page."""

    def __init__(self, lab, seed):
        self.lab, self.page, self.choose = lab, lab.page, random.Random(seed).choice

    def spot(self):  # a coarse grid, so that points coincide and lie on the boundary
        self.lab.plot.scroll_into_view_if_needed()
        return self.lab.pixel(*(self.choose(range(-4, 5)) / 5 for _ in "xy"))

    def press(self, *names):
        # A button is enabled or disabled a frame after the last action, so this does not wait to see.
        self.lab.button(self.choose(names)).first.click(force=True)

    def click(self):
        self.page.mouse.click(*self.spot(), button=self.choose(["left", "right"]))

    def double_click(self):
        self.page.mouse.dblclick(*self.spot())

    def drag(self):
        self.page.mouse.move(*self.spot())
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(), steps=3)
        self.page.mouse.up()

    def set(self):
        name = self.choose(list(SETTINGS))
        self.lab.set(name, self.choose(SETTINGS[name]))

    def edit(self):
        algorithm = lambda: self.press("PLA", "Pocket", "PLA", "Pocket", "Clear")  # noqa: E731
        self.choose([self.click, self.click, self.click, self.double_click, self.drag, self.set, algorithm])()

    def scrub(self):
        box = self.page.locator("#scrubber").bounding_box()
        self.page.mouse.click(box["x"] + box["width"] * self.choose(range(1, 20)) / 20, box["y"] + 8)

    def look_around(self):
        page, choose = self.page, self.choose
        choose(
            [
                self.scrub,
                self.scrub,
                lambda: self.press("Undo", "Undo", "Redo"),
                lambda: page.locator(f"#{choose(['play', 'next', 'next', 'previous', 'last'])}").click(),
                lambda: page.locator(
                    f"[data-tool={choose(['plus', 'minus', 'plus', 'flip', 'erase'])}]"
                ).click(),
                lambda: page.locator(
                    f"#{choose(['step', 'step', 'proof', 'history', 'points'])}-tab"
                ).click(),
            ]
        )()


def come_to_rest(lab):
    """Wait for every reply and stop the clock. A failure must be owned up to, and Try again must mend it."""
    lab.until("!network.busy && (state.failure || (state.run?.scene === state.scene && currentVerdict()))")
    lab.frames()
    if lab.state("Boolean(state.failure || (state.verdict?.failure && state.scene.y.length))"):
        assert "The line is down." in lab.verdict.inner_text()
        if lab.state("state.failure"):
            assert (lab.position(), lab.button("Pause").count()) == ((0, 0), 0)
            assert "Point" not in lab.page.locator("#step-panel").evaluate(
                "(p) => p.hidden ? '' : p.innerText"
            )
        lab.verdict.get_by_role("button", name="Try again").click(delay=20)  # the Proof tab may have one too
        return come_to_rest(lab)
    lab.call("app/playback.js", "({ goTo }, step) => goTo(step)", lab.state("state.step"))
    lab.page.mouse.move(0, 0)
    return lab.settle()


def check_that_all_describe_one_scene(lab):
    scene, step, tab = lab.state("[state.scene, state.step, state.tab]")
    x, y, options, card = scene["x"], scene["y"], scene["settings"], lab.verdict.inner_text()
    for uid, label in [("circles", 1), ("crosses", -1)]:
        assert lab.painted(uid).tolist() == [row for row, own in zip(x, y, strict=True) if own == label]
    if not y:
        assert "No points" in card
        return
    run = plain.train(x, y, **options | {"start": scene["carried"] or options["start"]})
    assert lab.position() == (step, len(run.picks))

    shown = run.pocket_t[step] if options["algorithm"] == "pocket" and step == len(run.picks) else step
    w = np.array(run.weights[shown], dtype=float)
    assert len(lab.drawn("rings")) == len(lab.painted("rings")) == (run.mistakes[shown] if w.any() else 0)
    if len(w) == 3:
        assert w[0] * options["x0"] + lab.painted("boundary") @ w[1:] == pytest.approx(0, abs=1e-9)

    separable = analyze(x, y, options["x0"], options["transform"]).separable
    assert card.startswith(("Separable:", "Separable by")) == separable, card
    if tab == "step" and step:
        words = lab.page.locator("#step-panel").text_content()
        assert f"Point {run.picks[step - 1] + 1} is {'○' if y[run.picks[step - 1]] > 0 else '✕'}" in words
        assert not run.mistakes[step] or f"{run.mistakes[step]} of {len(y)} points" in words


def on_screen(lab):
    return lab.state("[state.scene, state.view]"), lab.position(), lab.painted("boundary").tobytes()


@pytest.mark.parametrize("storm", [1, 2])
def test_careless_use_over_a_bad_network_leaves_one_true_story(lab, open_lab, storm):
    seed = storm + int(os.environ.get("SEED", 0))
    student = Student(lab, seed)
    lab.set("max_updates", "40")
    lab.call("app/service.js", BAD_NETWORK, 1000 + seed)
    for _ in range(20):
        come_to_rest(lab)
        before, past = on_screen(lab), lab.state("state.past.length")
        student.edit()
        come_to_rest(lab)
        check_that_all_describe_one_scene(lab)
        if lab.state("state.past.length") != past:
            lab.button("Undo").click()
            come_to_rest(lab)
            assert on_screen(lab) == before
            lab.button("Redo").click()
        for hurried in range(3):  # the last two overtake each other's replies
            student.choose([student.edit, student.look_around, student.look_around])()
            if hurried != 1:
                come_to_rest(lab)
                check_that_all_describe_one_scene(lab)
    lab.page.evaluate("network.failing = 0")
    assert open_lab(lab.call("app/address-bar.js", "({ linkHere }) => linkHere()")).shows(lab.picture())


SCENE = json.loads((FIXTURES / "version-1.json").read_text("utf-8"))
FLAT = SCENE | {"x": [[0, 1], [1, 0]], "y": [1, -1], "source": None, "carried": [0, 1, 1], "maker": [0, 1, 1]}
FLAT |= {"view": {"x": 0, "y": 0, "half": 2}, "show": {"margin": True, "maker": True}}
OPEN = """async ({ readScene, checkedByServer }, text) => {
  const { openScene } = await import("./static/js/app/datasets.js");
  try {
    await openScene(checkedByServer(readScene(text)));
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
    assert lab.call("app/saved-scene.js", OPEN, text) in ("opened", "Error")
    lab.settle()
    assert lab.state("state.failure") is None
