"""The 3-D view, by what it hands to Plotly."""

import numpy as np
import pytest
from playwright.sync_api import expect

from ..chromium import installed
from .lab import Lab
from .shared_worker import STAND_IN

TRACES = "(layer) => Object.fromEntries(layer.data.map(({ uid, x, y, z }) => [uid, [x, y, z]]))"
WITHOUT_WEBGL = """const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
};"""


@pytest.fixture
def page(browser, shares_a_worker):
    """In a browser of its own, which draws WebGL without a graphics card."""
    flags, faults = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"], []
    with browser.browser_type.launch(executable_path=installed(), args=flags) as other:
        page = other.new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script(STAND_IN if shares_a_worker else "")
        page.on("pageerror", lambda error: faults.append(error.stack))
        yield page
    assert faults == []


def open_lift(lab):
    lab.tab("Weights").get_by_label("See it in 3-D").check()


def drawn(lab):
    """Each trace's points, without the gaps between its lines."""
    lab.page.wait_for_selector("#lift canvas")
    lab.frames(3)
    traces = lab.page.locator("#lift > .layer").evaluate(TRACES)
    points = {uid: np.array(xyz, float).T for uid, xyz in traces.items()}
    return {uid: rows[~np.isnan(rows[:, 0])] for uid, rows in points.items()}


def test_the_plane_is_at_right_angles_to_w_and_parts_the_raised_points(page, url):
    lab = Lab(page, url + "#scene=li-hang&step=99&v=3")
    open_lift(lab)
    marks = drawn(lab)
    assert marks["circles"].tolist() == [[3, 3, 1], [4, 3, 1]]
    assert np.allclose(marks["plane"] @ [1, 1, -3], 0)  # the run ends at bias −3, and weights 1 and 1
    assert np.allclose(np.cross(marks["new"][1], [1, 1, -3]), 0)

    lab.scene("ring")
    lab.press("Let it curve", "Last")
    marks = drawn(lab)
    corner = marks["plane"][0]
    normal = np.cross(marks["plane"][1] - corner, marks["plane"][2] - corner)
    sides = [set(np.sign((marks[name] - corner) @ normal)) for name in ("circles", "crosses")]
    assert sides in ([{1}, {-1}], [{-1}, {1}])
    assert np.allclose((marks["cut"] - corner) @ normal, 0)
    assert np.array_equal(marks["shadow"][:, :2], marks["cut"][:, :2])
    expect(page.locator("#plot-notes")).to_contain_text("Three do not fit")


def test_the_lesson_is_turned_by_mouse_and_keys_and_raised_by_its_slider(page, url):
    lab, status = Lab(page, url + "#learn=33"), page.locator("#lesson-status")
    expect(status).to_contain_text("50°")
    box = page.locator("#lift").bounding_box()
    page.mouse.move(box["x"] + 300, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 170, box["y"] + 200)
    page.mouse.up()
    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    expect(status).to_contain_text("looking along its edge")
    lab.press("Next", "Next")
    expect(status).to_contain_text("1 point is on the wrong side")
    page.get_by_role("slider", name="Raise").press("End")
    expect(status).to_contain_text("every ○ on one side")


def test_it_loads_only_when_opened_and_says_when_there_is_no_webgl(open_lab):
    lab = open_lab(is_new=True)
    assert not lab.page.evaluate("performance.getEntries().some(({ name }) => name.includes('lift/picture'))")
    lab.page.evaluate(f"() => {{ {WITHOUT_WEBGL} }}")
    open_lift(lab)
    expect(lab.page.locator("#lift")).to_contain_text("needs WebGL")
    lab.press("Back to the flat plot")
    expect(lab.plot).to_be_focused()
