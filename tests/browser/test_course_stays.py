"""A chosen course stays, and shows, until it is removed."""

import json

import pytest
from playwright.sync_api import expect

RASCHKA = "Raschka, Python Machine Learning"
CHIPS = [RASCHKA, "Rate η: 0.2", "sign(0): +1"]
CONVENTIONS = "[state.scene.course ?? null, state.scene.settings.zero, state.scene.settings.rate]"
POINTS = "3,3,1\n4,3,1\n1,1,-1\n"


def follow(lab, name):
    lab.page.locator("#all-settings").evaluate("details => details.open = true")
    lab.page.get_by_label("Follow a course").select_option(name)
    lab.settle()


def chips(lab):
    return lab.page.locator("#chips button")


def test_a_course_outlasts_new_points_and_a_reload(lab):
    follow(lab, "raschka")
    for replace in [
        lambda: lab.open_file(POINTS),
        lambda: lab.press("Clear"),
        lambda: lab.scene("and"),
        lab.reload,
        lambda: lab.open_file("1,2,3,1\n"),
        lambda: (lab.tab("Points"), lab.page.locator("#points-rows button").last.click(), lab.settle()),
    ]:
        replace()
        assert lab.state(CONVENTIONS) == ["raschka", "positive", 0.2]
        expect(chips(lab)).to_have_text(CHIPS)
    lab.press(f"Remove “{RASCHKA}”")
    assert lab.state(CONVENTIONS) == [None, "mistake", 1]
    lab.press("Undo")
    expect(chips(lab)).to_have_text(CHIPS)
    follow(lab, "")
    lab.open_file(POINTS)
    expect(chips(lab)).to_have_count(0)


def test_the_preview_says_what_stays_and_what_is_reset(lab):
    follow(lab, "raschka")
    lab.set("rate", "3")
    lab.set("epochs", "10")
    expect(chips(lab).first).to_have_text(f"{RASCHKA}, with changes")
    lab.choose_file(POINTS)
    expect(lab.page.locator("#preview-settings")).to_have_text(
        f"These points will follow your course: {RASCHKA}. "
        "Using these points resets: At most 10 passes · Rate η: 3."
    )
    lab.use_points()
    expect(chips(lab)).to_have_text(CHIPS)


def test_a_link_opens_as_sent_and_the_course_can_be_chosen_again(lab, url):
    follow(lab, "raschka")
    lab.page.goto(f"{url}#scene=li-hang")
    lab.until("state.scene.name === 'li-hang'")
    assert lab.state(CONVENTIONS) == ["raschka", "mistake", 1]
    follow(lab, "raschka")
    assert lab.state(CONVENTIONS) == ["raschka", "positive", 0.2]
    assert json.loads(lab.export("Save the scene"))["course"] == "raschka"


def test_a_course_without_a_meaning_in_a_scene_gives_way(lab):
    follow(lab, "negnevitsky")  # which fixes the bias
    lab.scene("wide")  # which has none
    assert lab.state("[state.failure, state.scene.settings.x0, state.scene.settings.rate]") == [None, 0, 0.1]


@pytest.mark.course_data
def test_raschkas_iris(lab, course):
    follow(lab, "raschka")
    lab.choose_file((course / "iris.data").read_bytes(), name="iris.data")
    lab.page.locator("#preview-positive").select_option("Iris-versicolor")
    lab.page.locator("#preview-negative").select_option("Iris-setosa")
    expect(lab.page.locator("#preview-outcome")).to_contain_text("100")
    for column in (1, 3):
        lab.page.locator(f"#preview-head input[value='{column}']").uncheck()
    lab.use_points()
    assert lab.state("state.run.answer") == [-0.4, -0.68, 1.82]


def test_a_short_link_carries_the_course(open_lab):
    lab = open_lab("#scene=li-hang")
    follow(lab, "raschka")
    link = lab.copy_link()
    assert "#scene=li-hang&course=raschka&" in link
    expect(chips(open_lab(link))).to_have_text(CHIPS)
