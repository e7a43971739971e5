"""Missing values are counted and refused, or dropped when that is asked for."""

import io
import json
import subprocess
import sys

import pytest

from perceptron import InputError
from perceptron.service.worker import answer

BIRDS = "length,mass,kind\n39.1,3750,A\n,,A\n46.5,4500,B\n50.0,?,B\nNA,5100,B\n"


def test_the_refusal_counts_the_rows_names_the_first_and_offers_a_way_on(read):
    with pytest.raises(InputError) as caught:
        read(BIRDS)
    assert str(caught.value) == (
        "Line 3, column 1 (length) is empty. Incomplete rows: 3 of the 5 read, with missing values in "
        'columns 1 (length), 2 (mass). To leave them out, add incomplete="drop".'
    )
    table = read(BIRDS, incomplete="drop")
    assert (table.x.tolist(), table.y.tolist()) == ([[39.1, 3750], [46.5, 4500]], [-1, 1])
    assert table.notices[0].startswith("Left out 3 of 5 rows because of missing values")


@pytest.mark.parametrize("gap", ["", "?", "NA", "n/a", "NaN", "null", "#N/A", "#DIV/0!"])
@pytest.mark.parametrize(
    ("rows", "code"),
    [("1.5,2,1\n{},3,0\n2.5,4,0", "bad_cell"), ("1.5,2,1\n7,3,{}\n2.5,4,0", "bad_cell"),
     ("1.5,2,yes\n7,3,{}\n2.5,4,no", "no_label")],
)  # fmt: skip
def test_every_kind_of_gap_in_a_feature_or_the_label(read, gap, rows, code):
    content = "a,b,c\n" + rows.format(gap)
    with pytest.raises(InputError, match=r"Line 3, .* 1 of the 3 read") as caught:
        read(content)
    assert caught.value.code == (code if gap or code == "no_label" else "empty_cell")
    table = read(content, incomplete="drop")
    assert (table.x.tolist(), table.y.tolist()) == ([[1.5, 2], [2.5, 4]], [1, -1])


@pytest.mark.parametrize("cell", ["oops", "inf", "1e200"])
def test_what_is_wrong_rather_than_missing_is_never_dropped(read, cell):
    with pytest.raises(InputError, match=r"Line 2, column 1: .* is not a number"):
        read(f"1.5,2,1\n{cell},3,0\n2.5,?,0\n3.5,1,0\n", incomplete="drop")


def test_only_the_columns_and_the_classes_in_use_count(read):
    content = "a,b,note,kind\n1.5,?,,p\n2.5,1,?,q\n?,2,odd,r\n3.5,3,,p\n"
    assert read(content, columns=["a"], positive="p", negative="q").x.tolist() == [[1.5], [2.5], [3.5]]
    with pytest.raises(InputError, match=r"1 of the 3 read, with missing values in column 2 \(b\)\."):
        read(content, positive="p", negative="q")
    with pytest.raises(InputError, match="2 of the 4 read"):
        read(content)


def test_rows_counts_complete_samples_and_looks_no_further(read):
    content = "".join(f"{'?' if n % 2 else n}.5,{'aabbc'[n // 4]}\n".replace("?.5", "?") for n in range(20))
    table = read(content, rows=5, incomplete="drop")
    assert (table.x[:, 0].tolist(), table.classes) == ([0.5, 2.5, 4.5, 6.5, 8.5], ("a", "b"))
    assert [notice[:20] for notice in table.notices[::2]] == ["Left out 4 of 9 rows", "Kept the first 5 sam"]
    assert len(read("1.5,a\n2.5,c\n3.5,b\n?,a\n", rows=2, positive="a", negative="b").y) == 2


@pytest.mark.parametrize("incomplete", ["refuse", "drop"])
def test_when_every_row_is_incomplete_dropping_is_not_offered(read, incomplete):
    with pytest.raises(InputError, match="Every row has a missing value") as caught:
        read("a,b,y\n1,?,1\n?,2,0\n", incomplete=incomplete)
    assert "drop" not in str(caught.value)
    with pytest.raises(InputError, match=r"Column 2 \(b\) should be a feature, but it is empty"):
        read("a,b,y\n1,,1\n2,,0\n", incomplete=incomplete, like=read("a,b,y\n1,2,1\n2,3,0\n"))


def test_another_word_for_incomplete_is_refused(read):
    with pytest.raises(InputError, match="not 'skip'"):
        read(BIRDS, incomplete="skip")


@pytest.mark.slow
def test_the_flags_apply_to_the_test_file_too(tmp_path):
    (path := tmp_path / "birds.csv").write_text(BIRDS.replace("A", "甲").replace("N甲", "NA"), "big5")

    def run(*flags):
        command = [sys.executable, "-m", "perceptron", "train", path, "--test", path, "--encoding", "big5"]
        return subprocess.run(
            [*command, "--json", *flags], capture_output=True, encoding="utf-8", check=False
        )

    assert "add --incomplete drop." in run().stderr
    done = run("--incomplete", "drop")
    assert json.loads(done.stdout)["samples"] == 2
    assert (done.stderr.count("Left out 3 of 5"), done.stderr.count("甲")) == (2, 1)


def test_the_form_and_the_worker_take_the_same_options(client):
    content = "1;2;甲\n0,5;?;乙\n1,5;3;乙\n".encode("big5")
    options = {"encoding": "big5", "delimiter": ";", "header": "false", "decimal": ","}

    def ask(**given):
        reply = client.post("/api/import", data={"file": (io.BytesIO(content), "data"), **given}).json
        if "like" in given:
            given["like"] = json.loads(given["like"])
        assert json.loads(answer("import", "en", json.dumps(given), content)) == reply
        return reply

    refused = ask(**options)
    assert (refused["survey"]["incomplete"], "drop" in refused["error"]["plain"]) == (1, False)
    reply = ask(**options, incomplete="drop")
    assert (reply["x"], reply["classes"]) == ([[1, 2], [1.5, 3]], ["乙", "甲"])
    assert ask(like=json.dumps(reply["layout"]), incomplete="drop")["y"] == reply["y"]
