import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron.data.scenes import SCENES

from ..chromium import serve_lab

TIP = 3  # of an arrow's outline


def test_a_newcomer_clicks_plays_and_sees_the_boundary_settle(lab):
    expect(lab.verdict).to_contain_text("Press Play")
    lab.place(plus=[(0.5, 0.6)])
    expect(lab.verdict).to_contain_text("Add some ✕")
    lab.click(-0.5, 0.6, "right")
    lab.press("Play")
    expect(lab.button("Pause")).to_be_visible()
    expect(lab.button("Play")).to_be_visible()
    assert lab.position() == (2, 2)
    expect(lab.verdict).to_contain_text("That was easy")
    assert lab.drawn_in_data("boundary")[:, 0] == pytest.approx([0, 0], abs=0.005)
    assert len(lab.drawn("rings")) == 0


@pytest.mark.parametrize("size", [(1366, 768), (901, 1111)])
def test_a_click_lands_under_the_pointer(open_lab, size):
    lab = open_lab(size=size)
    lab.place(plus=[(0.37, -0.82)], minus=[(-1.05, 1.01)])
    assert lab.state("[state.scene.x, state.scene.y]") == [[[0.37, -0.82], [-1.05, 1.01]], [1, -1]]
    box = lab.plot.bounding_box()
    assert box["width"] == box["height"]
    assert lab.drawn("circles")[0] + [box["x"], box["y"]] == pytest.approx(lab.pixel(0.37, -0.82), abs=1)


def test_zooming_in_resolves_more_decimals(lab):
    lab.press("Clear", "Zoom in")
    lab.click(0.5, 0.5)
    assert lab.state("state.scene.x") == [[0.333, 0.333]]


@pytest.mark.parametrize("name", ["first", "narrow", "and"])
def test_w_is_perpendicular_to_the_boundary_and_the_triangle_closes(lab, name):
    lab.scene(name)
    for step in range(2, 7):
        lab.page.get_by_role("slider").fill(str(step))
        lab.settle()
        old, added, new, line = map(lab.drawn, ["old", "step", "new", "boundary"])
        if len(old) and len(added) and len(new):
            assert np.array([added[0], added[TIP], old[0]]) == pytest.approx(
                np.array([old[TIP], new[TIP], new[0]]), abs=0.1
            )
        else:
            assert name == "and"  # whose first point is the origin
        if len(new) and len(line):
            assert cosine(new[TIP] - new[0], line[1] - line[0]) == pytest.approx(0, abs=0.002)
        if lab.state(f"state.run.states[{step}].w.some(Boolean)"):
            assert len(lab.drawn("rings")) == lab.state(f"state.run.states[{step}].mistakes")


def cosine(a, b):
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def test_an_update_has_three_beats_and_keeps_its_right_angle(lab):
    def at(progress):
        lab.call("app/store.js", "({ change }, p) => change({ step: 2, progress: p, goal: p })", progress)
        lab.settle()
        return {uid: lab.drawn_in_data(uid) for uid in ["step", "new", "boundary"]}

    lit, sliding, swinging = at(0.1), at(0.43), at(0.73)
    assert lab.painted("lit")[0] == pytest.approx([-0.84, 0.35], abs=0.005)
    assert len(lit["step"]) == len(lit["new"]) == 0
    assert sliding["boundary"] == pytest.approx(lit["boundary"])
    assert sliding["step"][0] == pytest.approx([-0.12, 0.255], abs=0.005)
    assert swinging["new"][TIP] == pytest.approx([0.18, 0.335], abs=0.005)
    assert cosine(swinging["new"][TIP], np.subtract(*swinging["boundary"])) == pytest.approx(0, abs=0.002)


def test_the_step_tab_does_the_arithmetic(lab):
    lab.press("Next", "Next")
    panel = lab.tab("Step")
    expect(panel).to_contain_text("(−0.24, 0.51)·(−0.84, 0.35) = 0.3801")
    expect(panel).to_contain_text("w2 = w1 − x2 = (0.6, 0.16)")
    expect(panel).to_contain_text("Now 4 of 16 points are wrong (ringed); 5 were before.")


def test_history_and_chart_go_to_a_step(lab):
    lab.press("Last")
    lab.tab("History").get_by_role("row").nth(4).click()
    expect(lab.step).to_have_text("3 / 7")
    chart = lab.page.locator("#mistakes-chart .area")
    chart.click(position={"x": chart.bounding_box()["width"] * 5 / 7, "y": 20})
    expect(lab.step).to_have_text("5 / 7")
    lab.scene("xor")
    lab.press("Last")
    pager, steps = lab.page.locator("#history-pager"), lab.page.locator("#history-rows button")
    expect(pager).to_contain_text("51–100 of 100")
    expect(steps).to_have_text([str(step) for step in range(51, 101)])
    pager.get_by_role("button").first.click()
    expect(steps).to_have_text([str(step) for step in range(51)])


def test_pocket_ends_on_the_pockets_line(lab):
    lab.scene("noisy")
    lab.press("Next improvement", "Next improvement")
    assert lab.position() == (10, 60)
    expect(lab.page.locator("#plot-notes")).to_contain_text("A new best")
    lab.press("Next")
    lab.until("state.progress === 1")
    assert lab.painted("pocket") != pytest.approx(lab.drawn_in_data("boundary"), abs=0.02)
    lab.press("Last")
    assert lab.painted("pocket") == pytest.approx(lab.drawn_in_data("boundary"), abs=0.002)
    assert len(lab.drawn("rings")) == 1
    expect(lab.page.locator("#plot-notes")).to_contain_text("Dashed")
    lab.page.get_by_label("Previous boundary").uncheck()
    expect(lab.page.locator("#plot-notes")).not_to_contain_text("Dashed")


def test_the_limit_is_called_the_limit_and_can_be_raised(lab):
    lab.scene("narrow")
    lab.set("max_updates", "10")
    lab.press("Last")
    expect(lab.verdict).to_contain_text("limit")
    expect(lab.verdict).not_to_contain_text("converge")
    lab.press("Go on")
    step, updates = lab.position()
    assert step >= 10
    assert updates == 54


def test_a_long_run_is_paced_to_end_within_twenty_seconds(lab):
    lab.scene("xor")
    lab.set("max_updates", "20000")
    seconds = lab.call(
        "app/playback.js",
        """async ({ updatesPerSecond }) => {
          const { change } = await import("./static/js/app/store.js");
          let frames = 0;
          for (let at = 0; at < 20000; at += updatesPerSecond() / 60, frames++)
            change({ playing: true, step: Math.ceil(at) });
          return frames / 60;
        }""",
    )
    assert 13 < seconds < 20


def test_no_line_and_a_line_out_of_view_are_explained(lab):
    notes = lab.page.locator("#plot-notes")
    expect(notes).to_contain_text("w = 0")
    assert len(lab.drawn("rings")) == 0
    lab.scene("li-hang")
    for step, has_line in [("3", True), ("4", False)]:
        lab.page.get_by_role("slider").fill(step)
        lab.settle()
        assert (len(lab.drawn("boundary")), len(lab.drawn("new")) > 0) == (2 * has_line, has_line)
    expect(notes).to_contain_text("no line")
    lab.set("start", "50, 1, 1")
    expect(notes).to_contain_text("outside the view")
    assert len(lab.painted("outside")) > 0


@pytest.mark.site
def test_every_built_in_scene_plays_to_its_end(lab):
    for name in SCENES:
        lab.scene(name)
        lab.press("Last")
        assert lab.position()[0] == lab.position()[1] > 0
        lab.until("!state.scene.picture_width || document.querySelector('.thumbnails canvas')")
        markers = sum(len(lab.drawn(uid)) for uid in ["circles", "crosses", "class-2"])
        shown = markers if lab.plot.is_visible() else lab.page.locator(".thumbnails canvas").count()
        assert shown == len(SCENES[name]()["y"])


@pytest.mark.site
def test_random_data_can_show_the_line_that_made_it(lab):
    lab.press("Random…")
    lab.page.get_by_label("Points", exact=True).first.fill("55")
    lab.press("Make")
    lab.page.get_by_label("The line that made the data").check()
    lab.settle()
    assert (lab.state("state.scene.y.length"), len(lab.painted("maker"))) == (55, 2)


def test_the_page_works_under_a_prefix(open_lab):
    site = serve_lab("/course/lab")
    lab = open_lab(f"{site}course/lab#scene=li-hang")
    lab.press("Last")
    assert (lab.position(), len(lab.drawn("circles"))) == ((7, 7), 2)


def test_the_grid_stays_whole_when_the_view_changes(lab):
    lab.scene("li-hang")
    shown = lab.page.locator("#plot .gridlayer path").evaluate_all(
        "lines => lines.map((line) => getComputedStyle(line).display)"
    )
    assert shown == ["inline"] * 8
