import pytest
from playwright.sync_api import expect

from .test_scenes import SMALL, as_fragment


@pytest.mark.site
def test_an_edit_in_mid_run_carries_on_from_the_weights_on_screen(lab):
    lab.page.get_by_role("slider").fill("2")
    lab.click(0.9, 0.9)
    assert lab.state("[state.run.states[0].w, state.step, state.playing]") == [[0, 0.6, 0.16], 0, False]
    expect(lab.verdict).to_contain_text("already right")
    lab.click(0.9, 0.5)
    assert lab.state("state.run.states[0].w") == [0, 0.6, 0.16]
    points = lab.state("state.scene.x")
    lab.press("Restart from w = 0")
    assert lab.state("state.run.states[0].w") == [0, 0, 0]
    lab.press("Undo")
    assert lab.state("[state.run.states[0].w, state.scene.x]") == [[0, 0.6, 0.16], points]


def test_points_added_and_dragged_during_play_are_learnt(lab):
    lab.press("Play")
    lab.until("state.step === 2")
    lab.click(0.2, 0.1)
    lab.drag((0.72, 0.2), (0.6, -0.25))
    expect(lab.button("Pause")).to_be_visible()
    lab.page.get_by_label("Speed").select_option("0")
    lab.until("!state.playing")
    assert lab.state("[state.scene.x[4], state.run.stop, state.scene.carried !== null]") == [
        [0.6, -0.25],
        "converged",
        True,
    ]


def test_an_edit_after_the_end_plays_and_play_at_the_end_starts_from_zero(lab):
    lab.press("Last")
    lab.click(0.9, 0.9)
    lab.until("!state.playing")
    lab.click(-0.45, 0.6, "right")
    expect(lab.button("Pause")).to_be_visible()
    lab.press("Last", "Play")
    assert lab.state("[state.run.states[0].w, state.playing]") == [[0, 0, 0], True]


def test_a_drag_is_one_edit_and_undo_brings_back_the_step(lab):
    lab.page.get_by_role("slider").fill("3")
    lab.drag((0.8, 0.68), (0.3, 0.3))
    assert lab.state("[state.scene.x[5], state.scene.carried]") == [[0.3, 0.3], [0, 0.19, 0.56]]
    lab.press("Undo")
    assert (lab.state("state.scene.x[5]"), lab.position()) == ([0.8, 0.68], (3, 7))
    expect(lab.button("Undo")).to_be_disabled()
    lab.press("Redo")
    assert lab.state("state.scene.x[5]") == [0.3, 0.3]


def test_flip_erase_and_two_labels_on_one_spot(lab):
    lab.place(plus=[(0, 0), (0.5, 0.5)], minus=[(0.5, -0.5)])
    lab.drag((0.5, -0.5), (0.5, 0.5))
    assert lab.state("[state.scene.y, state.run.stop]") == [[1, 1, -1], "limit"]
    lab.press("Flip")
    lab.click(0, 0)
    lab.press("Erase")
    lab.click(0.5, 0.5)
    lab.click(-0.9, 0.9)
    assert lab.state("state.scene.y") == [-1, 1]


@pytest.mark.parametrize(
    ("typed", "value"), [("0.123", 0.123), (" −0,5", -0.5), ("１．５", 1.5), ("1e-3", 0.001)]
)
def test_coordinates_are_read_as_typed(lab, typed, value):
    lab.tab("Points")
    lab.page.get_by_label("x1 of point 2", exact=True).fill(typed)
    lab.page.keyboard.press("Tab")
    lab.settle()
    assert lab.state("state.scene.x[1]") == [value, 0.35]
    expect(lab.page.get_by_label("x2 of point 2", exact=True)).to_be_focused()


def test_a_mistyped_coordinate_is_named_and_changes_nothing(lab):
    lab.tab("Points")
    for typed in ["1,000", "abc", "0x10"]:
        lab.page.get_by_label("x1 of point 2", exact=True).fill(typed)
        lab.page.keyboard.press("Enter")
        expect(lab.notice).to_contain_text(typed)
    assert lab.state("state.scene.x[1]") == [-0.84, 0.35]


def test_rows_can_be_reordered_and_count_their_corrections(lab):
    lab.scene("li-hang")
    panel = lab.tab("Points")
    lab.press("Last")
    expect(panel.locator(".corrected")).to_have_text(["2", "0", "5"])
    lab.press("First", "Move point 3 up")
    assert lab.state("state.scene.x") == [[3, 3], [1, 1], [4, 3]]


def test_a_reply_that_a_later_edit_has_overtaken_is_dropped(lab):
    lab.press("Clear")
    # Hold the replies themselves, out of reach of any abort, and let them go in reverse.
    lab.page.evaluate("""() => {
      const send = window.fetch;
      window.held = [];
      window.fetch = async (url, { signal, ...options }) => {
        const reply = await send(url, options);
        if (url.includes("run")) await new Promise((go) => held.push(go));
        return reply;
      };
    }""")
    for count, point in enumerate([(0.5, 0.5), (-0.5, 0.2), (0.3, -0.2)], 1):
        lab.page.mouse.click(*lab.pixel(*point))
        lab.until(f"held.length === {count}")
    for _ in range(3):
        lab.page.evaluate("held.pop()()")
        lab.frames(5)
        lab.settle()
        assert lab.state("state.run.samples") == 3


def test_when_the_server_is_down_the_page_says_so_and_keeps_the_points(lab):
    lab.page.route("**/api/**", lambda route: route.abort())
    lab.click(0.9, 0.9)
    expect(lab.verdict).to_contain_text("The server does not answer")
    assert len(lab.drawn("circles")) == 9
    lab.page.unroute("**/api/**")
    lab.press("Try again")
    assert lab.position() == (0, 7)


def test_points_far_outside_the_view_leave_the_console_clean(open_lab):
    scene = SMALL | {"x": [[0.5, 0.5], [1e100, -1e100], [0, 1e40]], "y": [1, -1, 1]}
    lab = open_lab(as_fragment(scene | {"view": {"x": 0, "y": 0, "half": 1}, "step": 1, "tab": "weights"}))
    assert len(lab.drawn("circles")) == 1
    assert b"<svg" in lab.export("Plot as SVG")
