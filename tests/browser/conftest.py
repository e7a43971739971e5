import pytest
from playwright.sync_api import expect

from perceptron.site import build
from perceptron.web import create_app

from ..chromium import chromium, serve
from .lab import Lab
from .shared_worker import STAND_IN, shared_worker

expect.set_options(timeout=30_000)  # a busy machine is slow, and no test is about speed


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
        yield serve(create_app())


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_lab(browser, url, shares_a_worker):
    """Opens pages in fresh browsers. The test fails if one logs an error or asks another host."""
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack))
        # The browser itself logs each refused request, which tests provoke on purpose.
        page.on("console", lambda line: "/api/" in line.location["url"] or faults.append(line.text))
        local = ("http://127.0.0.1:", "blob:", "data:")
        page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))

    def open_lab(path="", size=(1366, 768), context=None, **options):
        if context is None:
            context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
            context.set_default_timeout(30_000)
            context.on("page", watch)
            if shares_a_worker:
                context.add_init_script(STAND_IN)
            contexts.append(context)
        return Lab(context.new_page(), path if path.startswith("http") else url + path)

    yield open_lab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def lab(open_lab):
    return open_lab()
