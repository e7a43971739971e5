"""The kernel perceptron on the page, and its chapter of the lesson."""

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import train
from perceptron.data.scenes import NEW_POINTS_OF, SCENES

MOONS, NEW = SCENES["moons"](), NEW_POINTS_OF["moons"]()

MISTAKES_ON_THE_PAGE = """async ({ learner }) => {
  const { run, scene } = (await import("./static/js/app/store.js")).state;
  return run.states.map((step) => scene.y.filter((_, n) => learner.isWrong(scene, step, n)).length);
}"""


@pytest.mark.parametrize(
    "link",
    ["scene=xor&learner=kernel&x0=0&zero=negative", "scene=clouds&learner=kernel&max_updates=3000&degree=3"],
)
def test_the_page_counts_the_same_mistakes_as_the_server_at_every_step(open_lab, link):
    lab = open_lab(f"#{link}")
    counted = lab.call("learners/kernel/index.js", MISTAKES_ON_THE_PAGE)
    assert counted == lab.state("state.run.states.map((step) => step.mistakes)")


def test_a_slide_to_narrow_bumps_redraws_costs_new_points_and_is_one_edit(open_lab):
    lab = open_lab("#scene=moons")
    lab.page.get_by_label("New points").check()
    box = lab.page.get_by_role("slider", name="Bump width").bounding_box()
    lab.page.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + box["height"] / 2)
    lab.page.mouse.down()
    lab.page.mouse.move(box["x"], box["y"] + box["height"] / 2, steps=8)
    lab.page.mouse.up()
    lab.until("state.scene.settings.gamma > 260")
    lab.settle()
    run = train(
        MOONS["x"], MOONS["y"], **MOONS["settings"] | {"gamma": lab.state("state.scene.settings.gamma")}
    )
    assert lab.position() == (run.updates, run.updates)
    assert lab.painted("names").shape[0] == np.count_nonzero(run.answer)
    wrong = (run.predict(NEW["x"]) != NEW["y"]).sum()
    expect(lab.page.locator("#plot-notes")).to_contain_text(f"It gets {wrong} wrong")
    lab.press("Undo")
    assert lab.state("[state.scene.settings.gamma, state.step]") == [10, 0]


def test_the_verdict_leads_to_a_kernel_whose_boundary_has_a_score_of_zero(open_lab):
    lab = open_lab("#scene=ring")
    lab.press("Try a kernel", "Last")
    expect(lab.verdict).to_contain_text("this kernel's curves")
    expect(lab.verdict).not_to_contain_text("Not separable")
    ring, gamma = SCENES["ring"](), lab.state("state.scene.settings.gamma")
    run = train(ring["x"], ring["y"], learner="kernel", kernel="gaussian", gamma=gamma, x0=0)
    edge = lab.painted("boundary")
    assert len(edge) > 50
    assert np.abs(run.scores(edge[~np.isnan(edge[:, 0])])).max() < 0.01


def test_another_learner_brings_its_own_defaults_and_takes_them_away(lab):
    lab.page.locator("#all-settings > summary").click()
    menu = lab.page.get_by_role("combobox", name="Learner")
    for name, expected in [("adaline", [0.01, 50]), ("kernel", [1, None])]:
        menu.select_option(name)
        lab.settle()
        assert lab.state("[state.scene.settings.rate, state.scene.settings.epochs]") == expected
    lab.press("Undo", "Undo")
    expect(menu).to_have_value("perceptron")


def test_bumps_by_hand_split_the_ring_and_narrow_ones_overfit(open_lab):
    lab = open_lab("#learn=38")
    status = lab.page.locator("#lesson-status")
    lab.click(*lab.state("state.scene.x[0]"))
    while len(ringed := lab.painted("wrong")):
        lab.click(*ringed[0])
    expect(status).to_contain_text("Every point is right")
    lab.page.evaluate("location.hash = 'learn=40'")
    expect(status).to_contain_text("Large points wrong: 4")
    lab.page.get_by_role("slider", name="Bump width").press("Home")
    expect(lab.page.locator("#lesson")).to_contain_text("overfitting")
