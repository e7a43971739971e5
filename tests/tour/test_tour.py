"""The page's main jobs in Firefox and WebKit. Screenshots are left in pytest's temporary folder."""

import io
import time

import numpy as np
import pytest
from PIL import Image
from selenium.webdriver import Keys

from ..chromium import serve_lab
from .browsers import firefox, webkit

PURPLES = [(123, 52, 196), (195, 155, 245)]  # the boundary's, in the light theme and the dark
WATCH = """window.faults = [];
for (const kind of ["error", "unhandledrejection"])
  addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason)));"""


class Tour:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder

    def value(self, expression):
        return self.browser.run(
            f"const $ = (selector) => document.querySelector(selector); return {expression}"
        )

    def until(self, condition):
        for _ in range(600):
            if self.value(f"Boolean({condition})"):
                return
            time.sleep(0.05)
        self.look("failure")
        pytest.fail(f"never true: {condition}")

    def reads(self, selector, words):
        self.until(f"$('{selector}')?.innerText.includes('{words}')")

    def open(self, url):
        self.browser.open("about:blank")
        self.browser.open(url)
        self.browser.run(WATCH)
        self.until("$('#main[aria-busy=false] #plot .main-svg')")

    def click(self, *selectors):
        for selector in selectors:
            self.browser.find(selector).click()

    def look(self, name):
        picture = self.browser.screenshot()
        (self.folder / f"{name}.png").write_bytes(picture)
        return np.array(Image.open(io.BytesIO(picture)).convert("RGB"), dtype=int)


@pytest.fixture(scope="module")
def url():
    return serve_lab() + "?lang=en"


@pytest.fixture(scope="module", params=[firefox, webkit])
def started(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param.__name__)
    with request.param(folder) as browser:
        yield Tour(browser, folder)


@pytest.fixture
def tour(started):
    yield started
    assert started.value("faults") == []


def test_play_draws_the_boundary_and_every_tab_fills(tour, url):
    tour.open(url + "#scene=li-hang&step=5")
    tour.click("#play")
    tour.reads("#step", "7 / 7")
    tour.reads("#play", "Play")
    left, top, side = map(
        int, tour.value("['x', 'y', 'width'].map((k) => $('#plot').getBoundingClientRect()[k])")
    )
    plot = tour.look("played")[top : top + side, left : left + side]
    is_purple = (abs(plot[:, :, None] - PURPLES).max(axis=3) < 30).any(axis=2)
    assert is_purple.any(axis=0).mean() > 0.5  # w alone spans far less of the plot
    for tab, words in [("proof", "117"), ("history", "−3"), ("points", "3")]:
        tour.click(f"#{tab}-tab")
        tour.reads(f"#{tab}-panel", words)
        tour.look(tab)
    tour.click("#weights-tab")
    tour.until("$('#weights-panel .js-line')")
    tour.look("weights")
    tour.click("#help-open")
    tour.look("help")
    assert tour.value("$('#help form').offsetHeight") < 50  # its rows are not stretched


def test_a_copied_link_brings_back_an_added_point(tour, url):
    circles = "document.querySelectorAll('#plot .tracecircles .point').length"
    tour.open(url + "#scene=first")
    count = tour.value(circles)
    box = tour.value("$('#plot').getBoundingClientRect().toJSON()")
    tour.browser.click_at(int(box["x"] + 0.9 * box["width"]), int(box["y"] + 0.3 * box["width"]))
    tour.until(f"{circles} === {count + 1}")
    tour.click("#share")
    tour.look("share")
    tour.click("#copy-link")
    tour.reads("#notice", "is copied")
    tour.browser.run("document.body.append(Object.assign(document.createElement('input'), { id: 'mail' }))")
    tour.browser.find("#mail").send_keys(Keys.CONTROL + "v")
    tour.until("$('#mail').value.includes('#z=')")
    link = tour.value("$('#mail').value")
    tour.open(url + "#scene=xor")  # or this tab's storage would bring the point back
    tour.open(link)
    tour.until(f"{circles} === {count + 1}")


def test_a_file_opens_and_an_experiment_runs_on_it(tour, url):
    file = tour.folder / "three.csv"
    file.write_text("length,width,label\n3,3,1\n4,3,1\n1,1,-1\n")
    tour.open(url + "#scene=first")
    tour.value("$('#file').hidden = false")  # a driver types only into what it sees
    tour.browser.find("#file").send_keys(str(file))
    tour.value("$('#file').hidden = true")
    tour.until("$('#preview[open] #preview-use:enabled')")
    tour.look("preview")
    tour.click("#preview-use")
    tour.reads("#axis-across", "length")
    tour.click("[data-page=experiments]")
    tour.until("$('#experiment-run').offsetWidth")
    tour.click("#experiment-run")
    tour.until("$('#results .bars button')")
    tour.look("experiment")


def test_the_remote_steps_a_presentation_from_the_speed_menu(tour, url):
    tour.open(url + "&present=proof#scene=li-hang&step=4")
    tour.browser.find("#speed").send_keys(Keys.PAGE_DOWN)
    tour.reads("#step", "5 / 7")
    assert tour.value("$('#speed').value") == "1"
    tour.look("presentation")
