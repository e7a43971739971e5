"""Phones, keyboards, screen readers, projectors, curves and handouts."""

import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from flask import Flask
from PIL import Image
from playwright.sync_api import expect

from ..chromium import serve

EXTENT = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_phone_shows_the_plot_and_play_and_takes_touches(open_lab, language):
    lab = open_lab(f"?lang={language}", size=(390, 844), has_touch=True, is_mobile=True)
    for part in (lab.plot, lab.page.locator("#play")):
        expect(part).to_be_in_viewport(ratio=1)
    lab.page.touchscreen.tap(*lab.pixel(0.9, -0.9))
    touch = lab.page.context.new_cdp_session(lab.page)
    for kind, points in [
        ("Start", [(0.8, 0.68)]),
        ("Move", [(0.7, 0.8)]),
        ("Move", [(0.6, 0.9)]),
        ("End", []),
    ]:
        fingers = [dict(zip("xy", lab.pixel(*point), strict=True)) for point in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    lab.settle()
    x = np.array(lab.state("state.scene.x"))
    assert (len(x), x[[5, 16]]) == (17, pytest.approx(np.array([[0.6, 0.9], [0.9, -0.9]]), abs=0.011))
    for control in [*lab.page.get_by_role("tab").all(), lab.page.locator("[data-page=experiments]")]:
        control.tap()
        lab.settle()
        assert lab.page.evaluate("document.documentElement.scrollWidth") == 390


def test_everything_can_be_done_by_keyboard(lab):
    def keys(*names):
        for name in names:
            lab.page.keyboard.press(name)
            lab.settle()

    lab.press("Clear")
    lab.button("First").focus()
    keys(
        "Shift+Tab",
        "ArrowUp",
        "ArrowUp",
        "Shift+ArrowRight",
        "Enter",
        "ArrowLeft",
        "Shift+Enter",
        "ArrowLeft",
        "Enter",
    )
    assert lab.state("[state.scene.x, state.scene.y]") == [
        [[0.01, 0.2], [-0.09, 0.2], [-0.19, 0.2]],
        [1, -1, 1],
    ]
    keys("Delete", "n", "m", "ArrowRight", "ArrowRight", "Enter", "f")
    assert lab.state("[state.scene.x, state.scene.y]") == [[[0.21, 0.2], [-0.09, 0.2]], [-1, -1]]
    keys("Control+z", "Escape", "ArrowRight", "ArrowRight", "ArrowLeft")
    assert lab.position()[0] == 1
    expect(lab.page.locator("#announcer")).to_contain_text(re.compile("Update 1 of .* Point 1 is ○"))
    keys("Space")
    expect(lab.button("Pause")).to_be_visible()
    keys("End")
    assert lab.position()[0] == lab.position()[1]


def test_reduced_motion_skips_the_slide_and_the_swing(open_lab):
    lab = open_lab(reduced_motion="reduce")
    lab.press("Next")
    assert lab.state("[state.step, state.progress]") == [1, 1]


@pytest.mark.parametrize(
    ("language", "theme"), [("en", "light"), ("en", "dark"), ("zh", "light"), ("zh", "dark")]
)
def test_axe_finds_no_violation(open_lab, language, theme):
    lab = open_lab(f"?lang={language}#scene=noisy&step=10&order=random", color_scheme=theme, bypass_csp=True)
    page, found = lab.page, {}

    def check(name):
        lab.settle()
        for violation in Axe().run(page).response["violations"]:
            found[name, violation["id"]] = [node["html"] for node in violation["nodes"]][:3]

    page.locator("#all-settings > summary").click()
    page.locator("#random-toggle").click()
    for tab in page.get_by_role("tab").all():
        tab.click()
        check(tab.inner_text())
    page.locator("#help-open").click()
    check("help")
    page.keyboard.press("Escape")
    page.set_input_files(
        "#file", {"name": "a.csv", "mimeType": "text/csv", "buffer": b"id,a,b,c,y\n1,2,3,4,1\n2,4,5,7,0"}
    )
    expect(page.locator("#preview-use")).to_be_enabled()
    check("preview")
    page.locator("#preview-use").click()
    page.locator("#share").click()
    page.locator("#copy-link").click()
    page.locator("[data-page=experiments]").click()
    page.locator("#experiment-run").click()
    lab.page.locator("#results article").first.wait_for()
    lab.page.locator("#experiment-running").wait_for(state="hidden")
    check("experiments")
    page.locator("[data-page=playground]").click()
    page.locator("#share").click()
    check("share")
    page.locator("[data-present=proof]").click()
    check("presentation")
    assert found == {}


def test_a_presentation_goes_beat_by_beat(open_lab):
    lab = open_lab("?present=mistakes#scene=first&step=1")
    for part in (lab.verdict, lab.button("Clear"), lab.page.locator("#proof-panel")):
        expect(part).to_be_hidden()
    expect(lab.page.locator("#mistakes")).to_be_in_viewport(ratio=1)
    line = lab.drawn("boundary").tolist()
    for words, has_step, has_moved in [
        ("Find a mistake", False, False),
        ("Correct it", True, False),
        ("Count again", True, True),
    ]:
        lab.press("Next")
        lab.until("state.progress === state.goal")
        lab.settle()
        expect(lab.page.locator("#sentence")).to_contain_text(words)
        assert (lab.position()[0], len(lab.drawn("step")) > 0, lab.drawn("boundary").tolist() != line) == (
            2,
            has_step,
            has_moved,
        )
    lab.press("Leave the presentation")
    expect(lab.verdict).to_be_visible()


def embed(lab, *addresses):
    course = Flask("course")
    frames = [f'<iframe width=1000 height=560 src="{address}"></iframe>' for address in addresses]
    course.get("/")(lambda: '<link rel=icon href="data:,">' + "".join(frames))
    lab.page.goto(serve(course))
    return lab.page.frames[1:]


@pytest.mark.site
def test_a_course_page_can_embed_two_presentations(lab, url):
    frames = embed(lab, *(f"{url}?present=proof#scene={name}&step=3" for name in ["and", "li-hang"]))
    for frame, step in zip(frames, ["3 / 18", "3 / 7"], strict=True):
        frame.get_by_test_id("plot").scroll_into_view_if_needed()
        expect(frame.get_by_test_id("step")).to_have_text(step)
        expect(frame.locator("#proof-panel")).to_contain_text("widest margin")
        assert frame.evaluate(EXTENT) == [1000, 560]
        assert frame.locator("#proof-panel").evaluate("panel => panel.scrollHeight <= panel.clientHeight + 1")


@pytest.mark.site
def test_an_embedded_page_keeps_its_points_when_the_language_changes(lab, url):
    (frame,) = embed(lab, url + "#scene=xor")
    circles = frame.locator("#plot .tracecircles .point")
    expect(circles).to_have_count(2)
    frame.get_by_test_id("plot").click(position={"x": 120, "y": 200})
    expect(circles).to_have_count(3)
    frame.locator("#language").select_option("zh")
    expect(frame.locator("h1")).to_have_text("感知机实验室")
    expect(circles).to_have_count(3)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_first_screen_fits_a_laptop(open_lab, language):
    lab = open_lab(f"?lang={language}")
    for width, height in [(1366, 768), (1280, 720)]:
        lab.page.set_viewport_size({"width": width, "height": height})
        lab.settle()
        assert lab.page.evaluate(EXTENT) == [width, height]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_phone_shows_the_steps_sentence_under_the_player(open_lab, language):
    lab = open_lab(f"?lang={language}#scene=first&step=2", size=(390, 844), has_touch=True, is_mobile=True)
    sentence = lab.page.locator("#sentence")
    expect(sentence).not_to_be_empty()
    expect(sentence).to_be_in_viewport(ratio=1)
    assert sentence.bounding_box()["y"] > lab.page.locator("#play").bounding_box()["y"]


def test_the_remote_steps_a_presentation_whatever_has_the_focus_and_escape_leaves(open_lab):
    lab = open_lab("?present#scene=first&step=2")
    lab.page.locator("#by-beats").uncheck()
    for control in ["#scrubber", "#speed", "#by-beats", "#plot"]:
        lab.page.locator(control).focus()
        for on, back in [("PageDown", "PageUp"), ("ArrowRight", "ArrowLeft"), ("ArrowDown", "ArrowUp")]:
            for key, step in [(on, 3), (back, 2)]:
                lab.page.keyboard.press(key)
                assert lab.state("[state.step, state.speed]") == [step, 1], (control, key)
    lab.page.keyboard.press("Escape")
    expect(lab.verdict).to_be_visible()
    assert "present" not in lab.page.url


@pytest.mark.parametrize("name", ["ring", "xor"])
def test_the_transform_is_offered_and_its_curve_is_the_boundary(lab, name):
    lab.scene(name)
    lab.press("Let it curve", "Last")
    expect(lab.verdict).to_contain_text("Separable by a curve")
    a, b = lab.painted("boundary")[~np.isnan(lab.painted("boundary")[:, 0])].T
    assert len(a) > 50
    assert np.array(lab.state("state.run.answer")) @ [a**0, a, b, a * a, a * b, b * b] == pytest.approx(
        0 * a, abs=1e-6
    )
    assert len(lab.drawn("new")) == len(lab.drawn("rings")) == 0
    expect(lab.tab("Weights")).to_contain_text("would mislead")


def test_every_conic_is_tinted_by_its_sign(lab):
    generator = np.random.default_rng(0)
    # Small whole numbers give the degenerate ones: lines, pairs of lines, single points and nothing.
    conics = np.r_[generator.integers(-1, 2, (400, 6)), generator.normal(size=(200, 6))]
    a, b = generator.uniform(-2, 2, (2, 40)) + np.array([[0.3], [-0.2]])
    script = """({ conicHalves }, [conics, points]) => conics.map((conic) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      const { plus, minus } = conicHalves(conic, { x: 0.3, y: -0.2, half: 2 });
      const [above, below] = [plus, minus].map((path) => new Path2D(
        path.map((at, i) => (at ? (path[i - 1] ? "L" : "M") + at.map((v) => 1000 * v) : "Z")).join("")));
      const holds = (path, [x, y]) => pen.isPointInPath(path, 1000 * x, 1000 * y);
      return points.map((point) => holds(above, point) - holds(below, point));
    })"""
    tinted = np.array(lab.call("math/conic.js", script, [conics.tolist(), np.c_[a, b].tolist()]))
    scores = conics @ [a**0, a, b, a * a, a * b, b * b]
    assert (tinted == np.sign(scores))[np.abs(scores) > 0.01].all()


def test_handouts_hold_every_layer_and_keep_names_as_text(lab):
    lab.open_file("<b>a</b>,$b$,label\n2,5,1\n6,1,-1\n-3,4,1\n-5,-6,-1\n5,3,1\n")
    lab.page.get_by_role("slider").fill("2")
    lab.settle()
    svg = lab.export("Plot as SVG").decode()
    for uid in [
        "circles",
        "crosses",
        "rings",
        "plus",
        "minus",
        "previous",
        "boundary",
        "old",
        "step",
        "new",
        "names",
    ]:
        assert f"trace{uid}" in svg
    assert "<b>a</b> →" in ElementTree.fromstring(svg).itertext()
    image = Image.open(io.BytesIO(lab.export("Plot as PNG")))
    assert image.height >= image.width >= 1200
    assert (123, 52, 196) in {colour for _, colour in image.convert("RGB").getcolors(10**6)}


def test_the_presented_proof_waits_for_the_swing(open_lab):
    lab = open_lab("?present=proof#scene=first&step=1")
    for length in ["0.3177 ≤", "0.3177 ≤", "0.3856 ≤"]:
        lab.press("Next")
        expect(lab.page.locator("#proof-panel")).to_contain_text(length)


def test_notes_hide_no_points_on_a_phone(open_lab):
    lab = open_lab("#scene=noisy&step=60", size=(390, 844))
    notes, plot = lab.page.locator("#plot-notes"), lab.plot.bounding_box()
    expect(notes).to_contain_text("the pocket's answer")
    expect(notes).to_be_in_viewport(ratio=1)
    assert notes.bounding_box()["y"] >= plot["y"] + plot["height"]
