"""Each relative of the rule is drawn as what it is, and told with the numbers of a course's exercise."""

import base64
import json
import zlib

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
GATE = [[1, 1], [1, 0], [0, 1], [0, 0]], [1, -1, -1, -1]


def show(lab, x, y, step=0, **settings):
    scene = {"format": "perceptron-lab", "version": 2, "x": x, "y": y, "settings": settings, "step": step}
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(scene).encode())).decode().rstrip("=")
    lab.state("(window.before = state.scene, 0)")
    lab.page.evaluate("(packed) => { location.hash = `z=${packed}`; }", packed)
    lab.until("state.scene !== window.before && state.run?.scene === state.scene && currentVerdict()")
    lab.settle()


def go_to(lab, step):
    lab.page.locator("#scrubber").fill(str(step))
    lab.settle()


def says(lab, where, *phrases):
    for phrase in phrases:
        expect(lab.page.locator(f"#{where}")).to_contain_text(phrase)


def scores(w, points):
    """At the points of a path, leaving out its gaps."""
    return w[0] + points[~np.isnan(points[:, 0])] @ w[1:]


def lies_on(w, points):
    return len(points) >= 2 and np.allclose(scores(np.array(w), points), 0)


def pieces(lab):
    """The tail and the tip of each arrow of the update."""
    path = lab.painted("step")
    return path[0::7], path[3::7]


def click_point(lab, point):
    view, box = lab.call("app/viewport.js", "(m) => m.currentView()"), lab.plot.bounding_box()
    across, up = (np.array(point) - [view["x"], view["y"]]) / view["half"]
    lab.page.mouse.click(box["x"] + box["width"] * (1 + across) / 2, box["y"] + box["height"] * (1 - up) / 2)
    lab.settle()


def test_the_average_follows_the_run_and_is_its_answer(lab):
    x, y = [[2, 5], [3, 1], [9, 6], [12, 5]], [1, -1, 1, -1]
    show(lab, x, y, algorithm="averaged", epochs=100)
    says(lab, "step-parts", "at most 100 passes", "The answer is the average")
    expect(lab.button("You choose")).to_be_disabled()
    visits = perceptron.train(x, y, epochs=100).visits
    for step, visit in enumerate(np.flatnonzero(visits.updates)[:-1], 1):
        go_to(lab, step)
        assert lies_on(visits.weights[: visit + 1].mean(axis=0), lab.painted("average"))
        says(lab, "step-parts", f"Pass {visit // 4 + 1}.", f"The average over {visit + 1} visit")
    lab.press("Last")
    says(lab, "status", "after 12 updates", "(1.9425, −9.0525, 17.5825)", "It gets every point right")
    says(lab, "step-parts", "over 400 visits")
    assert lies_on([1.9425, -9.0525, 17.5825], lab.painted("boundary"))
    lab.page.get_by_text("The rule as pseudocode").click()
    says(lab, "code", "for at most 100 passes", "finish the 100 passes; answer with the average")

    show(lab, [[-1, 0], [1, 2]], [1, 1], 99, algorithm="averaged", epochs=1)
    says(lab, "status", "(1.5, −0.5, 1)")

    show(lab, *LI_HANG, 99, algorithm="averaged")
    says(lab, "status", "converged after 5 passes, or 6 with", "It still gets 1 wrong")
    assert lab.painted("rings").tolist() == [[1, 1]]
    assert lies_on([-3, 1, 1], lab.painted("previous"))

    show(lab, [[3, 3, 1], [4, 3, 0], [1, 1, 2], [2, 3, 2]], [1, 1, -1, -1], 2, algorithm="averaged")
    says(lab, "plot-notes", "Only the working weights are drawn")
    assert len(lab.painted("average")) == 0


def test_a_batch_is_its_arrows_tip_to_tail(lab):
    x, y = [[1, 4], [2, 3], [4, 1], [3, 2]], [1, 1, -1, -1]
    show(lab, x, y, 1, update="batch", start=[0, 0, 1])
    says(lab, "step-parts", "Pass 1 finds 2 wrong (points 3, 4)", "w1 = w0 − x3 − x4 = (−2, −7, −2)")
    assert lab.painted("lit").tolist() == x[2:]
    tails, tips = pieces(lab)
    assert np.allclose([*tails, tips[-1]], [lab.painted("old")[3], tips[0], lab.painted("new")[3]])
    scale = np.linalg.norm(lab.painted("old")[3] - lab.painted("old")[0])
    assert (tips - tails) / scale == pytest.approx(-np.array(x[2:]))
    lab.press("Last")
    says(lab, "step-parts", "w2 = w1 + x1 + x2 = (0, −4, 5)")
    expect(lab.button("Predict")).to_be_disabled()

    show(lab, [[1, 1], [2, 2], [1, 2], [2, 1]], [1, 1, -1, -1], 1, update="batch", epochs=3)
    says(lab, "step-parts", "adds up to nothing")
    tails, tips = pieces(lab)
    assert len(tails) == 4
    assert tips[-1] == pytest.approx(tails[0])

    crowd = np.random.default_rng(0).uniform(-1, 1, (300, 2)).round(2)
    show(lab, crowd.tolist(), np.where(crowd @ [1, 2] > 0.3, 1, -1).tolist(), 1, update="batch")
    says(lab, "step-parts", "finds 300 wrong", "Σ yx")
    tails, tips = pieces(lab)
    assert (len(lab.painted("lit")), len(tails)) == (300, 2)
    assert tips[-1] == pytest.approx(lab.painted("new")[3])


def test_a_margin_is_a_band_and_its_points_can_be_chosen(lab):
    x, y = map(np.array, GATE)
    show(lab, *GATE, margin=1)
    run = perceptron.train(x, y, margin=1)
    for step in (20, 30, 36):
        go_to(lab, step)
        w = run.weights[step]
        agreement = y * scores(w, x)
        assert lab.painted("rings").tolist() == x[agreement <= 0].tolist()
        assert lab.painted("inside").tolist() == x[(agreement > 0) & (agreement <= 1)].tolist()
        assert scores(w, lab.painted("band-edges")) == pytest.approx([-1, -1, 1, 1])
        expect(lab.page.locator("#step-parts")).not_to_contain_text("no more")
    lab.press("Last")
    says(lab, "step-parts", "(−7, 4, 5)", "every point past the margin of 1")
    says(lab, "status", "After 37 updates", "after 15 passes, or 16 with")
    lab.tab("Weights")
    says(lab, "weights-caption", "Only in its darker part")
    lab.tab("Step")

    # The scores are 0.1 + 0.2, which is exactly the margin, and −0.6.
    show(lab, [[1, 1], [-2, -2]], [1, -1], margin=0.3, start=[0, 0.1, 0.2])
    lab.press("You choose")
    says(lab, "act", "Pick a point in a diamond")
    click_point(lab, [-2, -2])
    says(lab, "act", "Point 2 needs no correcting")
    click_point(lab, [1, 1])
    says(lab, "step-parts", "Point 1 is ○ and was right, but did not score above 0.3")
    assert lab.state("state.scene.settings.first_picks") == [0]


def test_passes_stays_and_a_fixed_bias_are_told_truly(lab):
    lab.press("Last")
    says(lab, "status", "Every point is right")
    expect(lab.page.locator("#status")).not_to_contain_text("pass")

    x, y = [[1, 1], [3, 2], [2, 4], [3, 4], [2, 3]], [-1, 1, 1, 1, -1]
    show(lab, x, y, 99, start=[-1, 0, 0], zero="positive", epochs=1)
    says(lab, "step-parts", "= 12", "(−1, 1, −1)")
    says(lab, "status", "After the 1 pass you asked for, and 2 updates, 2 points are wrong")

    show(lab, *LI_HANG, 2, update="repeat")
    says(lab, "step-parts", "the next update stays on it")
    go_to(lab, 3)
    says(lab, "step-parts", "Pass 1.", "Stay on the same point")
    lab.press("Last")
    says(lab, "status", "after 2 passes, or 3 with")

    fixed = {"start": [-0.2, 0.3, -0.1], "rate": 0.1, "zero": "positive", "learn_bias": False}
    show(lab, [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1], **fixed)
    says(lab, "status", "may never settle")
    lab.press("Predict")
    for n, text in [(1, "0.2"), (2, "-0.1")]:
        lab.page.get_by_label(f"Your guess for weight {n}").fill(text)
    lab.press("Check")
    says(lab, "act", "Exactly right")
    says(lab, "step-parts", "w1 = w0 + (0, −0.1, 0) = (−0.2, 0.2, −0.1)", "fixed, and stays −0.2")
    lab.press("Watch", "Last")
    says(lab, "step-parts", "(−0.2, 0.1, 0.1)")
    says(lab, "status", "after 6 updates", "after 4 passes, or 5 with")
    expect(lab.page.locator("#status")).not_to_contain_text("never")
