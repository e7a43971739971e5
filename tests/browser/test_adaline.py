"""Adaline and the start at least squares, on the page."""

import re

from playwright.sync_api import expect


def test_adaline_moves_on_a_right_point_and_tabulates_its_errors(open_lab):
    lab = open_lab("#scene=li-hang&learner=adaline&step=2&v=3")
    # w₁ = 0.01·(1, 3, 3), so (1, 4, 3) scores 0.22.
    told = lab.page.locator("#step-parts")
    expect(told).to_contain_text("It scores 0.22, which leaves 0.78 as its error.")
    expect(told).to_contain_text("already right")
    expect(told).to_contain_text("(0.0178, 0.0612, 0.0534)")
    expect(lab.page.get_by_role("img", name="Squared error in each pass")).to_be_visible()
    history = lab.tab("History")
    lab.press("Every visit")
    expect(history.get_by_role("row").nth(2)).to_contain_text("0.220.780.6084")
    assert lab.copy_link().partition("#")[2].startswith("scene=li-hang&learner=adaline&step=2&")


def test_a_rate_that_diverges_is_offered_a_smaller_one(open_lab):
    lab = open_lab("#scene=li-hang&learner=adaline&rate=1&v=3")
    expect(lab.verdict).to_contain_text("A rate of 1 is too large")
    lab.press("Last")
    shown = lab.page.locator("main").inner_text()
    assert "too large to hold" in shown
    assert not re.search("NaN|Infinity", shown)
    lab.press("Try a rate of 0.01", "Last")
    expect(lab.verdict).to_contain_text("After the 50 passes")


def test_a_start_at_least_squares_is_kept_in_a_link(open_lab):
    lab = open_lab("#scene=and&v=3")
    lab.set("start", "least squares")
    link = lab.copy_link()
    assert "start=least_squares" in link
    lab = open_lab(link)
    expect(lab.page.locator("#step-parts")).to_contain_text("(−1.5, 1, 1)")
    expect(lab.page.locator("[data-setting=start]")).to_have_value("least squares")
    expect(lab.verdict).to_contain_text("Separable")
