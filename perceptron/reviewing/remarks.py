"""What is said of a run that is right: its conventions, and what its points never put to the test."""

from typing import Any

import numpy as np

from ..catalogue import say
from ..learners.answers import kept_steps
from ..learners.problem import Problem
from ..learners.settings import SIGN_OF_ZERO, ZERO_OF_SIGN, Settings
from ..numerics.signs import slices
from ..runs import run_to_limit
from .conventions import Reading
from .endings import Course
from .finding import RIGHT, Finding, number, vector
from .following import Followed, follow

# After an update on either point from w = 0, the other one has a score of 0: with a bias, and without.
TIED = {True: ([[1, 0], [-1, 0]], [1, -1]), False: ([[1, 0], [0, 1]], [1, -1])}
# No line separates these, and the mistakes go up and down.
NOISY = [[2, 1], [-1, -2], [1, 2], [-2, -1], [3, 3]], [1, -1, 1, -1, -1]


def settings_of(followed: Followed, run: range, course: Course) -> dict[str, Any]:
    """With which `train` makes the same updates."""
    reading = followed.reading
    settings = {"rate": followed.rate, "x0": reading.convention.x0, "zero": course.zero}
    if reading.w[run[0]].any():
        settings["start"] = reading.w[run[0]].tolist()
    if not reading.convention.learn_bias:
        settings["learn_bias"] = False
    if not reading.is_finished(run[-1], course.zero):
        settings["max_updates"] = len(run) - 1
    # In an order, a point at the origin would take up updates that leave no trace in a log.
    settings |= (
        course.order if course.order and reading.steps.any(axis=1).all() else {"first_picks": course.picks}
    )
    if settings.get("update") == Settings().update:
        del settings["update"]
    return settings


def conventions_in_words(followed: Followed, course: Course) -> Finding:
    reading, convention = followed.reading, followed.reading.convention
    if not convention.x0:
        bias = say("review.uses.no_bias")
    else:
        kind = "fixed" if not convention.learn_bias else "learnt" if convention.x0 == 1 else "x0"
        place = say("review.uses.first" if convention.bias_at == 0 else "review.uses.last")
        bias = say(f"review.uses.{kind}", place=place, x0=number(convention.x0))
    start = vector(reading.log.states[0])
    parts = [bias, say("review.uses.start", w=start), say("review.uses.rate", rate=number(followed.rate))]
    their_sign = convention.sign * SIGN_OF_ZERO[course.zero]
    if any(fits and all(fit.is_half for fit in fits) for fits in followed.fits):
        parts.append(say("review.uses.half"))
    elif not reading.margin and (not reading.w[0].any() or _has_tie(reading)):
        parts.append(say(f"review.uses.zero.{ZERO_OF_SIGN[their_sign]}"))
    if len(course.picks) > 1:
        parts.append(say(f"review.uses.order.{course.order.get('order', 'other')}"))
    if course.order.get("update", Settings().update) != Settings().update:
        parts.append(say(f"review.uses.update.{course.order['update']}"))
    if convention.sign < 0:
        parts.append(say("review.uses.swapped"))
    return RIGHT.saying("conventions", parts=say("review.uses.between").join(parts))


def untested(followed: Followed, course: Course, pocket: str | None, pocket_is_last: bool) -> Finding:
    reading, finding = followed.reading, RIGHT
    has_bias = bool(reading.convention.x0)
    if not (reading.margin or _has_tie(reading)):
        finding = finding.saying("untested.tie", points=_listed(*TIED[has_bias]))
    if pocket and pocket_is_last:
        settings = Settings(x0=int(has_bias), zero=course.zero, max_updates=20, **course.order)
        steps = run_to_limit(Problem(settings.samples(*NOISY), settings)).steps
        is_worse = steps.mistakes > steps.mistakes[kept_steps(steps, pocket)]
        limit = 2 + int(is_worse[2:].argmax())
        finding = finding.saying("untested.pocket", points=_listed(*NOISY), limit=limit)
    return finding


def rounding_allowed(followed: Followed) -> Finding:
    """A last digit that is one off is rounding in a program's output, but a slip in work by hand."""
    reading = followed.reading
    exact = Reading(reading.task, reading.log.unrounded(), reading.convention)
    t = follow(exact).fault if reading.log.rounding.any() and not reading.log.is_recorded else None
    steps = followed.rate * reading.steps
    is_short = reading.log.places <= 3 and np.allclose(np.round(steps, reading.log.places), steps, atol=1e-12)
    return RIGHT.saying("within_rounding", t=t, places=reading.log.places) if t and is_short else RIGHT


def _has_tie(reading: Reading) -> bool:
    """After the start."""
    parts = slices(len(reading.w) - 1, len(reading.yx))
    return any(not reading.signs(slice(some.start + 1, some.stop + 1)).all() for some in parts)


def _listed(x: list[list[int]], y: list[int]) -> str:
    points = (
        say("review.point", x=vector(np.array(row)), y="+1" if label > 0 else "−1")
        for row, label in zip(x, y, strict=True)
    )
    return say("review.uses.between").join(points)
