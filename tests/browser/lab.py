"""Drives the page as a person does, and reads back what is drawn."""

import io
import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

HALF = 1.1  # of the opening view

# What is on screen of one Plotly trace, in pixels from the plot's corner: its markers, or its path.
DRAWN = r"""([plot, uid]) => {
  const size = document.getElementById(plot).clientWidth;
  const numbers = (text) => (text?.match(/-?[\d.]+(e[-+]?\d+)?/g) ?? []).map(Number);
  const found = (selector) => [...document.querySelectorAll(`#${plot} .trace${uid} ${selector}`)];
  const flat = found(".point").length
    ? found(".point").flatMap((point) => numbers(point.getAttribute("transform")))
    : found(".js-line").flatMap((line) => numbers(line.getAttribute("d")));
  const points = flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));
  return points.filter(([x]) => x > -size / 2);
}"""

UNTIL = """async ({ state }) => {
  const { currentVerdict } = await import("./static/js/app/selectors.js");
  for (let frame = 0; frame < 3600; frame++) {
    if (CONDITION) return true;
    await new Promise(requestAnimationFrame);
  }
}"""

DROP_NEXT = """({ setTransport, usualTransport }, route) => setTransport(async (...request) => {
  if (request[0] !== route) return usualTransport(...request);
  setTransport(usualTransport);
  return { error: { message: "The line is down." } };
})"""


class Lab:
    def __init__(self, page, url):
        self.page = page
        self.plot, self.step, self.verdict = map(page.get_by_test_id, ["plot", "step", "verdict"])
        self.notice = page.locator("#notice")
        page.goto(url)
        self.settle()

    def await_plotly(self):
        self.page.wait_for_function("() => 'Plotly' in window")

    def reload(self):
        self.page.reload()
        self.settle()

    def frames(self, count=2):
        self.page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame); }", count)

    def settle(self):
        """Wait until the run of the present scene has been drawn."""
        self.frames()
        expect(self.page.locator("#main")).to_have_attribute("aria-busy", "false")
        self.await_plotly()
        self.frames()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        self.settle()
        return self.page.get_by_role("tabpanel", name=name)

    def scene(self, name):
        self.state("void (window.replaced = state.scene)")  # which may have the same name
        self.page.locator("#scene").select_option(name)
        self.until(f"state.scene !== replaced && state.scene.name === '{name}'")
        self.settle()

    def set(self, name, value):
        self.page.locator("#all-settings").evaluate("details => details.open = true")
        field = self.page.locator(f"[data-setting={name}]")
        if field.get_attribute("data-type") == "string":
            field.select_option(value)
        else:
            field.fill(value)
            field.press("Enter")
        self.settle()

    def choose_file(self, content, button="Open file…", name="data.txt"):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        buffer = content.encode() if isinstance(content, str) else content
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": buffer})

    def open_file(self, content):
        self.choose_file(content)
        self.use_points()

    def use_points(self):
        """A press that comes before the file has been read takes effect afterwards."""
        self.button("Use these points").click()
        expect(self.page.get_by_role("dialog")).to_be_hidden()
        self.settle()

    def download(self, button):
        with self.page.expect_download() as download:
            button.click()
        return download.value.path().read_bytes()

    def export(self, name):
        self.press("Share")
        return self.download(self.button(name))

    def copy_link(self):
        """The link, as the notice shows it."""
        self.press("Share", "Copy link")
        expect(self.notice).to_contain_text("is copied")
        return self.notice.get_by_role("textbox").input_value()

    def pixel(self, x, y):
        box = self.plot.bounding_box()
        return box["x"] + box["width"] * (1 + x / HALF) / 2, box["y"] + box["height"] * (1 - y / HALF) / 2

    def click(self, x, y, button="left"):
        self.page.mouse.click(*self.pixel(x, y), button=button)
        self.settle()

    def place(self, plus=(), minus=()):
        self.press("Clear")
        for points, button in [(plus, "left"), (minus, "right")]:
            for point in points:
                self.click(*point, button)

    def drag(self, start, end, release=True):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=6)
        if release:
            self.page.mouse.up()
        self.settle()

    def state(self, expression):
        return self.call("app/store.js", f"({{ state }}) => {expression}")

    def experiments(self, expression):
        return self.call(
            "features/experiments/experiments.js", f"({{ results: {{ experiments }} }}) => {expression}"
        )

    def until(self, condition):
        assert self.call("app/store.js", UNTIL.replace("CONDITION", condition)), f"never true: {condition}"

    def call(self, module, function, argument=None):
        """Call a JavaScript `function` with one of the page's modules and `argument`."""
        script = f"async (argument) => ({function})(await import('./static/js/{module}'), argument)"
        return self.page.evaluate(script, argument)

    def drop_next(self, route):
        """Fail the next request for `route`, on either transport."""
        self.call("app/service.js", DROP_NEXT, route)

    def drawn(self, uid, plot="plot"):
        return np.array(self.page.evaluate(DRAWN, [plot, uid])).reshape(-1, 2)

    def painted(self, uid):
        """The points, in the data's coordinates, of any trace, also one that is painted on a canvas."""
        trace = self.call(
            "plot/main-plot.js", "(m, uid) => m.allTraces().find((one) => one.uid === uid)", uid
        )
        return np.array([trace["x"], trace["y"]], dtype=float).T

    def picture(self):
        """The plot's pixels, once the verdict has added its marks."""
        self.until("currentVerdict()")
        self.frames(4)
        return np.array(Image.open(io.BytesIO(self.plot.screenshot())), dtype=int)

    def shows(self, picture):
        """Smoothing may differ in a few pixels. The smallest mark has several times as many."""
        return (abs(self.picture() - picture).max(axis=2) > 32).sum() < 20

    def drawn_in_data(self, uid):
        return (self.drawn(uid) / self.plot.bounding_box()["width"] * 2 - 1) * [HALF, -HALF]

    def position(self):
        return tuple(map(int, re.findall(r"\d+", self.step.inner_text())))
