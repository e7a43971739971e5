"""What a user needs is in sight and within reach, on a phone too, and words name only what is drawn."""

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import train

TOUCH = {"has_touch": True, "is_mobile": True}


def go_to(lab, step):
    lab.page.get_by_role("slider").fill(str(step))
    lab.settle()


def open_wide_table(lab, features):
    x = np.random.default_rng(0).normal(size=(12, features)).round(6)
    y = np.sign(x.sum(axis=1)).astype(int)
    lab.open_file("".join(f"{' '.join(map(str, row))} {label}\n" for row, label in zip(x, y, strict=True)))
    return x, y


@pytest.mark.parametrize("size", [(390, 844), (375, 667), (844, 390), (667, 375)])
def test_a_phone_shows_the_plot_play_and_every_editing_tool_at_once(open_lab, size):
    lab = open_lab(size=size, **TOUCH)
    tools = lab.page.locator(".editing button").all()
    assert len(tools) == 7
    for part in [lab.plot, lab.button("Play"), *tools]:
        expect(part).to_be_in_viewport(ratio=1)
    assert lab.page.evaluate("document.documentElement.scrollWidth") == size[0]
    lab.page.locator("[data-tool=minus]").tap()
    lab.page.touchscreen.tap(*lab.pixel(0.9, -0.9))
    assert lab.state("[state.scene.y.slice(16), scrollY]") == [[-1], 0]


def test_the_lesson_held_sideways_shows_the_plot_beside_play(open_lab):
    lab = open_lab("#learn=14", size=(844, 390), **TOUCH)
    for part in [lab.page.locator("#lesson h2"), lab.plot, lab.button("Play")]:
        expect(part).to_be_in_viewport(ratio=1)


def test_a_phone_is_never_told_to_click(open_lab):
    lab = open_lab(size=(390, 844), **TOUCH)
    lab.page.locator("[data-mode=choose]").tap()
    expect(lab.page.locator(".act")).to_contain_text("any point")
    assert "click" not in lab.page.locator("#main").inner_text().lower()


def test_points_can_be_pasted_into_a_box_and_put_right_there(open_lab):
    lab = open_lab(size=(390, 844), **TOUCH)
    box = lab.page.locator("#paste-text")
    expect(box).to_be_hidden()
    lab.button("Paste…").tap()
    expect(box).to_be_focused()
    lab.page.keyboard.insert_text("高\t宽\tok\n3\t3\tyes\n")
    lab.press("Preview")
    lab.page.get_by_role("dialog").get_by_role("button", name="Cancel").tap()
    box.press("Control+End")
    lab.page.keyboard.insert_text("1\t0.5\tno\n")
    lab.press("Preview")
    lab.use_points()
    assert lab.state("[state.scene.x, state.scene.source.columns]") == [[[3, 3], [1, 0.5]], ["高", "宽"]]
    expect(box).to_be_hidden()


@pytest.mark.parametrize(("algorithm", "x0"), [("pla", 0), ("pocket", 1), ("averaged", 1)])
def test_the_weights_tab_lists_every_weight_and_the_answer(lab, algorithm, x0):
    x, y = open_wide_table(lab, 10)
    if algorithm == "averaged":
        lab.set("algorithm", algorithm)
    else:
        lab.page.locator(f"[data-algorithm={algorithm}]").click()
    lab.page.locator("#bias").set_checked(bool(x0))
    lab.settle()
    lab.press("Last")
    expect(lab.verdict).to_contain_text("Weights tab lists every weight")
    rows = [row.split("\t") for row in lab.tab("Weights").locator("tbody tr").all_inner_texts()]
    shown = np.array([[float(cell.replace("−", "-")) for cell in row[1:]] for row in rows])
    run = train(x, y, algorithm=algorithm, x0=x0)
    assert [row[0] for row in rows] == ["bias"] * x0 + [f"column {i + 1}" for i in range(10)]
    assert shown[:, 0] == pytest.approx(run.weights[-1, 1 - x0 :], rel=1e-11)
    assert shown[:, -1] == pytest.approx(run.answer[1 - x0 :], rel=1e-11)


def test_the_points_tab_hides_no_digit(lab):
    open_wide_table(lab, 10)
    clipped = "(cells) => cells.map((cell) => cell.scrollWidth > cell.clientWidth)"
    assert lab.tab("Points").locator("input").evaluate_all(clipped) == [False] * 120


def test_a_phone_shows_whole_rows_of_the_points_tab(open_lab):
    lab = open_lab(size=(360, 740), **TOUCH)
    table = lab.tab("Points").locator(".scroll")
    assert table.evaluate("(table) => table.scrollWidth - table.clientWidth") == 0


def test_a_click_that_slips_on_the_handle_adds_a_point_and_sets_no_start(lab):
    across, down = lab.pixel(0.02, 0.02)
    lab.page.mouse.move(across, down)
    lab.page.mouse.down()
    lab.page.mouse.move(across + 8, down - 6, steps=3)
    lab.page.mouse.up()
    assert lab.state("[state.scene.x.slice(16), state.scene.settings.start]") == [[[0.02, 0.02]], None]


def test_on_xor_each_point_looks_the_same_whatever_marks_surround_it(open_lab):
    lab = open_lab("#scene=xor")
    seen = []
    for step in range(5):
        go_to(lab, step)
        picture = lab.picture()
        centres = np.vstack([lab.drawn("circles"), lab.drawn("crosses")]).round().astype(int)
        seen.append([picture[down - 4 : down + 5, across - 4 : across + 5] for across, down in centres])
    assert np.ptp(seen, axis=0).max() < 32


def test_the_notes_name_a_colour_only_when_its_line_is_drawn(open_lab):
    lab = open_lab("#scene=xor&algorithm=pocket&max_updates=8")
    for name, steps in [("xor", range(1, 9)), ("noisy", [2, 30, 60])]:
        if name != "xor":
            lab.scene(name)
        for step in steps:
            go_to(lab, step)
            notes = lab.page.locator("#plot-notes").inner_text()
            if "new best" not in notes:
                is_working = step < lab.position()[1]
                assert ("Green" in notes) == (len(lab.painted("pocket")) > 0) == (name == "noisy")
                assert ("Purple" in notes) == (is_working and len(lab.painted("boundary")) > 0)


def test_already_right_goes_once_the_weights_move(lab):
    go_to(lab, 2)
    lab.click(0.9, 0.9)
    expect(lab.verdict).to_contain_text("already right")
    lab.press("Next")
    expect(lab.verdict).not_to_contain_text("already right")
