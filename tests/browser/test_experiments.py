import csv
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import experiment
from perceptron.data.scenes import SCENES

from .test_files import as_text


def run(lab, runs):
    lab.page.get_by_label("Runs", exact=True).fill(str(runs))
    lab.press("Run")
    lab.frames()
    lab.page.locator("#experiment-running").wait_for(state="hidden")
    lab.settle()
    return lab.page.get_by_role("article").first


@pytest.mark.site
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


# By the page's clock, each reply takes a minute on its way and no time to work out.
FAR_AWAY = """({ setTransport, usualTransport }) => {
  let now = performance.now();
  [window.batches, performance.now] = [[], () => now];
  setTransport((route, request, ...rest) => {
    if (route === "experiment") batches.push(request.runs);
    return usualTransport(route, request, ...rest).finally(() => { now += 60_000; });
  });
}"""


def test_a_slow_line_does_not_keep_the_batches_small(lab):
    lab.press("Experiments", "Shuffle once")
    lab.until("currentVerdict()")
    lab.call("app/service.js", FAR_AWAY)
    run(lab, 100)
    assert lab.page.evaluate("batches") == [1, 8, 64, 27]


@pytest.mark.site
def test_a_bar_replays_one_of_its_runs_exactly(lab):
    lab.press("Experiments")
    lab.page.get_by_label("fresh target").check()
    lab.page.locator("#experiment").get_by_label("Order").select_option("random")
    lab.page.get_by_label("Features").fill("3")
    card = run(lab, 40)
    expect(card).to_contain_text("Disagreement with the target")
    bar = card.get_by_role("figure").first.get_by_role("button").last
    span = [int(number) for number in re.findall(r"\d+", bar.get_attribute("title").split(":")[0])]
    bar.click()
    lab.until("state.page === 'playground' && state.run.scene === state.scene")
    assert span[0] <= lab.state("state.run.updates") <= span[-1]
    assert (
        lab.state("state.run.answer")
        == lab.experiments("experiments[0].runs.answers")[lab.state("state.scene.settings.seed")]
    )


@pytest.mark.site
def test_cancel_keeps_the_runs_so_far(lab):
    lab.scene("ring")
    lab.press("Experiments", "Pick at random")
    lab.page.get_by_label("Runs", exact=True).fill("100000")
    lab.press("Run")
    expect(lab.page.get_by_role("article")).to_contain_text("of 100,000 runs")
    expect(lab.page.get_by_role("progressbar")).to_be_visible()
    lab.press("Cancel")
    expect(lab.button("Run")).to_be_enabled()
    assert 0 < lab.experiments("experiments[0].runs.updates.length") < 100_000
    expect(lab.notice).to_be_hidden()


@pytest.mark.site
def test_fresh_targets_have_settings_of_their_own(lab):
    lab.press("Experiments")
    form, means = lab.page.locator("#experiment"), []
    form.get_by_label("fresh target").check()
    for scene in ["first", "bias", "noisy", "xor"]:
        lab.scene(scene)
        expect(run(lab, 100).get_by_role("heading").first).to_have_text("PLA · Cyclic")
        means.append(lab.experiments("experiments[0].statistics.updates.mean"))
    assert len(set(means)) == 1
    assert 7 < means[0] < 13
    expect(lab.page.locator("#bias")).to_be_hidden()
    warning = lab.page.get_by_text("The target can miss the origin")
    expect(warning).to_be_hidden()
    form.get_by_label("Constant x₀").fill("0")
    expect(warning).to_be_visible()
    card = run(lab, 40)
    expect(card).to_contain_text("Bias off")
    expect(card.get_by_role("figure").first.locator(".value-ticks span")).to_have_text(["500", "1000"])
    lab.press("Turn on the bias")
    form.get_by_label("Update limit").fill("2,000")
    expect(run(lab, 40)).to_contain_text("Update limit: 2000")


def test_a_replay_leaves_the_next_experiment_as_it_was(lab):
    lab.press("Experiments", "Pick at random")
    run(lab, 50).get_by_role("figure").first.get_by_role("button").last.dblclick(delay=40)
    lab.until("state.page === 'playground' && state.scene.settings.seed > 0")
    assert lab.state("state.scene.name") == "first"
    lab.press("Experiments")
    run(lab, 50)
    second, first = lab.experiments("experiments.map(({ runs }) => runs)")
    assert second == first


@pytest.mark.site
def test_a_test_file_is_read_once_and_belongs_to_its_training_points(lab, tmp_path):
    lab.open_file("0 1 yes\n1 0 no\n")
    lab.press("Experiments")
    (path := tmp_path / "exam.txt").write_text("0 2 yes\n2 0 yes\n")
    lab.page.locator("#experiment-test-file").set_input_files(path)
    form = lab.page.locator("#experiment")
    expect(form).to_contain_text("exam.txt: 2 samples")
    path.write_text("changed")
    lab.press("Standardise the features")
    expect(run(lab, 3)).to_contain_text(
        "○ is yes, ✕ is no. Features: column 1, column 2. Tested on exam.txt (2 samples)."
    )
    lab.open_file("5 1 yes\n1 7 no\n")
    expect(lab.notice).to_contain_text("exam.txt was the test file for the earlier points")
    expect(run(lab, 3)).not_to_contain_text("Test")
    lab.press("Playground", "Undo")
    lab.click(0.3, 0.3)
    assert lab.state("state.scene.y.length") == 3
    expect(form).to_contain_text("exam.txt")


def test_a_test_file_that_does_not_suit_the_points_is_refused(lab):
    lab.press("Experiments")
    for content, words in [
        ("1 2 3 1\n", "has 3 features"),
        ("1 2 a\n2 1 b\n4 4 c\n", "more than two classes"),
    ]:
        lab.choose_file(content, "Test file…")
        expect(lab.page.locator("#experiment").get_by_role("alert")).to_contain_text(words)
    expect(lab.button("No test file")).to_be_hidden()


def test_a_double_click_runs_or_removes_once(lab):
    lab.press("Experiments")
    run(lab, "2,000")
    assert lab.experiments("experiments[0].runs.updates.length") == 2000
    lab.page.get_by_label("Runs", exact=True).fill("1")
    for name, left in [("Run", 2), ("Remove", 1)]:
        lab.button(name).first.hover()
        for count in (1, 2):
            lab.page.mouse.down(click_count=count)
            lab.page.mouse.up(click_count=count)
            lab.frames()
            lab.page.locator("#experiment-running").wait_for(state="hidden")
            lab.settle()
        expect(lab.page.get_by_role("article")).to_have_count(left)


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [("Points", "0", "Points must be a whole number from 1 to 20,000"), ("Rate", "-1", "Rate η")],
)
def test_an_error_is_on_screen_beside_the_form(open_lab, field, text, words):
    lab = open_lab(size=(390, 844))
    lab.press("Experiments")
    form = lab.page.locator("#experiment")
    form.get_by_label("fresh target").check()
    form.get_by_role("textbox", name=field).fill(text)
    lab.press("Run")
    expect(form.get_by_role("alert")).to_contain_text(words)
    expect(form.get_by_role("alert")).to_be_in_viewport(ratio=1)
