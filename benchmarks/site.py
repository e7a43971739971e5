"""A static site in Chromium: how long Python takes to load, and the delay after a click or a Cancel."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from perceptron.site import build
from tests.browser.lab import Lab
from tests.browser.static_host import Host
from tests.chromium import chromium, serve_lab

from . import report
from .first_picture import first_picture
from .page import WATCH_A_CLICK, fill

READY = """() => document.querySelector("#engine[data-phase=ready]") && performance.now()"""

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
    with TemporaryDirectory() as folder, Host(folder) as host, chromium() as browser:
        build(Path(folder))
        first_picture(browser, host.url, "site, first picture")
        size = {"width": 1366, "height": 768}
        site = Lab(browser.new_page(viewport=size), host.url)
        ready = site.page.wait_for_function(READY, timeout=180_000, polling=100).json_value()
        megabytes = site.call("app/engine.js", "({ engine }) => engine.loaded") / 1e6
        print(f"     site, Python is ready after {ready / 1000:.1f} s and {megabytes:.1f} MB from this host")
        site.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        clicks(site, Lab(browser.new_page(viewport=size), serve_lab()))
        delay = site.call("app/service.js", AFTER_CANCEL)
        report("site, next reply after Cancel", f"{delay:.0f} ms", "500 ms", delay <= 500)
