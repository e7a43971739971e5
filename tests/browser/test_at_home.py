"""Where students meet the page: in a course's sandboxed frame, and through a link in a chat."""

import numpy as np
import pytest
from flask import Flask
from playwright.sync_api import expect

from ..chromium import serve

ALL = ["allow-scripts", "allow-same-origin", "allow-forms", "allow-downloads"]


@pytest.mark.parametrize("missing", [None, "allow-same-origin", "allow-forms"])
def test_a_sandboxed_frame_works_or_says_what_it_lacks(browser, url, missing):
    course, flags = Flask("course"), " ".join(flag for flag in ALL if flag != missing)
    course.get("/")(
        lambda: f'<iframe sandbox="{flags}" width=1000 height=560 src="{url}#scene=xor"></iframe>'
    )
    page = browser.new_page()  # not the usual one, which takes the browser's own complaints for faults
    page.goto(serve(course))
    frame = page.frame_locator("iframe")
    warning = frame.locator("#frame-warning")
    if missing:
        expect(warning.locator("code")).to_have_text(missing)
        expect(warning.get_by_role("link", name="its own tab")).to_have_attribute("href", f"{url}#scene=xor")
    else:
        expect(frame.get_by_test_id("step")).to_have_text("0 / 100")
        expect(warning).to_be_hidden()
    page.close()


def test_a_link_that_a_chat_would_cut_comes_with_the_file(lab):
    lab.copy_link()
    expect(lab.button("Save as a file")).to_have_count(0)
    points = np.random.default_rng(0).uniform(-1, 1, (500, 2)).round(2)
    lab.open_file("".join(f"{a} {b} {1 if a > b else -1}\n" for a, b in points))
    assert len(lab.copy_link()) > 2000
    expect(lab.page.locator("#notice")).to_contain_text("chat programs cut a message after")
    with lab.page.expect_download() as saved:
        lab.press("Save as a file")
    assert saved.value.suggested_filename == "scene.json"
