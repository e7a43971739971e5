"""More than two classes on the page."""

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import train

FLOWERS = "".join(f"{n % 3},{n}.5,{n % 4},{kind}\n" for n, kind in enumerate(["rose", "iris", "lily"] * 4))

# The page's weights at the end, and at each step its count of mistakes less the engine's.
REPLAY = """async ({ readRun, learnerOf }, parts) => {
  const { newScene, runRequest } = await import("./static/js/app/scene.js");
  const { ask } = await import("./static/js/app/service.js");
  const scene = newScene(parts);
  const reply = await ask("run", runRequest(scene));
  const { states } = await readRun(scene, { ...reply, states: reply.states.map(({ w, ...facts }) => facts) });
  const wrong = (step) => scene.y.filter((_, n) => learnerOf(scene).isWrong(scene, step, n)).length;
  return [states.at(-1).w, states.toReversed().map((step) => wrong(step) - step.mistakes)];
}"""


def test_a_third_class_is_placed_learnt_linked_and_taken_back(lab, open_lab):
    lab.place(plus=[(0, 0.7)], minus=[(-0.7, -0.4)])
    lab.page.locator("#all-settings summary").first.click()
    lab.page.get_by_label("Learner", exact=True).select_option("multiclass")
    lab.press("Add points of a new class, △")
    lab.click(0.7, -0.4)
    lab.page.get_by_label("Start of △").fill("1, 0, -2")
    lab.page.keyboard.press("Enter")
    lab.settle()
    lab.press("Last")
    run = train(lab.state("state.scene.x"), [1, 0, 2], start=[[0, 0, 0], [0, 0, 0], [1, 0, -2]])
    assert lab.state("state.run.answer") == run.answer.tolist()
    expect(lab.tab("Proof").get_by_text("From this start, the same proof allows")).to_be_visible()
    lab.tab("Step")

    linked = open_lab(lab.copy_link())
    linked.until("state.run?.scene.y.length === 3")
    assert linked.state("state.run.answer") == run.answer.tolist()
    lab.press("Undo", "Undo", "Undo")
    assert lab.state("state.scene.y") == [1, -1]
    expect(lab.button("○ +1")).to_have_attribute("aria-pressed", "true")


def test_dragging_one_arrow_starts_from_there_and_leaves_the_others(open_lab):
    lab = open_lab("#scene=three-classes&step=3&v=3")
    before = np.reshape(lab.state("state.run.states[3].w"), (3, 3))
    lab.drag(lab.painted("handle-0")[0], (-0.9, 0.8), release=False)
    assert lab.painted("handle-0")[0] == pytest.approx([-0.9, 0.8], abs=0.02)
    lab.page.mouse.up()
    lab.settle()
    after = np.reshape(lab.state("state.run.states[0].w"), (3, 3))
    assert (after != before).tolist() == [[False, True, True], [False] * 3, [False] * 3]
    lab.press("Undo")
    assert lab.state("[state.scene.settings.start, state.step]") == [None, 3]


@pytest.mark.parametrize(
    ("tie", "lower"), [("first", "predicted"), ("last", "rivals"), ("mistake", "others")]
)
def test_rebuilt_weights_and_rings_agree_with_the_engine_through_ties(lab, tie, lower):
    random = np.random.default_rng(1)
    x, y = (random.integers(-3, 4, (20, 2)) / 10).tolist(), [0, 1, 2, 3] * 5
    settings = {"tie": tie, "lower": lower, "rate": 0.1, "max_updates": 200}
    w, differences = lab.call("app/learner.js", REPLAY, {"x": x, "y": y, "settings": settings})
    assert w == pytest.approx(train(x, y, **settings).answer.ravel())
    assert differences == [0] * 201


def test_a_file_opens_whole_and_a_pair_is_one_choice_away(lab):
    lab.open_file(FLOWERS)
    assert lab.state("[state.scene.y.length, state.scene.source.classes]") == [12, ["iris", "lily", "rose"]]
    lab.choose_file(FLOWERS)
    lab.page.locator("#preview-kept").select_option(label="Only iris and rose")
    lab.use_points()
    assert lab.state("state.scene.y") == [1, -1] * 4


def test_an_experiment_on_three_classes_keeps_to_its_bound_and_outlasts_a_reload(open_lab):
    lab = open_lab("#scene=three-classes&order=random")
    lab.button("Experiments").click()
    lab.page.locator("#experiment-runs").fill("8")
    lab.button("Run").click()
    expect(lab.page.locator("#results")).to_contain_text("8 runs")
    expect(lab.button("Run")).to_be_enabled()
    assert len(lab.download(lab.page.locator("#results button").first).splitlines()) == 9
    lab.page.reload()
    expect(lab.page.locator("#results")).to_contain_text("8 runs")
    assert max(lab.experiments("experiments[0].runs.updates")) <= lab.experiments("experiments[0].bound")


def test_the_lesson_moves_the_two_arrows_that_the_student_names(open_lab):
    lab = open_lab("#learn=27")
    status = lab.page.locator("#lesson-status")
    lab.click(-0.3, -0.7)
    for shape, reply in [("○", "this point is ✕"), ("✕", "subtracted?"), ("△", "two arrows moved")]:
        lab.button(f"{shape}'s arrow").press("Enter")
        expect(status).to_contain_text(reply)
    assert lab.state("state.run.answer") == [[0, -0.9, -0.3], [0, 0.5, 0.35], [0, 0.3, 0.2]]
