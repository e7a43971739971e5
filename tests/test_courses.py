"""Real course files give the courses' numbers."""

import numpy as np
import pytest

from perceptron import analyze, experiment, read_table, train

pytestmark = pytest.mark.course_data


@pytest.mark.parametrize(
    ("name", "options", "shape", "last", "best"),
    [
        ("hw1_18_train.dat", {}, (500, 4), 299, 47),
        ("in.dta.txt", {}, (35, 2), 16, 11),
        ("features.train", {"positive": 1, "negative": 5}, (1561, 2), 8, 5),
        ("toy_data.tsv", {}, (200, 2), 28, 14),
        ("heart_scale", {}, (270, 13), 93, 33),
        ("watermelon3_0_Ch.csv", {}, (17, 2), 6, 4),
    ],
)
@pytest.mark.filterwarnings("ignore:Left out", "ignore:Read the text as GBK")
def test_mistakes_of_pla_and_pocket(course, name, options, shape, last, best):
    table = read_table(course / name, **options)
    pla, pocket = (train(table.x, table.y, algorithm=algorithm) for algorithm in ["pla", "pocket"])
    assert table.x.shape == shape
    assert [(run.predict(table.x) != table.y).sum() for run in (pla, pocket)] == [last, best]
    assert analyze(table.x, table.y).separable is False


def test_hw1_15(course):
    table = read_table(course / "hw1_15_train.dat")
    run, facts = train(table.x, table.y), analyze(table.x, table.y)
    assert (run.updates, run.picks[-1] + 1) == (45, 136)
    assert run.answer.tolist() == [-3, 3.0841436, -1.583081, 2.391305, 4.5287635]
    assert train(table.x, table.y, order="restart").updates == 60
    assert train(table.x, table.y, zero="positive").updates == 41
    assert (facts.radius**2, facts.margin) == pytest.approx((4.204673, 0.06645797), rel=2e-7)
    assert facts.bound == pytest.approx(952.0, abs=0.05)
    trials = experiment(table.x, table.y, runs=2000, order="shuffled", zero="negative")
    assert trials.updates.mean() == pytest.approx(39.8, abs=0.6)


def test_hw1_18_when_zero_is_negative(course):
    table = read_table(course / "hw1_18_train.dat")
    test = read_table(course / "hw1_18_test.dat", like=table)
    mistakes = train(table.x, table.y, zero="negative").mistakes
    assert (mistakes[-1], mistakes.min()) == (136, 47)
    for algorithm, updates, error, within in [
        ("pocket", 50, 0.132, 0.002),
        ("pla", 50, 0.354, 0.01),
        ("pocket", 100, 0.116, 0.002),
    ]:
        options = {"algorithm": algorithm, "max_updates": updates, "order": "random", "zero": "negative"}
        trials = experiment(table.x, table.y, runs=2000, test=(test.x, test.y), **options)
        assert trials.test_error.mean() == pytest.approx(error, abs=within)


def test_ntu_2020(course):
    table = read_table(course / "ntu2020_hw1_train.dat")
    assert [train(table.x, table.y, zero=zero).updates for zero in ["mistake", "negative"]] == [11, 13]
    assert analyze(table.x, table.y).bound == pytest.approx(68.02, abs=0.005)
    options = {"runs": 1000, "order": "random", "patience": 500, "zero": "negative"}
    assert [np.median(experiment(table.x, table.y, x0=x0, **options).updates) for x0 in [1, 10, 0]] == [
        11,
        15,
        17,
    ]


@pytest.mark.filterwarnings("ignore:Left out 50 rows")
def test_iris(course):
    table = read_table(course / "iris.data", positive="Iris-versicolor", negative="Iris-setosa")
    run = train(table.x, table.y)
    assert (run.updates, run.answer.tolist()) == (5, [-1, -1.3, -4.1, 5.2, 2.2])
    assert analyze(table.x, table.y).bound == pytest.approx(150.5, abs=0.05)


@pytest.mark.filterwarnings("ignore:Left out column", "ignore:Read the text as GBK")
def test_watermelons(course):
    table = read_table(course / "watermelon3_0_Ch.csv")
    assert (table.columns, table.classes, (table.y > 0).sum()) == (["密度", "含糖率"], ("否", "是"), 8)


def test_caltech_test_file(course):
    assert read_table(course / "out.dta.txt", like=read_table(course / "in.dta.txt")).x.shape == (250, 2)


@pytest.mark.filterwarnings("ignore:Took R as")
def test_sonar_is_separable_though_pla_is_far_from_done(course):
    table = read_table(course / "sonar.all-data.csv")
    facts = analyze(table.x, table.y)
    assert (table.x.shape, facts.separable, facts.bound) == ((208, 60), True, pytest.approx(1.41e7, abs=5e4))
    assert train(table.x, table.y, max_updates=20_000).mistakes[-1] >= 24
