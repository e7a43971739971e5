"""Practice, as a learner and a teacher use it."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from perceptron.practice import exercise

from .. import plain

HALF = 5.8  # of an exercise's view


class Practice:
    def __init__(self, lab):
        self.lab, self.page = lab, lab.page
        self.reply, self.field = self.page.locator("#practice .reply"), self.page.locator("#practice input")
        self.rows = self.page.locator("#practice tbody button")

    def at(self, n):
        expect(self.page.locator("#practice .eyebrow")).to_contain_text(re.compile(rf"\d\D+{n}\D*$"))
        self.lab.settle()

    def next(self, n):
        self.page.locator("#practice .onward button").nth(1).click()
        self.at(n)

    def says(self, words):
        expect(self.reply).to_contain_text(words)
        self.lab.settle()

    def type(self, answer, words):
        self.field.fill(answer if isinstance(answer, str) else ", ".join(map(str, answer)))
        self.field.press("Enter")
        self.says(words)

    def check(self, words):
        self.page.locator("#practice .task .primary").click()
        self.says(words)

    def pixel(self, x, y):
        self.lab.plot.scroll_into_view_if_needed()
        box = self.lab.plot.bounding_box()
        return box["x"] + box["width"] * (1 + x / HALF) / 2, box["y"] + box["height"] * (1 - y / HALF) / 2

    def click(self, x, y, **options):
        self.page.mouse.click(*self.pixel(x, y), **options)
        self.lab.settle()

    def gives_nothing_away(self):
        return not any(len(self.lab.painted(uid)) for uid in ["boundary", "plus", "minus", "mistakes"])


def made(n):
    return exercise(7, "mix", n)[1]


@pytest.mark.site
def test_all_six_kinds_with_wrong_and_right_answers(open_lab):
    lab = open_lab("#scene=xor&step=2")
    page, own = lab.page, lab.state("[state.scene, state.step, state.past.length]")
    page.evaluate("location.hash = 'practice=7&n=7'")
    it = Practice(lab)
    it.at(7)

    first = made(7)
    wrong = first.question.solution.picture.ringed
    assert it.gives_nothing_away()
    it.click(*first.sheet.x[wrong[0]])
    it.check("You missed")
    assert it.gives_nothing_away()
    for row in wrong[1:]:
        it.rows.nth(row).click()
    it.check("Solved")
    assert lab.painted("mistakes").tolist() == [first.sheet.x[row] for row in wrong]
    expect(lab.button("Next")).to_be_focused()

    it.next(8)
    w, fresh = made(8).settings["start"], made(8).question.solution.picture.w
    it.type("one", "could not be read")
    it.type([2 * old - new for old, new in zip(w, fresh, strict=True)], "the sign of y")
    it.type([w[0], *fresh[1:]], "The bias was left out")
    assert it.gives_nothing_away()
    it.type("（{}，{}，{}）".format(*fresh).replace("-", "−"), "Solved")
    expect(page.locator("#plot-notes")).to_contain_text("that of the next w")

    it.next(9)
    sheet = made(9).sheet
    run = plain.train(sheet.x, sheet.y, order="random", seed=1)
    lab.button("No point is wrong").click()
    it.says("The run is not over")
    for t, row in enumerate(run.picks, 1):
        assert it.gives_nothing_away()
        it.rows.nth(row).dblclick()
        it.says("Right")
        expect(it.field).to_be_focused()
        it.type(run.weights[t], f"w{t} =")
    it.rows.nth(0).click()
    it.says("already right")
    lab.button("No point is wrong").click()
    it.says(f"stops after {len(run.picks)} updates")

    it.next(10)
    page.locator("#practice summary").click()
    expect(page.locator(".solution strong")).to_have_count(3)
    radius, margin, bound = (text.split()[-1] for text in page.locator(".solution strong").all_inner_texts())
    it.type(str(int(radius) - 1), "The bias was left out")
    for answer, words in [(radius, "is the longest"), (margin, "has the least"), (bound, "Solved")]:
        it.type(answer, words)

    it.next(11)
    it.rows.last.click()
    it.says("Not yet")
    it.rows.nth(plain.train(made(11).sheet.x, made(11).sheet.y, max_updates=6).pocket_t[-1]).click()
    it.says("Solved")

    it.next(12)
    ((x, y, label),) = made(12).question.solution.picture.added
    it.check("Add exactly 1 point")
    page.locator(f".classes [value='{label}']").click()
    it.click(4.8, 5.3)
    assert lab.state("[state.scene.x.at(-1), state.scene.y.at(-1)]") == [[5, 5], label]
    page.mouse.move(*it.pixel(5, 5))
    page.mouse.down()
    page.mouse.move(*it.pixel(x, y), steps=8)
    page.mouse.up()
    it.check("Solved")

    it.next(13)
    assert page.url.endswith("#practice=7&n=13")
    page.go_back()
    it.at(12)
    it.says("Solved")
    lab.press("Playground")
    assert lab.state("[state.scene, state.step, state.past.length]") == own
    expect(page.locator("#practice, #worksheet")).to_have_count(0)


@pytest.mark.site
def test_links_sets_the_worksheet_and_an_absent_server(open_lab):
    lab = open_lab("#practice=7&kind=update&n=2")
    page, it = lab.page, Practice(lab)
    it.at(2)
    page.emulate_media(media="print")
    expect(page.locator("#main")).to_be_hidden()
    expect(page.locator("#worksheet .questions article:visible")).to_have_count(12)
    expect(page.locator("#worksheet .answers article:visible")).to_have_count(12)
    expect(page.locator("#worksheet .answers")).to_have_css("break-before", "page")
    assert "*" not in page.locator("#worksheet").inner_text()
    page.emulate_media(media="screen")

    page.route("**/api/practice/**", lambda route: route.abort())
    it.field.fill("1 2 3")
    it.field.press("Enter")
    expect(lab.notice).to_be_visible()
    expect(it.field).to_have_value("1 2 3")
    page.unroute("**/api/practice/**")
    it.check("Not yet")

    page.evaluate("location.hash = 'practice=7&n=0'")
    expect(lab.notice).to_contain_text("names no exercise")
    lab.press("Close", "New set")
    it.at(1)
    it.next(2)
    link = page.url
    assert re.search(r"#practice=\d{4}&kind=update&n=2$", link)
    lab.press("Copy link")
    expect(lab.notice.get_by_role("textbox")).to_have_value(link)

    other = open_lab("#practice", context=page.context)
    Practice(other).at(2)
    assert other.page.url == link
    other.page.evaluate("addEventListener('beforeprint', () => { window.printed = true; })")
    other.press("Print a worksheet")
    other.page.wait_for_function("() => window.printed")
    other.press("Back to the lesson")
    expect(other.page.locator("#chapters")).to_be_visible()
    other.page.go_back()
    Practice(other).at(2)
    points = other.state("state.scene.x")
    other.press("Open in the Playground")
    assert other.state("[state.page, state.scene.x, state.scene.settings.start.length]") == [
        "playground",
        points,
        3,
    ]


def test_by_keyboard_alone(open_lab):
    lab = open_lab("#practice=7")
    it, keys = Practice(lab), lab.page.keyboard
    it.at(1)
    lab.page.locator("#practice-kinds button").last.focus()
    keys.press("Tab")
    for row in range(5):
        keys.press("n")
        expect(lab.page.locator("#announcer")).to_contain_text(f"On point {row + 1}")
        if row in made(1).question.solution.picture.ringed:
            keys.press("Enter")
    for _ in range(6):
        keys.press("Tab")
    keys.press("Enter")
    it.says("Solved")
    keys.press("Enter")
    it.at(2)


@pytest.mark.parametrize(
    ("language", "theme", "size"), [("en", "light", (1366, 768)), ("zh", "dark", (390, 844))]
)
def test_by_touch_with_no_fault_that_axe_finds(open_lab, language, theme, size):
    options = {"color_scheme": theme, "has_touch": True, "reduced_motion": "reduce", "bypass_csp": True}
    lab = open_lab(f"?lang={language}#practice=7", size=size, **options)
    page, it, found = lab.page, Practice(lab), {}
    it.at(1)
    for row in made(1).question.solution.picture.ringed:
        page.touchscreen.tap(*it.pixel(*made(1).sheet.x[row]))
    page.locator("#practice .task .primary").tap()
    expect(page.locator("#practice .is-right")).to_be_visible()
    for n in range(1, 7):
        if n > 1:
            it.next(n)
        page.locator("#practice summary").tap()
        lab.settle()
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
        for violation in Axe().run(page).response["violations"]:
            found[n, violation["id"]] = [node["html"] for node in violation["nodes"]][:3]
    assert found == {}
