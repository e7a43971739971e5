"""The proof for the rule's relatives, and for a separator that the student types."""

import itertools
import json

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import InputError, analyze
from perceptron.arrays import as_json
from perceptron.learners.algorithms import ALGORITHMS
from perceptron.learners.orders import ORDERS
from perceptron.learners.settings import SIGN_OF_ZERO, Settings
from perceptron.learners.updates import UPDATES
from perceptron.service import respond

from .lab import HALF

PROVE = """(m, cases) => JSON.stringify(JSON.parse(cases).map(([facts, w, rule, batches]) => [
    m.proofLines(facts, w, rule, m.rowsAdded(w.length - 1, batches)),
    m.mostUpdates(facts, w[0], rule),
]))"""


def runs_of_every_kind():
    random = np.random.default_rng(0)
    kinds = {
        "algorithm": ALGORITHMS,
        "order": ORDERS,
        "update": UPDATES,
        "margin": [0, 0.5, 20],
        "epochs": [None, 30],
        "start": [False, True],
    }
    for kind in itertools.product(*kinds.values()):
        options = dict(zip(kinds, kind, strict=True))
        x0 = int(random.integers(2))
        given = np.array([x0, 1, 1]) * random.choice([-2, -1, 1, 2], 3)
        x = random.integers(-3, 4, (8, 2))
        scores = x @ given[1:] + given[0]
        x, y = x[scores != 0].tolist(), np.sign(scores[scores != 0]).tolist()
        start = (random.integers(-9, 10, 3) * [x0, 1, 1]).tolist() if options["start"] else None
        options |= {"x0": x0, "start": start, "rate": random.choice([0.3, 1, 4]).item()}
        options |= {"zero": random.choice(list(SIGN_OF_ZERO)).item(), "max_updates": 150}
        try:
            settings = Settings.read(options).model_dump()
        except InputError:
            continue
        facts = analyze(x, y, x0, target=given if random.integers(2) else None)
        yield {"y": y, "settings": settings}, as_json(facts), respond("run", {"x": x, "y": y} | options)


def test_no_allowed_run_crosses_the_proofs_lines(lab):
    runs = list(runs_of_every_kind())
    rules = lab.call(
        "learners/perceptron/settings.js", "(m, scenes) => scenes.map(m.ruleOf)", [run[0] for run in runs]
    )
    cases = [
        [facts, [state["w"] for state in run["states"]], rule, run["batches"]]
        for (_, facts, run), rule in zip(runs, rules, strict=True)
    ]
    proofs = json.loads(lab.call("math/proof.js", PROVE, json.dumps(cases)))
    past_the_plain_bound = 0
    for (scene, facts, run), (lines, most) in zip(runs, proofs, strict=True):
        along, length, cosine = (
            np.array(line["actual"], float) - np.array(line["limit"], float) for line in lines
        )
        assert along.min() >= -1e-9
        assert length.max() <= 1e-7
        assert not (cosine < -1e-12).any()
        assert run["updates"] <= sum(run["counts"]) <= most * (1 + 1e-9) + 1e-9
        past_the_plain_bound += not scene["settings"]["start"] and sum(run["counts"]) > facts["bound"]
    assert len(runs) > 200
    assert past_the_plain_bound > 10


def test_the_tab_shows_the_rules_own_bound_or_none(open_lab):
    lab = open_lab("#scene=li-hang&tab=proof&margin=1&rate=0.5")
    panel = lab.page.locator("#proof-panel")
    last = panel.locator(".numbers").last
    expect(last).to_have_text("0 ≤ 135")  # (26 + 2/0.5) / (2/9)
    expect(panel).to_contain_text("Write G for η²R² + 2ηm = 7.5.")
    for page in ["1 Shadow", "2 Length", "3 Angle", "4 Bound"]:
        lab.press(page)
        expect(lab.page.locator("#proof-step")).to_contain_text("only for the plain rule")
        expect(panel.locator(".derivation")).to_have_count(0)
    lab.press("Outline")

    def show(settings):
        lab.page.goto(lab.page.url.partition("#")[0] + f"#scene=li-hang&tab=proof&{settings}")

    show("update=batch&step=1")
    expect(last).to_have_text("3 ≤ 351")
    show("update=repeat&algorithm=averaged")
    expect(last).to_have_text("0 ≤ 117")
    expect(panel).to_contain_text("Nothing promises that the average")
    show("learn_bias=false")
    expect(panel).to_contain_text("it gives no bound")
    assert "≤" not in panel.inner_text()
    expect(lab.button("4 Bound")).to_be_disabled()


@pytest.mark.site
def test_a_typed_separator_is_measured_drawn_or_refused(open_lab):
    lab = open_lab("#scene=li-hang&tab=proof")
    lab.page.get_by_text("Try a separator of your own").click()
    result = lab.page.locator("#supplied [role=status]")

    def enter(text):
        lab.page.get_by_label("Weights, the bias first").fill(text)
        lab.page.keyboard.press("Enter")

    enter("-3, 1, 1")
    expect(result.locator("td")).to_have_text(["", "0.3015", "0.4714", "286", "117"])
    lab.frames()
    assert lab.painted("supplied").sum(axis=1) == pytest.approx([3, 3])
    for text, words in [
        ("1, 1", "need 3 weights"),
        ("0 0 0", "all 0"),
        ("1, b, 2", "not a usable number"),
        ("-2, 1, 1", "point 3 lies exactly"),
        ("-1, 1, 1", "point 3 is on the wrong side"),
    ]:
        enter(text)
        expect(result).to_contain_text(words)

    enter("-3, 1, 1")
    expect(result).to_contain_text("286")
    view = lab.call("app/viewport.js", "(m) => m.currentView()")
    lab.drag(*((np.array([[1, 1], [2, 2]]) - [view["x"], view["y"]]) * HALF / view["half"]))
    expect(result).to_contain_text("point 3 is on the wrong side")
