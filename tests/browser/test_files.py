import csv
import io

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import InputError, read_table, train
from perceptron.data.scaling import scaled, scaling_of
from perceptron.data.targets import Target
from perceptron.learners.settings import Settings

FLOWERS = "id;len;wid;kind\n" + "".join(
    f"{n + 1};{n},5;0,{n};{kind}\n" for n, kind in enumerate(["rose", "iris", "lily"] * 3)
)


def as_text(x, y):
    return "".join(" ".join(map(str, [*row, label])) + "\n" for row, label in zip(x, y, strict=True))


@pytest.mark.site
def test_the_preview_asks_for_classes_and_only_then_replaces_the_points(lab):
    before = lab.state("state.scene")
    lab.choose_file(FLOWERS)
    dialog = lab.page.get_by_role("dialog")
    expect(dialog).to_contain_text("3 classes: ✕ iris, ○ lily, △ rose")
    expect(lab.button("Use these points")).to_be_enabled()
    dialog.get_by_label("+1 is").select_option("iris")
    expect(dialog).to_contain_text("9 samples with 2 features")
    expect(dialog).to_contain_text("row numbers")
    dialog.get_by_label("−1 is").select_option("rose")
    expect(dialog).to_contain_text("6 samples")
    dialog.get_by_label("wid").uncheck()
    expect(dialog).to_contain_text("with 1 feature")
    assert lab.state("state.scene") == before
    lab.use_points()
    lab.press("Last")
    assert lab.state("state.scene.x").count([1.5]) == 1
    assert len(lab.drawn("circles")) == len(lab.drawn("crosses")) == 3
    lab.press("Undo")
    assert lab.state("state.scene") == before


@pytest.mark.site
def test_a_failed_import_names_the_line_and_changes_nothing(lab):
    lab.choose_file("1 2 1\n3 oops -1\n5 6 1\n")
    expect(lab.page.get_by_role("dialog")).to_contain_text("Line 2, column 2")
    lab.press("Cancel")
    assert lab.state("[state.scene.name, state.past.length]") == ["first", 0]


def test_cells_can_be_pasted_and_files_dropped(open_lab):
    lab = open_lab(permissions=["clipboard-read", "clipboard-write"])
    lab.page.evaluate(
        "navigator.clipboard.writeText('a\\tb\\tok\\r\\n0,5\\t2\\tyes\\r\\n1,5\\t3\\tno\\r\\n')"
    )
    lab.page.keyboard.press("Control+V")
    lab.use_points()
    assert lab.state("state.scene.x") == [[0.5, 2], [1.5, 3]]
    dragged = lab.page.evaluate_handle(
        "() => { const d = new DataTransfer(); d.items.add(new File(['7 8 1'], 'a.dat')); return d; }"
    )
    lab.plot.dispatch_event("drop", {"dataTransfer": dragged})
    lab.use_points()
    assert lab.state("state.scene.x") == [[7, 8]]


def test_in_many_dimensions_a_ringed_point_is_always_on_the_wrong_side(lab):
    x, y = Target(5, 2).sample(80)
    lab.open_file(as_text(x, y))
    run = train(x, y)
    assert lab.position() == (0, run.updates)
    for step, progress in [(1, 1), (3, 0.2), (3, 0.75), (4, 1), (run.updates, 1)]:
        lab.call(
            "app/store.js", "(m, [step, p]) => m.change({ step, progress: p, goal: p })", [step, progress]
        )
        lab.settle()
        plus, minus, rings = map(lab.painted, ["circles", "crosses", "rings"])
        assert sorted(map(tuple, rings)) == sorted(
            map(tuple, [*plus[plus[:, 1] <= 0], *minus[minus[:, 1] >= 0]])
        )
        assert progress < 1 or len(rings) == run.mistakes[step]
    distances = (run.answer[0] + x @ run.answer[1:]) / np.linalg.norm(run.answer[1:])
    stretch = plus[0, 1] / distances[y > 0][0]
    assert stretch > 0
    assert plus[:, 1] == pytest.approx(stretch * distances[y > 0])
    for tab, words in [("Proof", "widest margin"), ("History", "start"), ("Weights", "only for two")]:
        lab.press("First")
        expect(lab.tab(tab)).to_contain_text(words)
    lab.click(0, 0.5)  # with w = 0 every sample lies on the axis
    expect(lab.notice).to_contain_text("only in two dimensions")
    expect(lab.page.locator(".for-mouse")).to_be_hidden()
    lab.page.get_by_label("Column up").select_option("column 4")
    lab.press("Train on these two columns")
    assert lab.state("state.scene.x") == x[:, [0, 3]].tolist()
    expect(lab.page.locator(".for-mouse")).to_be_visible()
    expect(lab.tab("Points")).to_contain_text("column 4")


@pytest.mark.site
def test_uneven_scales_are_noticed_and_standardising_can_be_undone(lab):
    x, y = np.array([[1000, 0.1], [1001, 0.2], [1010, 0.1], [1011, 0.2]]), [-1, -1, 1, 1]
    lab.open_file(as_text(x, y))
    expect(lab.verdict).to_contain_text("very different scales")
    lab.press("Standardise")
    lab.until("state.scene.source.scaling && state.run?.stop === 'converged'")
    assert np.array(lab.state("state.scene.x")) == pytest.approx(scaled(x, scaling_of(x)))
    lab.press("Undo")
    assert lab.state("state.scene.x") == x.tolist()


@pytest.mark.site
def test_names_stay_text_and_exported_points_read_back_the_same(lab, tmp_path):
    names = ["=1+1", "<img src=x onerror=alert(1)>", 'a "b", 高']
    file = io.StringIO()
    rows = [[n + 1, 1e-9 * n, -0.1 * n, "<b>yes</b>" if n % 2 else "@no"] for n in range(10)]
    csv.writer(file).writerows([[*names, "class"], *rows])
    lab.choose_file(file.getvalue())
    lab.page.get_by_role("dialog").get_by_label("=1+1").check()
    expect(lab.page.get_by_role("dialog")).to_contain_text("3 features")
    lab.use_points()
    expect(lab.tab("Points")).to_contain_text(names[1])
    expect(lab.page.locator("#source-note")).to_contain_text("<b>yes</b>")
    assert lab.page.locator("img").count() == 0
    (tmp_path / "points.csv").write_bytes(points := lab.export("Points as CSV"))
    assert points.startswith(b'\xef\xbb\xbf"row","\'=1+1"')
    with pytest.warns(UserWarning, match="row numbers"):
        table = read_table(tmp_path / "points.csv")
    assert [table.x.tolist(), table.y.tolist(), table.columns] == [
        *lab.state("[state.scene.x, state.scene.y]"),
        names,
    ]
    steps = np.loadtxt(
        io.BytesIO(lab.export("Steps as CSV")),
        delimiter=",",
        skiprows=1,
        usecols=range(5, 9),
        encoding="utf-8",
    )
    assert steps.tolist() == train(table.x, table.y).weights.tolist()


def test_a_file_starts_from_the_default_settings(lab):
    lab.scene("noisy")
    lab.set("max_updates", "50")
    lab.open_file("1,2,3,1\n4,6,5,-1\n2,1,0,1\n")
    assert lab.state("state.scene.settings") == Settings().model_dump()


def test_quick_choices_all_count_and_use_waits_for_them(lab):
    lab.choose_file("a,b,c,kind\n" + "".join(f"{n}.5,2.{n},3.{n},{'pqr'[n % 3]}\n" for n in range(12)))
    dialog, held = lab.page.get_by_role("dialog"), []
    expect(dialog).to_contain_text("3 classes")
    lab.page.route("**/api/import*", lambda route: held.append(route))
    dialog.get_by_label("+1 is").select_option("p")
    dialog.get_by_label("−1 is").select_option("r")
    dialog.get_by_label("a", exact=True).uncheck()
    dialog.get_by_label("c", exact=True).uncheck()
    dialog.get_by_label("Samples to keep").fill("3")
    lab.press("Use these points")
    for route in reversed(held):
        route.continue_()
    expect(dialog).to_be_hidden()
    assert lab.state("[state.scene.x, state.scene.y]") == [[[2.0], [2.2], [2.3]], [1, -1, 1]]


def test_a_file_is_read_once_and_a_double_click_uses_it_once(lab, tmp_path):
    (path := tmp_path / "data.txt").write_text("1 2 1\n3 4 -1\n5 6 1\n")
    lab.page.locator("#file").set_input_files(path)
    expect(lab.page.get_by_role("dialog")).to_contain_text("3 samples")
    path.write_text("changed")
    lab.page.get_by_label("Samples to keep").fill("2")
    lab.page.keyboard.press("Enter")
    expect(lab.page.get_by_role("dialog")).to_contain_text("2 samples with")
    lab.page.evaluate("window.presses = 0; main.addEventListener('pointerdown', () => presses++, true)")
    lab.button("Use these points").dblclick(delay=40)
    assert lab.state("[state.scene.y, state.past.length, presses]") == [[1, -1], 1, 0]


def test_a_long_file_sorted_by_class_offers_its_first_rows_and_takes_a_later_class(lab):
    lab.choose_file("".join(f"{n % 97}.5,{n % 89}.5,{'abc'[n // 21_000]}\n" for n in range(45_000)))
    dialog = lab.page.get_by_role("dialog")
    expect(dialog).to_contain_text("at most 20,000 samples")
    lab.press("Keep the first 20,000")
    expect(dialog).to_contain_text("All are of one class")
    dialog.get_by_label("further down").fill("c")
    lab.page.keyboard.press("Enter")
    expect(dialog.get_by_label("−1 is").get_by_role("option")).to_have_text(["the rest", "a", "b", "c"])


def test_of_two_files_one_is_for_training_and_one_for_testing(lab):
    def drop(*names):
        files = [
            {"name": name, "mimeType": "text/plain", "buffer": b"0 1 1\n1 0 -1\n" * (n + 1)}
            for n, name in enumerate(names)
        ]
        lab.page.locator("#file").set_input_files(files)

    dialog = lab.page.get_by_role("dialog")
    drop("a_train.dat", "a_test.dat")
    expect(dialog).to_contain_text("a_train.dat is for training")
    lab.press("Cancel")
    drop("small", "large")
    expect(dialog).to_contain_text("large is for training")
    lab.press("Swap them")
    lab.use_points()
    expect(lab.notice).to_contain_text("large is now the test file")
    assert lab.state("state.scene.source.file") == "small"
    drop("a", "b", "c")
    expect(lab.notice).to_contain_text("or two data files")


@pytest.mark.parametrize(("language", "words"), [("en", "They are in column 1"), ("zh", "类别在第 1 列")])
def test_the_page_names_its_own_controls_and_python_its_options(open_lab, tmp_path, language, words):
    (path := tmp_path / "data.txt").write_text("".join(f"{n % 3} 0.{n} {n % 4}\n" for n in range(24)))
    with pytest.raises(InputError, match="add label=0"):
        read_table(path)
    lab = open_lab(f"?lang={language}", size=(390, 844))
    lab.page.locator("#file").set_input_files(path)
    expect(lab.button(words)).to_be_in_viewport(ratio=1)
    expect(lab.page.locator("#preview-outcome")).not_to_contain_text("label=")
    expect(lab.page.locator("#preview-outcome")).to_be_in_viewport(ratio=1)
