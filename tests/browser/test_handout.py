from html import escape

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import train
from perceptron.handout.showing import FRAME
from perceptron.service import limits

THREE = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
CORNERS = [[1, 1], [-1, -1], [1, -1], [-1, 1]], [1, 1, -1, -1]
PICTURE = "[...document.querySelectorAll('#plot canvas')].map((canvas) => canvas.toDataURL()).join()"


@pytest.fixture
def offline(browser):
    """A page with no network. The test fails if it logs anything or asks for anything."""
    context, faults = browser.new_context(offline=True), []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda line: faults.append(line.text))
    page.on("request", lambda asked: asked.url.startswith(("file:", "data:")) or faults.append(asked.url))
    yield page
    context.close()
    assert faults == []


def test_handouts_in_one_notebook_each_play_their_own_run(offline, tmp_path):
    name = '</script><b>"&amp;{{ parcel }}'
    endings = [
        (train(*THREE), "Every point is right after 7 updates."),
        (train(*CORNERS, algorithm="pocket", max_updates=10), "the pocket's w gets 1 wrong"),
        (train(*CORNERS, transform="quadratic", update="batch"), "Every point is right after 1 update."),
        (train(*THREE, algorithm="averaged", epochs=2, margin=1), "The answer is the average"),
        (train(np.eye(4), [1, -1, 1, -1], x0=0), "Every point is right after 4 updates."),
        (train([[1], [-2]], [1, -1], start=[0, 1]), "already get every point right"),
    ]
    pages = [run.to_html(None if i else [name, "宽"]) for i, (run, _) in enumerate(endings)]
    frames = "".join(FRAME.format(title="", page=escape(page), untrusted="") for page in pages)
    (tmp_path / "notebook.html").write_text(f'<meta charset="utf-8"><input autofocus>{frames}', "utf-8")
    offline.goto((tmp_path / "notebook.html").as_uri())
    first, *_ = cells = [frame.content_frame() for frame in offline.query_selector_all("iframe")]

    expect(first.locator("#axis-across")).to_have_text(f"{name} →")
    offline.keyboard.type("a b")
    expect(offline.locator("input")).to_have_value("a b")
    before = first.evaluate(PICTURE)
    first.click("#plot")
    offline.keyboard.press("ArrowRight")
    expect(first.locator("#step-parts")).to_contain_text("= (1, 3, 3)")
    expect(first.locator(".later")).to_have_count(0)
    assert first.evaluate(PICTURE) != before

    for cell, (run, ending) in zip(cells, endings, strict=True):
        cell.frame_element().scroll_into_view_if_needed()
        expect(cell.locator("#step")).to_have_text(f"{int(cell is first)} / {run.updates}")
        cell.select_option("#speed", "16")
        cell.click("#play")
        expect(cell.locator(".lead")).to_contain_text(ending)


@pytest.mark.site
def test_the_share_menu_saves_a_handout_in_the_language_of_the_page(open_lab, offline, tmp_path):
    page = open_lab("#scene=li-hang", locale="zh-CN").page
    page.click("#share")
    with page.expect_download() as saved:
        page.click("[data-export=handout]")
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)
    offline.goto(file.as_uri())
    offline.click("#last")
    expect(offline.locator("#step")).to_have_text("7 / 7")
    expect(offline.locator("#play")).to_have_text("播放")
    expect(offline.locator(".lead")).to_contain_text("7")


def test_a_shortened_handout_tells_each_rate_without_asking_for_it_again(offline, tmp_path, monkeypatch):
    rates = iter([0.5, 0.25, *[1] * 18])  # one more call would raise StopIteration
    run = train([[1], [1]], [1, -1], rate=lambda _: next(rates), max_updates=20)
    monkeypatch.setattr(limits, "HANDOUT_NUMBERS", 30)
    (path := tmp_path / "run.html").write_text(run.to_html(), "utf-8")
    offline.goto(path.as_uri())
    told = offline.locator("#step-parts")
    expect(told).to_contain_text("of the run's 20 updates")
    offline.locator("#scrubber").fill("2")
    expect(told).to_contain_text("the function gave a rate of 0.25")
    expect(told).to_contain_text("w2 = w1 − 0.25 x2 = (0.25, 0.25)")
