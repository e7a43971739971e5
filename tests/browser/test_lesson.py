"""The lesson, done as a learner does it."""

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .test_derivations import walk_the_proof

SCREENS = 24


class Learner:
    def __init__(self, lab):
        self.lab, self.page = lab, lab.page
        self.column, self.status = self.page.locator("#lesson"), self.page.locator("#lesson-status")

    def is_told(self, words, tone=""):
        expect(self.status).to_contain_text(words)
        expect(self.status).to_have_attribute("data-tone", tone)

    def reads(self, words):
        expect(self.column).to_contain_text(words)

    def goes_on_to(self, title):
        self.lab.press("Next")
        expect(self.column.locator("h2")).to_contain_text(title)

    def picks(self, x, y, half=1.1):
        self.lab.click(x * 1.1 / half, y * 1.1 / half)
        self.lab.until("state.progress === 1")
        self.lab.frames()

    def seeks(self, step):
        self.page.locator("#scrubber").fill(str(step))
        self.lab.settle()

    def types(self, first, second):
        self.page.get_by_label("First weight").fill(first)
        self.page.get_by_label("Second weight").fill(second)
        self.lab.press("Check")

    def corrects_until_done(self, which):
        while len(ringed := self.lab.painted("rings")):
            self.picks(*ringed[which])


def learn_the_rule(me, lab):
    lab.press("✕ They will not")
    me.is_told("3 of the 3 nearest points are ○. Try again", "wrong")
    assert len(lab.painted("boundary")) == 0
    lab.press("○ They will")
    me.reads("every ○ on one side")
    assert len(lab.painted("boundary")) == 2

    me.goes_on_to("One arrow")
    me.is_told("5 of 16 are on the wrong side")
    lab.drag((0.6, 0.1), (0.3, 0.5))
    me.is_told("No point is ringed", "right")
    me.reads("(0.3, 0.5)")

    me.goes_on_to("dot product")
    me.picks(-0.61, 0.47)
    me.reads("0.6 × (−0.61) + 0.1 × 0.47 = −0.319")
    me.picks(0.8, 0.68)
    me.is_told("A positive score is the ○ side", "right")
    lab.drag((0.8, 0.68), (0.9, 0.5))
    me.reads("0.6 × 0.9 + 0.1 × 0.5 = 0.59")

    me.goes_on_to("One test")
    me.picks(0.41, -0.4)
    me.reads("(−1) × 0.206 = −0.206")
    me.picks(-0.73, -0.57)
    me.is_told("a mistake exactly when", "right")

    me.goes_on_to("Add it, or subtract it?")
    me.picks(0.8, 0.68)
    me.is_told("it is right already", "wrong")
    me.picks(0.41, -0.4)
    lab.press("Add it")
    me.is_told("closer to this ✕, from 57° to 25°", "wrong")
    lab.press("Subtract it")
    me.is_told("away from the ✕: the angle between them goes from 57° to 130°", "right")

    me.goes_on_to("by hand")
    for typed, words in [
        (("", "1"), "a number in each box"),
        (("one", "1"), "not a usable number"),
        (("−0.74", "1.15"), "it must be subtracted"),
        (("0.94", "0.4"), "The second is 0.8 − 0.35, which is not 0.4"),
    ]:
        me.types(*typed)
        me.is_told(words, "wrong")
    me.types("0.94", ".45")
    me.is_told("Right", "right")

    me.goes_on_to("helps its point")
    me.picks(0.8, 0.68, half=1.4)
    me.is_told("from −0.076 to 1.0264, so it is right now")
    lab.press("Start again")
    me.picks(-0.24, 0.51, half=1.4)
    me.reads("−0.477 + 0.3177 = −0.1593")

    me.goes_on_to("Your turn")
    me.picks(-0.24, 0.51)
    me.reads("the first update makes")
    me.picks(0.32, 0.72)
    me.is_told("it is right already", "wrong")
    me.picks(-0.84, 0.35)
    me.reads("broke 4 points")
    me.corrects_until_done(0)
    me.is_told("No point is wrong", "right")
    lab.press("Start again")
    me.picks(0.32, 0.72)
    me.corrects_until_done(-1)
    me.reads("Another order gives other weights")

    me.goes_on_to("Let it run")
    lab.press("Play", "Pause")
    me.seeks(7)
    me.is_told("after 7 updates", "right")


def learn_bias_and_pocket(me, lab):
    me.goes_on_to("centre is in the way")
    lab.drag((0.3, -0.5), (0.5, 0.5))
    me.reads("It cannot be done")

    me.goes_on_to("Let the line slide")
    lab.page.get_by_label("Add to every score").fill("-1")
    me.is_told("5 of 10")
    lab.page.get_by_label("Add to every score").fill("-0.46")
    me.is_told("No point is ringed", "right")
    assert lab.painted("boundary") @ [0.5, 0.5] == pytest.approx(0.46)

    me.goes_on_to("one more weight")
    me.seeks(1)
    me.reads("the bias goes from 0 to 1")
    me.seeks(lab.position()[1])
    me.reads("The rule is unchanged")

    me.goes_on_to("One bad label")
    lab.button("Flip it").dblclick()
    me.reads("PLA never stops")
    lab.page.keyboard.press("Control+z")
    expect(me.column).not_to_contain_text("PLA never stops")
    lab.click(0.3, 0.35)
    me.reads("PLA never stops")
    me.seeks(100)
    me.reads("We cut it off after 100 updates")
    lab.drag((0.3, 0.35), (-0.5, -0.8))
    me.is_told("one line does get every point right", "wrong")
    lab.press("Undo")
    me.reads("PLA never stops")

    me.goes_on_to("Keep the best line")
    for step, words, tone in [(3, "Kept, with 3", "right"), (4, "Swap only for fewer", "wrong")]:
        me.seeks(step)
        lab.press("Keep this line")
        me.is_told(words, tone)
    me.seeks(12)
    me.is_told("got only 2 wrong", "wrong")
    me.seeks(8)
    lab.press("Keep this line")
    me.seeks(12)
    me.is_told("You hold the best line", "right")
    mine = lab.painted("pocket")

    me.goes_on_to("Pocket does it")
    me.seeks(12)
    me.reads("The dotted line gets only 1 wrong")
    assert lab.painted("pocket") == pytest.approx(mine)


def test_the_whole_lesson_with_right_and_wrong_answers(lab):
    lab.page.get_by_role("link", name="lesson").first.click()
    me = Learner(lab)
    me.reads("Approve, or not?")
    learn_the_rule(me, lab)
    me.goes_on_to("Suppose that some line is right")
    walk_the_proof(lab)
    learn_bias_and_pocket(me, lab)
    me.goes_on_to("That is the perceptron")
    assert lab.page.url.endswith(f"#learn={SCREENS}")
    lab.press("XOR")
    expect(lab.verdict).to_contain_text("Not separable")


@pytest.mark.site
def test_the_lesson_has_links_remembers_its_place_and_leaves_the_learners_scene_alone(open_lab):
    lab = open_lab("#scene=li-hang&step=3&tab=history")
    page, me = lab.page, Learner(lab)
    lab.click(0.5, -0.5)
    own = "[state.scene, state.step, state.view, state.tab]"
    before = lab.state(own)
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(({ name }) => /chapters/.test(name))"
    )

    lab.press("Learn")
    me.reads("Approve, or not?")
    me.goes_on_to("One arrow")
    lab.drag((0.5, -0.18), (-0.6, -0.8))
    me.is_told("no line of this kind", "wrong")
    for _ in range(3):  # Undo stays inside the lesson
        page.keyboard.press("Control+z")
    me.is_told("5 of 16")
    page.go_back()
    me.reads("Approve, or not?")
    page.go_forward()
    me.reads("One arrow")
    assert lab.copy_link().endswith("/#learn=2")
    lab.press("Close", "Playground")
    assert (lab.state(own), lab.button("Undo").is_enabled(), "#" in page.url) == (before, True, False)

    lab.press("Learn")
    me.reads("One arrow")
    lab.reload()
    me.reads("One arrow")
    lab.press("Open in the Playground")
    assert lab.state("state.scene.settings.start") == [0, 0.6, 0.1]
    assert lab.position()[1] > 0
    lab.press("Undo")
    assert lab.state(own) == before

    later = open_lab(context=page.context)
    assert later.state("state.page") == "playground"
    later.page.evaluate("location.hash = 'learn'")
    Learner(later).reads("One arrow")
    later.page.evaluate("location.hash = 'learn=99'")
    expect(later.notice).to_contain_text("no screen “99”")


def test_the_lesson_can_be_done_by_keyboard(open_lab):
    lab = open_lab("#learn=2", reduced_motion="reduce")
    me, keys = Learner(lab), lab.page.keyboard
    lab.button("What next").focus()
    for key in ["Tab", "w", *["ArrowLeft"] * 3, *["ArrowUp"] * 4, "Enter"]:
        keys.press(key)
    me.is_told("No point is ringed", "right")
    lab.button("One correction").press("Enter")
    expect(me.column.locator("h2")).to_be_focused()
    lab.settle()
    for key in ["Shift+Tab", "n", "Enter"]:
        keys.press(key)
    lab.button("Add it").press("Enter")
    me.is_told("Adding pulls", "right")


@pytest.mark.parametrize(
    ("language", "theme", "size"), [("en", "light", (1366, 768)), ("zh", "dark", (390, 844))]
)
def test_every_screen_fits_and_axe_finds_nothing(open_lab, language, theme, size):
    is_phone = size[0] < 500
    lab = open_lab(f"?lang={language}#learn=1", size, color_scheme=theme, has_touch=is_phone, bypass_csp=True)
    found = {}
    for number in range(1, SCREENS + 1):
        lab.until("currentVerdict()")
        if lab.plot.is_visible():
            (lab.page.touchscreen.tap if is_phone else lab.page.mouse.click)(*lab.pixel(-0.24, 0.51))
            lab.settle()
        assert number != 3 or "−0.093" in lab.page.locator("#lesson").inner_text()
        extent = lab.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert np.less_equal(extent, (size[0], np.inf if is_phone else size[1])).all(), number
        for violation in Axe().run(lab.page).response["violations"]:
            found[number, violation["id"]] = [node["html"] for node in violation["nodes"]][:2]
        if number < SCREENS:
            lab.page.locator(".onward .primary").click()
    assert found == {}
