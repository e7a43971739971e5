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
        read(FLOWERS, all_classes=False)
    whole = read(FLOWERS)
    assert (whole.classes, whole.y.tolist()) == (("iris", "lily", "rose"), [2, 0, 1] * 3)
    assert read(FLOWERS, positive="iris").y.tolist() == [-1, 1, -1] * 3
    pair = read(FLOWERS, positive="iris", negative="ROSE", rows=5)
    assert (pair.y.tolist(), pair.classes) == ([-1, 1, -1, 1, -1], ("rose", "iris"))


def test_a_mistyped_label_is_found_by_its_line(read):
    with pytest.raises(InputError, match=r"yse \(line 5 only\)"):
        read("0.1,yes\n0.2,no\n" * 2 + "0.3,yse\n" + "0.1,yes\n" * 50)
    assert "yse (line 5 only)" in read("0.1,yes\n0.2,no\n" * 2 + "0.3,yse\n").notices[0]
    with pytest.raises(InputError, match="Line 5, column 2: 'l'"):
        read("0.1,1\n0.2,2\n" * 2 + "0.3,l\n", positive=1)


def test_what_is_left_out_is_reported_and_can_be_overridden(read):
    table = read(FLOWERS, positive="iris")
    assert table.columns == ["len", "wid"]
    assert table.notices == [
        "Left out column 1 (id): it looks like an identifier or row numbers.",
        "Left out column 2 (name): text.",
    ]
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
    assert "does not have" in read("-1 1:4 9:1\n", like=like).notices[0]


@pytest.mark.parametrize(
    "pair",
    [
        "负类/正类", "负例/正例", "反例/正例", "未录取/录取", "不合格/合格",
        "非垃圾邮件/垃圾邮件", "坏瓜/好瓜", "阴性/阳性",
        "考试未通过/考试通过", "无毒/有毒", "没有下雨/下雨", "not admitted/admitted", "Not_Admitted/Admitted",
        "non-spam/spam", "NotSpam/Spam", "not a cat/cat", "fail/pass", "bad/good", "abnormal/normal",
        "unhealthy/healthy", "invalid/valid", "dislike/like", "rejected/accepted", "is not ripe/is ripe",
        "no-recurrence-events/recurrence-events", "tested_negative/tested_positive", "class -/class +",
    ],
)  # fmt: skip
def test_the_positive_word_is_plus_one_and_needs_no_notice(read, pair):
    negative, positive = pair.split("/")
    for rows, y in [((positive, negative), [1, -1]), ((negative, positive), [-1, 1])]:
        table = read("0.1,0.2,{}\n0.3,0.4,{}\n".format(*rows))
        assert (table.y.tolist(), table.classes, table.notices) == (y, (negative, positive), [])


@pytest.mark.parametrize("pair", ["B/M", "2/4", "ab/b", "ham/spam", "fan/tan", "group 10/group 11", "猫/獾"])
def test_where_the_words_do_not_tell_a_notice_does(read, pair):
    negative, positive = pair.split("/")
    table = read(f"0.1,0.2,{positive}\n0.3,0.4,{negative}\n")
    assert (table.y.tolist(), table.notices) == ([1, -1], [f"Took {positive} as +1 and {negative} as −1."])


@pytest.mark.parametrize(
    ("name", "is_data"),
    [(name, True) for name in ["hours", "day", "x", "x1", "学习时间", "bid", "age"]]
    + [
        (name, False)
        for name in ["", "No.", "PassengerId", "Serial No.", "sample", "V1", "样本编号", "rowid"]
    ],
)
def test_a_column_with_a_real_name_is_data_though_it_counts(read, name, is_data):
    table = read(f"{name},sleep,passed\n" + "".join(f"{n},{n % 3}.5,{n // 5}\n" for n in range(1, 9)))
    assert table.columns == [name] * is_data + ["sleep"]
    assert len(table.notices) == (not is_data)


def test_long_numbers_are_an_identifier_unless_they_are_rounded_or_named(read):
    table = read("842302,M,17.5,10.3\n91504,B,11.2,14.1\n")
    assert (table.x.tolist(), table.y.tolist()) == ([[17.5, 10.3], [11.2, 14.1]], [1, -1])
    assert "column 1: it looks like an identifier" in table.notices[0]
    assert read("842302,M,17.5\n91504,B,11.2\n", columns=[0, 2]).x[0, 0] == 842302
    assert read("399900,3,1\n329900,2,0\n369000,4,1\n").x[0, 0] == 399900
    assert read("people,b,y\n842302,3,1\n191504,2,0\n").x[0, 0] == 842302


@pytest.mark.parametrize(("no", "yes"), [("0", "1"), ("cat", "dog")])
@pytest.mark.parametrize("end", ["", ",name{}"])
def test_the_only_column_of_two_classes_is_the_label(read, no, yes, end):
    table = read("".join(f"{n}.5,{[no, yes][n % 2]},{n}.25{end.format(n)}\n" for n in range(20)))
    assert (table.x[1].tolist(), table.y[:2].tolist()) == ([1.5, 1.25], [-1, 1])
    assert table.notices[0] == "Took column 2 as the label."


def test_a_short_last_column_is_not_passed_over_for_a_feature_of_two_values(read):
    assert read("0.5,0,1\n0.7,1,2\n0.3,1,1\n").y.tolist() == [-1, 1, -1]


@pytest.mark.parametrize("price", ["{}000", "{}.5"])
def test_a_quantity_is_refused_in_one_line(read, price):
    content = "size,rooms,price\n" + "".join(
        f"{50 + n},{2 + n % 2},{price.format(n + 9)}\n" for n in range(30)
    )
    with pytest.raises(InputError, match=r"^Column 3 \(price\) looks like a quantity[^\d]*$") as caught:
        read(content)
    assert caught.value.code == "many_classes"
    assert read(content, positive=price.format(9)).y.sum() == -28


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\tb\tok\n0\t0.5\t\n1\t0.7\t\n", r"Column 3 \(ok\) is the label, but it is empty"),
        ("a,b,ok\n0,0,\n0,1,\n1,0,\n1,1,\n", r"Column 3 \(ok\) is the label, but it is empty"),
        ("label,a,b\n?,0.5,1\n?,0.7,0\n", r"Column 1 \(label\) is the label, but it is empty"),
        ("\t0.5\t1.5\n\t0.7\t2.5\n\t0.9\t3.5\n", "Column 1 is empty, and column 3 looks like a quantity"),
        ("0\t0.5\t\n1\t0.7\t\n1\t0.9\t\n", "Column 3, the last, is empty"),
        ("0.2,0.5,\n0.3,0.7,\n0.4,0.9,\n", "Column 3, the last, is empty"),
        ("id,a,y\n1,,1\n2,,0\n", r"no feature to learn from: column 2 \(a\) is empty"),
        ("id,a,y\n1,red,1\n2,blue,0\n3,pink,0\n", r"column 2 \(a\) is text. Give each word a column"),
    ],
)
def test_a_column_that_is_gone_is_named(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("content", "notices"),
    [
        ("0,0,0\n0,1,0\n1,0,0\n1,1,1", []),
        ("a,b,out\n-1,-1,-1\n-1,1,1\n1,-1,1\n1,1,-1", []),
        ("1,2,1\n0,3,-1\n1,1,1", []),
        ("-1 0.5 0.6\n1 0.7 0.8", []),
        ("label,a,b\nyes,0.5,0\nno,0.7,1", []),
        ("a,ok,Unnamed: 2\n0.5,1,\n0.7,0,", []),
        ("0 0.5 1\n1 0.7 0", ["Took column 3 as the label, though column 1 could be one too."]),
        ("0 0.5 0.6\n1 0.7 0.8", []),
        ("a,b,ok\n0.5,,1\n0.7,,0", ["Left out column 2 (b): empty."]),
        (
            "1001,0.5,1\n1002,0.7,0\n1007,0.2,0",
            ["Kept column 1 as a feature. If it only numbers the samples, leave it out."],
        ),
        ("0.5,1,\n0.7,0,", []),
        ("-1\t0.5\t\n1\t0.7\t", []),
        ("0.5,cat\n0.7,cat", ["Took cat, the only class, as +1."]),
    ],
)
def test_a_notice_stands_for_a_real_choice(read, content, notices):
    assert read(content).notices == notices


@pytest.mark.parametrize("name", ["id", ""])
@pytest.mark.parametrize("last", ["Total,9.5,", ",9.5,?"])
def test_an_identifier_with_a_word_or_a_gap_is_still_no_feature(read, name, last):
    assert read(f"{name},a,y\n1,1.5,1\n2,2.5,0\n3,5.5,0\n{last}\n", incomplete="drop").columns == ["a"]


def test_a_few_prices_are_a_quantity_and_many_classes_name_their_column(read):
    with pytest.raises(InputError, match="Column 2 looks like a quantity"):
        read("".join(f"{n}.5,{100 + 7 * n}\n" for n in range(8)))
    with pytest.raises(InputError, match=r"column 1 \(rooms\), has 3 classes"):
        read("rooms,price\n" + "".join(f"{n % 3},{n}.5\n" for n in range(12)), all_classes=False)


def test_a_letter_typed_in_two_ways_is_one_class(read):
    assert read("1.5,café\n2.5,cafe\u0301\n3.5,thé\n").y.tolist() == [-1, -1, 1]


@pytest.mark.parametrize("pair", ["−/+", "–/+", "‐1/+1", "—1/1", "✗/✓", "×/√", "class -1/class +1"])
def test_signs_and_marks_mean_what_they_say(read, pair):
    negative, positive = pair.split("/")
    table = read(f"a,b,c\n1,2,{positive}\n2,3,{negative}")
    assert (table.y.tolist(), table.notices) == ([1, -1], [])


@pytest.mark.parametrize("rows", ["1,2,1\n-1,3,0\n1,0,0\n-1,5,1", "0,2,1\n1,3,2\n1,0,1\n0,5,2"])
def test_a_column_named_as_a_feature_is_not_preferred_as_the_label(read, rows):
    assert read(f"x1,x2,d\n{rows}").columns == ["x1", "x2"]


def test_classes_with_points_may_stand_beside_decimal_commas(read):
    table = read("3,3;4,82;1.0\n0,78;4,24;0.0")
    assert (table.classes, table.y.tolist()) == (("0", "1"), [1, -1])
