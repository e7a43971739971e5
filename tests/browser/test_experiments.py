import csv
import re

import numpy as np
from playwright.sync_api import expect

from perceptron import experiment
from perceptron.data.scenes import SCENES

from .test_files import as_text


def run(lab, runs):
    lab.page.get_by_label("Runs", exact=True).fill(str(runs))
    lab.press("Run")
    lab.until("!state.experimenting")
    lab.settle()
    return lab.page.get_by_role("article").first


def test_results_match_python_and_stand_side_by_side(lab):
    scene = SCENES["first"]()
    test = ([[0.9, -0.7], [-0.9, 0.62], [0.1, 0.1]], [1, 1, 1])
    lab.press("Experiments")
    expect(lab.page.get_by_text("every run will be the same")).to_be_visible()
    expect(run(lab, 10)).to_contain_text("mean 7 ± 0, median 7")
    lab.press("Shuffle once")
    lab.choose_file(as_text(*test), "Test file…")
    expect(lab.page.locator("#experiment")).to_contain_text("3 samples")
    card = run(lab, 200)
    trials = experiment(scene["x"], scene["y"], runs=200, test=test, order="shuffled", x0=0)
    sem = trials.updates.std(ddof=1) / 200**0.5
    expect(card).to_contain_text(
        f"mean {trials.updates.mean():.4g} ± {sem:.2g}, median {np.median(trials.updates):g}"
    )
    expect(card).to_contain_text("0 hit the limit. The proof allows at most 116.4")
    expect(lab.page.get_by_role("article")).to_have_count(2)
    rows = list(
        csv.reader(lab.download(card.get_by_role("button", name="Export runs")).decode().splitlines())
    )[1:]
    assert [[float(cell) for cell in row[5:]] for row in rows] == np.c_[
        trials.test_error, trials.answers
    ].tolist()


def test_a_bar_replays_one_of_its_runs_exactly(lab):
    lab.press("Experiments", "Pick at random")
    lab.page.get_by_label("fresh target").check()
    lab.page.get_by_label("Features").fill("3")
    card = run(lab, 40)
    expect(card).to_contain_text("Disagreement with the target")
    bar = card.get_by_role("figure").first.get_by_role("button").last
    span = [int(number) for number in re.findall(r"\d+", bar.get_attribute("title").split(":")[0])]
    bar.click()
    lab.until("state.page === 'playground' && state.run.scene === state.scene")
    assert span[0] <= lab.state("state.run.updates") <= span[-1]
    assert lab.state("state.run.answer") == lab.state(
        "state.experiments[0].runs.answers[state.scene.settings.seed]"
    )


def test_cancel_keeps_the_runs_so_far(lab):
    lab.scene("ring")
    lab.press("Experiments", "Pick at random")
    lab.page.get_by_label("Runs", exact=True).fill("100000")
    lab.press("Run")
    expect(lab.page.get_by_role("article")).to_contain_text("of 100,000 runs")
    expect(lab.page.get_by_role("progressbar")).to_be_visible()
    lab.press("Cancel")
    expect(lab.button("Run")).to_be_enabled()
    assert 0 < lab.state("state.experiments[0].runs.updates.length") < 100_000
    expect(lab.notice).to_be_hidden()


def test_fresh_targets_ask_for_the_bias(lab):
    lab.press("Experiments")
    warning = lab.page.get_by_text("The target can miss the origin")
    expect(warning).to_be_hidden()
    lab.page.get_by_label("fresh target").check()
    expect(warning).to_be_visible()
    expect(run(lab, 40).get_by_role("figure").first).to_contain_text("967+")  # 24 bars of 42, from 1
    lab.press("Turn on the bias")
    expect(warning).to_be_hidden()
    expect(run(lab, 40)).to_contain_text(" 0 hit the limit")
