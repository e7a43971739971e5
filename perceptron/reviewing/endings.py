"""A run whose updates are all right: the order in which it took them, and whether it should have ended."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Literal, NamedTuple

import numpy as np

from .. import deadline
from ..arrays import Flags
from ..learners.algorithms import ALGORITHMS
from ..learners.orders import ORDERS, beginning_with
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..learners.updates import UPDATES
from .faults import point, right_step
from .finding import RIGHT, UNSURE, WRONG, Finding, number
from .following import Followed

Stopped = Literal["at_work", "idle", "counting", "crashed"] | None
"""How a program ended, if not by itself: still making updates, looping without any, counting down passes
without any, or by an exception.
"""

FIXED_ORDERS = [name for name, order in ORDERS.items() if not order.is_random]
ENOUGH_FOR_AN_ORDER = 3000  # updates
TELLING = 8  # with so many rows and updates, no shuffled run looks cyclic by chance


class Replay(NamedTuple):
    picks: list[int]
    """For as long as they were the order's own."""
    next_rows: list[int]
    """What the order takes after those: nothing if it has ended."""


def replayed(
    followed: Followed, run: range, zero: str, chosen: dict[str, Any], trust_ties: bool = False
) -> Replay:
    """The run's updates against the choices of an order. Where `chosen` has none, any row will do."""
    reading = followed.reading
    settings = Settings().model_copy(update=chosen)
    theirs: list[int] = []
    if "order" in chosen:
        choose = Problem(reading.task.samples, settings).chooser()
    else:
        anywhere = beginning_with(settings.first_picks or [], lambda rows: (*theirs, int(rows.argmax()))[0])
        choose = UPDATES[settings.update].chooser(anywhere, None)
    picks: list[int] = []
    for t in run:
        deadline.check()
        fits = followed.fits[t + 1] if t + 1 in run else []
        theirs[:] = (fit.row for fit in fits if reading.may_correct(t, fit.row, fit.sign, zero, trust_ties))
        to_correct: Flags = reading.must_correct(t, zero, trust_ties) & reading.steps.any(axis=1)
        to_correct[theirs] = True
        rows = list(map(int, choose(to_correct))) if to_correct.any() else []
        if not set(rows) & set(theirs):
            break
        picks.append(rows[0])
    return Replay(picks, rows)


@dataclass(frozen=True)
class Course:
    """How a run went."""

    zero: str
    order: dict[str, Any]
    """The settings of a fixed order that it follows, if there is one."""
    picks: list[int]


def course_of(followed: Followed, run: range) -> Course:
    """The plainest rule for a score of 0 and order that give these picks, and this end if possible."""
    reading, known = followed.reading, followed.reading.task.known
    zeros = [
        zero
        for zero in reading.zero_rules
        if all(
            any(reading.may_correct(t - 1, f.row, f.sign, zero) for f in followed.fits[t]) for t in run[1:]
        )
    ] or reading.zero_rules[:1]
    zeros = [zero for zero in zeros if reading.is_finished(run[-1], zero)] or zeros
    updates = (
        [known["update"]] if "update" in known else [name for name in UPDATES if not UPDATES[name].is_batch]
    )
    orders = [known["order"]] if known.get("order") in FIXED_ORDERS else FIXED_ORDERS
    beginning, rows = run[:ENOUGH_FOR_AN_ORDER], [followed.fits[t][0].row for t in run[1:]]
    for trust_ties, update, order, zero in product((True, False), updates, orders, zeros):
        chosen = {"order": order, "update": update}
        given = chosen | {"first_picks": known.get("first_picks")}
        picks, _ = replayed(followed, beginning, zero, given, trust_ties)
        if len(picks) == len(beginning) - 1:
            return Course(zeros[0] if len(run) == 1 else zero, chosen, picks + rows[len(picks) :])
    return Course(zeros[0], {}, rows)


def ending_of(followed: Followed, run: range, course: Course, stopped: Stopped, is_pla: bool) -> Finding:
    reading, task = followed.reading, followed.reading.task
    known, updates = task.known, len(run) - 1
    limit, epochs = known.get("max_updates"), known.get("epochs")

    fixed: dict[str, Any] = {name: known[name] for name in ("update", "first_picks") if name in known}
    if known.get("order") in FIXED_ORDERS or {"order", "seed"} <= known.keys():
        fixed |= {name: known[name] for name in ("order", "seed", "epochs", "patience") if name in known}
    elif epochs and _is_in_passes(course) and min(updates, len(task.y)) >= TELLING:
        fixed |= course.order | {"epochs": epochs}
    replay = None
    if fixed:
        replays = [replayed(followed, run, zero, fixed) for zero in [course.zero, *reading.zero_rules]]
        replay = max(replays, key=lambda one: len(one.picks))
    in_order = len(replay.picks) if replay else updates
    if limit is not None and limit < min(updates, in_order + 1):
        return replace(WRONG, move=run[limit + 1]).saying("past_limit", t=run[limit + 1], limit=limit)
    if replay and in_order < updates:
        return _out_of_order(followed, run[in_order + 1], replay.next_rows, epochs)
    if epochs and (t := _first_beyond(epochs, course, known.get("update", "single"))) is not None:
        return replace(WRONG, move=run[t]).saying("past_epochs", t=run[t], epochs=epochs)

    if stopped == "crashed":
        return RIGHT
    if reading.is_finished(run[-1], course.zero):
        if stopped == "idle":
            return (UNSURE if epochs else WRONG).saying("never_stops", t=run[-1])
        return UNSURE.saying("stopped_at_an_end") if stopped else RIGHT.saying("ends_right")

    wrong = reading.must_correct(run[-1], course.zero, trust_ties=True)
    left = {"count": int(wrong.sum()), "score": number(reading.score(run[-1], int(wrong.argmax())))}
    left |= point(reading, int(wrong.argmax()))
    if updates == limit:
        return RIGHT.saying("ends_at_limit", **left)
    if not reading.log.updates and "patience" not in known:
        finding = WRONG.saying("no_update", **left)
        return finding.saying("slip.strict_test") if reading.signs(0).min() == 0 else finding
    has_bias = bool(reading.convention.x0)
    if stopped:
        if stopped == "at_work" and task.is_separable(has_bias) is False:
            return RIGHT.saying("cannot_end") + _without_bias(followed)
        return UNSURE.saying("unfinished" if stopped == "at_work" else "stuck", **left)
    if "patience" in known:
        return RIGHT.saying("ends_at_limit", **left)
    if epochs:
        return _after_epochs(followed, run, course, replay if "order" in fixed else None, left)
    if limit is not None:
        return WRONG.saying("ends_early", limit=limit, updates=updates, **left) + _why_early(
            followed, run, course
        )
    if task.is_separable(has_bias) is False:
        return RIGHT.saying("cannot_end") + _without_bias(followed)
    if not is_pla:
        return RIGHT
    return UNSURE.saying("mistakes_left", **left) + _why_early(followed, run, course)


def is_plain_answer(settings: Settings) -> bool:
    algorithm = ALGORITHMS[settings.algorithm]
    return not (algorithm.has_pocket or algorithm.is_average)


def _is_in_passes(course: Course) -> bool:
    return bool(course.order) and ORDERS[course.order["order"]].has_passes


def _out_of_order(followed: Followed, t: int, rows: list[int], epochs: int | None) -> Finding:
    if not rows:
        return replace(WRONG, move=t).saying("past_epochs" if epochs else "past_patience", t=t, epochs=epochs)
    finding = replace(WRONG, move=t, right_step=right_step(followed, t, rows[0]))
    return finding.saying("out_of_order", t=t, theirs=followed.fits[t][0].row + 1, n=rows[0] + 1)


def _first_beyond(epochs: int, course: Course, update: str) -> int | None:
    """The first update that fits in no order of so many passes, since a pass meets each row once."""
    passes, seen = 1, set[int]()
    for t, row in enumerate(course.picks, 1):
        is_stay = UPDATES[course.order.get("update", update)].stays and t > 1 and row == course.picks[t - 2]
        if (row in seen and not is_stay) or (UPDATES[update].is_batch and t > 1):
            passes, seen = passes + 1, set()
        seen.add(row)
        if passes > epochs:
            return t
    return None


def _after_epochs(
    followed: Followed, run: range, course: Course, replay: Replay | None, left: dict[str, object]
) -> Finding:
    """Mistakes are left. That is right only if every pass has been made, and each then made an update."""
    epochs = followed.reading.task.known["epochs"]
    if (replay and replay.next_rows) or len(run) - 1 < epochs:
        return WRONG.saying("passes_left", epochs=epochs, **left) + _why_early(followed, run, course)
    if not replay and _is_in_passes(course) and not followed.reading.task.settings.is_random:
        in_turn = replayed(followed, run, course.zero, course.order | {"epochs": epochs})
        if in_turn.next_rows or len(in_turn.picks) < len(course.picks):
            return UNSURE.saying("passes_differ", epochs=epochs, **left)
    return RIGHT.saying("ends_at_limit", **left)


def _why_early(followed: Followed, run: range, course: Course) -> Finding:
    """A slip under which the program would take this state for the end."""
    reading, last = followed.reading, run[-1]
    wrong = np.flatnonzero(reading.must_correct(last, course.zero, trust_ties=True)).tolist()
    if wrong == course.picks[-1:]:
        return RIGHT.saying("slip.no_second_look")
    if reading.signs(last).min() == 0:
        return RIGHT.saying("slip.strict_test")
    if (reading.yx[:, 1:] @ reading.w[last, 1:] > 0).all():
        return RIGHT.saying("slip.ends_without_bias")
    return RIGHT


def _without_bias(followed: Followed) -> Finding:
    needs_bias = not followed.reading.convention.x0 and followed.reading.task.is_separable(True)
    return RIGHT.saying("bias_would_do") if needs_bias else RIGHT
