"""Made-up numbers in the layouts of well-known teaching sets. Each opens with at most two choices."""

import random

import pytest

from perceptron import InputError

DROP = {"incomplete": "drop"}
ROWS = 240


def made_up(header, *columns, split=","):
    """A column is a list to go round, a range, the largest of some decimals, or a function of the row."""
    draw = random.Random(1)

    def cell(column, n):
        if isinstance(column, float):
            return round(draw.uniform(0.1, column), 2)
        if isinstance(column, range):
            return draw.choice(column)
        return column(n) if callable(column) else column[n % len(column)]

    rows = [split.join(str(cell(column, n)) for column in columns) for n in range(ROWS)]
    return "\n".join([header] * bool(header) + rows) + "\n"


def with_gaps(gap, every=40):
    return lambda n: gap if n % every == 3 else n % 9 + 1


def blocks(*names):
    return lambda n: names[n * len(names) // ROWS]


def counted(n):
    return n + 1


def serial(n):
    return 842_302 + 7919 * n * n


PENGUIN = [blocks("Adelie", "Gentoo", "Chinstrap"), ["Dream", "Biscoe", "Torgersen"], with_gaps("NA"), 20.0]
SEX, BIT = ["male", "female", "female"], range(2)
# The file, the choice, and then the samples, the features and the classes.
SETS = {
    "penguins": (
        made_up(
            "species,island,bill_length_mm,bill_depth_mm,sex,year", *PENGUIN, [*SEX, "NA"], range(2007, 2010)
        ),
        {"positive": "Gentoo"} | DROP,
        (234, 3, ("the rest", "Gentoo")),
    ),
    "wdbc": (made_up("", serial, "MBB", *[30.0] * 30), {}, (ROWS, 30, ("B", "M"))),
    "wdbc on Kaggle": (
        made_up('"id","diagnosis","radius_mean","texture_mean",', serial, "MBB", 30.0, 40.0),
        {},
        (ROWS, 2, ("B", "M")),
    ),
    "wdbc through pandas": (
        made_up("id,diagnosis,radius_mean,texture_mean,Unnamed: 32", serial, "MBB", 30.0, 40.0, [""]),
        {},
        (ROWS, 2, ("B", "M")),
    ),
    "Wisconsin, the original": (
        made_up(
            "", lambda n: serial(n - (n % 15 == 1)), *[range(1, 11)] * 5, with_gaps("?"), range(1, 11), "224"
        ),
        DROP,
        (234, 7, ("2", "4")),
    ),
    "Titanic": (
        made_up(
            "PassengerId,Survived,Pclass,Name,Sex,Age,SibSp,Parch,Ticket,Fare,Cabin,Embarked",
            counted,
            BIT,
            range(1, 4),
            lambda n: f'"Doe{n}, Mr. J"',
            SEX,
            with_gaps("", 5),
            range(5),
            range(4),
            lambda n: 330_000 + n if n % 4 else f"PC {n}",
            80.0,
            lambda n: "" if n % 5 else f"C{n}",
            [*"SCQ" * 9, ""],
        ),
        DROP,
        (192, 5, ("0", "1")),
    ),
    "Cleveland": (
        made_up(
            "", lambda n: f"{35 + n % 40}.0", ["1.0", "0.0"], range(120, 300), 4.0, with_gaps("?"), "0021034"
        ),
        {"negative": 0} | DROP,
        (234, 5, ("0", "the rest")),
    ),
    "Pima": (made_up("", range(15), range(200), 50.0, range(21, 70), BIT), {}, (ROWS, 4, ("0", "1"))),
    "wine": (
        made_up("", blocks(1, 2, 3), 14.0, 4.0, range(278, 1680)),
        {"positive": 1},
        (ROWS, 3, ("the rest", "1")),
    ),
    "banknote": (made_up("", *[9.0] * 4, blocks(0, 1)), {}, (ROWS, 4, ("0", "1"))),
    "ionosphere": (made_up("", "1110", "0", *[1.0] * 32, "gb"), {}, (ROWS, 34, ("b", "g"))),
    "Iris on Kaggle": (
        made_up(
            "Id,SepalLengthCm,SepalWidthCm,Species", counted, 7.0, 4.0, blocks("Iris-a", "Iris-b", "Iris-c")
        ),
        {"positive": "Iris-a"},
        (ROWS, 2, ("the rest", "Iris-a")),
    ),
    "adult": (
        made_up(
            "",
            range(17, 80),
            ["Private", "?", "State-gov"],
            range(20_000, 900_000),
            SEX,
            range(20, 60),
            ["Cuba", "?", "Peru"],
            ["<=50K", "<=50K", ">50K"],
            split=", ",
        ),
        {},
        (ROWS, 3, ("<=50K", ">50K")),
    ),
    "ex2data1": (made_up("", 99.0, 99.0, BIT), {}, (ROWS, 2, ("0", "1"))),
}


@pytest.mark.parametrize("name", SETS)
def test_it_opens_and_each_refusal_names_a_choice_that_it_takes(read, name):
    content, choice, expected = SETS[name]
    table = read(content, **choice)
    assert (*table.x.shape, table.classes) == expected
    for left_out in choice:
        words = 'incomplete="drop"' if left_out == "incomplete" else "Choose the positive"
        with pytest.raises(InputError, match=words):
            read(
                content,
                **{name: value for name, value in choice.items() if name != left_out},
                all_classes=False,
            )


def test_adults_test_file_ends_each_class_with_a_full_stop(read):
    content = SETS["adult"][0]
    table = read(content)
    assert read(content.replace("K\n", "K.\n"), like=table).y.tolist() == table.y.tolist()


def test_the_named_classes_say_which_column_is_the_label(read):
    balance_scale = made_up("", ["L", "R", "B"], range(1, 6), range(1, 6))
    assert read(balance_scale, positive="L", negative="R").x.shape == (160, 2)
