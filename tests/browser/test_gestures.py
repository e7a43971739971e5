"""What the mouse, fingers and keys do on the main plot, and what its words keep clear of."""

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron.data.scenes import SCENES

from .test_scenes import SMALL, as_fragment


class Fingers:
    """Real touch events, which the browser may also take as a scroll."""

    def __init__(self, lab):
        self.lab, self.session = lab, lab.page.context.new_cdp_session(lab.page)

    def send(self, kind, pixels):
        points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(pixels)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def stroke(self, starts, ends=None):
        start, end = (np.array([self.lab.pixel(*at) for at in places]) for places in (starts, ends or starts))
        for count in range(1, len(start) + 1):
            self.send("touchStart", start[:count].tolist())
        for share in np.linspace(0, 1, 9)[1:] if ends else []:
            self.send("touchMove", (start + share * (end - start)).tolist())
        self.send("touchEnd", [])
        self.lab.settle()


@pytest.fixture
def phone(open_lab):
    lab = open_lab(size=(390, 844), has_touch=True, is_mobile=True)
    return lab, Fingers(lab)


def test_a_pinch_zooms_two_fingers_pan_and_a_swipe_scrolls(phone):
    lab, fingers = phone
    fingers.stroke([(-0.3, 0.1), (0.3, 0.1)], [(-0.6, 0.1), (0.6, 0.1)])
    assert lab.state("state.view") == pytest.approx({"x": 0, "y": 0.05, "half": 0.55}, abs=0.01)
    fingers.stroke([(-0.3, 0.2), (0.3, 0.2)], [(0.1, 0.6), (0.7, 0.6)])
    assert lab.state("state.view") == pytest.approx({"x": -0.2, "y": -0.15, "half": 0.55}, abs=0.01)
    assert lab.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
    fingers.stroke([(0.9, -0.6)], [(0.9, 0.6)])
    assert lab.page.evaluate("scrollY") > 50
    assert lab.state("state.past.length") == 0


def test_a_finger_reads_adds_and_drags(phone):
    lab, fingers = phone
    fingers.stroke([(0.82, 0.7)])
    expect(lab.page.locator(".readout")).to_contain_text("Point 6, ○ at (0.8, 0.68)")
    fingers.stroke([(-0.8, 0.9)])
    fingers.stroke([(0.8, 0.68)], [(0.8, 1)])
    assert lab.state("state.scene.x.slice(16)") == [[-0.8, 0.9]]
    assert lab.state("state.scene.x[5]") == [0.8, 1]
    fingers.stroke([(0, 0)], [(0.1, 0.5)])
    assert lab.state("[state.scene.settings.start, scrollY]") == [[0, 0.1, 0.5], 0]


def test_a_touched_point_shows_its_score_below_the_plot_and_a_click_on_it_adds_nothing(lab):
    lab.page.get_by_role("slider").fill("2")
    room = lab.page.locator(".stage").bounding_box()
    lab.click(-0.61, 0.47)
    lab.click(-0.24, 0.51, "right")
    lab.page.mouse.move(*lab.pixel(-0.61, 0.47))
    readout, plot = lab.page.locator(".readout"), lab.plot.bounding_box()
    expect(readout).to_contain_text("0.6 × (−0.61) + 0.16 × 0.47 = −0.2908. That means ✕: a mistake.")
    assert readout.bounding_box()["y"] > plot["y"] + plot["height"]
    assert lab.page.locator(".stage").bounding_box() == room
    assert lab.state("state.past.length") == 0


def test_a_double_click_adds_flips_or_erases_once(open_lab):
    points = {"x": [[0.5, 0.5], [0.5, 0.5], [-0.5, 0.5]], "y": [1, 1, 1]}
    lab = open_lab(as_fragment(SMALL | points | {"view": {"x": 0, "y": 0, "half": 1.1}}))
    for tool, spot, labels in [
        ("plus", (0.3, -0.7), [1, 1, 1, 1]),
        ("flip", (-0.5, 0.5), [1, 1, -1, 1]),
        ("erase", (0.5, 0.5), [1, -1, 1]),
    ]:
        lab.page.locator(f"[data-tool={tool}]").click()
        lab.page.mouse.dblclick(*lab.pixel(*spot))
        assert lab.state("state.scene.y") == labels


def test_the_tip_of_w_stays_under_the_mouse_and_the_drag_is_one_edit(lab):
    lab.page.get_by_role("slider").fill("2")
    lab.settle()
    lab.drag(lab.painted("handle")[0], (-1, -1), release=False)
    assert lab.painted("new")[3] == pytest.approx([-1, -1], abs=0.01)
    assert lab.state("[state.run.states[0].w, state.step]") == [[0, -1, -1], 0]
    lab.page.mouse.up()
    lab.press("Undo")
    assert lab.state("[state.scene.settings.start, state.step]") == [None, 2]


def test_the_handle_takes_no_click_and_no_drag_of_a_point(lab):
    lab.click(0, 0)
    lab.drag((0, 0), (0.2, 0.2))
    assert lab.state("[state.scene.x.slice(16), state.scene.settings.start]") == [[[0.2, 0.2]], None]
    lab.page.get_by_role("slider").fill("1")  # the tip is now on the first point, and only its rim is free
    lab.settle()
    lab.drag(lab.painted("handle")[0] + [0.055, 0], (0.5, 0.5))
    assert lab.state("[state.scene.x[0], state.scene.settings.start]") == [[-0.24, 0.51], [0, 0.5, 0.5]]


def test_the_keyboard_moves_w_and_reads_a_point(lab):
    lab.plot.focus()
    lab.page.keyboard.press("Escape")
    for key in ["Enter", "w", "ArrowUp", "ArrowUp", "ArrowRight", "Enter", "n", "Enter"]:
        lab.page.keyboard.press(key)
    assert lab.state("[state.scene.settings.start, state.scene.y.length]") == [[0, 0.1, 0.2], 16]
    expect(lab.page.locator(".readout")).to_contain_text("0.1 × (−0.24) + 0.2 × 0.51 = 0.078")


def test_a_presentation_ignores_clicks_and_drags(open_lab):
    lab = open_lab("?present=proof#scene=first")
    lab.click(0.9, 0.9)
    lab.drag((0.8, 0.68), (0.3, 0.3))
    lab.drag((0, 0), (0.3, 0.3))
    assert lab.state("[state.scene.name, state.scene.settings.start]") == ["first", None]


def test_other_handlers_can_take_the_presses(lab):
    handler = "({ row }) => ({ tap() { window.row = row; } })"
    lab.call(
        "plot/presses.js", f"(m) => {{ const handlers = [{handler}]; m.handlePresses(() => handlers); }}"
    )
    lab.click(0.9, 0.9)
    lab.click(0.8, 0.68)
    assert lab.state("[window.row, state.scene.y.length]") == [5, 16]
    assert len(lab.painted("handle")) == 0


@pytest.mark.parametrize("rate", ["0.01", "1", "100"])
def test_the_proof_shows_w_f_at_any_rate(lab, rate):
    lab.set("rate", rate)
    lab.tab("Proof")
    lab.until("currentVerdict()")
    lab.frames()
    assert 0.1 < abs(lab.painted("target")[3]).max() < 1.1
    assert len(lab.painted("margins")) == 5


# After each beat of each update: the labels, and those of them that overlap a sample or the plot's edge.
COVERING = """async ({ currentMarks, pixelSize }) => {
  const { change, state } = await import("./static/js/app/store.js");
  const { BEATS } = await import("./static/js/app/playback.js");
  const { typeset } = await import("./static/js/plot/canvas-painter.js");
  const [pixel, { view }, faults] = [pixelSize(), state, []];
  let count = 0;
  for (const { t } of state.run.states) for (const progress of t ? [...BEATS, 1] : [1]) {
    change({ step: t, progress, goal: progress });
    const { x, y, meta } = currentMarks().traces.find(({ uid }) => uid === "names");
    meta.forEach((label, i) => {
      const { width, height } = typeset(label);
      const gap = ([a, b]) =>
        Math.max(Math.abs(a - x[i]) / pixel - width / 2, Math.abs(b - y[i]) / pixel - height / 2);
      const isOut = Math.max(Math.abs(x[i] - view.x), Math.abs(y[i] - view.y)) > view.half;
      if (isOut || state.scene.x.some((point) => gap(point) < 8)) faults.push([t, progress, label]);
      count++;
    });
  }
  return [count, faults];
}"""


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_no_label_covers_a_sample_at_any_step_of_any_scene(open_lab, size):
    lab = open_lab(size=size)
    lab.tab("Proof")
    for name in (name for name, make in SCENES.items() if "picture_width" not in make()):
        lab.scene(name)
        lab.until("currentVerdict()")
        count, faults = lab.call("plot/main-plot.js", COVERING)
        assert count > lab.position()[1]
        assert faults == [], name


def test_four_features_fill_the_plot_at_every_step(lab):
    x = np.random.default_rng(1).normal(6, 0.5, (30, 4)).round(1) + np.outer([1, -1] * 15, [0, 0, 2, 1])
    lab.open_file("".join(f"{' '.join(map(str, row))} {(-1) ** n}\n" for n, row in enumerate(x)))
    half = lab.call("app/viewport.js", "(m) => m.currentView().half")
    for step in [1, 2, lab.position()[1]]:
        lab.page.get_by_role("slider").fill(str(step))
        lab.settle()
        furthest = abs(np.vstack([lab.painted("circles"), lab.painted("crosses")])).max(axis=0)
        assert (0.8 * half < furthest).all()
        assert (furthest < half).all()


def test_the_axes_are_always_named(lab):
    expect(lab.plot.locator(".axis")).to_have_text(["x1 →", "↑ x2"])
    lab.open_file("height,width,label\n2,5,1\n6,1,-1\n")
    expect(lab.plot.locator(".axis")).to_have_text(["height →", "↑ width"])
