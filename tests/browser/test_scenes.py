"""Links, files and reloads."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

# Released scenes must open in every later release. Never change these files: add others.
FIXTURES = Path(__file__).with_name("released")
MOMENT = "[state.scene, state.step, state.view, state.show, state.tab, state.run.states]"
SMALL = {"format": "perceptron-lab", "version": 1, "x": [[0.5, 0.5]], "y": [1]}


def as_fragment(scene):
    return "#z=" + base64.urlsafe_b64encode(zlib.compress(json.dumps(scene).encode())).decode().rstrip("=")


def edit_in_mid_run(lab):
    lab.scene("narrow")
    lab.set("order", "random")
    lab.set("seed", "5")
    lab.page.get_by_role("slider").fill("4")
    lab.settle()
    lab.click(0.05, 1.05, "right")
    lab.page.get_by_role("slider").fill("2")
    lab.page.get_by_label("Previous boundary").uncheck()
    lab.press("Zoom out")
    lab.tab("History")
    assert lab.state("state.scene.carried !== null && state.step === 2")


def copied_link(lab):
    link = lab.copy_link()
    assert lab.page.evaluate("navigator.clipboard.readText()") == link
    return link


@pytest.fixture
def lab(open_lab):
    return open_lab(permissions=["clipboard-read", "clipboard-write"])


@pytest.mark.site
def test_a_link_a_file_and_a_reload_all_give_the_same_picture(lab, open_lab):
    edit_in_mid_run(lab)
    moment, picture = lab.state(MOMENT), lab.picture()
    file, link = lab.export("Save the scene"), copied_link(lab)
    expect(lab.notice).to_contain_text("--host")
    other = open_lab(link)
    assert other.state(MOMENT) == moment
    assert other.shows(picture)
    other.press("Next")
    other.until("state.progress === 1")
    assert not other.shows(picture)
    other.press("Clear")
    other.choose_file(file, name="scene.json")
    other.until("state.step === 2")
    other.settle()
    assert other.state(MOMENT) == moment
    other.reload()
    assert other.state(MOMENT) == moment


def test_a_reload_keeps_edits_made_after_a_link_and_tabs_stay_apart(open_lab):
    lab = open_lab("#scene=xor")
    other = open_lab(context=lab.page.context)
    lab.click(0.9, 0.9)
    other.press("Clear")
    for tab in (lab, other):
        tab.reload()
    assert [tab.state("state.scene.y.length") for tab in (lab, other)] == [5, 0]


def test_built_in_scenes_have_short_links(lab, open_lab):
    lab.scene("xor")
    lab.set("start", "1, -0.5, 0")
    lab.press("Pocket", "Next", "Next")
    link = copied_link(lab)
    assert link.endswith("/#scene=xor&algorithm=pocket&start=1,-0.5,0&step=2&v=3")
    assert open_lab(link).state(MOMENT) == lab.state(MOMENT)


def test_version_1_opens_for_good(open_lab):
    lab = open_lab((FIXTURES / "version-1.link").read_text().strip())
    assert (lab.position(), lab.state("state.run.states[2].w")) == ((2, 9), [0, -1.36, -0.51])
    lab.choose_file((FIXTURES / "version-1.json").read_bytes())
    lab.until("state.scene.source")
    lab.settle()
    assert (lab.position(), lab.state("[state.run.answer, state.scene.source.columns]")) == (
        (3, 3),
        [[1, 0.9573796481133243, -1.5134935251273478, 2.374870080424223], ["长", "width", "depth"]],
    )
    assert open_lab("#scene=li-hang&step=4&zero=negative").position() == (4, 7)


def test_version_2_opens_for_good(open_lab):
    lab = open_lab((FIXTURES / "version-2.link").read_text().strip())
    assert (lab.position(), lab.state("[state.run.states[3].w, state.tab]")) == (
        (3, 1000),
        [[0, 1, 1], "history"],
    )
    lab.choose_file((FIXTURES / "version-2.json").read_bytes())
    lab.until("state.scene.name === 'li-hang'")
    lab.settle()
    assert (lab.position(), lab.state("state.run.answer")) == ((2, 4), [-4 / 9, 23 / 9, 14 / 9])


@pytest.mark.parametrize(
    ("fragment", "limit"),
    [
        ((FIXTURES / "version-1.link").read_text().strip(), 1000),
        ((FIXTURES / "version-2.link").read_text().strip(), None),
        ((FIXTURES / "slides-1.link").read_text().strip(), 1000),
        ("#scene=xor&max_updates=1000", 1000),
        ("#scene=xor", 100),
        ("#scene=first", None),
    ],
    ids=["scene 1", "scene 2", "slides 1", "short", "the scene's own", "none"],
)
def test_a_stored_limit_means_what_it_says(open_lab, fragment, limit):
    lab = open_lab(fragment)
    lab.until("state.isStarted")
    assert lab.state("state.scene.settings.max_updates") == limit


def test_a_bad_scene_gets_a_message_and_leaves_the_current_one(lab, url):
    # A static site runs a link before opening it only once Python has loaded.
    lab.call("app/service.js", "({ ask }) => ask('run', { x: [[1]], y: [1] })")
    whole = as_fragment(SMALL)
    for fragment, message in [
        (whole[:-6], "damaged or cut short"),
        (whole[:20] + "A" + whole[21:], "damaged or cut short"),
        ("#z=" + "A" * 40_000, "longer than 32,000"),
        (as_fragment(SMALL | {"version": 4}), "newer"),
        ("#scene=xor&v=4", "newer"),
        (as_fragment([1]), "not a Perceptron Lab scene"),
        (as_fragment(SMALL | {"y": [0]}), "“y” is not valid"),
        (as_fragment(SMALL | {"settings": {"rate": -1}}), "Rate η must be above 0"),
        (as_fragment(SMALL | {"x": [[0]] * 20_001, "y": [1] * 20_001}), "at most 20,000"),
        ("#scene=nowhere", "“scene” is not valid"),
        ("#scene=xor&colour=red", "“settings” is not valid"),
    ]:
        lab.page.goto(url + fragment)
        expect(lab.notice).to_contain_text(message)
        assert lab.state("[state.scene.name, state.past.length]") == ["first", 0]
        lab.press("Close")


def test_a_bad_link_that_opens_the_page_keeps_its_message(open_lab):
    lab = open_lab("#scene=nowhere")
    lab.until("currentVerdict()")
    lab.call("app/store.js", "(m) => m.change({ history: 'visits' })")  # so the page loads a part by itself
    lab.frames()
    expect(lab.notice).to_be_visible()
    expect(lab.notice).to_contain_text("“scene” is not valid")


def test_a_scene_too_large_for_a_link_points_to_save(lab):
    lab.press("Random…")
    lab.page.locator("#random-count").fill("15000")
    lab.press("Make")
    lab.until("state.scene.y.length === 15000")
    lab.press("Share", "Copy link")
    expect(lab.notice).to_contain_text("Save the scene")


@pytest.mark.site
def test_the_language_follows_the_browser_and_its_switch_keeps_the_scene(open_lab):
    lab = open_lab(locale="zh-CN")
    lab.click(0.9, 0.9)
    lab.press("到结尾")
    expect(lab.verdict).to_contain_text("线性可分")
    moment = lab.state(MOMENT)
    lab.page.get_by_label("语言").select_option("en")
    expect(lab.verdict).to_contain_text("Separable")
    assert lab.state(MOMENT) == moment


@pytest.mark.site
def test_a_copied_link_leaves_the_language_to_its_reader(open_lab, url):
    lab = open_lab("?lang=en#scene=xor", permissions=["clipboard-read", "clipboard-write"])
    assert copied_link(lab) == url + "#scene=xor&v=3"
    assert "lang=en" in lab.page.url


@pytest.mark.parametrize("query", ["", "?lang=en"], ids=["one document", "two documents"])
def test_back_and_forward_show_each_links_moment(open_lab, url, query):
    lab = open_lab(query + "#scene=xor&step=3")
    lab.press("Next")
    lab.page.goto(url + "#scene=li-hang&step=2")
    lab.until("state.scene.name === 'li-hang' && state.isStarted")
    lab.press("Next")
    lab.page.go_back()
    lab.until("state.scene.name === 'xor' && state.step === 3")
    lab.page.go_forward()
    lab.until("state.scene.name === 'li-hang' && state.step === 2")


def test_back_from_another_site_keeps_edits_made_after_a_link(open_lab):
    lab = open_lab("#scene=xor")
    lab.click(0.9, 0.9)
    lab.page.goto("about:blank")
    lab.page.go_back()
    lab.settle()
    assert lab.state("state.scene.y.length") == 5


def test_the_share_menu_works_by_keyboard_and_a_click_outside_only_shuts_it(lab):
    lab.button("Share").focus()
    lab.page.keyboard.press("Enter")
    expect(lab.button("Copy link")).to_be_focused()
    lab.page.keyboard.press("Tab")
    expect(lab.button("Plot as PNG")).to_be_focused()
    lab.page.keyboard.press("Escape")
    expect(lab.button("Copy link")).to_be_hidden()
    expect(lab.button("Share")).to_be_focused()
    lab.press("Share")
    lab.click(0.9, 0.9)
    expect(lab.button("Copy link")).to_be_hidden()
    assert lab.state("state.past.length") == 0
