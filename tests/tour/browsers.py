"""Firefox and WebKit as the system has them, each behind the few calls that the tour needs."""

import os
import shutil
from contextlib import contextmanager
from types import SimpleNamespace

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.webkitgtk.service import Service

WIDTH, HEIGHT = 1366, 860


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is missing. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb"
    return found


@contextmanager
def firefox(folder):
    binary = program("firefox-esr", "firefox")
    driver = Marionette(
        bin=binary,
        port=free_port(),
        headless=True,
        gecko_log=str(folder / "gecko.log"),
        workspace=str(folder),
    )

    def click_at(x, y):
        driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}).pointer_move(
            x, y
        ).click().perform()

    try:
        driver.start_session()
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield SimpleNamespace(
            open=driver.navigate,
            find=lambda selector: driver.find_element("css selector", selector),
            run=lambda script: driver.execute_script(script, sandbox=None),
            click_at=click_at,
            screenshot=lambda: driver.screenshot(format="binary", full=False),
        )
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    assert os.environ.get("DISPLAY"), "WebKit needs a display. Run the tests under xvfb-run."
    service = Service(program("WebKitWebDriver"), log_output=str(folder / "webkit.log"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:

        def click_at(x, y):
            actions = webdriver.ActionChains(driver)
            actions.w3c_actions.pointer_action.move_to_location(x, y).click()
            actions.perform()

        driver.set_window_size(WIDTH, HEIGHT)
        yield SimpleNamespace(
            open=driver.get,
            find=lambda selector: driver.find_element("css selector", selector),
            run=driver.execute_script,
            click_at=click_at,
            screenshot=driver.get_screenshot_as_png,
        )
