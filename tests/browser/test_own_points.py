"""The user's own points outlast a closed tab, and whatever replaces them."""

import json

import pytest
from playwright.sync_api import expect

from .test_scenes import FIXTURES, SMALL, as_fragment
from .test_storage import reload_with

POINTS = "[state.scene.x, state.scene.y]"
REPLACED = "Your points were replaced. Undo brings them back, and they stay in the Data list."


def earlier(lab):
    return lab.page.locator("#scene optgroup option")


def bring_back(lab, count):
    lab.page.locator("#scene").select_option(
        earlier(lab).filter(has_text=f"{count} points").get_attribute("value")
    )
    lab.until(f"state.scene.y.length === {count}")
    return lab.state(POINTS)


def draw(lab):
    lab.click(0.9, 0.9)
    return lab.state(POINTS)


def test_the_next_visit_opens_on_the_last_scene_whatever_an_idle_tab_shows(open_lab):
    lab = open_lab()
    idle = open_lab(context=lab.page.context)
    points = draw(lab)
    lab.press("Last")
    position = lab.position()
    lab.page.close()
    idle.page.close()
    later = open_lab(context=lab.page.context)
    assert (later.state(POINTS), later.position(), later.state("state.past")) == (points, position, [])
    expect(later.notice).to_be_hidden()
    expect(earlier(later)).to_have_count(0)


def test_two_tabs_that_began_with_the_same_points_each_keep_their_own(open_lab):
    one = open_lab()
    points = draw(one)
    one.reload()
    two = open_lab(context=one.page.context)
    assert two.state(POINTS) == points
    two.press("Last")
    two.reload()
    two.click(-0.9, 0.9)
    two.page.close()
    one.page.close()
    later = open_lab(context=one.page.context)
    assert later.state("state.scene.y.length") == 18
    assert bring_back(later, 17) == points


def test_a_link_opens_as_sent_over_the_last_visits_points(open_lab):
    lab = open_lab()
    points = draw(lab)
    lab.page.close()
    reader = open_lab("#scene=xor&step=2", context=lab.page.context)
    reader.until("state.isStarted")
    assert reader.state("[state.scene.name, state.step]") == ["xor", 2]
    assert bring_back(reader, 17) == points


def open_from_the_lesson(lab, screen, button):
    lab.page.evaluate("screen => location.hash = `learn=${screen}`", screen)
    lab.page.get_by_role("button", name=button).click()


@pytest.mark.parametrize(
    "replace",
    [
        lambda lab: lab.press("Clear"),
        lambda lab: lab.scene("xor"),
        lambda lab: lab.open_file("0 1 1\n1 0 -1\n"),
        lambda lab: lab.page.goto(lab.page.url + as_fragment(SMALL)),
        lambda lab: open_from_the_lesson(lab, 3, "Open in the Playground"),
        lambda lab: open_from_the_lesson(lab, 24, "XOR"),
    ],
    ids=["Clear", "scene", "file", "link", "lesson", "lesson's XOR"],
)
def test_whatever_replaces_the_points_says_so_and_they_outlast_a_reload(lab, replace):
    points = draw(lab)
    replace(lab)
    expect(lab.notice).to_contain_text(REPLACED)
    lab.reload()
    assert lab.state(POINTS) != points
    assert bring_back(lab, 17) == points


def test_the_notice_goes_with_undo_and_is_not_given_for_points_that_were_not_edited(lab):
    lab.press("Random…", "Make", "Make")
    lab.scene("first")
    assert not lab.notice.is_visible()
    points = draw(lab)
    lab.press("Clear", "Undo")
    assert (lab.state(POINTS), lab.notice.is_visible()) == (points, False)
    lab.press("Redo")
    lab.click(0, 1.05)
    lab.reload()
    assert lab.state("state.scene.y.length") == 1
    assert bring_back(lab, 17) == points


def test_a_scene_that_arrives_late_keeps_the_edits_made_while_waiting(lab):
    held = []
    lab.page.route("**/api/scenes/xor*", lambda route: held.append(route))
    lab.page.locator("#scene").select_option("xor")
    points = draw(lab)
    held[0].continue_()
    expect(lab.notice).to_contain_text(REPLACED)
    assert bring_back(lab, 17) == points


def test_back_and_a_reload_after_two_copied_links_keep_the_points(open_lab):
    lab = open_lab(permissions=["clipboard-read", "clipboard-write"])
    lab.copy_link()
    lab.press("Close")
    draw(lab)
    lab.press("Learn")
    lab.until("state.page === 'learn'")
    lab.press("Playground")
    lab.copy_link()
    lab.press("Close")
    lab.click(-0.9, 0.9)
    points = lab.state(POINTS)
    for page in ["learn", "playground"]:
        lab.page.go_back()
        lab.until(f"state.page === '{page}'")
    lab.reload()
    lab.until("state.isStarted")
    assert lab.state(POINTS) == points


def test_full_storage_is_admitted(lab):
    lab.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; null")
    draw(lab)
    lab.press("Clear")
    expect(lab.notice).to_contain_text("only until you reload")


def test_the_newest_twenty_are_kept_and_a_large_scene_pushes_out_no_small_one(lab):
    sizes = lab.call(
        "app/recent-scenes.js",
        """async ({ storeRecent, recentScenes }) => {
          for (const count of [...Array(22).keys(), 300_000, 300_001, 400_000]) {
            storeRecent(String(count), { x: Array(count).fill([1]), y: Array(count).fill(1) });
            await new Promise(requestAnimationFrame);
          }
          return recentScenes().map(({ scene }) => scene.y.length);
        }""",
    )
    assert sizes == [300_001, *range(21, 2, -1)]


def test_version_3_storage_opens_for_good_with_its_limit_of_1000(lab):
    reload_with(lab, json.loads((FIXTURES / "version-3.storage.json").read_text("utf-8")))
    assert not lab.notice.is_visible()
    assert lab.state("[state.scene.y, state.step, state.page]") == [[1, -1, 1], 1, "experiments"]
    assert lab.experiments("experiments[0].scene.settings.max_updates") == 1000
    expect(lab.page.get_by_role("article")).to_contain_text("Tested on held-out.txt (2 samples). 7 runs.")
    expect(lab.page.get_by_label("Runs", exact=True)).to_have_value("7")
    expect(lab.page.locator("#experiment")).to_contain_text("held-out.txt: 2 samples")


def test_the_notice_of_a_silent_server_goes_when_it_answers(lab):
    lab.page.route("**/api/scenes/xor*", lambda route: route.abort())
    lab.page.locator("#scene").select_option("xor")
    expect(lab.notice).to_contain_text("The server does not answer")
    lab.click(0.9, -0.9)
    assert not lab.notice.is_visible()
