import inspect
import json
import subprocess
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from perceptron import InputError, read_table, train, watch
from perceptron.reviewing.watching import watch as watching

from . import programs
from .programs import RIGHT, UNSURE, WRONG

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
AND = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1]
XOR = AND[0], [-1, 1, 1, -1]
POINTS = np.random.default_rng(5).uniform(-1, 3, (14, 2)).round(2)
SEPARABLE = POINTS.tolist(), np.where(POINTS @ [1, 0.7] > 1.5, 1, -1).tolist()
NOISY = SEPARABLE[0], [-SEPARABLE[1][0], *SEPARABLE[1][1:]]


def watched(program, points, **known):
    return watch(lambda: program(*points), *points, **known)


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_is_right(name):
    for points in (LI_HANG, AND, SEPARABLE, *[NOISY] * ("pocket" in name)):
        found = watched(RIGHT[name], points)
        assert found.verdict == "right", found
        assert len(found.weights) > 2
        assert "two names for one array" not in str(found)


@pytest.mark.parametrize("name", WRONG)
def test_a_slip_is_caught_and_named(name):
    program, words, known = WRONG[name]
    found = watched(program, NOISY if "pocket" in name else SEPARABLE, **known)
    assert (found.verdict, words in str(found)) == ("wrong", True), found
    if found.step:
        assert inspect.getsource(programs).split("\n")[found.line - 1].endswith("# slip")
        assert "# slip" in str(found)


@pytest.mark.parametrize("name", UNSURE)
def test_another_rule_is_named_and_not_called_wrong(name):
    program, words, known = UNSURE[name]
    found = watched(program, SEPARABLE, **known)
    assert (found.verdict, found.step, words in str(found)) == ("unsure", None, True), found


@pytest.mark.parametrize("program", [programs.numpy_function, programs.plain_lists])
def test_the_recorded_weights_are_whole_updates_and_the_result_is_unchanged(program):
    for points in (AND, SEPARABLE, ([[20], [21], [18.5]], [1, 1, -1])):
        results = []
        found = watch(lambda: results.append(program(*points)), *points)  # noqa: B023
        assert found.weights == pytest.approx(train(*points).weights)
        assert repr(results) == repr([program(*points)])


def test_a_column_of_ones_from_the_caller_is_the_bias():
    rows = programs.with_ones(SEPARABLE[0])

    def learn(is_bias_scored):
        w = np.zeros(3)
        for row, label in list(zip(rows, SEPARABLE[1], strict=True)) * 50:
            if label * (row @ (w * [is_bias_scored, 1, 1])) <= 0:
                w += label * row

    found = watch(lambda: learn(True), rows, SEPARABLE[1])
    assert train(rows, SEPARABLE[1], **found.settings).weights == pytest.approx(found.weights)
    assert "Is the bias in your score?" in str(watch(lambda: learn(False), rows, SEPARABLE[1]))


def test_a_count_beside_a_column_of_ones_is_no_bias():
    rows, y = programs.with_ones(SEPARABLE[0]), SEPARABLE[1]

    def learn():
        w = np.zeros(3)
        while w_error := programs.mistakes(w, rows, y):
            n = np.flatnonzero(np.sign(rows @ w) != y)[w_error - 1]
            w += y[n] * rows[n]

    assert str(watch(learn, rows, y)).startswith("Right.")


def test_a_slip_in_stopping_is_named():
    found = watched(programs.no_second_look, LI_HANG)
    assert (found.verdict, "the point that you corrected last" in str(found)) == ("unsure", True), found


def test_a_pocket_that_skips_its_first_candidate_is_caught():
    points = [[0, 3], [0, -3], [1, 1], [-3, 0], [-1, 1], [1, -3]], [-1, -1, 1, -1, 1, 1]
    found = watch(lambda: programs.pocket(*points, compared=lambda t: t > 1, updates=4), *points)
    assert (found.verdict, "Is the first update compared too?" in str(found)) == ("wrong", True), found


@pytest.mark.parametrize(("keep", "verdict"), [(np.copy, "right"), (lambda w: w, "wrong")])
def test_the_pocket_of_code_that_had_to_be_stopped_is_checked(monkeypatch, keep, verdict):
    ticks = iter(range(10**9))
    monkeypatch.setattr("perceptron.reviewing.watching.recorder.monotonic", lambda: next(ticks) / 50)
    found = watch(lambda: programs.pocket(*NOISY, keep, updates=10**9), *NOISY)
    assert (found.verdict, "Your answer is" in str(found) or "two names" in str(found)) == (verdict, True)


def test_variables_can_be_named():
    found = watched(programs.pocket, NOISY, weights="w", answer="best_w", algorithm="pocket")
    assert found.verdict == "right"
    with pytest.raises(InputError, match=r"never gave 'v' a number.*best_w"):
        watched(programs.pocket, NOISY, weights="v")


def test_code_with_no_weights_is_unsure():
    found = watch(lambda: train(*LI_HANG), *LI_HANG)
    assert (found.verdict, "No variable in your code" in str(found)) == ("unsure", True)


def endless(x, y):
    w, rows = np.zeros(3), programs.with_ones(x)
    while True:
        try:
            for row, label in zip(rows, y, strict=True):
                if label * (row @ w) <= 0:
                    w += label * row
        except:  # noqa: E722
            pass


@pytest.mark.parametrize(
    ("points", "known", "verdict", "words"),
    [
        (XOR, {}, "right", "only a limit can end the run"),
        (XOR, {"max_updates": 50}, "wrong", "Update 51 should not have been made"),
        (LI_HANG, {}, "wrong", "goes on looking at them"),
        (([[1000, 0], [1001, 0]], [-1, 1]), {}, "unsure", "still wrong by then"),
    ],
)
def test_a_loop_without_end_is_stopped_and_reviewed(monkeypatch, points, known, verdict, words):
    ticks = iter(range(10**9))
    monkeypatch.setattr("perceptron.reviewing.watching.recorder.monotonic", lambda: next(ticks) / 500)
    found = watched(endless, points, **known)
    assert (found.verdict, words in str(found)) == (verdict, True), found


def test_the_updates_and_the_memory_are_bounded(monkeypatch):
    monkeypatch.setattr(watching, "SECONDS", 10**6)
    monkeypatch.setattr(watching, "MOST_UPDATES", 3000)
    monkeypatch.setattr(watching, "MOST_NUMBERS", 400_000)
    tracemalloc.start()
    found = watched(endless, XOR)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (found.verdict, len(found.weights), peak < 30e6) == ("right", 3001, True)


def test_tracing_is_put_back_even_after_an_exception():
    def tracer(*_):
        return None

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        watched(programs.a_crash, LI_HANG)
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(before)


SCRIPT = """import sys
import numpy as np
data = np.loadtxt(sys.argv[1])
X, y = data[:, :2], data[:, 2]
X = np.c_[np.ones(len(X)), X]
w = np.zeros(3)
for i in list(range(len(X))) * 9:
    if y[i] * X[i] @ w <= 0:
        w %s= y[i] * X[i]
print("mine", w)
"""


@pytest.mark.parametrize("points", [["--data", "p.txt"], ["--points", "X,y"]])
@pytest.mark.parametrize(("sign", "code", "line"), [("+", 0, None), ("-", 1, 9)])
def test_the_command_watches_a_script(tmp_path, points, sign, code, line):
    (tmp_path / "p.txt").write_text("3 3 1\n4 3 1\n1 1 -1\n")
    (tmp_path / "s.py").write_text(SCRIPT % sign)
    command = [sys.executable, programs.__file__.replace("tests/reviewing/programs", "app"), "watch", "s.py"]
    options = [*points, "--json", "--html", "run.html", "--", "p.txt"]
    done = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, "mine" in done.stderr) == (code, True), done.stderr
    found = json.loads(done.stdout)
    assert (set(found), found["line"]) == (
        {"verdict", "step", "line", "weights", "settings", "message"},
        line,
    )
    assert (tmp_path / "run.html").read_text().startswith("<!doctype html>")


FRESH = """import numpy as np
generator = np.random.default_rng(0)
for run in range(30):
    X = generator.uniform(-1, 1, (10, 2))
    y = np.sign(X[:, 0] - X[:, 1] + 0.1)
    w, b = np.zeros(2), 0
    while wrong := np.flatnonzero(y * (X @ w + b) <= 0).tolist():
        w, b = w + y[wrong[0]] * X[wrong[0]], b + y[wrong[0]]
"""


def test_a_script_may_draw_new_points_for_each_run():
    found = watching.Watch(("X", "y"), {}, None, None).run(lambda: exec(FRESH, {}))
    assert (found.finding.verdict, "made 30 runs" in found.finding.message) == ("right", True)


@pytest.mark.slow
def test_a_notebooks_cell_is_followed_and_its_line_is_shown(monkeypatch):
    nbformat, nbclient = pytest.importorskip("nbformat"), pytest.importorskip("nbclient")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    cells = [
        "import numpy as np, perceptron\nx, y = np.array([[3, 3], [4, 3], [1, 1]]), [1, 1, -1]",
        inspect.getsource(in_a_cell),
        "perceptron.watch(lambda: in_a_cell(x, y), x, y)",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    nbclient.NotebookClient(notebook, timeout=60).execute()
    shown = notebook.cells[-1].outputs[0].data["text/plain"]
    assert "Line 5 made that update: w += w + y[n] * x[n]" in shown


def in_a_cell(x, y):
    w = np.zeros(2)
    for n in [0, 1, 2] * 3:
        if y[n] * (w @ x[n]) <= 0:
            w += w + y[n] * x[n]


@pytest.mark.course_data
def test_a_homework_in_a_plain_loop(course):
    table = read_table(course / "hw1_15_train.dat")
    found = watched(programs.plain_lists, (table.x.tolist(), table.y.tolist()))
    assert (found.verdict, len(found.weights), found.settings["order"]) == ("right", 46, "cyclic")


def test_a_pocket_returned_beside_the_last_weights_is_the_answer():
    def fit(x, y):
        states = train(x, y).weights
        w = np.zeros(3)
        for step in np.diff(states, axis=0):
            w = w + step
        return states[2], w

    found = watched(fit, LI_HANG, algorithm="pocket")
    assert (found.verdict, "the weights after update 2" in str(found)) == ("wrong", True), found


def test_a_crash_is_not_buried_under_advice():
    def fit(x, y):
        w = np.zeros(3)
        return w @ x[0]

    assert "Not tested" not in str(watched(fit, SEPARABLE))
