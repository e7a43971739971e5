"""A teacher's own slides: keeping them, handing them out and playing them."""

import base64
import json
import zlib
from pathlib import Path

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .test_classroom import EXTENT, embed

FIXTURES = Path(__file__).with_name("released")
KEY = "perceptron-lab.slides"
OWN = "[state.scene, state.step, state.view, state.show, state.tab, state.past.length, state.presenting]"
MARKUP = '<img src=x onerror="alert(1)"> **{n}** *w*_f [new|this] &amp; ○'
CHINESE = "感知机每犯一次错，就把权重向量朝正确的方向推一步。" * 16
LI_HANG = {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}


def deck(*slides, **fields):
    slides = [{"points": 0, **slide} for slide in slides]
    whole = {"format": "perceptron-lab-slides", "version": 1, "points": [LI_HANG], "slides": slides}
    return json.dumps(whole | fields)


def fragment(text):
    return "#slides=" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def open_list(lab, item="My slides"):
    lab.press("Share", item)
    expect(lab.page.locator("#my-slides")).to_be_visible()


def add(lab, caption):
    open_list(lab, "Add to my slides")
    expect(lab.page.locator("#my-slides textarea").last).to_be_focused()
    lab.page.keyboard.insert_text(caption)
    lab.page.keyboard.press("Escape")


def captions(lab):
    lab.frames()
    return lab.page.locator("#my-slides textarea").evaluate_all("all => all.map((one) => one.value)")


def walk(lab, key, presses):
    """The slide and the step after each press."""
    places = []
    for _ in range(presses):
        lab.page.keyboard.press(key)
        lab.settle()
        places.append((int(lab.page.locator("#slide-count").inner_text().split()[0]), lab.position()[0]))
    return places


def test_slides_are_kept_edited_played_and_handed_out(open_lab):
    lab = open_lab("#scene=li-hang&step=2", permissions=["clipboard-read", "clipboard-write"])
    page = lab.page
    add(lab, MARKUP)
    lab.press("Next")
    lab.tab("Proof")
    page.locator("#proof-pages button").nth(1).click()
    add(lab, "proof")
    lab.scene("xor")
    lab.tab("Step")
    add(lab, "")
    lab.reload()
    open_list(lab)
    rows = page.locator("#my-slides li")
    page.evaluate("navigator.clipboard.writeText('1 2 xor')")
    rows.nth(2).get_by_role("textbox").press("Control+v")
    lab.button("Move slide 3 earlier").focus()
    for _ in range(3):  # the focus goes with the slide, and one press too many does nothing
        page.keyboard.press("Enter")
        lab.frames()
    assert captions(lab) == ["1 2 xor", MARKUP, "proof"]
    rows.first.get_by_role("button", name="Remove").dblclick()
    assert captions(lab) == [MARKUP, "proof"]
    rows.first.get_by_role("button", name="Replace").click()
    expect(rows.first).to_contain_text("4 points")
    for _ in range(2):
        page.locator("#my-slides").get_by_role("button", name="Undo").click()
    assert captions(lab) == ["1 2 xor", MARKUP, "proof"]
    rows.nth(1).get_by_role("combobox").select_option("1")

    rows.nth(2).get_by_role("button", name="Open in the Playground").click()
    expect(lab.step).to_have_text("3 / 7")
    lab.press("Next")
    open_list(lab)
    rows.nth(2).get_by_role("button", name="Replace").click()
    file = lab.download(lab.button("Save as a file"))
    assert [slide["points"] for slide in json.loads(file)["slides"]] == [0, 1, 1]
    lab.press("Copy their link")
    link = page.get_by_label("Link to these slides").input_value()

    page.keyboard.press("Escape")
    page.locator("#proof-pages button").nth(2).click()
    open_list(lab)
    own = lab.state(OWN)
    lab.press("Play the slides")
    expect(page.locator("#slide-count")).to_have_text("1 / 3")
    assert walk(lab, "PageDown", 1) == [(2, 2)]
    assert page.locator("#slide-caption").evaluate("p => [p.textContent, p.children.length]") == [MARKUP, 0]
    assert walk(lab, "PageDown", 5) == [(2, 3), (2, 3), (2, 3), (3, 4), (3, 4)]
    expect(page.locator("#proof-panel[data-step=shadow]")).to_be_visible()
    assert walk(lab, "ArrowLeft", 6) == [(2, 3), (2, 3), (2, 3), (2, 2), (1, 0), (1, 0)]
    page.keyboard.press("Escape")
    lab.settle()
    assert lab.state(OWN) == own
    expect(page.locator("#proof-panel[data-step=length]")).to_be_visible()

    reader = open_lab("#scene=ring&step=1")
    add(reader, "the reader's")
    own = reader.state(OWN)
    reader.page.goto(link)
    expect(reader.page.locator("#slide-caption")).to_have_text("1 2 xor")
    reader.page.go_back()
    expect(reader.page.locator("#slide")).to_have_count(0)
    reader.until("state.scene.name === 'ring'")
    reader.choose_file(file)
    expect(reader.page.locator("#slide-count")).to_have_text("1 / 3")
    reader.page.keyboard.press("End")
    reader.reload()
    expect(reader.page.locator("#slide-count")).to_have_text("3 / 3")
    reader.button("Keep a copy").dblclick()
    reader.press("Leave the presentation")
    assert reader.state(OWN)[:5] == own[:5]
    open_list(reader)
    assert captions(reader) == ["the reader's", "1 2 xor", MARKUP, "proof"]


def test_tabs_share_the_slides_and_a_failing_storage_loses_none(open_lab):
    one = open_lab()
    two = open_lab(context=one.page.context)
    for lab, caption in [(one, "a"), (two, "b"), (one, "c")]:
        add(lab, caption)
    one.page.close()
    open_list(two)
    assert captions(two) == ["a", "b", "c"]
    two.press("Close")

    page, warning = two.page, two.page.locator("#my-slides [role=alert]")
    page.evaluate("""() => {
      for (let size = 1 << 23, i = 0; size; i++)
        try { localStorage.setItem(`filler${i}`, "x".repeat(size)); } catch { size >>= 1; }
    }""")
    add(two, "d")
    open_list(two)
    expect(warning).to_contain_text("could not store")
    assert captions(two) == ["a", "b", "c", "d"]
    assert len(json.loads(two.download(two.button("Save as a file")))["slides"]) == 4
    page.evaluate(
        "Object.keys(localStorage).forEach((key) => /filler/.test(key) && delete localStorage[key])"
    )
    two.press("Move slide 4 earlier")
    expect(warning).to_be_hidden()
    stored = json.loads(page.evaluate("(key) => localStorage[key]", KEY))
    assert [slide["caption"] for slide in stored["slides"]] == ["a", "b", "d", "c"]
    two.press("Close")

    for text, kept_at in [("{cut", f"{KEY}.damaged"), (deck({}, version=3), KEY)]:
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        open_list(two)
        expect(warning).to_contain_text("newer" if kept_at == KEY else "damaged")
        two.press("Close")
        add(two, "e")
        assert page.evaluate("(key) => localStorage[key]", kept_at) == text


def test_faulty_slides_change_nothing_and_large_ones_go_by_file(open_lab):
    lab = open_lab("#scene=xor&step=2")
    page, own = lab.page, lab.state(OWN)
    for text, words in [
        (deck({})[:-9], "slides are damaged"),
        (deck({}, version=3), "format 3"),
        (deck(), "no slides"),
        (deck(*[{}] * 101), "more than 100"),
        (deck({}, {"points": 1}), "“points” of slide 2"),
        (deck({"proof": "none"}), "“proof” of slide 1"),
        (deck({"caption": "x" * 401}), "“caption” of slide 1"),
        (deck({"moment": {"tab": "none"}}), "“tab” of slide 1"),
        (deck({}, {"moment": {"settings": {"order": "none"}}}), "slide 2 could not be run"),
    ]:
        lab.choose_file(text, name="slides.json")
        expect(lab.notice).to_contain_text(words)
        lab.press("Close")
        page.evaluate("(hash) => { location.hash = hash; }", fragment(text))
        expect(lab.notice).to_contain_text(words)
        lab.press("Close")
    for hash, words in [(fragment(deck({}))[:-5], "damaged"), ("#slides=" + "A" * 32_001, "longer than")]:
        page.evaluate("(hash) => { location.hash = hash; }", hash)
        expect(lab.notice).to_contain_text(words)
    assert lab.state(OWN) == own

    x = np.random.default_rng(0).uniform(0.1, 1, (2000, 2)).tolist()
    large = deck({"caption": "large"}, points=[{"x": x, "y": [1] * len(x)}])
    page.evaluate(
        """(text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "slides.json"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        large,
    )
    expect(page.locator("#slide-caption")).to_have_text("large")
    lab.press("Keep a copy", "Leave the presentation")
    open_list(lab)
    lab.press("Copy their link")
    expect(page.locator("#slides-outcome")).to_contain_text("too large for a link")
    assert json.loads(lab.download(lab.button("Save as a file")))["points"][0]["x"] == x


@pytest.mark.site
def test_released_slides_open_and_play_in_a_course_page(open_lab, url):
    link = (FIXTURES / "slides-1.link").read_text().strip()
    lab = open_lab()
    lab.choose_file((FIXTURES / "slides-1.json").read_bytes())
    expect(lab.page.locator("#slide-caption")).to_have_text("Where will w go?")
    assert walk(lab, "ArrowRight", 5) == [(1, 3), (1, 3), (1, 3), (2, 7), (3, 1)]
    assert lab.state("state.scene.y.length") == 4

    (frame,) = embed(lab, url + link)
    expect(frame.locator("#slide-caption")).to_have_text("Where will w go?")
    frame.get_by_label("Beat by beat").uncheck()
    frame.get_by_role("button", name="Show the update").click()
    expect(frame.get_by_test_id("step")).to_have_text("3 / 7")
    lab.page.keyboard.press("PageDown")
    expect(frame.locator("#slide-caption")).to_have_text("为什么它会停下")
    expect(frame.locator("#proof-panel")).to_be_visible()
    assert frame.evaluate(EXTENT) == [1000, 560]


def test_the_lesson_offers_only_what_makes_sense_there(open_lab):
    lab = open_lab("#learn=1")
    lab.until("state.page === 'learn'")
    lab.press("Share")
    offered = lab.page.locator("#menu").get_by_role("button").all_inner_texts()
    assert offered == ["Copy link", "Plot as PNG", "Plot as SVG", "Add to my slides"]
    lab.press("Add to my slides")
    expect(lab.page.locator("#my-slides li")).to_have_count(1)
    points = lab.state("state.scene.x")
    lab.press("Play the slides")
    expect(lab.page.locator("#slide-count")).to_have_text("1 / 1")
    expect(lab.plot).to_be_visible()
    assert lab.state("state.scene.x") == points


@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("zh", "dark")])
def test_slides_suit_a_phone_and_axe_finds_no_violation(open_lab, language, theme):
    slides = deck({"caption": CHINESE, "updates": 1}, {"caption": "W" * 400, "moment": {"tab": "proof"}})
    options = {"has_touch": True, "is_mobile": True, "bypass_csp": True, "reduced_motion": "reduce"}
    lab = open_lab(f"?lang={language}{fragment(slides)}", size=(390, 844), color_scheme=theme, **options)
    page = lab.page

    def check(*parts):
        lab.settle()
        assert page.evaluate(EXTENT)[0] == 390
        for part in parts:
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert [(one["id"], one["nodes"][0]["html"]) for one in Axe().run(page).response["violations"]] == []

    for caption, taps in [(CHINESE, 4), ("W" * 400, 0)]:
        expect(page.locator("#slide-caption")).to_have_text(caption)
        check("#slide", "#plot", "#leave")
        for _ in range(taps):
            page.locator("#slide-forward").tap()
    for control in ["#slides-keep", "#leave", "#share", "[data-slides=list]"]:
        page.locator(control).tap()
    expect(page.locator("#my-slides li")).to_have_count(2)
    check("#my-slides")
    spilling = "all => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)"
    assert page.locator("#my-slides button").evaluate_all(spilling) == []
