"""The verdict on a log.

Every convention is followed as far as it goes. If one explains all the updates, the run's end and its answer
are checked, and the most favourable result stands. If none does, the run may follow another known rule.
Failing that, the fault is the first update that no convention explains.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..arrays import Floats
from ..errors import refuse
from ..learners.algorithms import ALGORITHMS
from ..learners.settings import SIGN_OF_ZERO, ZERO_OF_SIGN
from ..learners.updates import UPDATES
from . import remarks
from .answers import Answer, AnswerCheck
from .conventions import Reading, conventions
from .endings import Stopped, course_of, ending_of, is_plain_answer
from .faults import fault_in, fault_in_batch, support
from .finding import RIGHT, VERDICTS, WRONG, Finding, vector
from .following import Followed, fits_of, follow, rows_added
from .log import Log, log_of_numbers
from .log_text import answer_of_text, log_of_text
from .other_rules import batch_fits, other_rule
from .task import Task

ABOUT_THE_RULE = ["rate", "x0", "zero", "learn_bias", "margin", "update"]


@dataclass(frozen=True, eq=False)
class Judged:
    finding: Finding
    followed: Followed
    """The run under the convention that the finding speaks of."""
    settings: dict[str, Any]
    weights: Floats

    @property
    def zero(self) -> str:
        """The writer's own rule for a score of 0."""
        return ZERO_OF_SIGN[self.followed.reading.convention.sign * SIGN_OF_ZERO[self.settings["zero"]]]

    @property
    def step(self) -> int | None:
        return self.finding.move if self.finding.verdict == "wrong" else None


def judge_given(task: Task, weights: Any, answer: Any) -> Judged:
    """Each may be numbers or text."""
    if isinstance(weights, list | tuple) and weights and all(isinstance(line, str) for line in weights):
        weights = "\n".join(weights)
    log = log_of_text(weights, task) if isinstance(weights, str) else log_of_numbers(weights)
    if answer is None:
        return judge(task, log)
    return judge(
        task,
        log,
        Answer(answer_of_text(answer) if isinstance(answer, str) else log_of_numbers([answer], "answer")),
    )


def judge(task: Task, log: Log, answer: Answer | None = None, stopped: Stopped = None) -> Judged:
    _check_widths(task, log, answer)
    if log.width != task.features or not (inner := task.without_constant_column()):
        return _judge(task, _as_exact_as_it_is(task, log), answer, stopped)
    judged = _judge(inner, _as_exact_as_it_is(inner, log), answer, stopped)
    # For the x that was given, the bias is one more weight.
    weights = np.insert(judged.followed.reading.convention.sign * log.states, 0, 0, axis=1) + 0.0
    settings = judged.settings | {"x0": 0} | ({"start": weights[0].tolist()} if weights[0].any() else {})
    settings.pop("learn_bias", None)
    return replace(judged, settings=settings, weights=weights)


def _check_widths(task: Task, log: Log, answer: Answer | None) -> None:
    if log.width not in (task.features, task.features + 1):
        raise refuse("state_length", "weights", found=log.width, n=task.features, with_bias=task.features + 1)
    if answer and answer.log.width not in (task.features, log.width):
        raise refuse("answer_length", "answer", expected=log.width, found=answer.log.width)


def _readings(task: Task, log: Log) -> list[Reading]:
    return [Reading(task, log, convention) for convention in conventions(task, log)]


def _as_exact_as_it_is(task: Task, log: Log) -> Log:
    """Short numbers may be rounded. The moves are exact if they add up, and no step has more digits."""
    features = task.yx[:, 1:]
    is_whole = not ((log.states % 1).any() or (features % 1).any())
    if is_whole and log.rounding.max() <= 0.5:
        return log.unrounded()
    is_start_exact = is_whole or log.is_recorded or "start" in task.known or not log.states[0].any()
    for reading in _readings(task, log.unrounded()) if log.rounding.max() > 1e-12 else []:
        if added := rows_added(reading):
            steps = added.rate * features
            if log.is_recorded or np.allclose(np.round(steps, log.places), steps, rtol=1e-9, atol=0):
                return log.unrounded(but_for_the_start=not is_start_exact)
    return log


def _judge(task: Task, log: Log, answer: Answer | None, stopped: Stopped) -> Judged:
    readings = _readings(task, log)
    if (start := task.known.get("start")) is not None:
        if not any(start) and log.states[0].any() and not log.is_recorded and _is_one_step(task, log):
            return _judge(task, log.from_zero(), answer, stopped)
        if not (fitting := [one for one in readings if (np.abs(one.w[0] - start) <= one.error[0]).all()]):
            finding = WRONG.saying("other_start", theirs=vector(log.states[0]), start=vector(np.array(start)))
            return _unfollowed(finding, readings[0])
        readings = fitting

    is_batch = UPDATES[task.settings.update].is_batch
    faulty, whole = [], []
    for reading in readings:
        followed = follow(reading, batch_fits(reading) if is_batch else None)
        if followed.fault:
            faulty.append(followed)
            continue
        whole.append(_judge_whole(followed, answer, stopped))
        if whole[-1].finding.verdict == "right" and (len(followed.runs) == 1 or len(followed.runs[0]) > 1):
            break
    if whole:
        return min(whole, key=_demerit)

    furthest = max(one.fault or 0 for one in faulty)
    followed = max((one for one in faulty if one.fault == furthest), key=support)
    if found := other_rule(readings):
        finding, reading = found
        return _unfollowed(replace(finding, move=furthest), reading)
    ruled_out = _without_the_exercise(task, log)
    if is_batch:
        return _unfollowed(fault_in_batch(followed) + ruled_out, followed.reading, followed)
    finding, followed = fault_in(followed, readings, is_understood=bool(ruled_out.codes))
    return _unfollowed(finding + ruled_out, followed.reading, followed)


def _demerit(judged: Judged) -> tuple[int, float, int]:
    """The best verdict, the latest fault, and the fewest states that are put down to a new start."""
    finding = judged.finding
    return VERDICTS.index(finding.verdict), -(finding.move or np.inf), len(judged.followed.runs)


def _is_one_step(task: Task, log: Log) -> bool:
    return any(next(fits_of(reading)) for reading in _readings(task, log.from_zero()))


def _unfollowed(finding: Finding, reading: Reading, followed: Followed | None = None) -> Judged:
    """With the settings of as much of the run as is right."""
    followed = followed or follow(reading)
    run = followed.runs[0]
    settings = remarks.settings_of(followed, run, course_of(followed, run))
    return Judged(finding, followed, _with_known(settings, reading.task), reading.w)


def _with_known(settings: dict[str, Any], task: Task) -> dict[str, Any]:
    kept = ["transform", "margin", "algorithm", *["epochs"] * ("order" in settings)]
    settings = settings | {name: task.known[name] for name in kept if name in task.known}
    if "first_picks" in settings and ALGORITHMS[settings.get("algorithm", "pla")].is_average:
        del settings["first_picks"]  # which has no passes to average over
    return settings


def _without_the_exercise(task: Task, log: Log) -> Finding:
    """The run may be a right one of other conventions, or of another rule, than the exercise's."""
    free = {name: value for name, value in task.known.items() if name not in ABOUT_THE_RULE}
    if free == task.known:
        return RIGHT
    readings = _readings(Task(task.x, task.y, free), log)
    for reading in readings:
        if not (followed := follow(reading)).fault:
            course = course_of(followed, followed.runs[0])
            return RIGHT.saying("other_conventions") + remarks.conventions_in_words(followed, course)
    found = other_rule(readings)
    return replace(found[0], verdict="right") if found else RIGHT


def _judge_whole(followed: Followed, answer: Answer | None, stopped: Stopped) -> Judged:
    """Every update is right. What is left to check is their order, each run's end, and the answer."""
    reading, runs, task = followed.reading, followed.runs, followed.reading.task
    courses = [course_of(followed, run) for run in runs]
    of_answer, algorithm = RIGHT, None
    if answer:
        checks = [AnswerCheck(followed, *one, answer).finding() for one in zip(runs, courses, strict=True)]
        of_answer, algorithm = min(reversed(checks), key=lambda check: VERDICTS.index(check[0].verdict))
    is_pla = is_plain_answer(task.settings) and not algorithm
    ends = [
        ending_of(followed, run, course, stopped if run is runs[-1] else None, is_pla)
        for run, course in zip(runs, courses, strict=True)
    ]
    if stopped and len(runs) > 1:
        ends.pop()  # whole runs were seen, and only the time for more ran out
    ending = max(ends, key=lambda end: VERDICTS.index(end.verdict))
    if reading.log.overflows:
        ending = WRONG.saying("overflow", t=len(reading.w))

    updates = len(reading.w) - len(runs)
    finding = RIGHT.saying("updates_right", n=updates) if updates and not ending.move else RIGHT
    finding += (RIGHT.saying("several_runs", n=len(runs)) if len(runs) > 1 else RIGHT) + ending + of_answer
    if finding.verdict != "wrong" and updates:
        finding += remarks.conventions_in_words(followed, courses[0]) + remarks.rounding_allowed(followed)
    if finding.verdict == "right" and stopped != "crashed":
        name = algorithm or task.settings.algorithm
        pocket = name if ALGORITHMS[name].has_pocket else None
        if not is_plain_answer(task.settings) and not answer:
            finding += RIGHT.saying("no_answer")
        last_is_best = bool(answer) and _last_is_best(reading, runs[-1])
        finding += remarks.untested(followed, courses[0], pocket, last_is_best)
    settings = remarks.settings_of(followed, runs[0], courses[0]) | (
        {"algorithm": algorithm} if algorithm else {}
    )
    return Judged(finding, followed, _with_known(settings, task), reading.w)


def _last_is_best(reading: Reading, run: range) -> bool:
    last = (reading.signs(run[-1]) <= 0).sum()
    return all(last <= (reading.signs(t) <= 0).sum() for t in run)
