"""From the end of a run to the settings that give someone else's answer."""

from playwright.sync_api import expect


def test_finding_applying_and_undoing(open_lab):
    lab = open_lab("#scene=li-hang")
    page, results = lab.page, lab.page.locator("#match-results")
    offer = page.locator("#status").get_by_role("button", name="Why is my answer different?")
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


def test_a_starting_row_and_a_file_whose_classes_are_swapped(lab):
    lab.open_file("a,b,kind\n-2,-1,no\n2,0,yes\n-3,10,no\n")
    lab.press("Last", "Why is my answer different?")
    lab.page.locator("#match-weights").fill("-2.0, 0.0")
    lab.page.locator("#match-updates").fill("1")
    lab.press("Find the difference")
    lab.page.locator(".match", has_text="Point 2 is corrected first").get_by_role("button").first.click()
    lab.until("state.scene.settings.x0 === 0 && state.run.scene === state.scene")
    assert lab.state("[state.run.answer, state.scene.settings.first_picks]") == [[0, -2, 0], [1]]
    source = lab.state("state.scene.source")
    assert (source["classes"], source["layout"]["positive"]) == (["yes", "no"], "no")
