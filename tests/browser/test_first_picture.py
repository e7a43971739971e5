"""The page before Plotly has loaded, and the moment when it takes over."""

from functools import partial

import numpy as np
import pytest
from playwright.sync_api import expect

from .lab import Lab
from .shared_worker import STAND_IN

NUMBERS = "[...document.querySelectorAll('#plot .xtick text')].map((number) => number.textContent)"

# In every frame until Plotly has drawn, the lowest layer is on screen in one form or the other.
NEVER_BLANK = """() => { window.blankFrames = (async () => {
  let blank = 0;
  while (!document.querySelector("#plot .point")) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    if (document.querySelector("#plot canvas").hidden && !document.querySelector("#plot .point")) blank++;
  }
  return blank;
})(); }"""


class EarlyLab(Lab):
    """Its request for Plotly is held, unanswered."""

    def __init__(self, page, url):
        self.held, self.asked, self.errors = [], [], []
        page.route("**/plotly-*.min.js", lambda route: self.held.append(route))
        page.on("request", lambda request: self.asked.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.goto = partial(page.goto, wait_until="domcontentloaded")  # "load" may wait for Plotly
        with page.expect_request("**/plotly-*.min.js", timeout=120_000):  # a site starts Python first
            super().__init__(page, url)
        self.until("currentVerdict()")

    def await_plotly(self):
        pass


@pytest.fixture
def early(browser, url, shares_a_worker):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    if shares_a_worker:
        page.add_init_script(STAND_IN)
    lab = EarlyLab(page, url)
    yield lab
    page.close()
    assert lab.errors == []


@pytest.mark.site
def test_the_opening_needs_no_request_and_plotly_takes_over_without_a_jump(early):
    assert [url for url in early.asked if "/api/run" in url or "/api/scenes" in url] == []
    assert early.position()[1] > 0
    early.press("Next", "Next")
    early.until("state.progress === state.goal")
    before = early.picture()

    early.page.evaluate(NEVER_BLANK)
    early.held.pop().continue_()
    assert early.page.evaluate("blankFrames") == 0
    assert len(early.drawn("boundary")) == 2
    difference = abs(early.picture() - before).max(axis=2)
    assert (difference > 64).sum() < 50  # a number has about as many pixels
    assert (difference > 12).sum() < 500  # and so has a line of the grid

    for x, half in [(0, 4.75), (0.3, 0.036), (5000, 4100), (0, 31_000), (0, 0.00031), (1e6, 0.011)]:
        early.call("app/store.js", "(m, [x, half]) => m.change({ view: { x, y: 0, half } })", [x, half])
        early.frames()
        lines = early.call("math/grid.js", "(m, ends) => m.gridLines(...ends)", [x - half, x + half])
        assert [line["text"] for line in lines] == early.page.evaluate(NUMBERS)


@pytest.mark.site
def test_a_first_visit_is_painted_before_the_rest_of_the_page_has_come(browser, url):
    page, held = browser.new_page(), []
    page.route("**/js/main.js", lambda route: held.append(route))
    page.route("**/plotly-*.min.js", lambda route: route.abort())
    page.goto(url, wait_until="commit")
    canvas = page.locator("#plot canvas").first
    expect(canvas).to_be_visible()
    first = canvas.evaluate("(canvas) => canvas.toDataURL()"), canvas.bounding_box()
    held.pop().continue_()
    expect(page.locator("#status h2")).to_be_visible()
    assert (canvas.evaluate("(canvas) => canvas.toDataURL()"), canvas.bounding_box()) == first

    # Now the tab has a scene of its own, which need not be the first.
    page.reload(wait_until="commit")
    canvas.wait_for(state="attached")
    page.evaluate("async () => { for (let n = 5; n--; ) await new Promise(requestAnimationFrame); }")
    expect(canvas).to_be_hidden()
    held.pop().abort()
    page.close()


@pytest.mark.site
def test_the_page_works_if_plotly_never_comes(early):
    early.held.pop().abort()
    before = early.picture()
    early.click(0.9, 0.9)
    assert np.allclose(early.painted("circles")[-1], [0.9, 0.9], atol=0.01)
    assert not early.shows(before)
    early.page.get_by_label("Speed").select_option("16")
    early.press("Play")
    early.until("state.step === state.run.updates")

    early.page.evaluate("location.hash = 'learn'")
    early.until("state.page === 'learn'")
    early.page.go_back()
    early.until("state.page === 'playground'")

    # Only a picture file needs Plotly, so saving one asks for it again.
    early.page.unroute("**/plotly-*.min.js")
    early.page.route("**/plotly-*.min.js", lambda route: route.abort(), times=1)
    early.press("Share", "Plot as PNG")
    expect(early.notice).to_be_visible()
    assert early.export("Plot as PNG").startswith(b"\x89PNG")
