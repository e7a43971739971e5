"""The proof, derived and drawn: in the Proof tab, and in the lesson's chapter."""

import re

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from perceptron import analyze, train

PAGES = ["1 Shadow", "2 Length", "3 Angle", "4 Bound"]
CLEAR = "rgba(0, 0, 0, 0)"


def numbers(lab):
    """The numbers under each line of the derivation on screen."""
    lines = lab.page.locator(".derivation:visible .in-numbers").all_inner_texts()
    plain = (line.replace("− ", "-").replace("−", "-").replace(",", "") for line in lines)
    return [[float(number) for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", line)] for line in plain]


def lit(lab):
    lab.frames()
    return lab.call("plot/lighting.js", "(m) => m.litMarks()")


def violations(lab):
    found = Axe().run(lab.page).response["violations"]
    return {one["id"]: [node["html"] for node in one["nodes"]][:3] for one in found}


@pytest.mark.parametrize(
    ("link", "options"),
    [
        ("scene=first", {"x0": 0}),
        ("scene=li-hang&rate=0.5&start=1,-2,0.5", {"rate": 0.5, "start": [1, -2, 0.5]}),
        ("scene=xor&transform=quadratic", {"transform": "quadratic"}),
    ],
)
def test_each_steps_numbers_are_the_runs_own_and_add_up(open_lab, link, options):
    lab = open_lab(f"#{link}&step=3&tab=proof")
    x, y = lab.state("[state.scene.x, state.scene.y]")
    facts = analyze(x, y, options.get("x0", 1), options.get("transform", "none"))
    start, _, old, new = train(x, y, **options).weights[:4]
    gain, reach = (options.get("rate", 1) * size for size in (facts.margin, facts.radius))
    near = lambda values: pytest.approx(values, rel=0.01, abs=0.006)  # noqa: E731

    lab.press("1 Shadow")
    (total,), parts, least = numbers(lab)
    assert sum(parts) == pytest.approx(total)
    assert [total, *least] == near([facts.target @ new, facts.target @ old, gain])

    lab.press("2 Length")
    (total,), parts, _, most = numbers(lab)
    assert sum(parts) == pytest.approx(total)
    assert [total, parts[1], *most] == near([new @ new, 2 * old @ (new - old), old @ old, reach**2])

    lab.press("3 Angle")
    wall = lambda t: facts.target @ start + t * gain  # noqa: E731
    circle = lambda t: np.sqrt(start @ start + t * reach**2)  # noqa: E731
    lines = numbers(lab)
    assert lines[0][2] == near(facts.target @ new / np.linalg.norm(new))
    assert lines[-1][:2] == near([wall(3), circle(3) if wall(3) > 0 else np.linalg.norm(new)])
    assert len(lines) == (3 if wall(3) > 0 else 2)

    lab.press("4 Bound")
    slider = lab.page.get_by_label("Imagined number")
    for key, sign in [("Home", "≤"), ("End", "impossible")]:
        slider.press(key)
        expect(lab.page.locator(".in-numbers").last).to_contain_text(sign)
        race, (t, most) = numbers(lab)
        assert race == near([wall(t), circle(t)])
        assert wall(most) == near(circle(most))
    assert lab.position()[0] == 3


def test_no_number_is_rounded_across_a_comparison(open_lab):
    lab = open_lab("#scene=narrow&tab=proof")
    lab.press("4 Bound")
    lab.page.get_by_label("Imagined number").fill("1837")
    expect(lab.page.locator(".in-numbers").last).to_contain_text("impossible")
    (wall, circle), (t, most) = numbers(lab)
    assert wall > circle
    assert t == 1837 > most > 1836


@pytest.mark.site
def test_the_tab_loads_when_opened_lights_marks_and_says_which_steps_fail(open_lab):
    lab = open_lab("#scene=first&step=3", bypass_csp=True)
    page = lab.page
    fetched = page.evaluate("performance.getEntries().map(({ name }) => name)")
    assert {name.split("/")[-1] for name in fetched if "/proof/" in name} <= {"start.js", "proof.css"}
    lab.drop_next("words/proof")
    panel = lab.tab("Proof")
    lab.press("Try again", "1 Shadow")

    target = panel.locator(".derivation [data-mark=target]")
    before = lab.picture()
    target.hover()
    assert lit(lab) == ["target"]
    assert not lab.shows(before)
    page.mouse.move(*lab.pixel(-0.9, -0.9))
    expect(target).to_have_css("background-color", CLEAR)
    page.mouse.move(*lab.pixel(0.404, 0.69))
    expect(target).not_to_have_css("background-color", CLEAR)
    lab.button("4 Bound").focus()
    for _ in range(2):
        page.keyboard.press("Tab")
    assert "gain" in lit(lab)

    for name in PAGES:
        lab.press(name)
        assert violations(lab) == {}
    lab.press("First")
    for name, words in zip(PAGES, ["Step forward", "Step forward", "no angle", "117"], strict=True):
        lab.press(name)
        expect(panel.locator("#proof-step")).to_contain_text(words)
    lab.scene("xor")
    for name, words in zip(PAGES, ["fails", "gains at most", "without ρ", "nothing limits"], strict=True):
        lab.press(name)
        expect(panel.locator("#proof-step")).to_contain_text(words)
    lab.press("Clear")
    expect(panel).to_contain_text("Add some points")


def test_a_small_presentation_has_room_for_every_step(open_lab):
    lab = open_lab("?present=proof#scene=li-hang&step=5")
    lab.page.set_viewport_size({"width": 1000, "height": 560})
    gallery = lab.page.locator("#proof-gallery")
    for name in [*PAGES, "Outline"]:
        lab.press(name)
        assert lab.page.locator("#proof-panel").evaluate(
            "panel => panel.scrollHeight <= panel.clientHeight + 1"
        )
        assert gallery.bounding_box() == (None if name == "Outline" else lab.plot.bounding_box())
    lab.press("1 Shadow")
    lab.page.locator("#leave").click()
    expect(lab.page.locator("#plot-notes")).to_be_visible()
    expect(gallery).to_be_hidden()


def walk_the_proof(lab):
    """Do the chapter "Why it stops" in English, first screen to last, wrongly and then rightly."""
    page = lab.page
    lesson, status = page.locator("#lesson"), page.locator("#lesson-status")

    def says(words, tone=""):
        expect(status).to_contain_text(words)
        expect(status).to_have_attribute("data-tone", tone)

    def go_on(title):
        lab.press("Next")
        expect(lesson.locator("h2")).to_contain_text(title)

    def on_circle(degrees):
        return np.cos(np.radians(degrees)), np.sin(np.radians(degrees))

    lab.until("currentVerdict()")
    says("on the wrong side")
    lab.drag(on_circle(125), on_circle(65))
    says("It can be wider")
    expect(lesson).to_contain_text("separable")
    expect(lesson).to_contain_text("ρ")
    lab.drag(on_circle(65), on_circle(60))
    says("The nearest point is 0.09733", "right")

    go_on("A shadow measures distance")
    lab.click(-0.32, -0.6)
    says("0.6795 long")
    assert numbers(lab) == [[-1, -0.6795, 0.6795], [0.09733]]
    lab.click(0.5, -0.18)
    says("just ρ long", "right")

    go_on("How big can one update be?")
    page.keyboard.press("Tab")
    lab.plot.focus()
    for key in ["n", "Enter"]:
        page.keyboard.press(key)
    says("This x is 0.5636 long", "wrong")
    lab.click(-0.73, -0.57)
    says("but 1 point lies outside", "wrong")
    lab.click(0.8, 0.68)
    says("1.05 long", "right")

    go_on("Every update makes progress")
    page.locator("#next").click()
    says("In update 3 it is longer")
    assert numbers(lab) == [[0.579], [0.441, 0.138], [0.441, 0.097]]
    lesson.locator(".derivation [data-mark=gain]").first.hover()
    assert lit(lab) == ["gain"]
    assert np.linalg.norm(np.diff(lab.painted("gain"), axis=0)) == pytest.approx(0.138, abs=1e-3)
    page.locator("#next").click()
    says("In update 4 it is exactly ρ")

    go_on("cannot grow fast")
    expect(lesson.locator(".derivation")).to_have_count(0)
    lab.press("Longer")
    says("fell from 0.621 to 0.5914", "wrong")
    lab.press("Shorter")
    says("fell from 0.621 to 0.5914", "right")
    assert np.linalg.norm(lab.painted("circle")[0]) == pytest.approx(np.hypot(0.621, 1.05), abs=1e-3)

    go_on("The angle is squeezed")
    says("does not dip")
    page.locator("#scrubber").fill("4")
    says("Here it dips", "right")

    go_on("The room runs out")
    for t, words, tone in [("116", "still room", ""), ("117", "Nowhere", "right")]:
        page.get_by_label("Imagined number").fill(t)
        says(words, tone)

    go_on("A narrow margin")
    says("116.4. This run takes 7 updates")
    lab.drag((0.5, -0.18), (0.2, -0.6))
    status.get_by_role("button", name="Undo").click()
    says("116.4")
    lab.drag((0.5, -0.18), (0.45, -0.34))
    says("has grown from 116.4", "right")
    expect(lesson.get_by_role("listitem")).to_have_count(4)


def open_the_chapter(open_lab, query="", **options):
    lab = open_lab(f"{query}#learn=1", **options)
    lab.page.locator("#chapters button").nth(4).click()
    lab.settle()
    return lab


def test_the_chapter_can_be_done_with_right_and_wrong_answers(open_lab):
    walk_the_proof(open_the_chapter(open_lab))


def test_the_chapter_fits_a_phone_in_chinese_and_axe_finds_nothing(open_lab):
    options = {"color_scheme": "dark", "reduced_motion": "reduce", "has_touch": True, "bypass_csp": True}
    lab = open_the_chapter(open_lab, "?lang=zh", **options)
    page = lab.page
    page.set_viewport_size({"width": 390, "height": 844})
    for number in range(8):
        lab.until("currentVerdict()")
        for answer in page.locator("#lesson .task button").all():
            answer.press("Enter")
        if number == 2:
            lab.plot.scroll_into_view_if_needed()
            page.touchscreen.tap(*lab.pixel(0.8, 0.68))
        expect(page.locator("#lesson .working > *").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert violations(lab) == {}
        page.locator(".onward .primary").tap()
        lab.settle()
