"""The card, the tabs and the charts say only what is so, and only what has been played."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import analyze

PHONE = {"size": (390, 844), "has_touch": True, "is_mobile": True}
WEIGHT_MARKS = "(m) => Object.fromEntries(m.weightLayer.traces.map((t) => [t.uid, [t.x, t.y]]))"

# The Weights tab's caption and its region's corners, for each set of points, with the bias off.
WEIGHTS_OF = """async ({ weightLayer }, sets) => {
  const { replaceScene } = await import("./static/js/app/datasets.js");
  const { newScene } = await import("./static/js/app/scene.js");
  const { currentRun, currentVerdict } = await import("./static/js/app/selectors.js");
  const seen = [];
  for (const x of sets) {
    replaceScene(newScene({ x, y: [1, 1, -1, -1], settings: { x0: 0, max_updates: 50 } }), null);
    while (!currentRun() || !currentVerdict()) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const region = weightLayer.traces.find(({ uid }) => uid === "solutions");
    seen.push([document.getElementById("weights-caption").textContent, region.x.length]);
  }
  return seen;
}"""

# Text in the right column that a box around it hides. Only the tables may scroll.
CUT_OFF = """() => {
  const cut = [];
  const texts = document.createTreeWalker(document.querySelector(".panels"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, document.createRange()];
    range.selectNodeContents(text);
    const own = range.getBoundingClientRect();
    if (!text.data.trim() || own.width === 0 || !text.parentElement.checkVisibility()) continue;
    let scrolls = false;
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) {
      scrolls ||= box.matches(".scroll");
      if (getComputedStyle(box).overflowY === "visible" && !box.matches(".card")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const outside = [left - own.left, own.right - right];
      if (!scrolls) outside.push(top - own.top, own.bottom - bottom);
      if (Math.max(...outside) > 2) cut.push(`${text.data} by ${Math.round(Math.max(...outside))}`);
    }
  }
  for (const one of document.querySelectorAll(".panels button"))
    if (one.scrollWidth > one.clientWidth) cut.push(one.textContent);
  return document.documentElement.scrollWidth > innerWidth ? ["the page", ...cut] : cut;
}"""


def seek(lab, step):
    lab.page.locator("#scrubber").fill(str(step))
    lab.settle()


def curve_end(lab, chart):
    """The share of the chart's width that the run's curve covers."""
    path = lab.page.locator(f"{chart} path.actual").first.get_attribute("d")
    return float(re.findall(r"[ML]([\d.]+)", path)[-1]) / 400


def test_the_first_screen_gives_the_goal_and_keeps_the_ending(lab):
    expect(lab.verdict).to_contain_text("every ○ on one side and every ✕ on the other")
    expect(lab.verdict).to_contain_text("Separable")
    assert not re.search(r"\d|ρ|PLA", lab.verdict.inner_text())
    rows = lab.tab("History").locator("tbody tr")
    for step, seen in [(0, 0), (3, 3), (1, 3)]:
        seek(lab, step)
        assert (rows.count(), curve_end(lab, "#mistakes-chart")) == (seen + 1, pytest.approx(seen / 7))
        expect(lab.verdict).not_to_contain_text("7 updates")
    expect(lab.tab("Proof").locator(".numbers").last).to_be_visible()
    assert curve_end(lab, "#proof-panel") == pytest.approx(3 / 7)
    lab.press("Last")
    expect(lab.verdict).to_contain_text("Every point is right after 7 updates.")
    expect(lab.verdict).not_to_contain_text("ρ")


def test_history_names_the_weights(lab):
    names = lab.tab("History").get_by_role("columnheader", name="Weights")
    expect(names).to_have_text("Weights (x1, x2)")
    lab.open_file("height,width,kind\n1,2,a\n3,1,b\n2,5,a\n")
    expect(names).to_have_text("Weights (bias, height, width)")
    lab.set("transform", "quadratic")
    expect(names).to_have_text("Weights (bias, height, width, height², height·width, width²)")


def test_pockets_answer_is_printed_and_marked(open_lab):
    lab = open_lab("#scene=noisy&tab=weights")
    answer = lab.state("state.run.answer")
    printed = ", ".join(f"{value:g}".replace("-", "−") for value in answer[1:]) + ")"
    expect(lab.verdict).not_to_contain_text(printed)
    lab.press("Last")
    expect(lab.verdict).to_contain_text(printed)
    marks = lab.call("features/weights/weights-tab.js", WEIGHT_MARKS)
    assert marks["pocket"] == [[answer[1]], [answer[2]]] != marks["now"]
    expect(lab.tab("Step")).to_contain_text(printed)


def test_weights_has_a_region_exactly_when_the_points_are_separable(lab):
    sets = (np.random.default_rng(0).integers(-5, 6, (60, 4, 2)) / 10).tolist()
    sets.append([[-0.3, 0.4], [0.4, 0.1], [0.3, 0.2], [0.5, -0.4]])
    lab.tab("Weights")
    seen = lab.call("features/weights/weights-tab.js", WEIGHTS_OF, sets)
    separable = [analyze(x, [1, 1, -1, -1], x0=0).separable for x in sets]
    assert [("region" in words, corners > 0) for words, corners in seen] == [(yes, yes) for yes in separable]
    assert set(separable) == {True, False}


def test_weights_describes_only_what_it_draws(lab):
    panel = lab.tab("Weights")
    expect(panel).not_to_contain_text(re.compile("path|Yellow|ring"))
    seek(lab, 2)
    expect(panel).to_contain_text(re.compile("path.*Yellow"))
    lab.press("Clear")
    expect(panel).to_contain_text("Add some points")
    expect(panel).not_to_contain_text("region")


def test_the_card_does_not_blame_an_edit_that_came_after_the_harm(lab):
    expect(lab.verdict).to_contain_text("Separable")
    held = []
    lab.page.route("**/api/analysis*", lambda route: held.append(route), times=1)
    lab.click(0.2, 0.5, "right")
    lab.click(-0.9, -0.9, "right")
    expect(lab.verdict).to_contain_text("Not separable")
    expect(lab.verdict).not_to_contain_text("last edit")


def test_from_a_carried_start_the_proof_gives_its_own_formulas_numbers(lab):
    seek(lab, 2)
    lab.drag((0.5, -0.18), (0.55, -0.05))
    panel = lab.tab("Proof")
    seek(lab, 1)
    x, y, start = lab.state("[state.scene.x, state.scene.y, state.scene.carried]")
    facts = analyze(x, y, x0=0)
    sides = [(np.dot(facts.target, start) + facts.margin) ** 2, np.dot(start, start) + facts.radius**2]
    expect(panel.locator(".numbers").last).to_have_text("{:.4g} ≤ {:.4g}".format(*sides))
    expect(panel).to_contain_text("may fall")
    expect(panel).not_to_contain_text(re.compile("rising|has to rise"))


def test_the_proof_waits_for_w_to_swing(lab):
    last = lab.tab("Proof").locator(".numbers").last
    for progress, shown in [(0.1, 2), (0.7, 2), (0.95, 3)]:
        lab.call(
            "app/store.js",
            "({ change }, progress) => change({ step: 3, progress, goal: 1, speed: 1e-9 })",
            progress,
        )
        expect(last).to_contain_text(f"{shown} ≤")


def test_a_verdict_that_hangs_or_fails_says_so_and_can_be_asked_again(lab):
    panel, held = lab.tab("Proof"), []
    lab.page.route("**/api/analysis*", lambda route: held.append(route), times=1)
    lab.click(0.9, 0.9)
    for part in (panel, lab.verdict):
        expect(part).to_contain_text("taking a long time")
    held[0].abort()
    expect(panel).to_contain_text("could not be worked out")
    lab.press("Try again")
    expect(lab.verdict).to_contain_text("Separable")
    expect(panel.locator(".numbers").last).to_be_visible()


def test_a_long_wait_for_any_reply_shows_as_a_bar(lab):
    held, width = [], "new DOMMatrix(getComputedStyle(document.body, '::before').transform).a"
    lab.page.route("**/api/scenes/*", lambda route: held.append(route))
    lab.page.locator("#scene").select_option("xor")
    lab.page.wait_for_function(f"() => {width} > 0.2")
    held[0].continue_()
    lab.until(f"state.scene.name === 'xor' && {width} === 0")


def test_an_empty_plot_has_no_verdict_to_ask_for_again(lab):
    lab.until("currentVerdict()")
    lab.drop_next("analysis")
    lab.press("Clear")
    lab.until("currentVerdict()?.failure")
    lab.frames()
    expect(lab.verdict).to_contain_text("No points yet")
    assert lab.button("Try again").count() == 0


@pytest.mark.parametrize(("way_in", "part"), [(["Learn"], "#lesson"), (["Share", "My slides"], "#my-slides")])
def test_a_part_that_cannot_load_says_why_and_opens_later(lab, way_in, part):
    lab.page.route("**/js/features/**/*.js", lambda route: route.abort())
    lab.drop_next("words/lesson" if part == "#lesson" else "words/slides")
    lab.press(*way_in)
    expect(lab.notice).to_contain_text("The line is down")
    lab.page.unroute("**/js/features/**/*.js")
    lab.press(*way_in)
    expect(lab.page.locator(part)).to_be_visible()


def test_a_failed_run_shows_in_a_presentation(open_lab):
    lab = open_lab("?present=mistakes#scene=first")
    lab.page.route("**/api/run*", lambda route: route.abort(), times=1)
    lab.press("Play")
    lab.call("app/point-edits.js", "({ flipLabel }) => flipLabel(0)")
    expect(lab.page.locator("#sentence")).to_contain_text("does not answer")
    expect(lab.button("Play")).to_be_visible()
    lab.press("Try again")
    assert lab.position()[1] > 0


def double_click(lab, control):
    """As slowly as a hand does it, so that the page has changed before the second click."""
    box = control.bounding_box()
    lab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count in (1, 2):
        lab.page.mouse.down(click_count=count)
        lab.page.mouse.up(click_count=count)
        lab.until("currentVerdict()")
        lab.settle()


def test_a_double_click_acts_once(lab):
    lab.tab("Points")
    for edits, name in enumerate(["Erase point 2", "Move point 3 up", "Add a point"], 1):
        double_click(lab, lab.button(name))
        assert lab.state("state.past.length") == edits


def test_a_double_click_on_an_offer_misses_what_takes_its_place(lab):
    lab.click(0.4, 0.4, "right")
    expect(lab.button("Take back the edit")).to_be_visible()
    lab.page.evaluate("window.clicks = 0; document.body.addEventListener('click', () => clicks++)")
    double_click(lab, lab.button("Try Pocket"))
    assert (lab.state("state.scene.settings.algorithm"), lab.page.evaluate("clicks")) == ("pocket", 1)


def test_the_card_says_what_an_edit_did_to_the_run(lab):
    seek(lab, 3)
    lab.tab("Proof")
    lab.click(0.9, 0.9)
    expect(lab.verdict).to_contain_text("back to its start")
    lab.tab("Step")
    lab.scene("noisy")
    seek(lab, 30)
    lab.click(0.95, 0.95)
    expect(lab.verdict).to_contain_text("carries on from the pocket's weights")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_no_tab_cuts_off_its_text(open_lab, language, size):
    lab, cut = open_lab(f"?lang={language}", size=size), {}
    for name, start in [("first", None), ("clouds", None), ("ring", None), ("li-hang", "0.5, 30, -20")]:
        lab.scene(name)
        if start:
            lab.set("rate", "0.25")
            lab.set("start", start)
        lab.until("currentVerdict()")
        for end in ["first", "last"]:
            lab.page.locator(f"#{end}").click()
            for tab in lab.page.get_by_role("tab").all():
                tab.dispatch_event("click")
                lab.frames(3)
                cut[name, end, tab.inner_text()] = lab.page.evaluate(CUT_OFF)
    assert {where: texts for where, texts in cut.items() if texts} == {}


def test_a_swipe_over_a_chart_scrolls_and_a_tap_seeks(open_lab):
    lab = open_lab(**PHONE)
    chart = lab.page.locator("#mistakes-chart .area")
    chart.scroll_into_view_if_needed()
    box = chart.bounding_box()
    chart.tap(position={"x": box["width"] * 2 / 7, "y": 20})
    expect(lab.step).to_have_text("2 / 7")
    box, top = chart.bounding_box(), lab.page.evaluate("scrollY")
    touch = lab.page.context.new_cdp_session(lab.page)
    for i, kind in enumerate(["touchStart", *["touchMove"] * 6, "touchEnd"]):
        finger = [{"x": box["x"] + box["width"] * 0.8, "y": box["y"] + 5 + 15 * i}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": finger * (kind != "touchEnd")})
        lab.frames()
    assert lab.page.evaluate("scrollY") < top
    assert lab.position() == (2, 7)


def test_a_line_in_weights_is_chosen_by_finger_and_by_key(open_lab):
    lab = open_lab("#scene=first&step=3&tab=weights", **PHONE)
    plane, choice = lab.page.locator("#weights-plot"), lab.page.locator("#weights-choice")
    plane.tap()
    expect(choice).to_contain_text("tinted side")
    for keys, words in [
        (["Escape"], "Choose"),
        (["ArrowRight"] * 2, "Point 2 "),
        (["ArrowUp"] * 2, "Point 16 "),
    ]:
        for key in keys:
            plane.press(key)
        expect(choice).to_contain_text(words)
    assert lab.state("[state.scene.y.length, state.step]") == [16, 3]


def test_a_phone_shows_the_goal_and_then_the_step_above_the_fold(open_lab):
    lab = open_lab(**PHONE)
    sentence = lab.page.locator("#sentence")
    expect(sentence).to_contain_text("Press Play")
    undo, tools = lab.button("Undo").bounding_box(), lab.page.locator(".editing").bounding_box()
    seek(lab, 2)
    expect(sentence).to_contain_text(re.compile("Point 2 is ✕.*4 of 16"))
    expect(sentence).to_be_in_viewport(ratio=1)
    # The note on w = 0 has gone. It leaves no gap, and moves no button.
    assert 0 < sentence.bounding_box()["y"] - (tools["y"] + tools["height"]) < 30
    assert lab.button("Undo").bounding_box() == undo
