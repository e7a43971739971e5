"""A static site in Chromium: how soon a clicked point is run, and the delay after a click or a Cancel."""

import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from perceptron.site import build
from tests.browser.lab import Lab
from tests.browser.static_host import Files, Host
from tests.chromium import chromium, serve_lab

from . import report
from .first_picture import LINE, first_picture
from .page import WATCH_A_CLICK, fill

BASELINE = "058ed77"  # the last release whose site compiled Python's modules in the browser
BASELINE_NEEDS = ["waitress", "charset-normalizer", "flask-compress"]
WINDOW = {"width": 1366, "height": 768}

# From opening the page to the end of the frame that shows the run which follows a click.
WATCH_THE_FIRST_RUN = """
localStorage.clear(); // so that a second visit opens the same scene
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.firstRun = new Promise((done) => addEventListener("pointerdown", async () => {
  for (const isBusy of ["true", "false"]) while (main.ariaBusy !== isBusy) await painted();
  done(performance.now() / 1000);
}));
"""

# From the moment that a request of many seconds is cancelled, until the next one is answered.
AFTER_CANCEL = """async ({ ask }) => {
  const cancelling = new AbortController();
  const endless = { x: [[1], [1]], y: [1, -1], order: "random", runs: 1000, max_updates: 100000 };
  ask("experiment", endless, cancelling.signal).catch(() => null);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const start = performance.now();
  cancelling.abort();
  await ask("run", { x: [[1]], y: [1] });
  return performance.now() - start;
}"""


class Line:
    """Counts what a host sends, and can slow it down. A page's own throttle is for that page alone."""

    def __init__(self, is_slow):
        self.is_slow, self.sent, self.free_at, self.lock = is_slow, 0, 0.0, threading.Lock()

    def carry(self, size):
        with self.lock:
            self.sent += size
            self.free_at = max(self.free_at, time.monotonic() - 0.02) + size / LINE["downloadThroughput"]
            wait = self.free_at - time.monotonic()
        if self.is_slow:
            time.sleep(max(0, wait))

    def handler(self):
        line = self

        class Metered(Files):
            def do_GET(self):
                time.sleep(line.is_slow * LINE["latency"] / 1000)
                super().do_GET()

            def copyfile(self, source, output):
                while chunk := source.read(2**14):
                    line.carry(len(chunk))
                    output.write(chunk)

        return Metered


def build_baseline(place):
    """Build the baseline's site with its own source, and return its folder."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", BASELINE])
    (place / "source.zip").write_bytes(archive)
    shutil.unpack_archive(place / "source.zip", place / "source")
    python = [sys.executable, "-m"]
    subprocess.check_call(
        [*python, "pip", "install", "--quiet", "--target", place / "needs", *BASELINE_NEEDS]
    )
    environment = os.environ | {"PYTHONPATH": str(place / "needs")}
    subprocess.check_output(
        [*python, "perceptron", "site", place / "old"], cwd=place / "source", env=environment
    )
    return place / "old"


def first_run(context, url):
    """Click as soon as the page takes a click. Return the seconds until its run shows, and the page."""
    page = context.new_page()
    page.add_init_script(WATCH_THE_FIRST_RUN)
    page.goto(url, wait_until="commit")
    page.wait_for_selector("#main[aria-busy=false]")
    box = page.get_by_test_id("plot").bounding_box()
    page.mouse.click(box["x"] + 0.41 * box["width"], box["y"] + 0.41 * box["height"])
    seconds = page.evaluate("firstRun")
    assert page.locator("#engine").get_attribute("data-phase") == "ready"
    return seconds, page


def visits(browser, folder, is_slow):
    line = Line(is_slow)
    with Host(folder, line.handler()) as host, browser.new_context(viewport=WINDOW) as context:
        seconds, page = first_run(context, host.url)
        if is_slow:
            return {"first run at 10 Mbit/s, s": seconds, "download until then, MB": line.sent / 1e6}
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.close()
        return {
            "first run on loopback, s": seconds,
            "download with the offline copy, MB": line.sent / 1e6,
            "first run of a second visit, s": first_run(context, host.url)[0],
        }


def compare(browser, folder, baseline):
    for is_slow in (False, True):
        theirs, ours = (visits(browser, each, is_slow) for each in (baseline, folder))
        for name in ours:
            ratio, most = ours[name] / theirs[name], 0.5 if "loopback" in name else 1
            figure = f"{ours[name]:.1f}, against {theirs[name]:.1f} for {BASELINE}: ratio {ratio:.2f}"
            report(f"site, {name}", figure, most, ratio <= most)


def click(lab, k):
    lab.page.bring_to_front()
    lab.call("app/store.js", WATCH_A_CLICK)
    lab.page.mouse.click(*lab.pixel(-0.9 + 0.15 * k, 1.06), button="right" if k % 4 == 3 else "left")
    _, delay = lab.page.evaluate("clicked")
    lab.page.wait_for_timeout(400)
    return delay


def clicks(site, server):
    for lab in (site, server):
        fill(lab, 200, noise=0, margin=0.1)
    ours, theirs = zip(*[(click(site, k), click(server, k)) for k in range(12)], strict=True)
    figure = (
        f"run on screen in {median(ours):.0f} ms (worst {max(ours):.0f}); with Flask {median(theirs):.0f} ms"
    )
    report("site, click, 200 points", figure, "150 ms", median(ours) <= 150)


def main():
    with TemporaryDirectory() as place, chromium() as browser:
        build(folder := Path(place, "new"))
        baseline = build_baseline(Path(place))
        with Host(folder) as host:
            first_picture(browser, host.url, "site, first picture")
            compare(browser, folder, baseline)
            site = Lab(browser.new_page(viewport=WINDOW), host.url)
            site.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            clicks(site, Lab(browser.new_page(viewport=WINDOW), serve_lab()))
            delay = site.call("app/service.js", AFTER_CANCEL)
            report("site, next reply after Cancel", f"{delay:.0f} ms", "500 ms", delay <= 500)
