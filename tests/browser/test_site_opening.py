"""What a static site does before its engine has come. Here it never comes."""

import pytest
from flask import Flask
from playwright.sync_api import expect

from perceptron.data.scenes import SCENES

from ..chromium import serve
from ..test_site import build_without_engine
from .lab import HALF
from .test_scenes import SMALL, as_fragment

SCREENS_AHEAD = 8  # of the lesson


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    site = build_without_engine(tmp_path_factory.mktemp("site"))
    next(site.glob("pyodide-*/pyodide.js")).write_text(
        "export const loadPyodide = () => new Promise(() => {});"
    )
    page = (site / "index.html").read_text(
        "utf-8"
    )  # Plotly would wait for the engine, and `Lab` waits for Plotly
    (site / "index.html").write_text(page.replace('id="plotly" data-src=', 'id="plotly" src='), "utf-8")
    host = Flask(__name__, static_folder=site, static_url_path="/course/lab")
    host.add_url_rule("/course/lab/", view_func=lambda: host.send_static_file("index.html"))
    return serve(host) + "course/lab/"


def test_the_scenes_and_the_lessons_start_need_no_engine(open_lab, address):
    lab = open_lab(address, locale="fr-FR")
    for name in SCENES:
        lab.scene(name)
        lab.until("currentVerdict() && !currentVerdict().failure")
    lab.page.evaluate("location.hash = 'learn=1'")
    for _ in range(SCREENS_AHEAD):
        lab.until("state.page === 'learn' && state.run.scene === state.scene")
        lab.press("Next")


def test_a_links_points_show_and_take_clicks_with_no_engine(open_lab, address):
    lab = open_lab(address)
    link = as_fragment(SMALL | {"view": {"x": 0, "y": 0, "half": HALF}})
    lab.page.goto(address + "?lang=en" + link)
    expect(lab.verdict).to_contain_text("Waiting for Python")
    lab.await_plotly()
    lab.frames(4)
    assert lab.painted("circles").tolist() == SMALL["x"]
    lab.page.mouse.click(*lab.pixel(-0.5, 0.5))
    lab.page.reload()
    expect(lab.verdict).to_contain_text("Waiting for Python")
    assert lab.state("state.scene.x") == [[0.5, 0.5], [-0.5, 0.5]]


def test_the_language_is_that_asked_for_or_else_the_browsers(open_lab, address):
    lab = open_lab(address + "?lang=xx", locale="zh-TW")
    expect(lab.page.locator("html")).to_have_attribute("lang", "zh")
    assert "感知机" in lab.page.title()
    with lab.page.expect_navigation(wait_until="load"):
        lab.page.locator("#language").select_option("en")
    expect(lab.page).to_have_title("Perceptron Lab")
    lab.page.wait_for_selector("#main[aria-busy=false]")
    assert lab.copy_link().startswith(address + "#")
