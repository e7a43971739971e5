"""Settings, edits, Undo and failed requests leave the page in a state that can be seen and left."""

import pytest
from playwright.sync_api import expect


def chips(lab):
    return lab.page.locator("#chips button")


def field(lab, name):
    return lab.page.locator(f"[data-setting={name}]")


def remark(lab):
    return lab.page.locator("#setting-remark")


def go_to(lab, step):
    lab.call("app/playback.js", "(m, step) => m.goTo(step)", step)
    lab.settle()


def test_clear_and_new_data_start_from_the_defaults(lab):
    expect(chips(lab)).to_have_text(["No bias"])
    lab.scene("noisy")
    expect(chips(lab)).to_have_text(["Algorithm: Pocket", "Update limit: 60", "No bias"])
    lab.press("Remove “Update limit: 60”", "Erase", "Random…", "Make")
    expect(chips(lab)).to_have_count(0)
    assert lab.state("state.tool") == "plus"
    lab.page.get_by_label("With a bias").uncheck()
    lab.press("Make")
    expect(chips(lab)).to_have_text(["No bias"])
    lab.set("transform", "quadratic")
    lab.press("Erase", "Clear")
    expect(chips(lab)).to_have_count(0)
    assert lab.state("state.tool") == "plus"


def test_patience_and_seed_show_only_when_they_apply(lab):
    for order, shown in [("cyclic", [False, False]), ("shuffled", [False, True]), ("random", [True, True])]:
        lab.set("order", order)
        assert [field(lab, name).is_visible() for name in ["patience", "seed"]] == shown
    lab.set("patience", "2,000")
    assert lab.state("state.scene.settings.patience") == 2000
    lab.set("order", "cyclic")
    expect(remark(lab)).to_contain_text("Patience was removed")


def test_start_follows_the_bias_and_the_transform(lab):
    lab.set("start", "1, -1")
    expect(field(lab, "start")).to_have_value("0, 1, -1")
    lab.set("transform", "quadratic")
    expect(remark(lab)).to_contain_text("Start is now (0, 1, −1, 0, 0, 0)")
    assert lab.state("state.run.states[0].w") == [0, 1, -1, 0, 0, 0]
    lab.set("transform", "none")
    lab.page.locator("#bias").check()
    lab.set("start", "2, 1, -1")
    lab.page.locator("#bias").uncheck()
    lab.until("String(state.run.states[0].w) === '0,1,-1'")
    lab.set("start", "()")
    assert lab.state("[state.scene.settings.start, state.failure]") == [None, None]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.site
def test_a_refused_setting_is_explained_beside_its_field_and_the_run_stays(open_lab, language):
    lab = open_lab(f"?lang={language}", size=(390, 844))
    go_to(lab, 3)
    for name, value in [
        ("start", "1, 2, 3"),
        ("start", "0"),
        ("rate", "0"),
        ("max_updates", "-1"),
        ("rate", "?"),
    ]:
        lab.set(name, value)
        expect(lab.page.locator(f"[data-setting={name}] + #setting-remark")).to_be_in_viewport()
        expect(field(lab, name)).to_have_value(value)
        assert not any(word in remark(lab).inner_text() for word in ["start", "rate", "max_updates", "x0"])
        assert lab.state("[state.step, state.past.length, state.run.scene === state.scene]") == [3, 0, True]


def test_random_data_is_refused_in_its_form(lab):
    lab.press("Random…")
    lab.page.locator("#random-margin").fill("0.9")
    lab.press("Make")
    expect(lab.page.locator("#random-remark")).to_have_text("The margin must be at most 0.5, not 0.9.")


def test_letting_it_curve_keeps_start_and_lifts_a_short_limit(lab):
    lab.scene("noisy")
    lab.call("features/status/remedies.js", "(m) => m.letItCurve()")
    lab.settle()
    assert lab.state("[state.run.stop, state.run.updates]") == ["converged", 191]
    lab.press("Undo")
    lab.set("start", "0, 1, -1")
    lab.call("features/status/remedies.js", "(m) => m.letItCurve()")
    assert lab.state("state.scene.settings.start") == [0, 1, -1, 0, 0, 0]


def test_only_an_edit_to_points_known_to_be_separable_is_blamed(lab):
    lab.until("currentVerdict()")
    lab.call("app/point-edits.js", "(m) => m.addPoint([0.2, 0.5], -1)")
    assert lab.state("state.lastEdit.wasSeparable")
    lab.press("Undo")
    lab.until("currentVerdict()")
    lab.call("app/point-edits.js", "(m) => [m.addPoint([0.2, 0.5], -1), m.addPoint([-0.9, -0.9], -1)]")
    assert not lab.state("state.lastEdit.wasSeparable")


def test_an_edit_in_mid_pocket_carries_on_from_the_pocket(lab):
    lab.scene("noisy")
    states = lab.state("state.run.states")
    worse = next(now for now in states if now["mistakes"] > states[now["pocket_t"]]["mistakes"])
    go_to(lab, worse["t"])
    lab.click(1, 1)
    assert lab.state("[state.run.states[0].w, state.lastEdit.fromPocket]") == [
        states[worse["pocket_t"]]["w"],
        True,
    ]


def test_undo_restores_the_step_and_the_view_that_were_on_screen(lab):
    go_to(lab, 2)
    view = lab.state("state.view")
    lab.call("app/store.js", "(m) => m.change({ step: 3, progress: 0.28, goal: 0.28 })")
    lab.call("app/point-edits.js", "(m) => m.addPoint([7, 0], 1)")
    assert lab.state("state.view.x + state.view.half") > 7
    lab.press("Undo")
    assert lab.state("[state.step, state.view, state.scene.name]") == [2, view, "first"]
    lab.tab("Proof")
    lab.click(0.9, 0.9)
    assert lab.state("[state.step, state.lastEdit.rewound]") == [0, True]


def test_a_double_click_in_the_column_acts_once(lab):
    lab.scene("noisy")
    chips(lab).first.dblclick(delay=60)
    expect(chips(lab)).to_have_count(2)
    lab.button("Random…").dblclick(delay=60)
    place = lab.button("Make").bounding_box()
    for name in ["Make", "Clear"]:
        edits = lab.state("state.past.length")
        lab.button(name).dblclick(delay=60)
        lab.until(f"state.past.length > {edits}")
        lab.settle()
        assert lab.state("state.past.length") == edits + 1
        assert lab.button("Make").bounding_box() == place
    lab.button("Undo").dblclick(delay=60)
    assert lab.state("state.future.length") == 2


def test_a_hanging_run_fails_by_itself_and_play_asks_again(open_lab):
    lab = open_lab(is_new=True)
    lab.until("currentVerdict()")
    lab.page.clock.install()
    hanging = []
    lab.page.route("**/api/run*", lambda route: hanging.append(route))
    lab.call("app/point-edits.js", "(m) => m.addPoint([0.9, 0.9], 1)")
    lab.call("app/playback.js", "(m) => m.togglePlay()")
    lab.page.clock.fast_forward(1500)
    assert lab.call("app/sync.js", "(m) => m.isSlow()")
    lab.page.clock.fast_forward(30_000)
    lab.until("state.failure?.includes('25 seconds') && !state.playing")
    for route in hanging:
        route.abort()
    lab.page.unroute("**/api/run*")
    lab.page.locator("#play").click()
    lab.until("state.run.scene === state.scene && state.playing && currentVerdict()?.separable")


@pytest.mark.site
def test_a_failed_verdict_is_asked_for_again_without_a_new_run(lab):
    lab.until("currentVerdict()")
    lab.drop_next("analysis")
    lab.scene("xor")
    go_to(lab, 2)
    lab.until("currentVerdict()?.failure")
    lab.call("app/sync.js", "(m) => m.retry()")
    lab.until("currentVerdict()?.separable === false && state.step === 2")


def test_a_touch_screen_is_not_told_to_right_click(open_lab):
    words = open_lab(size=(390, 844), has_touch=True, is_mobile=True).page.locator(".editing").inner_text()
    assert "Tap to add" in words
    assert "Right-click" not in words
