"""History's table of every visit, the walk through it, and the dual form."""

import pytest
from playwright.sync_api import expect

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
LI_HANG = "#scene=li-hang&tab=history"


def open_visits(lab):
    lab.press("Every visit")
    expect(lab.page.locator("#visit-line")).to_contain_text("Next and Play")
    return lab.page.locator(".visits tbody tr")


def column(rows, position):
    return rows.locator(f"td:nth-child({position})")


@pytest.mark.site
def test_berkeleys_table_is_walked_through_and_copied(open_lab):
    lab = open_lab("#scene=and&tab=history", **CLIPBOARD)
    lab.open_file("a|b,50%,y\n1,1,-1\n3,2,1\n2,4,1\n3,4,1\n2,3,-1\n")
    for name, value in [("start", "-1, 0, 0"), ("zero", "positive"), ("epochs", "1")]:
        lab.set(name, value)
    rows, line = open_visits(lab), lab.page.locator("#visit-line")
    expect(rows).to_have_count(0)
    for seen, (step, point) in enumerate([(0, [1, 1]), (1, None), (1, [2, 4]), (1, [3, 4])], 1):
        lab.press("Next")
        expect(rows).to_have_count(seen)
        expect(line).to_contain_text("passed over" if point else "is corrected")
        assert lab.position() == (step, 2)
        if point:
            assert (lab.painted("visited").tolist(), lab.painted("lit").size) == ([point], 0)
    lab.press("Previous")
    expect(line).to_contain_text("point 3 is ○ and scores 14, which is right")
    lab.press("Show the whole table")
    expect(column(rows, 3)).to_have_text(["−1", "−1", "14", "17", "12"])
    expect(column(rows, 4)).to_have_text(["right", "wrong", "right", "right", "wrong"])
    expect(column(rows, 5).last).to_have_text("(−1, 1, −1)")

    lab.page.get_by_label("bias last").check()
    lab.press("Copy all as Markdown")
    expect(lab.notice).to_contain_text("is copied")
    header, *_, end = lab.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert header.endswith(r"| w\_a\|b | w\_50\% | bias |")
    assert end == "| 1 | 5 | -1 | 12 | wrong | 1 | 1 | -1 | -1 |"
    lab.page.evaluate("delete Navigator.prototype.clipboard")
    lab.press("Copy all as LaTeX")
    assert r"w\_50\% & bias" in lab.notice.get_by_role("textbox").input_value()

    lab.set("epochs", "20000")
    expect(lab.page.locator("#history-visits")).to_contain_text("100,000 times")
    lab.set("epochs", "")
    lab.set("order", "restart")
    expect(lab.page.locator("#history-visits")).to_contain_text("set Order to Cyclic")
    expect(rows.first).to_be_hidden()


def test_play_stops_at_every_visit_and_the_phones_sentence_follows(open_lab):
    lab = open_lab(LI_HANG, size=(390, 844))
    rows, sentence = open_visits(lab), lab.page.locator("#visit-sentence")
    lab.press("Next", "Next")
    expect(sentence).to_contain_text("point 2 is ○ and scores 22, which is right. It is passed over.")
    expect(lab.page.locator("#sentence")).to_be_hidden()
    lab.tab("Step")
    expect(sentence).to_be_hidden()
    assert lab.painted("lit").tolist() == [[3, 3]]
    lab.tab("History")
    lab.press("First")
    record = "(m) => (window.visited = new Set(), setInterval(() => visited.add(m.visitOnScreen()), 10))"
    lab.call("app/walk.js", record)
    lab.page.locator("#speed").select_option("2")
    lab.press("Play")
    lab.until("!state.playing")
    assert lab.page.evaluate("[...visited].filter((visit) => visit !== null)") == list(range(18))
    expect(rows).to_have_count(18)
    expect(lab.page.locator("#passes")).to_contain_text("2, 1, 1, 2, 1, 0")
    assert lab.page.evaluate("document.documentElement.scrollWidth") == 390

    lab.press("First")
    lab.set("margin", "30")
    lab.page.locator("#speed").select_option("0")
    lab.press("Play")
    lab.until("!state.playing")
    expect(lab.button("Show the whole table")).to_be_hidden()
    lab.press("First", "Next")
    expect(column(rows, 4).nth(1)).to_have_text("right, too close")
    lab.press("First")
    lab.set("margin", "0")
    lab.set("update", "batch")
    expect(rows).to_have_count(0)
    lab.press("Next")
    expect(sentence).to_contain_text("waits for the end of the pass")
    lab.press("Last", "Updates")
    expect(lab.page.locator("#history-rows tr").nth(1)).to_contain_text("○ 1, ○ 2, ✕ 3")


@pytest.mark.site
def test_the_dual_form(open_lab):
    lab = open_lab(LI_HANG)
    lab.press("Dual form")
    view = lab.page.locator("#history-dual")
    expect(view).to_contain_text("0, 0, 0")
    lab.press("Go to the end")
    expect(view).to_contain_text("2, 0, 5")
    expect(view).to_contain_text("w7 = 2·x1 − 5·x3 = 2·(1, 3, 3) − 5·(1, 1, 1) = (−3, 1, 1)")
    view.get_by_label("Show counts").check()
    lab.frames()
    names = lab.call("plot/main-plot.js", "(m) => m.allTraces().find(({ uid }) => uid === 'names').meta")
    counts = {label["text"]: label["to"] for label in names if "time" in label.get("text", "")}
    assert counts == {"2 times": [3, 3], "0 times": [4, 3], "5 times": [1, 1]}
    view.get_by_text("Gram matrix").click()
    expect(view.locator(".gram tbody td")).to_have_text(["18", "21", "6", "21", "25", "7", "6", "7", "2"])

    lab.open_file("2 1 5 1\n5 3 3 1\n1 6 2 1\n7 2 1 -1\n3 2 6 -1\n")
    view.get_by_text("Type counts").click()
    for typed, answer in [
        ("10, 5", "5 in all, not 2"),
        ("10, -5, 8, 2, 3", "cannot be negative"),
        ("10, 5, 8, 2, 3", "= (18, 30, 63, 61)"),
    ]:
        view.get_by_label("Counts", exact=True).fill(typed)
        expect(view).to_contain_text(answer)
    for name, value in [("start", "0.5, 1, 0, 0"), ("rate", "0.1")]:
        lab.set(name, value)
    expect(view).to_contain_text("w = w0 + 0.1·[10·x1 + 5·x2 + 8·x3 − 2·x4 − 3·x5]")
    expect(view).to_contain_text("= (2.3, 4, 6.3, 6.1)")
    lab.page.locator("[data-setting=learn_bias]").uncheck()
    expect(view).to_contain_text("3·(0, 3, 2, 6)] = (0.5, 4, 6.3, 6.1)")
