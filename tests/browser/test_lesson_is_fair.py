"""The lesson and Practice take every answer, name what they use, and give credit only where it is due."""

import numpy as np
import pytest
from playwright.sync_api import expect

from .. import plain
from .test_lesson import Learner
from .test_practice import Practice, made

HOLD = """({ setTransport, usualTransport }, route) => {
  const gate = new Promise((open) => { window.release = open; });
  setTransport(async (...request) => {
    if (request[0] === route) await gate;
    return usualTransport(...request);
  });
}"""


def hold_back(lab, route):
    """Delay the requests for `route` until the function that this gives is called."""
    lab.call("app/service.js", HOLD, route)
    return lambda: lab.page.evaluate("release()")


def go_to(lab, number):
    lab.page.evaluate(f"location.hash = 'learn={number}'")
    expect(lab.page.locator(".onward")).to_contain_text(f"{number} / ")


def test_names_are_given_to_one_who_does_no_task(open_lab):
    lab = open_lab("#learn=1")
    for number, names in {
        1: ["A perceptron is"],
        5: ["called an update"],
        6: ["← means"],
        10: ["called separable", "called the margin", "written ρ", "written wf"],
        12: ["written ‖x‖", "written R"],
        14: ["written √"],
        19: ["called the bias"],
    }.items():
        go_to(lab, number)
        for name in names:
            Learner(lab).reads(name)


def test_a_tap_after_an_update_picks_among_the_rings_on_screen(open_lab):
    lab = open_lab("#learn=5", reduced_motion="reduce")
    me = Learner(lab)
    me.picks(0.41, -0.4)
    lab.press("Subtract it")
    me.is_told("Yes", "right")
    ringed = lab.painted("rings")
    me.picks(*ringed[0])
    me.is_told("To be right, it must be")
    assert lab.painted("chosen").tolist() == [ringed[0].tolist()]
    assert lab.painted("rings").tolist() == ringed.tolist()
    lab.press("Start again")
    me.is_told("First click or tap")
    assert lab.state("state.scene.settings.start") == [0, 0.45, 0.1]

    go_to(lab, 7)
    lab.settle()
    me.picks(0.8, 0.68, half=1.4)
    me.is_told("from −0.076 to 1.0264")
    assert [-0.61, 0.47] in lab.painted("rings").tolist()
    me.picks(-0.61, 0.47, half=1.4)
    me.is_told("from −0.8024 to −0.2094", "right")


def test_an_answer_given_before_the_run_has_come_is_judged_when_it_does(open_lab):
    lab = open_lab("#learn=1", reduced_motion="reduce")
    me, release = Learner(lab), hold_back(lab, "run")
    go_to(lab, 6)
    for field in lab.page.locator("#lesson input").all():
        field.fill("5")
    lab.button("Check").click()
    release()
    me.is_told("which is not 5", "wrong")

    release = hold_back(lab, "run")
    go_to(lab, 8)
    lab.frames()
    lab.page.mouse.click(*lab.pixel(-0.24, 0.51))
    release()
    me.reads("the first update makes")


@pytest.mark.parametrize(("number", "step", "half"), [(13, 2, 1.1), (14, 3, 1.45)])
def test_a_drag_stays_at_the_update_that_the_proof_is_about(open_lab, number, step, half):
    lab = open_lab(f"#learn={number}")
    lab.drag(*np.array([(0.8, 0.68), (0.9, 0.5)]) * 1.1 / half)
    assert lab.state("[state.scene.x[5], state.step]") == [[0.9, 0.5], step]
    expect(Learner(lab).column).not_to_contain_text("Step forward")


def test_the_pinned_line_gives_credit_only_for_turning_the_arrow_round(open_lab):
    lab = open_lab("#learn=18")
    me = Learner(lab)
    lab.drag((0.9, 0.9), (0.8, 0.8))
    me.is_told("on the wrong side")
    expect(me.column).not_to_contain_text("It cannot be done")
    lab.drag((0.3, -0.5), (0.5, 0.5))
    me.reads("It cannot be done")
    me.is_told("on the wrong side")
    lab.drag((0.5, 0.5), (-0.7, 0.4))
    lab.drag((-0.7, 0.4), (-0.5, -0.5))
    me.is_told("some point is ringed", "right")


def test_no_credit_for_being_shown_for_a_skipped_task_or_for_keeping_a_worse_line(open_lab):
    lab = open_lab("#learn=10")
    me = Learner(lab)
    lab.until("currentVerdict()")
    lab.press("Show me")
    me.is_told("That is the widest")

    go_to(lab, 21)
    lab.settle()
    me.seeks(7)
    me.is_told("so it stops")

    go_to(lab, 22)
    lab.settle()
    me.seeks(lab.state("state.run.states.findIndex(({ t, mistakes }) => t > 8 && mistakes > 2)"))
    lab.press("Keep this line")
    me.is_told("got only 2 wrong", "wrong")


def test_an_answer_sent_while_the_last_is_being_checked_takes_its_place(open_lab):
    lab = open_lab("#practice=7&n=8")
    it = Practice(lab)
    it.at(8)
    release = hold_back(lab, "practice/check")
    for answer in [[9, 9, 9], made(8).question.solution.picture.w]:
        it.field.fill(str(answer))
        it.field.press("Enter")
    release()
    it.says("Solved")

    lab.page.evaluate("location.hash = 'practice=7&n=11'")
    it.at(11)
    release = hold_back(lab, "practice/check")
    it.rows.last.click()
    it.rows.nth(plain.train(made(11).sheet.x, made(11).sheet.y, max_updates=6).pocket_t[-1]).click()
    release()
    it.says("Solved")
