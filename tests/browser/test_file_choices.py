"""The preview lets a person overrule each guess, and has a way on from each refusal that allows one."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

BIRDS = "length,mass,kind\n39.1,3750,A\n,,A\n46.5,4500,B\n50.0,?,B\nNA,5100,B\n"
DROP = "Leave out the incomplete rows"


def opened(lab, content):
    lab.choose_file(content)
    return lab.page.get_by_role("dialog")


def use(lab):
    lab.use_points()
    return lab.state("[state.scene.x, state.scene.y]")


def test_incomplete_rows_are_left_out_by_keyboard_and_come_back_with_fewer_columns(lab):
    dialog = opened(lab, BIRDS)
    expect(dialog).to_contain_text("Incomplete rows: 3 of the 5 read")
    expect(dialog.get_by_label("Encoding")).to_be_hidden()
    lab.button(DROP).press("Enter")
    expect(dialog).to_contain_text("Left out 3 of 5 rows")
    expect(lab.button("Use these points")).to_be_focused()
    dialog.get_by_label("length").uncheck()
    expect(dialog).to_contain_text("Left out 2 of 5 rows")
    assert use(lab) == [[[3750], [4500], [5100]], [-1, 1, 1]]


def test_a_question_has_a_button_for_each_reading(lab):
    dialog = opened(lab, "3,3 +1\n4,3 +1\n1,1 -1")
    expect(dialog).to_contain_text("Is '3,3' two numbers, or one with a decimal comma?")
    expect(lab.button("One feature (3.3)")).to_be_visible()
    expect(lab.button("Use these points")).to_be_disabled()
    lab.button("Two features (3, 3)").click()
    assert use(lab) == [[[3, 3], [4, 3], [1, 1]], [1, 1, -1]]


def test_gaps_and_many_classes_are_settled_in_turn(lab):
    dialog = opened(lab, BIRDS + "44.5,4000,C\n")
    lab.button(DROP).click()
    dialog.get_by_label("+1 is").select_option("C")
    expect(dialog).to_contain_text("Left out 3 of 6 rows")
    assert use(lab)[1] == [-1, -1, 1]


def test_an_identifier_the_label_and_the_positive_class_can_be_overruled(lab):
    dialog = opened(lab, "842302,M,17.5,1\n91504,B,11.2,2\n")
    expect(dialog).to_contain_text("looks like an identifier")
    dialog.get_by_label("Column 1").check()
    expect(dialog).to_contain_text("3 features")
    dialog.get_by_label("+1 is").select_option("B")
    expect(dialog.get_by_label("−1 is")).to_have_value("M")
    assert use(lab) == [[[842302, 17.5, 1], [91504, 11.2, 2]], [-1, 1]]
    dialog = opened(lab, "842302,M,17.5,1\n91504,B,11.2,2\n")
    dialog.get_by_label("Label column").select_option("Column 4")
    expect(dialog).to_contain_text("Took 2 as +1")
    assert use(lab) == [[[17.5], [11.2]], [-1, 1]]


@pytest.mark.parametrize(
    ("codec", "choice", "names"),
    [
        ("big5", "Big5, traditional Chinese", ["未錄取", "錄取"]),
        ("shift_jis", "Shift-JIS, Japanese", ["不合格", "合格"]),
        ("euc_kr", "EUC-KR, Korean", ["불합격", "합격"]),
    ],
)
@pytest.mark.site
def test_a_doubtful_encoding_opens_the_choice_which_holds_for_the_test_file(lab, codec, choice, names):
    content = "a,b,c\n1,2,{1}\n2,1,{0}\n".format(*names)
    files = [("train", content.encode(codec)), ("test", (content + "?,1," + names[0]).encode(codec))]
    lab.page.locator("#file").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": buffer} for name, buffer in files]
    )
    dialog = lab.page.get_by_role("dialog")
    dialog.get_by_label("Encoding").select_option(choice)
    expect(dialog.get_by_label("+1 is")).to_have_value(names[1])
    expect(dialog.get_by_label("+1 is").get_by_role("option")).to_have_count(3)
    assert use(lab)[1] == [1, -1]
    expect(lab.notice).to_contain_text("test is now the test file, on the Experiments page. Left out 1 of 3")
    count = lab.call(
        "features/files/test-file.js",
        "(m, text) => m.openTest(new File([text], 'u')).then(() => m.currentTest().count)",
        content,
    )
    assert count == 2  # though this one is in UTF-8


def test_a_refused_reading_offers_the_separator_the_header_and_the_decimal_mark(lab):
    dialog = opened(lab, "7:8:9\n1:2:1\n2:3:0\n")
    expect(lab.button("Use these points")).to_be_disabled()
    dialog.get_by_label("Cells are split by").select_option("Colons")
    expect(dialog).to_contain_text("3 classes")
    dialog.get_by_label("The first row is").select_option("Column names")
    assert use(lab) == [[[1, 2], [2, 3]], [1, -1]]
    dialog = opened(lab, "1,250\t2\t1\n2,500\t3\t0\n")
    expect(dialog).to_contain_text("could be a decimal or thousands")
    expect(lab.button("It is 1250")).to_be_visible()
    lab.button("It is 1.25").click()
    expect(dialog.get_by_label("Decimal mark").locator(":checked")).to_have_text("Comma: 0,5")
    assert use(lab) == [[[1.25, 2], [2.5, 3]], [1, -1]]
    dialog = opened(lab, "1,2,1\n2,1,0\n")
    expect(dialog).to_contain_text("2 samples")
    expect(dialog.get_by_label("Cells are split by")).to_be_hidden()
    expect(dialog.get_by_label("Cells are split by").locator(":checked")).to_have_text("Commas (auto)")


@pytest.mark.parametrize(
    "text",
    ["(3,3) +1\n(4,3) +1\n(1,1) -1", "[[3,3,1],[4,3,1],[1,1,-1]]", "{((3,3),+1), ((4,3),+1), ((1,1),-1)}"],
)
def test_points_in_brackets_can_be_pasted(open_lab, text):
    lab = open_lab(permissions=["clipboard-read", "clipboard-write"])
    lab.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    lab.page.keyboard.press("Control+V")
    assert use(lab) == [[[3, 3], [4, 3], [1, 1]], [1, 1, -1]]


@pytest.mark.site
def test_a_pair_at_the_end_of_a_long_file_can_be_chosen(lab):
    kinds = "a" * 150_000 + "b" * 20_100 + "c" * 30 + "d" * 20
    dialog = opened(lab, "".join(f"{n % 97}.5,{kind}\n" for n, kind in enumerate(kinds)))
    expect(dialog).to_contain_text("later rows may hold other classes")
    dialog.get_by_label("further down").fill("d")
    lab.page.keyboard.press("Enter")
    expect(dialog).to_contain_text("A pair of classes")
    dialog.get_by_label("−1 is").select_option("b")
    lab.button("Keep the first 20,000").click()
    expect(dialog).to_contain_text("shuffle its rows")
    dialog.get_by_label("−1 is").select_option("c")
    expect(dialog).to_contain_text("50 samples")
    assert use(lab)[1] == [-1] * 30 + [1] * 20


@pytest.mark.parametrize(("language", "size"), [("en", (1366, 768)), ("zh", (390, 844))])
def test_the_way_on_is_in_view_and_axe_finds_no_violation(open_lab, language, size):
    page = open_lab(f"?lang={language}", size=size).page
    content = BIRDS.replace("length", "长度").encode("gbk")
    page.locator("#file").set_input_files({"name": "a.csv", "mimeType": "text/plain", "buffer": content})
    for name in ["ways", "encoding"]:
        expect(page.locator(f"#preview-{name}")).to_be_in_viewport(ratio=1)
    assert [one["id"] for one in Axe().run(page).response["violations"]] == []
