"""Running a student's code, and judging what its weights did."""

import linecache
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from types import FrameType
from typing import Any

import numpy as np

from ...errors import InputError, refuse
from ...numerics.labels import as_signs
from ..answers import Answer
from ..conventions import NOISE
from ..endings import Stopped
from ..finding import RIGHT, UNSURE, VERDICTS, WRONG, Finding
from ..following import parallel_pairs
from ..log import Log
from ..task import Task
from ..verdict import Judged, judge
from . import variables
from .history import History, history_of, values_of
from .lines import Line, is_students
from .recorder import CHANGE_SIZE, Recorder, Track, members, numbers_in

SECONDS = 10
MOST_UPDATES = 100_000
MOST_NUMBERS = 20_000_000  # in all tracks together: about 160 MB
WIDEST = 1024  # of the vectors that are recorded while the points are not known
MOST_VERSIONS = 8  # of the points, where they are the code's own variables
ENDLESS_PASSES = 20_000  # without an update, after which even a `for` loop is taken to have no end


@dataclass(frozen=True, eq=False)
class Watched:
    finding: Finding
    judged: Judged | None = None
    """None if no weights were found."""
    line: Line | None = None
    """The one that made the faulty update."""

    @property
    def source(self) -> str:
        return linecache.getline(self.line.filename, self.line.number).strip() if self.line else ""


class Watch:
    def __init__(
        self,
        points: Task | tuple[str, str],
        known: Mapping[str, Any],
        weights: str | None,
        answer: str | None,
    ) -> None:
        """`points` may name the code's own two variables. `weights` and `answer` name others."""
        self._known, self._weights, self._answer = known, weights, answer
        self._tasks = [points] if isinstance(points, Task) else []
        self._point_names = [] if isinstance(points, Task) else list(points)
        self._recorder = Recorder(
            points.features + 1 if isinstance(points, Task) else WIDEST, SECONDS, self._is_enough
        )
        self._recorder.wanted_names, self._recorder.on_variables = set(self._point_names), self._note_points
        self._returned: object = None

    def run(self, call: Callable[[], object]) -> Watched:
        failure: BaseException | None = None
        try:
            self._returned = self._recorder.run(call)
        except SystemExit as end:
            failure = end if end.code else None
        except Exception as error:
            failure = error
        try:
            if not self._tasks:
                raise refuse("no_points_seen", "points", x=self._point_names[0], y=self._point_names[1])
            results = [
                self._judged(task, parts, failure) for task in self._tasks for parts in self._find(task)
            ]
        except InputError:
            if not failure:
                raise
            results = []  # the exception is the likelier cause
        watched = max(results, key=_merit, default=Watched(UNSURE.saying("no_weights")))
        if failure:
            return replace(
                watched, finding=watched.finding + UNSURE.saying("crashed", traceback=_traceback(failure))
            )
        return watched

    @property
    def _tracks(self) -> list[Track]:
        return [track for track in self._recorder.tracks.values() if track.changes]

    def _find(self, task: Task) -> list[list[Track]]:
        if self._weights:
            return [variables.named(self._tracks, self._weights, task, "weights")]
        returned = [number for _, numbers in _pieces(self._returned, task.features + 1) for number in numbers]
        return variables.find_weights(self._tracks, task, returned)

    def _note_points(self, frame: FrameType) -> None:
        """The code may go on to scale, extend or shuffle its points, so each version is kept and tried."""
        seen = frame.f_globals | dict(frame.f_locals)
        x, y = (seen.get(name) for name in self._point_names)
        if hasattr(x, "__len__") and hasattr(y, "__len__"):
            with suppress(InputError):
                task = Task(x, as_signs(y), self._known)  # type: ignore[arg-type]
                if not any(np.array_equal(task.yx, earlier.yx) for earlier in self._tasks):
                    # While a loop is still filling them, only the latest is of use.
                    grown = [one for one in self._tasks if np.array_equal(one.yx, task.yx[: len(one.yx)])]
                    self._tasks = [one for one in self._tasks if one not in grown] + [task]
        if len(self._tasks) == MOST_VERSIONS:
            self._recorder.wanted_names = set()

    def _is_enough(self) -> bool:
        recorder, kept = self._recorder, []
        if max(len(track.changes) for track in self._tracks) < MOST_UPDATES and recorder.size < MOST_NUMBERS:
            return False
        with suppress(InputError):
            kept = [part for task in self._tasks[-1:] for parts in self._find(task)[:1] for part in parts]
        if kept and len(kept[0].changes) > MOST_UPDATES:
            beginning = history_of(kept[:1], 2000)
            if len(kept[0].changes) * beginning.updates / 2000 > MOST_UPDATES:
                return True
        for key, track in sorted(recorder.tracks.items(), key=lambda item: -len(item[1].changes)):
            if track not in kept and (
                recorder.size > MOST_NUMBERS / 2 or (kept and len(track.changes) > MOST_UPDATES)
            ):
                recorder.dropped.add(key)
                recorder.size -= len(recorder.tracks.pop(key).changes) * (track.width + CHANGE_SIZE)
        return recorder.size > MOST_NUMBERS

    def _judged(self, task: Task, parts: list[Track], failure: BaseException | None) -> Watched:
        history = history_of(parts, most_updates=MOST_UPDATES)
        log, was_stopped = history.log(), bool(self._recorder.stack_at_stop)
        stopped = "crashed" if failure else self._how_it_stopped(history, task) if was_stopped else None
        if history.updates == MOST_UPDATES:
            stopped = "at_work"
        answers: list[Answer | None] = [] if stopped else list(self._answers(history, task, was_stopped))
        judged = min(
            (judge(task, log, answer, stopped) for answer in answers or [None]),
            key=lambda one: VERDICTS.index(one.finding.verdict),
        )
        finding = judged.finding
        if not finding.move and (trials := self._thrown_away(history, judged)):
            finding = trials
        line = self._line_of(history, judged.step, finding) if judged.step else None
        watched = Watched(finding, judged, line)
        if line:
            finding = finding.saying(
                "on_line" if watched.source else "on_bare_line", line=line.number, code=watched.source
            )
        if was_stopped:
            finding = RIGHT.saying("was_stopped", seconds=SECONDS, updates=f"{MOST_UPDATES:,}") + finding
        return replace(watched, finding=finding.saying("followed", names=history.names))

    def _how_it_stopped(self, history: History, task: Task) -> Stopped:
        loop, turn = history.turns[-1]
        if loop is None:
            return "idle" if not history.updates else "at_work"
        if loop.time < 0.9 * self._recorder.time:
            return None  # it had finished learning, and gone on to something else
        passes = (loop.turns - turn) / (len(task.y) + 1)
        if passes < 2:
            return "at_work"
        may_end = passes < ENDLESS_PASSES and not any(
            line.is_in_while for line in self._recorder.stack_at_stop
        )
        return "counting" if may_end else "idle"

    def _answers(self, history: History, task: Task, was_stopped: bool) -> Iterator[Answer]:
        """What the code may mean as its answer. The most favourable one will count."""
        weights = history.parts
        if self._answer:
            pocket = variables.named(self._tracks, self._answer, task, "answer")
        else:
            pocket = variables.find_pocket(self._tracks, weights)
        is_alias = bool(pocket) and pocket[0] is not weights[0] and weights[0].changes_in_place
        is_alias = is_alias and variables.is_one_array(pocket[0].held, weights[0].held)
        alias = (pocket[0].name, weights[0].name) if is_alias else None
        seems_pocket = is_alias or bool(variables.find_pocket(self._tracks, weights))

        returned = [] if self._answer else list(_returned_weights(self._returned, history, task))
        is_expected = "algorithm" in task.known or seems_pocket
        is_recorded = [self._was_computed(values, history) for values in returned]
        returned = [values for values, seen in zip(returned, is_recorded, strict=True) if seen or is_expected]
        for values in returned or [variables.final_values(pocket)]:
            if len(values) >= task.features and np.isfinite(values).all():
                yield Answer(Log.of(np.array([values])), seems_pocket, alias)

    def _was_computed(self, values: list[float], history: History) -> bool:
        """A returned list of the same length may be anything, such as each pass's mistakes."""
        is_state = (history.states[:, : len(values)] == values).all(axis=1).any()
        return bool(is_state or any(value % 1 for value in values))

    def _thrown_away(self, history: History, judged: Judged) -> Finding | None:
        """A Pocket that tries each update in another variable, and keeps only those that improve."""
        weights, reading = history.parts[0], judged.followed.reading
        mistakes = [int((reading.signs(t) <= 0).sum()) for t in range(min(len(reading.w), 1000))]
        if weights.is_scalar or mistakes != sorted(mistakes, reverse=True) or not mistakes[-1]:
            return None
        last = history.states[-1, : weights.width]
        rows = np.array(
            [
                reading.convention.written(step)
                for step in reading.steps[reading.signs(len(reading.w) - 1) <= 0]
            ]
        )
        rows = rows[:, : weights.width] if rows.shape[1] > weights.width else rows
        for track in self._tracks:
            later = [k for k, change in enumerate(track.changes) if change.time > weights.changes[-1].time][
                :50
            ]
            if (
                track.width == weights.width == rows.shape[1]
                and later
                and (line := track.changes[later[0]].line)
            ):
                tried = values_of(track)[later]
                fitting = parallel_pairs(tried - last, NOISE * (np.abs(tried) + np.abs(last)), rows)[0]
                if line.loops and line.builds_on(weights.short_name) and len(set(fitting)) == len(later):
                    names = {"trial": track.name, "weights": weights.name, "line": line.number}
                    return WRONG.saying("slip.only_improving", **names)
        return None

    def _line_of(self, history: History, step: int, finding: Finding) -> Line | None:
        """The line that worked the new weights out. They may have been kept by another."""
        changes = history.changes[step]
        if len(history.parts) > 1 and "slip.bias_sign" in finding.codes:
            return next((one.line for one in changes if one in history.parts[-1].changes), changes[0].line)
        weights, since, made = history.parts[0], history.changes[step - 1][-1].time, changes[0]
        for track in self._tracks:
            if track.width == weights.width and not track.is_scalar and track is not weights:
                for k in np.flatnonzero(
                    (values_of(track) == history.states[step, : track.width]).all(axis=1)
                ):
                    if since < track.changes[k].time < made.time and track.changes[k].line:
                        made = track.changes[k]
        return made.line


def _merit(watched: Watched) -> tuple[bool, int, int]:
    """Among several readings of the same code: the one that explains most, and then the most favourable."""
    followed = watched.judged.followed if watched.judged else None
    explained = len(followed.candidates) if followed else 0
    return bool(followed and not followed.fault), explained, -VERDICTS.index(watched.finding.verdict)


def _pieces(value: object, widest: int) -> Iterator[tuple[bool, list[float]]]:
    """The numbers and short vectors in what was returned, and for each whether it is a vector."""
    if (numbers := numbers_in(value, widest)) is not None:
        yield hasattr(value, "__len__"), numbers
    elif isinstance(value, tuple | dict):
        for part in value if isinstance(value, tuple) else (entry for _, entry in members("", value, set())):
            if (numbers := numbers_in(part, widest)) is not None:
                yield hasattr(part, "__len__"), numbers


def _returned_weights(returned: object, history: History, task: Task) -> Iterator[list[float]]:
    """Laid out as the weights are."""
    width, first = history.states.shape[1], history.parts[0]
    pieces = list(_pieces(returned, task.features + 4))
    scalars = [numbers[0] for _, numbers in pieces if len(numbers) == 1]
    if first.is_scalar:
        flat = [number for _, numbers in pieces for number in numbers]
        for at in range(len(flat) - width + 1):
            yield flat[at : at + width]
        return
    for is_vector, numbers in pieces:
        if is_vector and len(numbers) == width:
            yield numbers
        elif is_vector and len(numbers) == first.width:
            yield from ([*numbers, bias] for bias in scalars) if scalars else [numbers]


def _traceback(failure: BaseException) -> str:
    """From the student's first frame on."""
    frames = failure.__traceback__
    while frames and not is_students(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(failure), failure, frames)).rstrip()
