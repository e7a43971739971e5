"""A link, a reload, a slide and a picture all give the moment that was on screen."""

import json
import re

import pytest
from playwright.sync_api import expect

from .test_long_runs import HOLD_THE_WHOLE
from .test_scenes import FIXTURES, SMALL, as_fragment
from .test_slides import add, deck, fragment, open_list, walk

MOMENT = "[state.step, state.goal, state.passed, state.mode, state.tab, state.proof, state.history]"
ASKED = [3, 0.28, None, "predict", "step", "outline", "updates"]


def ask_to_predict(lab):
    lab.press("Predict")
    expect(lab.button("Check")).to_be_visible()


def open_a_page_of_the_proof(lab):
    lab.tab("Proof")
    lab.page.locator("#proof-pages button").nth(2).click()


def walk_to_a_visit(lab):
    lab.tab("History")
    lab.page.locator("[data-history=visits]").click()
    lab.until("state.passed === 0")
    lab.press("Next")


@pytest.mark.parametrize(
    ("set_up", "ending", "sign"),
    [
        (ask_to_predict, "step=3&beat=1&mode=predict", ".act input[aria-label]"),
        (lambda lab: lab.press("You choose"), "step=2&mode=choose", ".act p"),
        (open_a_page_of_the_proof, "step=2&tab=proof&proof=length", "#proof-panel[data-step=length]"),
        (walk_to_a_visit, "step=2&passed=1&tab=history&history=visits", ".visits [aria-current].muted"),
    ],
    ids=["predict", "choose", "proof", "visit"],
)
def test_links_reloads_and_the_lesson_give_the_moment_back(open_lab, set_up, ending, sign):
    lab = open_lab("#scene=li-hang&step=2")

    def seen(lab):
        expect(lab.page.locator(sign).first).to_be_visible()
        lab.until("currentVerdict()")
        lab.settle()
        return lab.state(MOMENT), lab.page.locator(".panels").inner_text()

    set_up(lab)
    moment, link = seen(lab), lab.copy_link()
    assert link.endswith(f"#scene=li-hang&{ending}&v=3")
    assert seen(open_lab(link)) == moment
    lab.press("Zoom out")
    assert seen(open_lab(lab.copy_link())) == moment
    lab.press("Zoom in", "Learn")
    lab.until("state.page === 'learn'")
    lab.press("Playground")
    assert seen(lab) == moment
    lab.reload()
    assert seen(lab) == moment


def test_a_link_to_a_question_keeps_the_answer_back(open_lab):
    lab = open_lab("#scene=li-hang&step=3&beat=1&mode=predict")
    card = lab.page.locator(".act")
    expect(card.get_by_role("textbox")).to_have_count(3)
    expect(card.locator(".new")).to_have_count(0)
    for field, weight in zip(card.get_by_role("textbox").all(), ["-1", "1", "1"], strict=True):
        field.fill(weight)
    lab.press("Check")
    expect(card.locator("strong.pocket")).to_be_visible()
    lab.page.evaluate("location.hash = 'scene=xor&step=1'")
    lab.until("state.scene.name === 'xor' && state.mode === 'watch'")


def test_a_presentation_keeps_its_beat_and_next_finishes_that_update(open_lab):
    lab = open_lab("?present#scene=li-hang&step=2")
    lab.press("Next", "Next")
    lab.reload()
    assert lab.state("[state.step, state.progress, state.goal]") == [3, 0.58, 0.58]
    lab.press("Leave the presentation", "Next")
    assert lab.state("[state.step, state.goal]") == [3, 1]


def test_slides_open_at_their_beat_and_their_visit(open_lab):
    lab = open_lab("#scene=li-hang&step=2")
    ask_to_predict(lab)
    add(lab, "Where will w go?")
    lab.press("Watch")
    walk_to_a_visit(lab)
    add(lab, "No update")
    lab.press("Last")
    open_list(lab)
    lab.press("Play the slides")
    expect(lab.page.locator("#slide-count")).to_have_text("1 / 2")
    assert lab.state(MOMENT) == ASKED
    assert walk(lab, "PageDown", 3) == [(1, 3), (1, 3), (2, 2)]
    expect(lab.page.locator(".visits [aria-current].muted")).to_be_visible()
    lab.page.get_by_label("Beat by beat").uncheck()
    walk(lab, "PageUp", 2)
    assert lab.state(MOMENT) == ASKED
    walk(lab, "PageDown", 1)
    assert lab.state("[state.step, state.goal]") == [3, 1]


def test_a_slide_of_version_1_keeps_its_page_of_the_proof(open_lab):
    lab = open_lab(fragment(deck({"proof": "cosine", "moment": {"tab": "proof", "step": 3}})))
    expect(lab.page.locator("#proof-panel[data-step=cosine]")).to_be_visible()


def test_a_new_slide_asks_the_browser_to_keep_it_and_offers_the_file(lab):
    lab.page.evaluate("() => { navigator.storage.persist = async () => (window.wasAsked = true); }")
    open_list(lab, "Add to my slides")
    expect(lab.page.locator("#slides-outcome")).to_contain_text("Save as a file")
    assert lab.page.evaluate("window.wasAsked")
    assert json.loads(lab.download(lab.button("Save as a file")))["version"] == 2


def offered(lab):
    lab.press("Share")
    names = lab.page.locator("#menu").get_by_role("button").all_inner_texts()
    lab.page.keyboard.press("Escape")
    return names


def test_a_moment_that_cannot_be_kept_is_not_offered(lab):
    add(lab, "")
    lab.press("Experiments")
    assert offered(lab)[:2] == ["My slides", "Save the scene"]
    open_list(lab)
    expect(lab.button("Remove")).to_be_visible()
    expect(lab.button("Replace its moment")).to_be_hidden()
    lab.page.evaluate("location.hash = 'practice=1234'")
    expect(lab.page.locator("#practice")).to_be_visible()
    assert offered(lab) == ["Copy link", "Plot as PNG", "Plot as SVG"]


@pytest.mark.parametrize("screen", [1, 3])
def test_a_lessons_picture_has_the_axis_names_on_screen(open_lab, screen):
    lab = open_lab(f"#learn={screen}")
    expect(lab.page.locator("#lesson")).to_be_visible()
    lab.settle()
    names = [name for name in lab.page.locator("#axis-across, #axis-up").all_text_contents() if name]
    assert len(names) == (2 if screen == 1 else 0)
    assert re.findall(r">([^<>]+ →|↑ [^<>]+)<", lab.export("Plot as SVG").decode()) == names


def test_a_link_opens_with_the_punctuation_of_its_sentence(open_lab, url):
    lab = open_lab("#learn=3).")
    expect(lab.page.locator("#lesson .onward")).to_contain_text("3 / ")
    for link, condition in [
        ("#scene=xor&step=2.", "state.scene.name === 'xor' && state.step === 2"),
        ("#scene=ring）。", "state.scene.name === 'ring'"),
        (as_fragment(SMALL) + "]", "state.scene.y.length === 1"),
        ("#scene=and&start=1,0,0.5,", "state.scene.settings.start?.[2] === 0.5"),
        (fragment(deck({})) + "》", "state.page === 'slides'"),
        ("#practice”", "state.page === 'practice'"),
    ]:
        lab.page.goto(url + link)
        lab.until(condition)


def test_version_3_and_slides_2_open_for_good(open_lab):
    for name in ["version-3.link", "version-3.short.link", "slides-2.link"]:
        lab = open_lab((FIXTURES / name).read_text().strip())
        lab.until("state.isStarted")
        assert lab.state(f"[{MOMENT}, state.scene.settings.max_updates]") == [ASKED, None]
    for name, page in [("version-3.json", "playground"), ("slides-2.json", "slides")]:
        lab = open_lab()
        lab.choose_file((FIXTURES / name).read_bytes())
        lab.until(f"state.scene.name === 'li-hang' && state.page === '{page}'")
        assert lab.state(MOMENT) == ASKED


def test_a_link_past_the_beginning_of_a_long_run_keeps_its_step(lab, open_lab):
    link = as_fragment(SMALL | {"version": 3, "x": [[20], [21]], "y": [-1, 1], "step": 1500})
    assert open_lab(link).position() == (1500, 1685)
    lab.call("app/service.js", HOLD_THE_WHOLE)
    lab.page.evaluate("(link) => { location.hash = link; }", link)
    lab.until("state.run?.is_partial")
    assert lab.call("app/saved-scene.js", "({ savedScene }) => savedScene().step") == 1500
