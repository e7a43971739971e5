"""A file that is too large for the page shows its first classes, and gives any pair that is named."""

import gzip
import io

import pytest

from perceptron import read_table
from perceptron.service import limits, respond

from .test_formats import workbook

KINDS = ["1"] * 3000 + ["2"] * 3000 + ["3"] * 150 + ["4"] * 100
FORMS = {
    "plain": lambda n, kind: f"{n}.5,{n % 7},{kind}",
    "label first": lambda n, kind: f"  {kind}.0   {n}.5  {n % 7}.5",
    "spaces then a tab": lambda n, kind: f"{n}.5 {n % 7}\t{kind}",
    "quoted": lambda n, kind: f'"a, {n}",{n}.5, "{kind}"',
    "decimal commas": lambda n, kind: f"{n},5;{n % 7};{kind},0\r",
    "row numbers": lambda n, kind: f"{n + 1},{n}.5,{kind}",
    "remarks": lambda n, kind: f"{n}.5,{kind}" + "\n\n# 9,9" * (n % 50 == 0),
    "LIBSVM": lambda n, kind: f"{kind} 1:{n}.5 {1 + int(kind)}:1",
}


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(limits, "SAMPLES", 500)
    monkeypatch.setattr(limits, "CELLS", 4000)


def text(form="plain", kinds=KINDS):
    return "".join(FORMS[form](n, kind) + "\n" for n, kind in enumerate(kinds))


def ask(content, **options):
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return respond("import", {"file": file, **options})


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.filterwarnings("ignore:Left out", "ignore:Kept the first", "ignore:Read commas")
def test_a_pair_at_the_end_is_read_as_python_reads_it(form):
    content = text(form)
    refused = ask(content)
    assert (refused["error"]["code"], refused["survey"]["classes"]) == ("too_many_samples", ["1"])
    assert "later rows may hold other classes" in refused["error"]["message"]
    for options in [{"positive": "4", "negative": "3"}, {"positive": "4", "negative": "2", "rows": 40}]:
        reply, table = ask(content, **options), read_table(io.StringIO(content), **options)
        assert (reply["y"], reply["classes"]) == (table.y.tolist(), table.classes)
        assert [row[0] for row in reply["x"]] == table.x[:, 0].tolist()
        assert form == "LIBSVM" or reply["x"] == table.x.tolist()


@pytest.mark.parametrize("pack", [lambda t: t.encode("utf-16"), lambda t: gzip.compress(t.encode("gbk"))])
def test_names_in_any_encoding_under_a_title_and_over_a_note(pack):
    rows = "".join(f"{'猫狗鸟鱼'[int(kind) - 1]},{n}.5,2\n" for n, kind in enumerate(KINDS))
    content = pack(f"动物的数据\n类别,体重,年龄\n{rows}来源：自编\n")
    reply = ask(content, positive="鱼", negative="鸟")
    assert (reply["columns"], len(reply["y"]), reply["layout"]["format"]) == (["体重", "年龄"], 250, {})


def test_a_pair_that_is_still_too_long_is_refused_with_its_survey():
    reply = ask(text(), positive="4", negative="2")
    assert (reply["error"]["code"], reply["survey"]["classes"]) == ("too_many_samples", [*"1234"])


def test_one_class_at_the_end_can_be_set_against_the_rest():
    assert ask(text(), positive="4", rows=9)["y"] == [-1] * 9
    assert ask(text(), positive="5", negative="4")["error"]["code"] == "no_class"


def test_the_question_about_classes_says_that_there_may_be_more():
    message = ask(text(kinds=[*"123"] * 2000 + ["4"] * 2))["error"]["message"]
    assert "3 classes" in message
    assert "later rows may hold other classes" in message


def test_a_wide_file_shows_its_columns_and_classes():
    content = "".join(f"{kind}" + f",{n}.5" * 100 + "\n" for n, kind in enumerate(KINDS[::10]))
    reply = ask(content)
    assert (reply["error"]["code"], reply["survey"]["classes"]) == ("file_too_wide", ["1"])
    assert len(ask(content, positive="3", negative="4")["y"]) == 25


@pytest.mark.parametrize(
    ("damaged", "words"), [("?,1,3", "missing value"), ("oops,1,3", "not a number"), ("7.5,3", "has 2 cells")]
)
def test_a_fault_in_the_pair_is_named_by_its_line_in_the_file(damaged, words):
    lines = text().split("\n")
    lines[6100] = damaged
    message = ask("\n".join(lines), positive="3", negative="4")["error"]["message"]
    assert message.startswith("Line 6101")
    assert words in message


def test_a_packed_file_past_the_limit_gives_a_pair_from_its_beginning(monkeypatch):
    monkeypatch.setattr(limits, "BYTES", 3 * 2**20)
    monkeypatch.setattr(limits, "CELLS", 200_000)
    content = gzip.compress(text(kinds=[*"1234"] * 10_000).encode() * 10, 1)
    assert ask(content, positive="1", negative="2", rows=400)["y"] == [1, -1] * 200


def test_a_pair_is_found_in_a_workbook_too():
    content = workbook([[n + 0.5, kind] for n, kind in enumerate(KINDS[::5])])
    assert len(ask(content, positive="3", negative="4")["y"]) == 50


def test_a_rare_class_is_found_among_a_great_many_equal_lines(monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 10**6)
    content = "a,y\n" + "1,1\n" * 40_000 + "2,7\n" + "1,0\n" * 20_000
    assert ask(content, positive="7", negative="0", rows=2)["x"] == [[2], [1]]
