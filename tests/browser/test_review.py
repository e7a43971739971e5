"""Someone else's run on the plot: pasted under "Check my work", or in a review's handout."""

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron

THREE = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
CORNERS = [[1, 1], [-1, -1], [1, -1], [-1, 1]], [1, 1, -1, -1]
# The bias is last, and update 3 adds point 2, which was right.
LOG = """step 0: w = [0, 0], b = 0
step 1: w = [3, 3], b = 1
step 2: w = [2, 2], b = 0
step 3: w = [6, 5], b = 1
step 4: w = [9, 9], b = 9"""


def paste(lab, text):
    lab.page.locator("#match-weights").fill(text)
    lab.frames()
    lab.page.locator("#match form > button").click()


@pytest.mark.site
def test_a_pasted_log_opens_at_its_fault_and_the_students_own_run_comes_back(open_lab):
    lab = open_lab("#scene=li-hang&rate=0.5&step=7")
    page, own = lab.page, lab.state("[state.scene, state.step, state.run.answer]")
    lab.press("Check my work")
    paste(lab, LOG)
    expect(page.locator("#findings")).to_be_focused()
    expect(page.locator("#findings h2")).to_have_text("Update 3 is wrong")
    expect(page.locator("#reading")).to_contain_text("The bias is the last number")
    expect(page.locator(".at-fault")).to_contain_text("(6, 5, 1)")
    expect(page.locator("#comparison figure")).to_contain_text(["→ (6, 5, 1)", "→ (1, 1, −1)"])
    lab.settle()
    # Both arrows start at the old weights' tip. An outline's fourth point is its own tip.
    theirs, right = (lab.painted(f"{whose}-step")[[0, 3]] for whose in ("theirs", "right"))
    assert np.allclose(2 / theirs[0, 0] * np.array([theirs, right]), [[[2, 2], [6, 5]], [[2, 2], [1, 1]]])

    for key, words in [
        ("End", "not what correcting any one point gives"),
        ("ArrowLeft", "You added point 2"),
    ]:
        page.keyboard.press(key)
        expect(page.locator("#their-step")).to_contain_text(words)
        expect(page.locator("#announcer")).to_contain_text(words)
    lab.press("Share")
    expect(page.locator("#menu button:visible")).to_have_count(2)  # the two pictures
    page.keyboard.press("Escape")

    lab.press("← Back to my points")
    expect(page.locator("#match-weights")).to_be_focused()
    assert lab.state("[state.scene, state.step, state.run.answer]") == own
    page.go_back()
    expect(page.locator("#findings")).to_be_visible()
    lab.reload()
    expect(page.locator("#match-weights")).to_have_value(LOG)
    assert lab.state("[state.scene, state.step, state.run.answer]") == own


def test_code_is_not_sent_and_settings_are_sent_only_if_they_are_the_exercises(open_lab):
    lab = open_lab("#scene=li-hang&rate=0.5&step=7", is_new=True)
    page, sent = lab.page, []
    lab.press("Check my work")
    page.on("request", lambda asked: asked.method == "POST" and sent.append(asked.post_data))
    paste(lab, "for i in range(3):\n    w += y[i] * x[i]")
    expect(page.locator("#match-results")).to_contain_text("perceptron watch")
    assert not any("range" in body for body in sent)

    paste(lab, "\n".join(map(str, perceptron.train(*THREE).weights)))
    expect(page.locator("#findings h2")).to_have_text("Right")
    lab.until("state.playing")
    lab.press("← Back to my points")
    page.get_by_label("The settings above are the exercise's").check()
    lab.press("Check every update")
    expect(page.locator("#findings")).to_contain_text("at the rate 0.5")


def test_a_pocket_that_keeps_the_last_weights_is_wrong(lab):
    weights = perceptron.train(*CORNERS, max_updates=4).weights
    lab.open_file("1,1,1\n-1,-1,1\n1,-1,-1\n-1,1,-1\n")
    lab.press("Last", "Check my work")
    lab.page.locator("#match-weights").fill("\n".join(map(str, weights)))
    lab.page.get_by_label("Pocket's answer").fill(str(weights[-1]))
    lab.press("Check every update")
    expect(lab.page.locator("#findings h2")).to_have_text("Something is wrong")


def test_a_handout_opens_at_a_late_fault_with_the_line_of_code(browser, tmp_path, monkeypatch):
    monkeypatch.setattr("perceptron.service.reviews.MOST_PLAYED", 10)
    x, y = np.array([[1, 1], [2, 2], [3, 3.5], [3, 3]]), np.array([1, -1, 1, -1])

    def pla():
        w, b, updates = np.zeros(2), 0, 0
        for n in [0, 1, 2, 3] * 20:
            if y[n] * (w @ x[n] + b) <= 0:
                updates += 1
                w, b = w + y[n] * x[n] * (-1 if updates == 30 else 1), b + y[n]  # <b>

    (file := tmp_path / "run.html").write_text(perceptron.watch(pla, x, y).to_html(), "utf-8")
    with browser.new_page() as page:
        page.goto(file.as_uri())
        expect(page.locator("#step")).to_have_text("30 / 35")
        expect(page.locator("#their-step h2")).to_have_text("Update 30")
        expect(page.locator("#comparison h3")).to_have_text(["Your step", "A right step"])
        expect(page.locator("pre")).to_contain_text("b + y[n]  # <b>")
