"""A built site with nothing shared: its own Pyodide, its own caches, and a host that knows only files."""

import io
import shutil
import threading

import numpy as np
import openpyxl
import pytest
from playwright.sync_api import expect

from perceptron import train

from .lab import Lab
from .static_host import Files, Host
from .test_scenes import SMALL, as_fragment

pytestmark = pytest.mark.site

STARTED = 180_000  # ms that Pyodide may take on a busy machine

WATCH = """
window.sent = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.route) sent.push(message.route);
  post.call(this, message);
};
if (navigator.serviceWorker) navigator.serviceWorker.oncontrollerchange = ({ target: { controller } }) => {
  controller.onstatechange = () => (window.isTakenOver = controller.state === "activated");
  controller.onstatechange();
};
"""

ASK = """async ({ ask }, [route, body]) => ask(route, body).catch((error) => error.message)"""

# A long request is cancelled while it runs, and another while it waits. Gives what the worker was sent.
CANCEL_TWO = """async ({ ask }, long) => {
  const cancelling = new AbortController();
  sent.length = 0;
  for (const route of ["experiment", "match"]) ask(route, long, cancelling.signal).catch(() => null);
  while (!sent.length) await new Promise(requestAnimationFrame);
  cancelling.abort();
  await ask("run", { x: [[1]], y: [1] });
  return sent;
}"""


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(STARTED)  # `Lab` waits for Plotly, which waits for Python
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.stack))
        local = ("http://127.0.0.1:", "blob:", "data:")
        context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        page.add_init_script(WATCH)
        yield page
    assert faults == []


def expect_phase(page, phase):
    expect(page.locator("#engine")).to_have_attribute("data-phase", phase, timeout=STARTED)


def expect_the_run_of_its_points(lab):
    lab.settle()
    x, y = lab.state("[state.scene.x, state.scene.y]")
    assert lab.state("state.run.answer") == train(x, y, x0=0).answer.tolist()


def workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


def test_a_first_visit_plays_at_once_survives_a_failed_load_and_keeps_its_edits(page, site_folder):
    is_broken, may_finish = True, threading.Event()

    class Unreliable(Files):
        def do_GET(self):
            if "/python/packages-" in self.path:
                if is_broken:
                    return self.send_error(503)
                may_finish.wait()
            return super().do_GET()

    with Host(site_folder, Unreliable) as host:
        lab, strip = Lab(page, host.url), page.locator("#engine")
        expect(strip).to_contain_text("could not be loaded")
        lab.press("Last")
        assert lab.position() == (7, 7)
        lab.scene("xor")
        expect(lab.verdict).to_contain_text("Not separable")
        lab.scene("first")

        is_broken = False
        page.clock.install()
        strip.get_by_role("button", name="Try again").click()
        expect(strip).to_contain_text("Loading Python")
        page.wait_for_function("() => document.querySelector('#engine progress').position > 0.4")
        for point in [(0.9, 0.9), (0.1, 0.95), (-0.2, 0.2)]:
            page.mouse.click(*lab.pixel(*point))
        page.clock.fast_forward(60_000)
        expect(lab.verdict).to_contain_text("Waiting for Python")
        assert strip.locator("progress").evaluate("bar => bar.position") < 1
        may_finish.set()
        expect_phase(page, "ready")
        expect(strip).to_be_hidden()
        expect_the_run_of_its_points(lab)
        assert (lab.state("state.run.samples"), page.evaluate("sent").count("run")) == (19, 1)

        rows = [["身高", "体重", "类别"], [1.5, 2, "甲类"], [3, 4, "乙类"], [5, 6, "甲类"]]
        for content in ["\n".join(",".join(map(str, row)) for row in rows).encode("gbk"), workbook(rows)]:
            lab.press("Clear")
            lab.open_file(content)
            assert lab.state("[state.scene.source.columns, state.scene.x[0]]") == [rows[0][:2], [1.5, 2]]

        lab.until("currentVerdict()")
        endless = {"x": [[1], [1]], "y": [1, -1], "order": "random", "runs": 1000, "max_updates": 100_000}
        assert lab.call("app/service.js", CANCEL_TWO, endless) == ["experiment", "run"]

        random = np.random.default_rng(0)
        wide = {"x": random.normal(size=(300, 120)).tolist(), "y": [1, -1] * 150}
        scene = lab.call("app/scene.js", "(m, points) => m.newScene(points)", wide)
        lab.call("app/datasets.js", "(m, scene) => m.replaceScene(scene, null)", scene)
        expect(lab.verdict).to_contain_text("without the SciPy library", timeout=STARTED)


@pytest.mark.parametrize(
    ("link", "is_open"),
    [
        (as_fragment(SMALL), "state.run?.samples === 1 && !state.failure"),
        ("#practice", "state.page === 'practice' && state.scene.name === null"),
    ],
    ids=["scene", "practice"],
)
def test_try_again_after_a_failed_download_remembers_the_link(page, site_folder, link, is_open):
    is_broken = True

    class Unreliable(Files):
        def do_GET(self):
            return (
                self.send_error(503) if is_broken and "/python/packages-" in self.path else super().do_GET()
            )

    with Host(site_folder, Unreliable) as host:
        lab = Lab(page, host.url + link)
        expect_phase(page, "failed")
        is_broken = False
        page.locator("#engine").get_by_role("button", name="Try again").click()
        expect_phase(page, "ready")
        lab.until(is_open)
        expect(lab.notice).to_be_hidden()


def test_a_run_needs_no_late_module_and_one_that_fails_to_come_can_be_tried_again(page, site_folder):
    is_broken = True

    class Unreliable(Files):
        def do_GET(self):
            return self.send_error(503) if is_broken and self.path.endswith(".zip") else super().do_GET()

    with Host(site_folder, Unreliable) as host:
        lab = Lab(page, host.url)
        assert page.locator("#engine").get_attribute("data-phase") == "ready"  # since Plotly has come
        page.mouse.click(*lab.pixel(-0.2, 0.2))
        expect_the_run_of_its_points(lab)
        lab.until("currentVerdict() && !currentVerdict().failure")
        assert "could not be loaded" in lab.call("app/service.js", ASK, ["random", {"count": 9}])
        is_broken = False
        assert len(lab.call("app/service.js", ASK, ["random", {"count": 9}])["y"]) == 9


def test_a_second_visit_works_offline_and_a_newer_build_replaces_it(page, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    is_up, is_overloaded = True, False

    class Fickle(Files):
        def do_GET(self):
            self.close_connection = not is_up
            if is_overloaded:
                self.send_error(503)
            elif is_up:
                del self.headers["If-Modified-Since"]  # which is too coarse for two builds in a second
                super().do_GET()

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")  # so only the service worker can keep anything
            super().end_headers()

    def kept():
        return {*page.evaluate("caches.keys()")}

    with Host(folder, Fickle) as host:
        lab = Lab(page, host.url)
        others = ["another site's", f"perceptron-lab {host.url}older/ 1"]
        page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", others)
        page.wait_for_function("() => window.isTakenOver", timeout=STARTED)
        build = lab.call("ui/boot.js", "({ boot }) => boot.site.build")
        assert kept() == {*others, f"perceptron-lab {host.url} {build}"}

        for name in ["index.html", "service-worker.js", "build.json"]:
            (folder / name).write_bytes((folder / name).read_bytes().replace(build.encode(), b"newer"))
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#engine")).to_contain_text("has been updated")
        with page.expect_navigation():
            lab.button("Reload").click()
        lab.settle()
        assert lab.call("ui/boot.js", "({ boot }) => boot.site.build") == "newer"
        page.wait_for_function("() => window.isTakenOver", timeout=STARTED)
        assert kept() == {*others, f"perceptron-lab {host.url} newer"}

        is_overloaded = True
        assert Lab(page, host.url + "?lang=en").position() == (0, 7)

        is_up, is_overloaded = False, False
        lab = Lab(page, host.url + "?lang=zh#scene=first")
        assert lab.call("ui/boot.js", "({ boot }) => boot.site.build") == "newer"
        page.mouse.click(*lab.pixel(-0.2, 0.2))
        expect_phase(page, "ready")
        expect_the_run_of_its_points(lab)
        assert "缺少" in lab.call("app/service.js", ASK, ["run", {}])
        assert (
            len(lab.call("app/service.js", ASK, ["random", {"count": 9}])["y"]) == 9
        )  # which is imported late
        page.evaluate("location.hash = 'learn=1'")
        expect(page.locator("#lesson")).to_be_visible()
