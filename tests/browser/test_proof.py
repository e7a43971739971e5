import re

import numpy as np
import pytest
from hypothesis import HealthCheck, assume, given, settings
from playwright.sync_api import expect

from perceptron import analyze, train
from perceptron.arrays import as_json

from ..strategies import problems

LINES = """(m, [facts, w, rate]) => {
    const rule = { rate, required: 0, together: 1, isBiasFixed: false };
    return [m.proofLines(facts, w, rule, m.rowsAdded(w.length - 1)), m.mostUpdates(facts, w[0], rule)];
}"""


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(problems(["e-1", "e0", "e-10", "e8"]))
def test_no_run_crosses_the_proofs_lines(lab, problem):
    x, y, options = problem
    facts = analyze(x, y, options["x0"], options["transform"])
    assume(facts.bound)
    run = train(x, y, **options)
    lines, most = lab.call("math/proof.js", LINES, [as_json(facts), run.weights.tolist(), options["rate"]])
    along, length, cosine = (np.subtract(line["actual"], line["limit"]) for line in lines)
    size = np.linalg.norm(run.weights, axis=1).max()
    assert along.min() >= -1e-12 * size
    assert length.max() <= 1e-12 * size**2
    assert not (cosine < -1e-12).any()
    assert run.updates <= most * (1 + 1e-9) + 1e-9


def test_the_bound_takes_in_the_start(lab):
    facts = as_json(analyze([[1]], [1], x0=0))
    assert lab.call("math/proof.js", LINES, [facts, [[0, -100]], 1])[1] == 201
    lab.set("start", "0, 1, -1")
    last = lab.tab("Proof").locator("math").last
    expect(last).to_contain_text("(a+tηρ)2≤")


def test_the_proof_follows_the_playhead_and_owns_up_to_a_widening_angle(lab):
    lab.scene("li-hang")
    panel = lab.tab("Proof")
    lab.page.get_by_role("slider").fill("5")
    expect(panel.locator(".numbers")).to_have_text(
        ["2.357 ≥ 2.357", "19 ≤ 130", "1 ≥ 0.5407 ≥ 0.2067", "5 ≤ 117"]
    )
    expect(panel).to_contain_text("has just widened")


def test_dragging_toward_the_other_class_raises_the_bound_as_it_goes(lab):
    lab.press("Last")
    last = lab.tab("Proof").locator(".numbers").last
    bound = lambda: float(re.search(r"≤ ([\d,.]+)", last.inner_text())[1].replace(",", ""))  # noqa: E731
    expect(last).to_contain_text("≤")
    before = bound()
    lab.drag((0.5, -0.18), (0.45, -0.34), release=False)
    lab.until("state.verdict?.scene.x[3][1] === -0.34")
    lab.settle()
    assert bound() > 5 * before
    lab.page.mouse.up()
    assert lab.state("[state.scene.carried, state.step, state.playing]") == [None, 0, False]


@pytest.mark.site
def test_a_missing_bias_is_offered(lab):
    lab.scene("bias")
    expect(lab.verdict).to_contain_text("Separable only with a bias")
    lab.press("Turn on the bias")
    expect(lab.verdict).to_contain_text("Separable: a line")


@pytest.mark.parametrize(
    ("plus", "minus", "why"),
    [
        ([(-0.5, -0.5), (0.5, 0.5)], [(-0.5, 0.5), (0.5, -0.4)], "crosses"),
        ([(-0.5, -0.5), (0.5, -0.5), (0, 0.5)], [(0.1, -0.1)], "A ✕ lies inside the red triangle of ○s"),
        ([(0.2, 0.2)], [(0.1, 0.1), (0.6, 0.6)], "A ○ lies on the red segment"),
    ],
)
@pytest.mark.site
def test_the_points_to_blame_are_shown_and_explained(lab, plus, minus, why):
    lab.place(plus, minus)
    expect(lab.verdict).to_contain_text(why)
    assert sorted(map(tuple, lab.painted("blamed"))) == sorted(plus + minus)
    expect(lab.tab("Proof").locator(".fails")).to_contain_text("This step fails")


def test_an_edit_that_spoils_separability_offers_undo_and_pocket(lab):
    expect(lab.verdict).to_contain_text("Separable")
    lab.click(0.4, 0.4, "right")
    expect(lab.verdict).to_contain_text("Your last edit")
    expect(lab.button("Try Pocket")).to_be_visible()
    lab.press("Take back the edit")
    expect(lab.verdict).to_contain_text("Separable: a line")


def test_a_slow_analysis_delays_no_run(lab):
    held = []
    lab.page.route("**/api/analysis*", lambda route: held.append(route))
    lab.click(0.9, 0.9)
    expect(lab.verdict).to_contain_text("Checking whether")
    assert lab.position()[1] > 0
    held[0].continue_()
    expect(lab.verdict).to_contain_text("Separable")


def test_with_a_bias_the_margin_lines_pass_through_the_touching_points(lab):
    lab.scene("li-hang")
    lab.page.get_by_label("Widest margin").check()
    expect(lab.page.locator("#plot-notes")).to_contain_text("include x₀")
    assert lab.painted("touching").tolist() == [[3, 3], [1, 1]]
    assert lab.painted("margins").sum(axis=1)[[0, 1, 3, 4]] == pytest.approx([6, 6, 2, 2])
    assert np.linalg.norm(lab.painted("radius"), axis=1) == pytest.approx(5)


def test_the_path_ends_among_the_solutions_and_pointing_links_the_pictures(lab):
    panel = lab.tab("Weights")
    lab.press("Last")
    traces = lab.call(
        "features/weights/weights-tab.js",
        "(m) => Object.fromEntries(m.weightLayer.traces.map((t) => [t.uid, [t.x, t.y]]))",
    )
    corners, now = np.array(traces["solutions"]).T, np.array(traces["now"]).T
    (ax, ay), (bx, by) = (corners - now).T, (np.roll(corners, -1, axis=0) - now).T
    assert (ax * by - ay * bx >= 0).all()
    assert len(corners) >= 3
    lab.page.mouse.move(*lab.pixel(0.8, 0.68))
    expect(panel).to_contain_text("Point 6 (○)")
    box = lab.page.locator("#weights-plot").bounding_box()
    lab.page.mouse.move(box["x"] + 5, box["y"] + 5)
    lab.page.mouse.move(box["x"] + box["width"] / 4, box["y"] + box["height"] * 0.8)
    lab.frames()
    assert len(lab.painted("pointed")) == 1


@pytest.mark.parametrize("start", ["0,1,-1", "0,3000,-3000"])
def test_chart_labels_keep_their_signs_and_first_digits(open_lab, start):
    lab = open_lab(f"#scene=first&start={start}&tab=proof")
    charts = lab.page.locator("#proof-panel .chart")
    expect(charts.first.locator(".low")).to_contain_text("−")
    for chart in charts.all():
        for label in chart.locator("span").all():
            assert label.bounding_box()["x"] >= chart.bounding_box()["x"]
