"""What a tab keeps through a reload."""

import json

from playwright.sync_api import expect

from .test_scenes import FIXTURES

SCENE, SESSION = "perceptron-lab.scene", "perceptron-lab.desk"
RELEASED = json.loads((FIXTURES / "version-1.storage.json").read_text("utf-8"))


def reload_with(lab, stored):
    """The page stores its own state as it is left, so the storage is filled from another address."""
    address = lab.page.url
    blank = '<link rel="icon" href="data:,">'
    lab.page.route("**/blank", lambda route: route.fulfill(body=blank, content_type="text/html"), times=1)
    lab.page.goto(address + "blank")
    lab.page.evaluate("stored => Object.assign(sessionStorage, stored) && null", stored)
    lab.page.goto(address)
    lab.settle()


def test_version_1_storage_opens_for_good_and_is_kept_as_version_3(lab):
    reload_with(lab, RELEASED)
    for _ in range(2):
        expect(lab.notice).to_be_hidden()
        assert lab.state("[state.page, state.speed, state.tool]") == ["experiments", 4, "erase"]
        assert lab.state("[state.scene.name, state.step, state.tab]") == ["xor", 2, "history"]
        fresh, xor = lab.page.get_by_role("article").all()
        expect(fresh).to_contain_text("mean 15 ± 5.9, median 14")
        expect(xor).to_contain_text("XOR, 4 × 2. 6 runs. 6 hit the limit.")
        expect(xor).to_contain_text("mean 0.6111 ± 0.056, median 0.6667")
        lab.reload()
    assert json.loads(lab.page.evaluate("key => sessionStorage[key]", SESSION))["version"] == 3
    assert (
        lab.download(lab.button("Export runs").first).decode().splitlines()[1].startswith("1,0,6,converged")
    )
    fresh.get_by_role("figure").first.get_by_role("button").last.click()
    lab.until("state.run.updates === 35")
    assert lab.state("state.run.answer") == [3, -2.2327, 3.4844]


def test_a_reload_keeps_the_test_file_and_the_form(lab):
    lab.open_file("0 1 1\n1 0 -1\n")
    lab.press("Experiments")
    lab.choose_file("0 2 1\n2 0 1\n", "Test file…", "held-out.txt")
    expect(lab.page.locator("#experiment")).to_contain_text("held-out.txt: 2 samples")
    lab.page.get_by_label("Runs", exact=True).fill("7")
    lab.reload()
    lab.press("Run")
    card = lab.page.get_by_role("article")
    expect(card).to_contain_text("Tested on held-out.txt (2 samples). 7 runs.")
    expect(card.get_by_role("figure").last).to_contain_text("mean 0.5")
    lab.reload()
    card.get_by_role("figure").first.get_by_role("button").click()
    lab.until("state.page === 'playground'")
    lab.press("Experiments")
    expect(lab.page.locator("#experiment")).to_contain_text("held-out.txt")


def test_newer_or_damaged_storage_gets_a_message_and_the_rest_opens(lab):
    session = json.loads(RELEASED[SESSION])
    for changes, message, name, experiments in [
        ({SESSION: json.dumps(session | {"version": 4})}, "newer Perceptron Lab", "xor", 0),
        ({SESSION: RELEASED[SESSION].replace("shuffled", "sorted")}, "experiments is damaged", "xor", 0),
        ({SCENE: RELEASED[SCENE][:-9]}, "scene is damaged", "first", 2),
    ]:
        reload_with(lab, RELEASED | changes)
        expect(lab.notice).to_contain_text(message)
        assert [lab.state("state.scene.name"), lab.experiments("experiments.length")] == [name, experiments]
        assert lab.position()[1] > 0
