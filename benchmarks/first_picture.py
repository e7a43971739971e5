"""How soon a first visit shows the opening scene, on a line of 10 Mbit/s with a delay of 20 ms."""

from statistics import median

from tests.chromium import chromium
from tests.server import APP, QUIET, serving

from . import report

LINE = {"offline": False, "latency": 20, "downloadThroughput": 10e6 / 8, "uploadThroughput": -1}

# Each time is the end of the first frame that has the part. The page is busy until it shows the scene's run.
WATCH = """
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
async function when(part) {
  do await painted(); while (!document.querySelector(part));
  return performance.now();
}
const parts = ["#plot canvas:not([hidden])", "#main[aria-busy=false]", "#plot .main-svg"];
window.times = Promise.all(parts.map(when));
"""
SIZES_BEFORE = """(time) => performance.getEntries()
  .filter((entry) => entry.responseEnd <= time).map((entry) => entry.transferSize)"""


def visit(browser, url):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", LINE)
    page.add_init_script(WATCH)
    page.goto(url, wait_until="commit")
    picture, usable, plotly = page.evaluate("times")
    sizes = page.evaluate(SIZES_BEFORE, picture)
    page.close()
    return picture, usable, plotly, sum(sizes) / 1000, len(sizes)


def first_picture(browser, url, name="first picture at 10 Mbit/s"):
    visit(browser, url)  # the browser and the server have only just started
    pictures, *others = zip(*(visit(browser, url) for _ in range(5)), strict=True)
    usable, plotly, size, requests = map(median, others)
    figure = (
        f"{median(pictures):.0f} ms (of 5, {min(pictures):.0f} to {max(pictures):.0f}), "
        f"after {size:.0f} kB in {requests} requests; "
        f"the controls work at {usable:.0f} ms, and Plotly takes over at {plotly:.0f} ms"
    )
    report(name, figure, "700 ms", median(pictures) <= 700)


def main():
    with serving(*APP, *QUIET) as (url, _), chromium() as browser:
        first_picture(browser, url)
