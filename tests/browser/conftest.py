import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from perceptron.site import build

from ..chromium import chromium, serve_lab
from .lab import Lab
from .shared_worker import STAND_IN, shared_worker
from .tabs import Tabs

expect.set_options(timeout=30_000)  # a busy machine is slow, and no test is about speed

FLAGS = [
    "--disable-gpu-compositing",  # without a graphics card, emulating one only costs time
    "--process-per-site",  # a visitor's second tab shares the scripts that the first has compiled
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # asking another host logs an error
]
USUAL_MEDIA = {"media": "null", "color_scheme": "light", "reduced_motion": "no-preference"}


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="session")
def shares_a_worker(pytestconfig):
    return pytestconfig.getoption("transport") == "site"


@pytest.fixture(scope="session")
def url(request, shares_a_worker):
    if shares_a_worker:
        with shared_worker(request.getfixturevalue("site_folder")) as address:
            yield address
    else:
        yield serve_lab()


@pytest.fixture(scope="session")
def browser():
    with chromium(*FLAGS) as browser:
        yield browser


@pytest.fixture(scope="session")
def tabs(browser, url, shares_a_worker):
    return Tabs(browser, url, STAND_IN if shares_a_worker else "")


@pytest.fixture
def open_lab(tabs, url):
    """Opens the page as a new visitor. The test fails if the page logs an error or asks another host.

    Give `context` to open another tab of an earlier visitor. Other options are those of Playwright's
    `new_context`. Tabs are used again, so a test that adds a clock, a listener or an init script to its
    tab must ask for one of its own, with `is_new=True`.
    """
    faults = []

    def on_error(error):
        faults.append(error.stack)

    def on_console(line):
        # The browser itself logs each failed request. Tests make those to the service fail on purpose.
        if not re.match(r"http://127\.0\.0\.1:.*/api/", line.location["url"]):
            faults.append(f"{line.text} ({line.location['url']})")

    def open_lab(path="", size=(1366, 768), context=None, is_new=False, permissions=(), **options):
        address = path if path.startswith("http") else url + path
        media = {name: options.pop(name, usual) for name, usual in USUAL_MEDIA.items()}
        if context:
            page = cleanup.enter_context(context.new_page())
        elif is_new or options or not address.startswith(url):
            page = cleanup.enter_context(tabs.new(**options))
        else:
            page = cleanup.enter_context(tabs.reused())
        for event, listener in [("pageerror", on_error), ("console", on_console)]:
            page.on(event, listener)
            cleanup.callback(page.remove_listener, event, listener)
        if permissions:
            page.context.grant_permissions(permissions)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(**media)
        return Lab(page, address)

    with ExitStack() as cleanup:
        yield open_lab
    assert faults == []


@pytest.fixture
def lab(open_lab):
    return open_lab()
