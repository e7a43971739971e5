"""The request to check someone's weights, and their run in the form that the page plays."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..learners.steps import Steps
from ..learners.table import count_mistakes
from ..learners.updates import UPDATES
from ..numerics.decimals import as_decimals
from ..reviewing.finding import Finding
from ..reviewing.following import Followed, fits_of
from ..reviewing.task import Task
from ..reviewing.verdict import Judged, judge_given
from ..runs import Run
from ..validation import Switch
from . import limits
from .exports import handout_of
from .learning import to_json
from .messages import Data, Json

MOST_PLAYED = 5000  # updates
ABOUT_THE_LINE = ["on_line", "on_bare_line"]  # sentences that a handout replaces with the code itself


class ReviewRequest(Settings, Data):
    weights: Any
    answer: Any = None
    play: Switch = False


def review(request: Json) -> Json:
    asked = ReviewRequest.read(request)
    limits.check_table(asked.x)
    if isinstance(asked.weights, str):
        limits.at_most(limits.LOG_LETTERS, len(asked.weights), "long_log", "weights")
    known = asked.model_dump(include=asked.model_fields_set & set(Settings.setting_names()))
    judged = judge_given(Task(asked.x, asked.y, known), asked.weights, asked.answer)
    finding = judged.finding
    reply: Json = {"verdict": finding.verdict, "step": judged.step, "line": None, "message": finding.message}
    reply |= {"weights": judged.weights.tolist(), "settings": judged.settings}
    if asked.play:
        run, marks = _playable(judged, finding)
        scene = {"x": run.problem.samples.points.tolist(), "y": run.problem.samples.y.tolist()}
        reply["play"] = {
            "scene": scene | {"settings": run.problem.settings.model_dump()},
            "run": to_json(run),
            "review": marks,
        }
    return reply


def handout_of_review(
    judged: Judged, finding: Finding, columns: Iterable[object] | None, line: int | None, source: str
) -> str:
    run, marks = _playable(judged, finding)
    names = None if columns is None else list(columns)
    if names and len(names) != run.problem.samples.features:  # a column of ones was taken for the bias
        names = None
    return handout_of(run, names, {"review": marks | {"line": line, "source": source}})


class GivenSteps(Steps):
    def __init__(self, problem: Problem, weights: Floats, picks: list[int]) -> None:
        self.problem, self._path, self.picks = problem, as_decimals(weights), np.array(picks, dtype=np.intp)
        self.schedule = None

    def exact(self, t: int) -> Exact:
        return np.asarray(self._path[t])

    def path(self) -> Exact:
        return self._path

    @cached_property
    def mistakes(self) -> Ints:
        return count_mistakes(self._path, self.problem.samples, self.problem)

    @property
    def converged(self) -> bool:
        return not self.problem.needs_correcting(self._path[-1]).any()


def _playable(judged: Judged, finding: Finding) -> tuple[Run, Json]:
    """Their run, with their own signs of the labels, and what the page must know beyond an ordinary run.

    It is played without a pocket, which would be ours and not theirs.
    """
    followed, move = judged.followed, finding.move
    reading, task = followed.reading, followed.reading.task
    sign = reading.convention.sign
    room = max(2, min(MOST_PLAYED, (limits.HANDOUT_NUMBERS - task.yx.size) // (task.features + 6) - 1))
    opens_at = _first_to_show(finding, updates := len(reading.w) - 1)
    first = 0 if opens_at <= room else opens_at - room // 2
    shown = range(first, min(len(reading.w), first + room + 1))
    weights = sign * reading.w[shown.start : shown.stop] + 0.0
    rows, kinds = _rows_and_kinds(followed, shown, move)

    chosen: Json = {
        name: judged.settings[name] for name in ("rate", "transform", "margin") if name in judged.settings
    }
    chosen |= {"x0": reading.convention.x0, "learn_bias": reading.convention.learn_bias, "zero": judged.zero}
    settings = Settings(start=weights[0].tolist(), max_updates=len(shown) - 1).model_copy(update=chosen)
    problem = Problem(settings.samples(task.x, sign * task.y), settings)
    right = finding.right_step and {
        "row": finding.right_step[0],
        "w": (sign * finding.right_step[1] + 0.0).tolist(),
        "written": reading.convention.written(finding.right_step[1]).tolist(),
    }
    said = zip(finding.codes, finding.sentences, strict=True)
    marks = {
        "verdict": finding.verdict,
        "sentences": [sentence for code, sentence in said if code not in ABOUT_THE_LINE],
        "first": first,
        "updates": updates,
        "opens_at": opens_at - first,
        "fault": move and move - first,
        "right": right,
        "kinds": kinds,
        "written": reading.log.states[shown.start : shown.stop].tolist(),
        "bias_at": reading.convention.bias_at,
        "swapped": sign < 0,
    }
    return Run(GivenSteps(problem, weights, rows[1:])), marks


def _first_to_show(finding: Finding, updates: int) -> int:
    """The faulty update. A doubt that lies in no one update is about the run's end, or else its start."""
    if finding.move:
        return finding.move
    return 0 if finding.verdict == "right" or "other_start" in finding.codes else updates


def _rows_and_kinds(followed: Followed, shown: range, fault: int | None) -> tuple[list[int], list[str]]:
    """For each state, how it came about. Where no row explains it, the row is 0 and has no meaning.

    The kinds are "start", "update" (a right one), "half" (a right half step), "batch" (a right one),
    "row" (it adds that row, rightly or not, at some rate) and "other".
    """
    rows, kinds = [0], ["start"]
    is_batch = UPDATES[followed.reading.task.settings.update].is_batch
    for t, found in zip(shown[1:], fits_of(followed.reading, shown[1:]), strict=True):
        is_followed = t < min(len(followed.fits), fault or shown.stop)
        fits = followed.fits[t] if is_followed else []
        if fits and is_batch:
            row, kind = 0, "batch"
        elif fits and fits[0].row in [fit.row for fit in found]:  # else it is the row of a slip
            row, kind = fits[0].row, "half" if fits[0].is_half else "update"
        elif is_followed and not fits and not found:
            row, kind = 0, "start"
        else:
            row, kind = (found[0].row, "row") if found else (0, "other")
        rows.append(row)
        kinds.append(kind)
    return rows, kinds
