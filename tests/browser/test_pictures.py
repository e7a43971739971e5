"""Samples and weights as pictures."""

import numpy as np
from playwright.sync_api import expect
from sklearn.datasets import load_digits
from sklearn.metrics import confusion_matrix

from perceptron import train
from perceptron.data.scenes import SCENES

OPACITIES = """(canvases) => canvases.map((canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return [...data].filter((_, i) => i % 4 === 3);
})"""


def opacities(page, selector):
    return np.array(page.locator(selector).evaluate_all(OPACITIES)) / 255


def pad_pixel(page, row, column):
    box = page.locator(".pad:visible").bounding_box()
    return box["x"] + box["width"] * (column + 0.5) / 9, box["y"] + box["height"] * (row + 0.5) / 9


def as_csv(x, y):
    return "\n".join(",".join(map(str, row)) for row in np.column_stack([x, y]).astype(int))


def test_weights_rings_and_a_drawings_scores_are_the_engines(open_lab):
    lab, scene = open_lab("#scene=glyphs&step=9"), SCENES["glyphs"]()
    page, run = lab.page, train(scene["x"], scene["y"], max_updates=9)
    expect(page.locator(".ringed")).to_have_count(int(run.mistakes[-1]))
    sizes = abs(run.weights[-2:, :, 1:])
    assert np.allclose(opacities(page, ".strip canvas"), sizes[1] / sizes.max(), atol=0.01)
    assert opacities(page, ".sum canvas")[1].tolist() == scene["x"][run.picks[-1]]

    lab.press("Draw")
    page.mouse.move(*pad_pixel(page, 2, 2))
    page.mouse.down()
    page.mouse.move(*pad_pixel(page, 2, 6))
    page.mouse.up()
    page.mouse.click(*pad_pixel(page, 2, 4))  # which empties it
    for key in ["ArrowDown", "Space", "Shift+ArrowDown"]:
        page.keyboard.press(key)
    drawing = np.isin(np.arange(81), [20, 21, 23, 24, 31, 40]).astype(int)
    scores = [f"{score:g}".replace("-", "−") for score in run.scores([drawing])[0]]
    expect(page.locator(".drawing-part td:last-child")).to_have_text(scores)
    page.get_by_label("The drawing's class").select_option("T")
    lab.button("Add as a sample of").dblclick()
    assert lab.state("[state.scene.x.slice(48), state.scene.y.slice(48)]") == [[drawing.tolist()], [2]]
    lab.settle()
    expect(open_lab(lab.copy_link()).page.locator(".thumbnails canvas")).to_have_count(49)


def test_digits_are_offered_as_pictures_and_a_test_file_is_tabulated(lab):
    x, y = load_digits(return_X_y=True)
    lab.open_file(as_csv(x[:200], y[:200]))
    lab.page.get_by_label("Show the samples as pictures").check()
    expect(lab.page.locator(".strip canvas")).to_have_count(10)
    lab.press("Test file")
    lab.choose_file(as_csv(x[200:400], y[200:400]), "Choose a test file…")
    table = confusion_matrix(y[200:400], train(x[:200], y[:200]).predict(x[200:400]))
    expect(lab.page.locator(".confusion th ~ td")).to_have_text(list(map(str, table.ravel())))
    expect(lab.page.locator(".testing-part canvas")).to_have_count(200 - int(table.trace()))


def test_a_test_file_for_the_letters_is_matched_by_name_and_stays_out_of_slides(open_lab):
    lab, scene = open_lab("#scene=glyphs"), SCENES["glyphs"]()
    rows = [
        f"{','.join(map(str, x))},{'HLTZ'[k]}\n" for x, k in zip(scene["x"], scene["y"], strict=True) if k > 0
    ]
    lab.press("Test file")
    lab.choose_file("".join(rows).replace("Z", "Q"), "Choose a test file…")
    expect(lab.notice).to_contain_text("a class “Q”")
    lab.choose_file("".join(rows), "Choose a test file…")
    expect(lab.page.locator(".confusion th ~ td")).to_have_text(list(map(str, np.diag([0, 12, 12, 12]).flat)))
    lab.press("Share", "Add to my slides", "Play the slides")
    expect(lab.page.locator(".thumbnails canvas:visible")).to_have_count(48)
    expect(lab.button("Test file")).to_be_hidden()


def test_a_handout_shows_pictures(browser):
    x, y = load_digits(n_class=2, return_X_y=True)
    run = train(x[:20], y[:20])
    with browser.new_page() as page:
        page.set_content(run.to_html())
        page.get_by_role("button", name="Last").click()
        expect(page.locator("#step-parts .lead")).to_be_visible()
        expect(page.locator(".sum:visible")).to_have_count(1)
        assert opacities(page, ".strip canvas")[0].argmax() == abs(run.answer[1:]).argmax()


def test_the_chapter_on_seeing(open_lab):
    lab = open_lab("#learn=24", (390, 844), has_touch=True)
    page, status = lab.page, lab.page.locator("#lesson-status")
    lab.press("Teaching it to see")
    expect(status).to_contain_text("so it guesses T")
    for place in [(2, 4), (2, 5), (2, 6), (3, 4), (4, 4), (3, 2), (4, 2), (5, 2), (6, 2)]:
        page.touchscreen.tap(*pad_pixel(page, *place))
    expect(status).to_contain_text("so it guesses L")
    lab.press("Next", "Next update")
    expect(page.locator("#lesson")).to_contain_text("Update 1 added a T")
    lab.press("Next", "Next", "Move the drawing left")
    expect(status).to_contain_text("so it guesses T")
    lab.press("Move the drawing left")
    expect(status).to_contain_text("the very same T, moved by 2 pixels")
    lab.reload()
    lab.press("Next")
    assert page.url.endswith("#learn=24")
