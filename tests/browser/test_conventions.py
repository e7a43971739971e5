"""The rule's relatives in the settings, in links and in experiments."""

import itertools
import json

import pytest
from playwright.sync_api import expect

from perceptron import experiment
from perceptron.data.scenes import SCENES
from perceptron.learners.settings import Settings

from .test_experiments import run

DEFAULTS = Settings().model_dump()


def changed(lab):
    return {
        name: value for name, value in lab.state("state.scene.settings").items() if value != DEFAULTS[name]
    }


def field(lab, name):
    return lab.page.locator(f"[data-setting={name}]")


def test_the_page_keeps_just_the_combinations_that_the_server_takes(lab, client):
    values = {
        "algorithm": ["pla", "pocket", "averaged"],
        "order": ["cyclic", "restart", "shuffled", "reshuffled", "random"],
        "update": ["single", "batch", "repeat"],
        "epochs": [None, 2],
        "patience": [None, 5],
        "first_picks": [None, [0]],
        "learn_bias": [True, False],
        "x0": [0, 1],
    }
    wanted = [DEFAULTS | dict(zip(values, one, strict=True)) for one in itertools.product(*values.values())]
    kept = lab.page.evaluate(
        """async wanted => {
            const { resolveConflicts } = await import("./static/js/app/setting-conflicts.js");
            return wanted.map(settings => resolveConflicts(settings).settings);
        }""",
        wanted,
    )
    taken = [
        one for one in wanted if client.post("/api/run", json={"x": [[1]], "y": [1]} | one).status_code == 200
    ]
    assert [one for one, left in zip(wanted, kept, strict=True) if one == left] == taken
    assert all(left in taken for left in kept)


def test_settings_give_way_with_a_remark_and_courses_can_be_undone(open_lab):
    lab = open_lab("#scene=li-hang&algorithm=averaged&epochs=3&learn_bias=false")
    chips, note = lab.page.locator("#chips button"), lab.page.locator("#course-note")
    expect(chips).to_have_text(["Algorithm: Averaged", "At most 3 passes", "Fixed bias"])
    expect(lab.page.locator("[data-algorithm]")).to_have_text(["PLA", "Pocket"])
    expect(field(lab, "update").locator(":disabled")).to_contain_text("needs Cyclic, and no average")
    lab.set("order", "restart")
    assert changed(lab) == {"order": "restart", "learn_bias": False}
    expect(lab.page.locator("#setting-remark")).to_contain_text("The number of passes was removed")
    expect(field(lab, "epochs")).to_be_hidden()
    lab.page.locator("#bias").uncheck()
    expect(field(lab, "learn_bias")).to_be_hidden()
    assert changed(lab) == {"order": "restart", "x0": 0}

    lab.page.get_by_label("Follow a course").select_option("raschka")
    assert changed(lab) == {"zero": "positive", "rate": 0.2}
    expect(note).to_contain_text("Order: Cyclic · sign(0): +1 · Rate η: 0.2")
    lab.page.get_by_label("Follow a course").select_option("lin")
    assert changed(lab) == {"zero": "negative"}
    lab.press("Undo")
    assert changed(lab) == {"zero": "positive", "rate": 0.2}
    expect(lab.page.get_by_label("Follow a course")).to_have_value("raschka")

    lab.scene("and")
    lab.page.get_by_label("Follow a course").select_option("negnevitsky")
    lab.set("start", "-0.2, 0.3, -0.1")
    assert lab.state("[state.run.updates, state.run.answer]") == [6, [-0.2, 0.1, 0.1]]
    lab.press("Last")
    lab.click(-0.5, -0.5, "right")
    lab.settle()
    assert lab.state("state.scene.carried") == [-0.2, 0.1, 0.1]
    assert set(lab.state("state.run.states.map(({w}) => w[0])")) == {-0.2}
    lab.set("epochs", "2")
    lab.press("Last")
    lab.click(-1, -0.5, "right")
    lab.settle()
    assert lab.state("[state.scene.carried, state.step, state.scene.y.length]") == [None, 0, 6]
    expect(lab.page.locator("#notice")).to_contain_text("Back to the start")


def test_a_limit_survives_links_and_reloads(open_lab):
    lab = open_lab("#scene=xor&max_updates=1000")
    assert changed(lab) == {"max_updates": 1000}
    assert lab.copy_link().endswith("#scene=xor&max_updates=1000&v=3")
    lab.set("max_updates", "")
    assert json.loads(lab.export("Save the scene"))["settings"]["max_updates"] is None
    lab.set("epochs", "300")
    assert lab.state("[state.run.stop, state.run.updates]") == ["epochs", 1200]
    links = [lab.copy_link()]
    lab.set("max_updates", "1000")
    links.append(lab.copy_link())
    lab.press("Zoom out")
    links.append(lab.copy_link())
    assert ["#z=" in link for link in links] == [False, False, True]
    for link, limit in zip(links, [None, 1000, 1000], strict=True):
        lab.scene("and")
        lab.page.evaluate("link => { location.href = link; }", link)
        lab.until("state.scene.name === 'xor'")
        assert lab.state("[state.scene.settings.epochs, state.scene.settings.max_updates]") == [300, limit]
    lab.reload()
    assert changed(lab) == {"epochs": 300, "max_updates": 1000}


@pytest.mark.site
def test_experiments_take_the_relatives(open_lab):
    lab = open_lab("#scene=wide&x0=1&order=reshuffled&algorithm=averaged&epochs=2&margin=1&learn_bias=false")
    scene = SCENES["wide"]()
    trials = experiment(scene["x"], scene["y"], runs=20, **changed(lab))
    lab.press("Experiments")
    card = run(lab, 20)
    assert lab.experiments("experiments[0].runs.answers") == trials.answers.tolist()
    expect(card).to_contain_text(f"{list(trials.stops).count('epochs')} ran out of passes.")
    assert lab.experiments("experiments[0].bound") is None

    form = lab.page.locator("#experiment")
    lab.page.get_by_label("fresh target").check()
    form.get_by_label("Update", exact=True).select_option("batch")
    form.get_by_label("Passes", exact=True).fill("1")
    run(lab, 5)
    assert lab.experiments("experiments[0].runs.updates") == [1] * 5
    form.get_by_label("Order").select_option("random")
    expect(form).to_contain_text("An update is one point again")
    expect(form.get_by_label("Passes", exact=True)).to_be_hidden()
    expect(run(lab, 5).get_by_role("heading").first).to_have_text("PLA · Random mistake")
