"""Each guess earns its place, and one that would change the numbers is a question."""

import io
import json
import subprocess
import sys

import numpy as np
import pytest
from scipy.io import savemat

from perceptron import InputError
from perceptron.tables import guesses

Y = [1, 1, -1]


def outcome(read, text):
    try:
        table = read(text.replace("⏎", "\n"))
    except (InputError, TypeError) as error:  # without its last rule, a subject has no answer at all
        return str(error)
    return table.x.tolist(), table.y.tolist(), table.columns


@pytest.mark.parametrize("entry", guesses.GUESSES, ids=lambda entry: entry.rule.__name__)
def test_each_example_is_read_otherwise_without_its_rule(read, monkeypatch, entry):
    with_it = outcome(read, entry.example)
    assert "NoneType" not in with_it
    monkeypatch.setattr(guesses, "GUESSES", [other for other in guesses.GUESSES if other is not entry])
    assert outcome(read, entry.example) != with_it


@pytest.mark.parametrize(
    ("text", "x", "y", "notice"),
    [
        ("3 3 + 1⏎4 3 + 1⏎1 1 - 1", [[3, 3], [4, 3], [1, 1]], Y, None),
        ("a b y⏎3 3 1⏎4 3 1⏎1 1 − 1", [[3, 3], [4, 3], [1, 1]], Y, None),
        ("3 3\t+ 1⏎4 3\t+ 1⏎1 1\t- 1", [[3, 3], [4, 3], [1, 1]], Y, None),
        ("3,3,+ 1⏎4,3,+ 1⏎1,1,- 1", [[3, 3], [4, 3], [1, 1]], Y, None),
        ("3,3;+1⏎4,3;+1⏎1,1;-1", [[3.3], [4.3], [1.1]], Y, "commas"),
        ("3,3\t+1⏎4,3\t+1⏎1,1\t-1", [[3.3], [4.3], [1.1]], Y, "commas"),
        ("3,3 +1⏎4,-3 +1⏎1,1 -1", [[3, 3], [4, -3], [1, 1]], Y, None),
        ("3,05 +1⏎4,3 +1⏎1,1 -1", [[3.05], [4.3], [1.1]], Y, "commas"),
        ("a;y⏎1.500;1⏎0.25;1⏎12.000;-1", [[1.5], [0.25], [12]], Y, None),
        ("1.125\t1⏎3\t1⏎2.375\t-1", [[1.125], [3], [2.375]], Y, None),
        ("0,1,0⏎1,0,0⏎1,1,1", [[0, 1], [1, 0], [1, 1]], [-1, -1, 1], None),
        (",0,1,0⏎0,0.5,1.5,1⏎1,2.5,0.25,0", [[0.5, 1.5], [2.5, 0.25]], [1, -1], "identifier"),
        ("0,1,2,3,0⏎5,6,7,8,1⏎8,7,6,5,0", [[5, 6, 7, 8], [8, 7, 6, 5]], [1, -1], None),
        *(
            (f"{name},x1,x2,y⏎1,0,0,-1⏎2,1,1,-1⏎3,0,1,1", [[0, 0], [1, 1], [0, 1]], [-1, -1, 1], "identifier")
            for name in ["Example", "i", "n", "#", "Point", "sample"]
        ),
        ("UID,a,y⏎15634602,1,1⏎15647311,2,1⏎15619304,3,-1", [[1], [2], [3]], Y, "identifier"),
        ("150000.0,2,1⏎250001.0,3,1⏎310457.0,3,-1", [[150000, 2], [250001, 3], [310457, 3]], Y, None),
        ("name,a,b,y⏎#1,3,3,1⏎#2,4,3,1⏎C,1,1,-1", [[3, 3], [4, 3], [1, 1]], Y, "text"),
        ("#1 3 1⏎#2 4 1⏎#3 1 -1", [[3], [4], [1]], Y, "text"),
        ("#1,9,1⏎3,3,1⏎4,3,1⏎1,1,-1", [[3, 3], [4, 3], [1, 1]], Y, None),
        ("smoker,age,y⏎True,30,1⏎False,30,1⏎True,50,-1", [[1, 30], [0, 30], [1, 50]], Y, "yes as 1"),
        ("smoker,age,y⏎yes,30,1⏎No,30,1⏎yes,50,-1", [[1, 30], [0, 30], [1, 50]], Y, "yes as 1"),
        ("a,b,target,species⏎3,3,1,yes⏎4,3,1,yes⏎1,1,0,no", [[3, 3], [4, 3], [1, 1]], Y, "other names"),
        ("a,label_id,label⏎3,7,yes⏎4,7,yes⏎1,2,no", [[3], [4], [1]], Y, "other names"),
        ("x(1) = [-1, -1], y(1) = 1⏎x(2) = [1, 0], y(2) = -1", [[-1, -1], [1, 0]], [1, -1], None),
        ("+1 1:0.5 #doc1⏎-1 1:2#doc2", [[0.5], [2]], [1, -1], None),
        ("@attribute a real⏎@attribute y {0,1}⏎@data⏎3,1,{5}⏎4,0", [[3], [4]], [1, -1], "weights"),
        ("@attribute a {1,2,3}⏎@attribute y {0,1}⏎@data⏎3,1⏎2,0", [[3], [2]], [1, -1], "categories"),
    ],
)
def test_what_has_one_likely_reading_gets_it(read, text, x, y, notice):
    table = read(text.replace("⏎", "\n"))
    assert (table.x.tolist(), table.y.tolist()) == (x, y)
    assert [notice in found for found in table.notices] == [True] * bool(notice)


@pytest.mark.parametrize(
    ("text", "first_samples"),
    [
        ("3,3 +1⏎4,3 +1⏎1,1 -1", [[3, 3], [3.3]]),
        ("3,3 yes⏎4,3 yes⏎1,1 no", [[3, 3], [3.3]]),
        ("+1 3,3⏎+1 4,3⏎-1 1,2", [[3, 3], [3.3]]),
        ("income;age;y⏎1.500;20;1⏎950;30;-1⏎12.000;35;1", [[1.5, 20], [1500, 20]]),
        ("1.500\t20\t1⏎950\t30\t-1", [[1.5, 20], [1500, 20]]),
        ('"1,234",2,1⏎"5,678",3,-1', [[1.234, 2], [1234, 2]]),
        ("0,1,0⏎0.52,1.37,1⏎2.41,0.18,0⏎1.93,2.75,1", [[0.52, 1.37], [0, 1]]),
        ("My data⏎1 2 1⏎2 1 0", [[2], [1, 2]]),
        ("a,b⏎5,2,1⏎7,1,0", [[2], [5, 2]]),
    ],
)
def test_two_likely_readings_are_a_question_and_each_answer_gives_its_own(read, text, first_samples):
    with pytest.raises(InputError) as refusal:
        read(content := text.replace("⏎", "\n"))
    answers = [{choice["option"]: choice["value"]} for choice in refusal.value.choices]
    assert [read(content, **answer).x[0].tolist() for answer in answers] == first_samples
    assert all(
        f"{choice['reading']}: add {choice['option']}=" in str(refusal.value)
        for choice in refusal.value.choices
    )


@pytest.mark.slow
def test_the_command_asks_with_its_own_flags_and_takes_them(tmp_path):
    (path := tmp_path / "points.txt").write_text("3,3 +1\n4,3 +1\n1,1 -1")

    def run(*flags):
        command = [sys.executable, "-m", "perceptron", "train", path, "--json", *flags]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    assert (
        "Two features (3, 3): add --delimiter comma. One feature (3.3): add --decimal comma." in run().stderr
    )
    assert json.loads(run("--delimiter", "comma", "--header", "no").stdout)["answer"] == [-3, 1, 1]


@pytest.mark.parametrize("header", ["", "label," + ",".join(f"pixel{n}" for n in range(784)) + "\n"])
@pytest.mark.parametrize("faint", [1, 62])
def test_pictures_with_their_label_first_get_no_notice(read, header, faint):
    pixels = np.random.default_rng(0).integers(0, 256, (60, 784))
    pixels[:, 766:] = 0
    pixels[7, [766, 782]] = faint
    rows = (",".join(map(str, [n % 10, *row])) for n, row in enumerate(pixels.tolist()))
    table = read(header + "\n".join(rows), positive=3)
    assert (table.x.tolist(), table.notices) == (pixels.tolist(), [])


def saved(save, *arrays, **named):
    save(file := io.BytesIO(), *arrays, **named)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ('[{"a": 1, "y": 1}, {"a": 2, "y": -1}]', "JSON"),
        ('{"a": 1, "y": 1}\n{"a": 2, "y": -1}', "JSON"),
        ('{\n  "X": [[1, 2], [2, 1]],\n  "y": [1, -1]\n}', "JSON"),
        (saved(np.save, np.eye(3)), ".npy"),
        (saved(np.savez, x=np.eye(3)), ".npz"),
        (saved(np.savez_compressed, x=np.eye(3)), ".npz"),
        (saved(savemat, {"x": np.eye(3)}), ".mat"),
    ],
    ids=lambda value: value[:9] if isinstance(value, str) else "bytes",
)
def test_other_formats_are_refused_by_name_with_a_way_on(read, content, name):
    with pytest.raises(InputError, match=rf"{name}.*perceptron\.train.*CSV"):
        read(content)


def test_a_test_files_index_0_is_not_lost_in_silence(read):
    assert "does not have" in read("-1 0:7 1:4\n", like=read("1 1:1\n-1 2:5\n")).notices[0]


def test_a_few_rows_are_read_as_the_whole_file_is(read):
    content = "".join(f"{n + 1},{n % 4},0.{n + 1},{n}.5\n" for n in range(40))
    assert read(content, positive=0, rows=3).x.tolist() == read(content, positive=0).x[:3].tolist()
    assert len(read("0.5,1\n0.7,0\n0.9,1\n1,2,3", rows=2).y) == 2
