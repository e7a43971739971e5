"""The learner chooses the corrections, predicts them, and follows the pseudocode."""

import json
import re

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from perceptron.data.scenes import SCENES

from .. import plain

PHONE = {"size": (390, 844), "has_touch": True}


def enter(lab, mode):
    lab.page.locator(f"[data-mode={mode}]").click()
    expect(lab.page.locator(f"[data-mode={mode}]")).to_have_attribute("aria-pressed", "true")
    lab.settle()
    return lab.page.locator(".act")


def by_hand(lab, **settings):
    scene = lab.state("state.scene")
    return plain.train(scene["x"], scene["y"], **scene["settings"] | settings)


def picks(lab):
    lab.until("state.progress === 1 && state.run.scene === state.scene")
    lab.frames()
    return lab.state("state.scene.settings.first_picks")


def answer(lab, numbers):
    for field, number in zip(lab.page.locator(".act input").all(), numbers, strict=True):
        field.fill(repr(float(number)))
    field.press("Enter")
    lab.settle()


@pytest.mark.site
def test_choosing_branches_undoes_and_links(open_lab):
    lab = open_lab(reduced_motion="reduce")
    x = lab.state("state.scene.x")
    saved = json.loads(lab.export("Save the scene"))
    assert saved["settings"]["first_picks"] is None
    card = enter(lab, "choose")
    expect(card).to_contain_text("any will do")
    lab.page.mouse.dblclick(*lab.pixel(*x[3]))
    assert (picks(lab), lab.position()[0]) == ([3], 1)

    lab.click(0.85, -0.1)
    expect(card).to_contain_text("0.5 × 0.85 + (−0.18) × (−0.1) = 0.443, which is positive")
    lab.click(-0.9, -0.95)
    expect(card).to_contain_text("no point at that spot")
    assert (picks(lab), lab.state("state.scene.x")) == ([3], x)

    one, other = by_hand(lab, max_updates=1).wrong[-2:]
    lab.click(*x[one])
    assert picks(lab) == [3, one]
    lab.press("Undo")
    assert (picks(lab), lab.position()[0]) == ([3], 1)
    lab.press("Redo")
    lab.page.locator("#previous").click()
    lab.settle()
    lab.click(*x[other])
    assert picks(lab) == [3, other]
    lab.press("Pocket")
    assert lab.state("state.run.states.slice(1).map(({ pick }) => pick)") == by_hand(lab).picks
    assert by_hand(lab).picks[:2] == [3, other]
    assert json.loads(lab.export("Save the scene"))["settings"]["first_picks"]

    links = [lab.copy_link()]
    lab.press("Zoom out")
    links.append(lab.copy_link())
    assert [f"first_picks=3,{other}" in links[0], "#z=" in links[1]] == [True, True]
    for link in links:
        friend = open_lab("#" + link.partition("#")[2])
        assert picks(friend) == [3, other]
    friend.press(f"Remove “Begins with points 4, {other + 1}”")
    assert picks(friend) is None

    lab.press("Flip")
    lab.click(*np.divide(x[0], 1.5))
    assert (picks(lab), lab.page.locator(".act").count()) == (None, 0)


def test_choosing_by_keyboard_after_an_edit_and_the_pseudocode(open_lab):
    lab = open_lab(reduced_motion="reduce")
    lab.page.get_by_text("The rule as pseudocode").click()
    lines, lit = lab.page.locator(".pseudocode li"), lab.page.locator(".pseudocode [aria-current]")
    expect(lines).to_have_count(5)
    expect(lit).to_have_text("start with w = 0")
    lab.page.locator("#next").click()
    expect(lit).to_have_text("while some point is wrong:")
    lab.click(0.1, 0.2)  # the weights on screen become the start

    enter(lab, "choose")
    row = by_hand(lab, start=lab.state("state.scene.carried"), max_updates=0).wrong[0]
    lab.plot.press("Enter")
    while lab.state("state.pointed") != row:
        lab.plot.press("n")
    lab.plot.press("Enter")
    assert picks(lab) == [row]
    lab.press("Restart from w = 0")
    assert (picks(lab), lab.state("state.failure")) == (None, None)

    enter(lab, "predict")
    expect(lit).to_contain_text("pick a wrong point")
    lab.press("Pocket")
    expect(lines).to_have_count(6)
    lab.page.locator("#last").click()
    expect(lit).to_contain_text("answer with the pocket's copy")


def test_predicting_hides_the_answer_and_names_slips(open_lab):
    lab = open_lab("#scene=" + next(iter(SCENES)) + "&step=1", reduced_motion="reduce")
    card, weights = enter(lab, "predict"), np.array(by_hand(lab).weights, dtype=float)
    hidden = f"{weights[2][1]:g}".replace("-", "−")
    expect(lab.tab("Proof")).to_contain_text("≤")  # it loads on first use
    for tab in ["Proof", "Weights", "History", "Points", "Step"]:
        lab.tab(tab)
        assert hidden not in re.findall(r"−?[\d.]*\d", lab.page.locator("body").inner_text()), tab
    assert len(lab.painted("new")) == 0
    lab.press("Check")
    expect(card).to_contain_text("Put a number in every box")

    scale = np.abs(lab.painted("old")[:, 1]).max() / abs(weights[1][2])
    lab.drag((0, 0), weights[2][1:] * scale + 0.02)
    lab.button("Check").dblclick()
    expect(card).to_contain_text("close enough")
    expect(card.locator(".new")).to_contain_text(hidden)
    assert len(lab.painted("guess-tip")) == 1

    lab.set("x0", "1")
    lab.set("rate", "0.5")
    weights = np.array(by_hand(lab).weights, dtype=float)
    slips = {
        "Exactly right": lambda old, new: new,
        "the opposite way": lambda old, new: 2 * old - new,
        "left out the rate": lambda old, new: 2 * new - old,
        "Only the bias": lambda old, new: [old[0], *new[1:]],
        "Not quite": lambda old, new: old,
    }
    for t, (words, guess) in enumerate(slips.items()):
        lab.press("Predict the next update")
        answer(lab, guess(weights[t], weights[t + 1]))
        expect(card).to_contain_text(words)

    lab.set("transform", "quadratic")
    lab.page.locator("#next").click()
    lab.settle()
    answer(lab, by_hand(lab).weights[1])
    expect(card).to_contain_text("Exactly right")
    lab.press("Predict the next update")
    enter(lab, "watch")
    assert lab.position()[0] == 1


@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("zh", "dark")])
def test_a_finger_acts_next_to_the_plot(open_lab, language, theme):
    lab = open_lab(f"?lang={language}", color_scheme=theme, bypass_csp=True, **PHONE)
    page = lab.page

    def check(*selectors):
        for selector in selectors:
            expect(page.locator(selector)).to_be_in_viewport(ratio=1)
        assert Axe().run(page).response["violations"] == []

    check("#sentence a[href='#learn']", "#modes", "#play")
    enter(lab, "choose")
    page.touchscreen.tap(*lab.pixel(0.5, -0.18))
    assert picks(lab) == [3]
    check(".act")
    enter(lab, "predict")
    page.touchscreen.tap(*lab.pixel(0.3, 0.5))
    expect(page.locator(".act input").first).not_to_have_value("")
    check("#plot", ".act .primary")
    page.locator(".act .primary").tap()
    lab.until("state.progress === 1")
    check("#plot", ".act .new")
