"""Which column is the label, which are features, and which class is +1."""

import pytest

from perceptron import InputError

FLOWERS = "id,name,len,wid,kind\n" + "".join(
    f"{n + 1},no{n},{n}.5,0.{n},{kind}\n" for n, kind in enumerate(["rose", "iris", "lily"] * 3)
)


@pytest.mark.parametrize(
    "classes",
    [
        ("-1", "1"),
        ("0", "1"),
        ("no", "Yes"),
        ("FALSE", "true"),
        ("否", "是"),
        ("-", "+"),
        ("9", "10"),
        ("cat", "Dog"),
    ],
)
def test_classes_map_as_people_mean_them(read, classes):
    table = read("0.1,0.2,{1}\n0.3,0.4,{0}\n".format(*classes))
    assert (table.y.tolist(), table.classes) == ([1, -1], classes)


@pytest.mark.parametrize(("name", "sign"), [("1", 1), ("-1", -1), ("0", -1), ("no", -1), ("cat", 1)])
def test_one_class_keeps_its_meaning(read, name, sign):
    assert read(f"0.1,0.2,{name}\n0.3,0.4,{name}\n").y.tolist() == [sign, sign]


@pytest.mark.parametrize(
    ("content", "y"),
    [
        ("0 0 0\n0 1 0\n1 0 0\n1 1 1", [-1, -1, -1, 1]),
        ("1 0.5 0\n1 0.7 1", [-1, 1]),
        ("-1 0.5 1\n1 0.7 0\n1 0.2 1", [-1, 1, 1]),
        ("M,0.5,3\nB,0.7,4", [1, -1]),
        ("a,target,b\n0,1,0\n1,0,1", [1, -1]),
        ("y,x1,x2\n1,0,0\n0,1,1", [1, -1]),
    ],
)
def test_the_label_is_found_by_header_or_values(read, content, y):
    assert read(content).y.tolist() == y


def test_two_plausible_labels_are_a_question(read):
    content = "0 0.5 1\n1 0.2 2\n1 0.3 3\n" * 4
    with pytest.raises(InputError, match="Column 1 and column 3 could both"):
        read(content)
    assert read(content, label=0).y[:3].tolist() == [-1, 1, 1]


def test_many_classes_are_listed_and_can_be_chosen(read):
    with pytest.raises(InputError, match="3 classes: iris, lily, rose"):
        read(FLOWERS)
    assert read(FLOWERS, positive="iris").y.tolist() == [-1, 1, -1] * 3
    pair = read(FLOWERS, positive="iris", negative="ROSE", rows=5)
    assert (pair.y.tolist(), pair.classes) == ([-1, 1, -1, 1, -1], ("rose", "iris"))


def test_a_mistyped_label_is_found_by_its_line(read):
    with pytest.raises(InputError, match=r"yse \(line 5 only\)"):
        read("0.1,yes\n0.2,no\n" * 2 + "0.3,yse\n")
    with pytest.raises(InputError, match="Line 5, column 2: 'l'"):
        read("0.1,1\n0.2,2\n" * 2 + "0.3,l\n", positive=1)


def test_what_is_left_out_is_reported_and_can_be_overridden(read):
    table = read(FLOWERS, positive="iris")
    assert table.columns == ["len", "wid"]
    assert table.notices == ["Left out column 1 (id): row numbers.", "Left out column 2 (name): text."]
    assert read(FLOWERS, positive="iris", columns=["wid", 0]).x[1].tolist() == [0.1, 2]


def test_a_first_column_that_counts_is_row_numbers(read):
    assert read("".join(f"{n} 0.{n} {n % 2}\n" for n in range(1, 10))).x.shape == (9, 1)
    assert read("".join(f"{n} {n % 2}\n" for n in range(1, 10))).x[-1] == 9


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"label": "colour"}, "no column 'colour'. The columns are id, name"),
        ({"label": 5}, "no column 5"),
        ({"positive": "daisy"}, "no class 'daisy'"),
        ({"positive": "iris", "negative": "iris"}, "different"),
        ({"positive": "iris", "columns": ["name"]}, "Line 2, column 2"),
        ({"positive": "iris", "columns": ["kind"]}, "is the label"),
        ({"rows": 0}, "rows must be"),
    ],
)
def test_bad_options_are_named(read, options, message):
    with pytest.raises(InputError, match=message):
        read(FLOWERS, **options)


def test_a_test_file_is_read_like_the_training_file(read):
    like = read(FLOWERS, positive="iris", negative="rose")
    test = read("kind,wid,len\nrose,1,2\nlily,3,4\n", like=like)
    assert (test.x.tolist(), test.y.tolist(), test.classes) == ([[2, 1]], [-1], like.classes)
    with pytest.raises(InputError, match="training file has: wid"):
        read("kind,len\nrose,1\n", like=like)
    with pytest.raises(InputError, match="has 3 columns"):
        read("1,2,rose\n", like=like)
    with pytest.raises(InputError, match="Line 2 has the class '0'"):
        read("0.5 1\n0.7 0\n", like=read("0.5 1\n0.7 -1\n"))


def test_a_libsvm_test_file_gets_the_training_files_width(read):
    like = read("1 1:1 3:2\n-1 2:5\n")
    assert read("-1 1:4\n", like=like).x.tolist() == [[4, 0, 0]]
    assert "past 3" in read("-1 1:4 9:1\n", like=like).notices[0]
