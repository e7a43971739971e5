"""What can be added to the page without changing it: a transport, marks, a learner and a boolean setting."""

from pathlib import Path

import pytest
from flask import before_render_template
from playwright.sync_api import expect

from perceptron.web import pages

from .test_experiments import run

ANSWER_ALL = """({ setTransport }) => {
  window.asked = [];
  setTransport(async (route, body) => {
    asked.push([route, structuredClone(body).file instanceof Blob]); // as a worker would be sent it
    return { error: { message: `No ${route} here.` } };
  });
}"""

ADD_A_MARK = """async ({ addMarks }) => {
  const { state } = await import("./static/js/app/store.js");
  const { stroke } = await import("./static/js/plot/traces.js");
  const marks = () => ({ traces: [stroke("mine", [[0, 0], [state.speed, 1]], "ink", 1)], notes: ["Mine"] });
  addMarks({ marks });
}"""

# The server has no such setting, so its requests are sent on without it.
DROP_THE_SETTING = """async ({ setTransport }) => {
  const { overHttp } = await import("./static/js/app/service.js");
  setTransport((route, body, signal) => overHttp(route, body && { ...body, eager: undefined }, signal));
}"""

# The server has no such learner, so the perceptron makes its runs.
USE_THE_COUNTING_LEARNER = """async ({ setTransport, usualTransport }) => {
  const { boot } = await import("./static/js/ui/boot.js");
  const { change, state } = await import("./static/js/app/store.js");
  boot.learners.counting = ["algorithm"];
  boot.words["learner_note.counting"] = "It counts.";
  setTransport(async (route, body, signal) =>
    route === "words/counting"
      ? { words: { "counting.rule": "Count each mistake." } }
      : usualTransport(route, body && { ...body, learner: undefined }, signal));
  change({ scene: { ...state.scene, settings: { ...state.scene.settings, learner: "counting" } } });
}"""


@pytest.mark.site
def test_another_transport_carries_runs_and_files(lab):
    lab.until("currentVerdict()")
    lab.call("app/service.js", ANSWER_ALL)
    lab.press("Pocket")
    expect(lab.verdict).to_contain_text("No run here.")
    lab.choose_file("1 2 1\n2 1 -1\n")
    expect(lab.page.get_by_role("dialog")).to_contain_text("No import here.")
    assert lab.page.evaluate("asked") == [["run", False], ["import", True]]


def test_added_marks_are_drawn_and_follow_what_they_read(lab):
    lab.until("currentVerdict()")
    lab.call("plot/main-plot.js", ADD_A_MARK)
    expect(lab.page.locator("#plot-notes")).to_contain_text("Mine")
    lab.page.locator("#speed").select_option("0.5")
    lab.settle()
    assert lab.painted("mine").tolist() == [[0, 0], [0.5, 1]]


def test_a_learner_is_one_folder_and_its_sentences(open_lab):
    lab = open_lab("#scene=li-hang&algorithm=pocket&max_updates=4&step=3&tab=proof&v=3")
    drawn = {uid: lab.painted(uid).tolist() for uid in ["boundary", "previous", "pocket", "rings"]}
    source = Path(__file__).with_name("counting_learner.js")
    lab.page.route("**/learners/counting/index.js", lambda route: route.fulfill(path=source))
    lab.call("app/service.js", USE_THE_COUNTING_LEARNER)
    expect(lab.page.get_by_role("tabpanel", name="Step")).to_contain_text("Count each mistake.")
    expect(lab.page.get_by_role("tab")).to_have_text(["Step", "Weights", "History", "Points"])
    assert {uid: lab.painted(uid).tolist() for uid in drawn} == drawn
    expect(lab.page.locator("[data-setting=margin]").locator("..")).to_have_attribute("hidden", "")
    lab.press("Last")
    expect(lab.verdict).to_contain_text(
        "Counted 4. The pocket's weights (count 1, count 2, count 3) are 1 0 0."
    )
    expect(lab.tab("History").get_by_role("row").last).to_contain_text("1 0 3")
    expect(lab.tab("Weights").get_by_role("row").last).to_have_text("count 330")


def test_a_boolean_setting_is_a_checkbox_that_links_and_results_name(open_lab, request):
    def declare(app, template, context):
        words = {"setting.eager.label": "Eager", "setting.eager.help": ""}
        boot, say = context["boot"], context["t"]
        context["settings"] = [*context["settings"], {"name": "eager", "type": "boolean"}]
        context["boot"] = boot | {
            "defaults": boot["defaults"] | {"eager": True},
            "words": boot["words"] | words,
        }
        context["t"] = lambda key, **values: words[key] if key in words else say(key, **values)

    pages._rendered.cache_clear()
    request.addfinalizer(pages._rendered.cache_clear)
    with before_render_template.connected_to(declare):
        lab = open_lab()
    lab.call("app/service.js", DROP_THE_SETTING)
    lab.press("Experiments")
    box = lab.page.get_by_role("checkbox", name="Eager")
    expect(box).to_be_checked()
    box.uncheck()
    expect(run(lab, 1)).to_contain_text("Eager: off")
    assert lab.call("app/address-bar.js", "(m) => m.linkFragment()") == "scene=first&eager=false&v=3"
    box.check()
    lab.page.evaluate("location.hash = 'scene=xor&eager=false'")
    lab.until("state.scene.name === 'xor' && state.scene.settings.eager === false")
    expect(lab.page.locator("[data-setting=eager]")).not_to_be_checked()
