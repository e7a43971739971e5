"""A run that passes the usual limit comes in two parts, and the player still reaches its real end."""

import pytest
from playwright.sync_api import expect

CLOSE = "20 -1\n21 1\n"  # 1,685 updates

HOLD_THE_WHOLE = """({ setTransport, usualTransport }) => setTransport(async (route, body, signal) => {
  if (route === "run" && body.beginning === false) await new Promise((go) => { window.release = go; });
  return usualTransport(route, body, signal);
})"""


@pytest.mark.site
def test_last_reaches_the_end_of_a_long_run_and_a_link_keeps_it(lab, open_lab):
    lab.open_file(CLOSE)
    lab.press("Last")
    assert lab.position() == (1685, 1685)
    expect(lab.verdict).to_contain_text("Every point is right after 1,685 updates")
    assert open_lab(lab.copy_link()).position() == (1685, 1685)


@pytest.mark.site
def test_the_beginning_plays_while_the_rest_is_on_its_way_and_is_never_taken_for_the_end(lab):
    lab.call("app/service.js", HOLD_THE_WHOLE)
    lab.choose_file(CLOSE)
    lab.button("Use these points").click()
    expect(lab.step).to_have_text("0 / 1000+")
    lab.button("Next").click()
    expect(lab.step).to_have_text("1 / 1000+")
    lab.button("Last").click()
    lab.frames(5)
    expect(lab.verdict).not_to_contain_text("limit")
    lab.page.evaluate("release()")
    expect(lab.step).to_have_text("1685 / 1685")


def test_play_goes_on_past_the_beginning(lab):
    lab.call("app/service.js", HOLD_THE_WHOLE)
    lab.choose_file(CLOSE)
    lab.button("Use these points").click()
    expect(lab.step).to_have_text("0 / 1000+")
    lab.page.locator("#speed").select_option("0")
    lab.button("Play").click()
    lab.until("state.step >= 1000")
    assert lab.state("state.playing && state.step < 1685")
    lab.page.evaluate("release()")
    expect(lab.step).to_have_text("1685 / 1685")
