"""From the end of a run to the settings that give someone else's answer."""

import pytest
from playwright.sync_api import expect


@pytest.mark.site
def test_finding_applying_and_undoing(open_lab):
    lab = open_lab("#scene=li-hang")
    page, results = lab.page, lab.page.locator("#match-results")
    offer = page.locator("#status").get_by_role("button", name="Check my work")
    weights, updates = page.locator("#match-weights"), page.locator("#match-updates")

    def find(answer, count=""):
        weights.fill(answer)
        updates.fill(count)
        updates.press("Enter")

    lab.press("First")
    expect(offer).to_have_count(0)
    lab.press("Last")
    offer.click()
    expect(weights).to_be_focused()
    for answer, words in [
        ("", "Give the weights"),
        ("1, <b>, 2", "'<b>' cannot be a weight"),
        ("1", "needs 3 numbers"),
        ("(−3, 1, 1)", "The present settings give your answer"),
        ("0.123456 -7.654321 3.141592", "1 to 100 passes"),
    ]:
        find(answer)
        expect(results).to_contain_text(words)

    before = lab.state("state.scene")
    find("-0.50, -0.50, 1.50", "7")
    first = results.locator(".match").first
    for words in ["classes are swapped", "bias last", "rate of 0.5"]:
        expect(first).to_contain_text(words)
    first.get_by_role("button").dblclick()
    lab.until("state.playing && state.run.scene === state.scene")
    assert lab.state("[state.run.answer, state.scene.y]") == [[1.5, -0.5, -0.5], [-1, -1, 1]]
    expect(first.get_by_text("Undo brings back")).to_be_visible()
    lab.press("Undo")
    assert lab.state("state.scene") == before
    expect(first.get_by_text("Undo brings back")).to_be_hidden()

    lab.set("zero", "positive")
    expect(results).to_be_empty()
    page.route("**/api/match/explain*", lambda route: route.abort())
    find("1 2 3")
    expect(results.locator(".blame")).to_be_visible()


def test_after_an_edit_the_present_settings_are_not_said_to_give_another_run(open_lab):
    lab = open_lab("#scene=li-hang", reduced_motion="reduce")  # so that Next has ended before the edit
    results = lab.page.locator("#match-results")
    lab.press("Last", "Check my work", "First", "Next")
    lab.call("app/point-edits.js", "(edits) => edits.addPoint([-1, -1], -1)")
    lab.settle()
    assert lab.state("state.scene.carried") == [1, 3, 3]
    lab.page.locator("#match-weights").fill("w = (1,1), b = –3")
    for count, words in [("6", "The present settings give"), ("7", "not from the weights before your edit")]:
        lab.page.locator("#match-updates").fill(count)
        lab.press("Find the difference")
        expect(results).to_contain_text(words)
    expect(results).not_to_contain_text("present settings")
    copied = lab.call(
        "features/files/sharing.js",
        "async (m) => m.visitsText((await import('./static/js/app/store.js')).state.scene, 'csv', true)",
    )
    assert copied.splitlines()[1] == "0,,,,start,,3,3,1"
    lab.press("Use these settings")
    lab.until("state.run.scene === state.scene && !state.scene.carried")
    assert lab.state("[state.run.answer, state.run.updates]") == [[-3, 1, 1], 7]


@pytest.mark.parametrize("from_a_file", [True, False])
def test_swapping_the_classes_swaps_those_of_the_test_file(open_lab, from_a_file):
    lab, points = open_lab("#scene=li-hang"), "3,3,1\n4,3,1\n1,1,-1\n"
    if from_a_file:
        lab.open_file(points)
    lab.call("features/files/test-file.js", "(m, text) => m.openTest(new File([text], 'test.csv'))", points)
    read = """async (m) => {
      const { scene } = (await import('./static/js/app/store.js')).state;
      return (await m.readTest(m.currentTest(), scene)).y;
    }"""
    lab.press("Last", "Check my work")
    lab.page.locator("#match-weights").fill("3, -1, -1")
    lab.press("Find the difference")
    lab.page.locator(".match", has_text="classes are swapped").get_by_role("button").click()
    lab.until("state.scene.y[0] === -1")
    assert lab.call("features/files/test-file.js", read) == [-1, -1, 1]
    lab.press("Undo")
    assert lab.call("features/files/test-file.js", read) == [1, 1, -1]


def test_a_starting_row_and_a_file_whose_classes_are_swapped(lab):
    lab.open_file("a,b,kind\n-2,-1,no\n2,0,yes\n-3,10,no\n")
    lab.press("Last", "Check my work")
    lab.page.locator("#match-weights").fill("-2.0, 0.0")
    lab.page.locator("#match-updates").fill("1")
    lab.press("Find the difference")
    lab.page.locator(".match", has_text="Point 2 is corrected first").get_by_role("button").first.click()
    lab.until("state.scene.settings.x0 === 0 && state.run.scene === state.scene")
    assert lab.state("[state.run.answer, state.scene.settings.first_picks]") == [[0, -2, 0], [1]]
    source = lab.state("state.scene.source")
    assert (source["classes"], source["layout"]["positive"]) == (["yes", "no"], "no")
