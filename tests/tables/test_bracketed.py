"""Points as a book or a program writes them."""

import json

import numpy as np
import pytest

from perceptron import InputError

from .test_formats import workbook

X, Y = [[3, 3], [4, -0.5], [1, 1]], [1, 1, -1]
ROWS = [[*point, label] for point, label in zip(X, Y, strict=True)]


def each(form, between="\n"):
    return between.join(form.format(a, b, f"{y:+}", n=n) for n, (a, b, y) in enumerate(ROWS, 1))


ONE_SAMPLE = [
    "({},{}) {}",
    "({}, {}), {}",
    "(({},{}), {})",
    "([{},{}], {}),",
    "({}, {}, {})",
    "[{} {} {}]",
    "{{{},{},{}}},",
    "⟨{},{},{}⟩",
    "({},{})\t{}",
    "({},{});{}",
    "({}; {}) {}",
    "({},{}): {}",
    "({},{}) -> {}",
    "({},{})→{}",
    '"({}, {})",{}',
    "{2} ({0},{1})",
    "{2}: ({0}, {1})",
    "({2}, [{0}, {1}])",
    "x{n} = ({}, {}), y{n} = {}",
    "x_{n}=({},{})^T, y_{n}={}",
    "x^({n}) = [{}; {}], y^({n}) = {}",
    "x₁ = ({},{})ᵀ，y₁ = {}",
    "({},{})T {}",
    "[{} {}]' {}",
    "P{n}({},{}) {}",
    "（{}，{}），{}",
    "【{}、{}】 {}",
    "(array([{}, {}]), {})",
    "(np.float64({}), np.float64({}), np.int64({}))",
]
TEXTS = [
    *(each(form, between) for form in ONE_SAMPLE for between in ["\n", "\r\n\r\n", "; "]),
    str(ROWS),
    str(ROWS).replace("[", "{").replace("]", "}"),
    *(each(form) for form in ["{n}. ({},{}) {}", "({n}) ({},{},{})", "- ({},{},{})", "({}E0, {}) {}"]),
    "(x1, x2) y\n" + each("({}, {}) {}"),
    each("{2[0]} ({0}, {1})"),
    f"```python\n{ROWS}\n```",
    f"Out[3]: {ROWS}",
    json.dumps(ROWS, indent=2),
    str(np.array(ROWS)),
    repr(np.array(ROWS, np.float32)),
    f"import numpy as np\n\n# the data\ndata = np.array({ROWS})",
    "data = [\n" + each("    [{}, {}, {}],  # no. {n} (of 3)") + "\n]",
    "T = {" + each("(({},{}),{})", ", ") + "}.",
    "{" + each("({},{}): {}", ", ") + "}",
    "Example 2.1\nx label\n" + each("({},{}) {}"),
    str([["a", "b", "kind"], *ROWS]),
    each("({},{}) {}").replace("-0.5", "−1/2").replace("-1", "−1"),
    each("({},{}) {}").replace("+1", "yes").replace("-1", "no"),
    each("[{}, {}, {}]").replace("+1", "'ripe one'").replace("-1", "'green one'"),
    "[" + each("{} {} {}", "; ") + "]",
    "D = [" + each("{}, {}, {}", ";\n") + "];",
    "D = [ % points\n" + each("{} {} {}") + "\n]",
    f"X = {X}\ny = {Y}",
    f"X_train = np.array({X}); y_train = np.array({[[y] for y in Y]})",
    "X = [3 3; 4 -0.5; 1 1];\nlabels = [1 1 -1]';",
    workbook([[f"({a},{b})", y] for a, b, y in ROWS]),
    workbook([[line] for line in each("({},{}) {}").split("\n")]),
]


@pytest.mark.parametrize("text", TEXTS, ids=lambda text: text if isinstance(text, str) else "workbook")
def test_every_way_of_writing_gives_the_same_points(read, text):
    table = read(text)
    assert (table.x.tolist(), table.y.tolist()) == (X, Y)


@pytest.mark.parametrize(
    ("text", "x", "y"),
    [
        ("(3,3) +1", [[3, 3]], [1]),
        ("(1, 2), +1\n(2, 0), -1", [[1, 2], [2, 0]], [1, -1]),
        ("(-1,3) 0\n(1,5) 0\n(1,2) 1", [[-1, 3], [1, 5], [1, 2]], [-1, -1, 1]),
        ("(100,200) 1\n(300,400) -1", [[100, 200], [300, 400]], [1, -1]),
        ("(1/2, 3/4) 1\n(1/4, 2/4) -1", [[0.5, 0.75], [0.25, 0.5]], [1, -1]),
        ("[[0,1,2],[3,4,1]]", [[0, 1], [3, 4]], [1, -1]),
        (str(np.arange(80.0).reshape(2, 40)), [list(range(39)), list(range(40, 79))], [-1, 1]),
        # Brackets that hold no points:
        ("(3),(4),1\n(5),6,-1", [[-3, -4], [-5, 6]], [1, -1]),
        ("(1,25);3;1\n(2,5);4;-1", [[-1.25, 3], [-2.5, 4]], [1, -1]),
        ("(1,234.5)\t2\t1\n(2,000.5)\t3\t-1", [[-1234.5, 2], [-2000.5, 3]], [1, -1]),
        ("Survey (2019, 2020)\na,b,y\n1,2,1\n3,4,-1", [[1, 2], [3, 4]], [1, -1]),
        ("[data]\na [cm],b (0-1),y\n1,2,1\n3,4,-1", [[1, 2], [3, 4]], [1, -1]),
        ("7\t(0, 5]\t2\tyes\n8\t(5, 9]\t4\tno", [[7, 2], [8, 4]], [1, -1]),
        ('1,2,"(3, 4)",1\n5,6,"(7, 8)",-1', [[1, 2], [5, 6]], [1, -1]),
        ('1 2 "a (3, 4)" 1\n5 6 "b (7, 8)" -1', [[1, 2], [5, 6]], [1, -1]),
        ("Ann (2 kids),5,yes\nBo (3 kids),6,no", [[5], [6]], [1, -1]),
    ],
)
def test_brackets_mean_what_they_say(read, text, x, y):
    table = read(text)
    assert (table.x.tolist(), table.y.tolist()) == (x, y)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(3,3)\n(4,3)\n(1,1)", "have no labels"),
        ("[[0,0],[0,1],[1,1]]", "have no labels"),
        ("(3,3) +1\n(4,3)\n(1,1) -1", "Line 2: the points cannot be read"),
        ("(3,3) +1\n(4,3) +1\n(1,1)", "Line 3: the points cannot be read"),
        ("(3,3) +1\n(4,3,2) +1\n(1,1) -1", "Line 2 has 4 cells"),
        ("(3,3) +1\n(4,3 +1\n(1,1) -1", "cannot be read"),
        ("3,3 +1\n(4,3) +1\n(1,1) -1", "cannot be read"),
        ("(3,3) +1\n4,3 +1\n1,1 -1", "could be a point or a negative number"),
        ("(3,3) 5 +1\n(4,3) 6 -1", "could be a point or a negative number"),
        ("(3) +1\n(4) -1", "could be a point or a negative number"),
        ("(3, 3) 5 +1\n(4, 3) 6 -1", "cannot be read"),
        ("(3,3) - 1\n(4,3) + 1", "cannot be read"),
        ("(0,5; 1,5) 1\n(2,5; 3) -1", "cannot be read"),
        ("(3,x) +1\n(4,3) +1\n(1,1) -1", r"Line 1, column 2 \(x2\): 'x'"),
        ("(10²,3) +1\n(4,3) +1\n(1,1) -1", "'10²'"),
        ("+1: (3,3), (4,3)\n-1: (1,1)", "cannot be read"),
        ("(3,3), (4,3): +1\n(1,1), (0,0): -1", "cannot be read"),
        ("positive: (3,3,1), (4,3,0)\nnegative: (1,1,1)", "cannot be read"),
        ("正实例点是 x1=(3,3)T，x2=(4,3)T，负实例点是 x3=(1,1)T", "cannot be read"),
        ("x1 = (3,3), y1 = 1\nw = (1,1), b = -1", "cannot be read"),
        ("x1 = [0,0,1,1]\nx2 = [0,1,0,1]\ny = [-1,-1,-1,1]", "cannot be read"),
        ("A = [[3,3,1],[4,3,0]]\nB = [[1,1,1]]", "cannot be read"),
        ("[[1,2,3],[4,5,6],[7,8,9]], [1,-1,1]", "cannot be read"),
        ("[([1,2,3],[0,1,0]), ([4,5,6],[1,0,0])]", "cannot be read"),
        ("cbind(c(1,2,1), c(3,4,-1))", "cannot be read|No samples"),
        ("np.array([[1,2,1],[2,0,-1]]).T", "cannot be read"),
        ("[1 2 1; 2 0 -1]'", "cannot be read"),
        ("[1 2 1; 2 0 -1]^T", "cannot be read"),
        ("[[1,2,1],[2,0,-1],[0,3", "cannot be read"),
        ("[0 0 1 1; 0 1 0 1; -1 -1 -1 1]", "stand in columns"),
        ("X = [[3,3],[4,3],[1,1]]\ny = [1,-1]", "line 2 has 2 labels"),
        ("x = [1,2,3]\ny = [1,-1,1]", "line 2 has 3 labels"),
        (str(np.ones((500, 3))), "Line 4 has “…”"),
    ],
)
def test_what_has_no_sure_reading_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_the_first_points_of_a_long_list(read):
    table = read(json.dumps(ROWS * 30_000, indent=2), rows=4)
    assert (table.x.tolist(), table.notices) == (
        [*X, X[0]],
        ["Kept the first 4 samples. Later rows may hold other classes."],
    )


@pytest.mark.parametrize(
    "text",
    [
        each("<{},{},{}>"),
        each("c({},{},{})"),
        each("data.append([{}, {}, {}])"),
        "int d[2][3] = {{1,2,1},{2,0,-1}};",
    ],
)
def test_points_in_a_form_that_is_not_known_never_pass_for_a_table(read, text):
    with pytest.raises(InputError, match="cannot be read for sure"):
        read(text)


def test_a_code_fence_needs_no_notice(read):
    assert read(f"```python\n{ROWS}\n```").notices == []


@pytest.mark.parametrize(
    "text", ["A (1,2) +1\nB (2,0) -1", "x1\t(1, 2)\tyes\nx2\t(2, 0)\tno", "B (1,2)\nA (2,0)"]
)
def test_a_word_before_a_point_is_its_name_only_if_a_label_follows(read, text):
    table = read(text)
    assert (table.x.tolist(), table.y.tolist()) == ([[1, 2], [2, 0]], [1, -1])


def test_a_statement_after_the_labels_is_not_counted_among_them(read):
    with pytest.raises(InputError, match=r"Line 3: .* at 'eta = 0.1'\."):
        read("X = [[1, 2], [2, 0]]\ny = [1, -1]\neta = 0.1\nw = 0")
