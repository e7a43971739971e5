"""The page in Chromium: what a visit transfers, frame rates, and the delay after a click or a move."""

from statistics import median

import numpy as np

from tests.browser.lab import Lab
from tests.chromium import chromium
from tests.server import APP, QUIET, serving

from . import report
from .first_picture import first_picture

FRAME_RATE = """(seconds) => new Promise((done) => {
  const start = performance.now();
  let frames = 0;
  const count = () => {
    const spent = (performance.now() - start) / 1000;
    if (spent < seconds) requestAnimationFrame(count); else done(frames / spent);
    frames++;
  };
  requestAnimationFrame(count);
})"""

# After each frame's own work, a message task looks at what that frame drew.
WATCH_A_CLICK = """({ state }) => {
  const drawn = () => document.querySelectorAll("#plot :is(.tracecircles, .tracecrosses) .point").length;
  const before = drawn();
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.clicked = new Promise((done) => addEventListener("pointerdown", async (event) => {
    let frames = 0;
    do { await painted(); frames++; } while (drawn() === before);
    while (document.getElementById("main").ariaBusy === "true") await painted();
    done([frames, performance.now() - event.timeStamp]);
  }, { once: true }));
}"""

WATCH_A_MOVE = """({ allTraces }) => {
  const drawn = () => allTraces().slice(0, 2).flatMap(({ x }) => x).reduce((sum, value) => sum + value);
  const before = drawn();
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.moved = new Promise((done) => addEventListener("pointermove", async (event) => {
    let frames = 0;
    do { await painted(); frames++; } while (drawn() === before);
    done([frames, performance.now() - event.timeStamp]);
  }, { once: true }));
}"""


def fill(lab, count, noise, margin=0.01):
    recipe = {"count": count, "margin": margin, "noise": noise, "seed": 1}
    lab.call("app/datasets.js", "(m, recipe) => m.openScene(m.fetchRandomScene(recipe))", recipe)
    lab.settle()
    lab.page.wait_for_timeout(1500)


def playback(lab, count, tab, speed, least):
    fill(lab, count, noise=0 if tab == "Proof" else 0.05, margin=0.002)
    lab.tab(tab)
    lab.page.get_by_label("Speed").select_option(speed)
    idle = lab.page.evaluate(FRAME_RATE, 2)
    lab.press("Play")
    playing = lab.page.evaluate(FRAME_RATE, 2.5 if speed == "0" else 5)
    assert lab.state("state.playing"), "the run ended before the measurement did"
    lab.press("First")
    name = f"playback, {count:,} points, {tab} tab, {'whole run in 3 s' if speed == '0' else speed + '×'}"
    figure = f"{playing:.1f} frames/s, idle {idle:.1f}, ratio {playing / idle:.2f}"
    report(name, figure, f"at least {least}", playing / idle >= least)


def clicks(lab, tab):
    fill(lab, 200, noise=0, margin=0.1)
    lab.tab(tab)
    results = []
    for k in range(12):
        lab.call("app/store.js", WATCH_A_CLICK)
        lab.page.mouse.click(*lab.pixel(-0.9 + 0.15 * k, 1.06), button="right" if k % 4 == 3 else "left")
        results.append(lab.page.evaluate("clicked"))
        lab.page.wait_for_timeout(400)
    frames, delays = zip(*results, strict=True)
    figure = (
        f"drawn in frame {max(frames)}; run on screen in {median(delays):.0f} ms (worst {max(delays):.0f})"
    )
    report(
        f"click, 200 points, {tab} tab", figure, "frame 1; 100 ms", max(frames) == 1 and median(delays) <= 100
    )


def dragging(lab, tab):
    """How many frames the held point takes to reach the pointer, and how long those take."""
    fill(lab, 10_000, noise=0, margin=0.05)
    lab.tab(tab)
    start = np.array(lab.state("state.scene.x.find(([a, b]) => Math.hypot(a, b) < 0.5)"))
    lab.drag(start, start + 0.02, release=False)
    results = []
    for k in range(2, 32):
        lab.call("plot/main-plot.js", WATCH_A_MOVE)
        lab.page.mouse.move(*lab.pixel(*start + 0.02 * k))
        results.append(lab.page.evaluate("moved"))
    lab.page.mouse.up()
    frames, delays = zip(*results, strict=True)
    figure = f"drawn in frame {max(frames)}, after {median(delays):.0f} ms (worst {max(delays):.0f})"
    report(
        f"drag, 10,000 points, {tab} tab",
        figure,
        "frame 1; 100 ms",
        max(frames) == 1 and median(delays) <= 100,
    )


def visits(browser, url):
    page, sizes = browser.new_page(), []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    for name, most in [("first", 1700), ("second", 50)]:
        page.goto("about:blank")
        sizes.clear()
        Lab(page, url).page.wait_for_timeout(500)
        figure = f"{sum(sizes) / 1000:,.0f} kB in {len(sizes)} requests"
        report(f"{name} visit", figure, f"at most {most:,} kB", sum(sizes) <= 1000 * most)
    page.close()


def main():
    with serving(*APP, *QUIET) as (url, _), chromium() as browser:
        visits(browser, url)
        first_picture(browser, url)
        lab = Lab(browser.new_page(viewport={"width": 1366, "height": 768}), url)
        for tab in ["Step", "Proof"]:
            clicks(lab, tab)
            dragging(lab, tab)
            for count, least in [(1000, 0.9), (10_000, 0.5)]:
                for speed in ["1", "0"]:
                    playback(lab, count, tab, speed, least)
