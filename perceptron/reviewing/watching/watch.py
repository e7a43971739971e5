"""Running a student's code, and judging what its weights did."""

import linecache
import math
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from types import FrameType
from typing import Any

import numpy as np

from ...errors import InputError, refuse
from ...numerics.labels import as_signs
from ..endings import Stopped
from ..finding import RIGHT, UNSURE, VERDICTS, Finding
from ..task import Task
from ..verdict import Judged, judge
from . import pocket, variables
from .history import History, history_of, values_of
from .lines import Line, is_students
from .recorder import CHANGE_SIZE, Recorder, Track

SECONDS = 10
MOST_UPDATES = 100_000
MOST_NUMBERS = 20_000_000  # in all tracks together: about 160 MB
MOST_RUNS = 20  # that are checked, where an experiment repeats its run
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
        self._points_known_until = math.inf
        self._returned: object = None
        self._failure: BaseException | None = None

    def run(self, call: Callable[[], object]) -> Watched:
        try:
            self._returned = self._recorder.run(call)
        except SystemExit as end:
            self._failure = end if end.code else None
        except Exception as error:
            self._failure = error
        try:
            watched = self._review()
        except InputError:
            if not self._failure:
                raise
            watched = Watched(UNSURE)  # the exception is the likelier cause
        before = after = RIGHT
        if self._recorder.stack_at_stop:
            before = RIGHT.saying("was_stopped", seconds=SECONDS, updates=f"{MOST_UPDATES:,}")
        if self._failure:
            after = UNSURE.saying("crashed", traceback=_traceback(self._failure))
        return replace(watched, finding=before + watched.finding + after)

    @property
    def _tracks(self) -> list[Track]:
        return [track for track in self._recorder.tracks.values() if track.changes]

    def _find(self, task: Task) -> list[list[Track]]:
        if self._weights:
            return [variables.named(self._tracks, self._weights, task, "weights")]
        returned = [
            number for _, numbers in pocket.pieces(self._returned, task.features + 1) for number in numbers
        ]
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
            self._recorder.wanted_names, self._points_known_until = set(), self._recorder.time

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

    def _review(self) -> Watched:
        """The first run tells which variables are the weights. Each run is then judged by itself."""
        if not self._tasks:
            raise refuse("no_points_seen", "points", x=self._point_names[0], y=self._point_names[1])
        tried = []
        for task in self._tasks:
            for parts in self._find(task):
                runs = history_of(parts, most_updates=MOST_UPDATES).runs()
                tried.append((self._judged(task, runs[0]), task, runs))
        if not tried:
            return Watched(UNSURE.saying("no_weights"))
        first, task, runs = max(tried, key=lambda one: _merit(one[0]))
        later = [
            self._judged_on_its_points(task, run)
            for run in runs[1:MOST_RUNS]
            if run.changes[-1][-1].time < self._points_known_until and not self._how_it_stopped(run, task)
        ]
        worst = _worst_of([first, *later], len(runs))
        return replace(worst, finding=worst.finding.saying("followed", names=runs[0].names))

    def _judged_on_its_points(self, task: Task, run: History) -> Watched:
        """A script may draw new points for each run."""
        watched = self._judged(task, run)
        others = (one for one in self._tasks if one is not task and one.features == task.features)
        while _has_faulty_update(watched) and (other := next(others, None)):
            watched = max(watched, self._judged(other, run), key=_merit)
        return watched

    def _judged(self, task: Task, run: History) -> Watched:
        stopped = self._how_it_stopped(run, task)
        if self._answer:
            kept = variables.named(self._tracks, self._answer, task, "answer")
        else:
            kept = variables.find_pocket(self._tracks, run.parts)
        alias = pocket.alias_of(kept, run, bool(self._recorder.stack_at_stop))
        if stopped == "at_work" and kept and run.updates > 1:
            run = run.part(0, run.updates)  # its last weights had not been compared yet
        if run.is_everything and not stopped:
            answers = pocket.final_answers(run, task, kept, None if self._answer else self._returned, alias)
        else:
            answers = pocket.answer_so_far(run, task, kept, alias) if stopped in (None, "at_work") else []
        log = run.log()
        judged = min(
            [judge(task, log, answer, stopped) for answer in answers] or [judge(task, log, None, stopped)],
            key=lambda one: VERDICTS.index(one.finding.verdict),
        )
        finding = judged.finding
        if not finding.move:
            finding = pocket.thrown_away(run, judged.followed.reading, self._tracks) or finding
        if "no_answer" in finding.codes and not stopped:
            finding = finding.saying("name_the_answer")
        watched = Watched(finding, judged, self._line_of(run, judged.step, finding) if judged.step else None)
        if watched.line:
            code = "on_line" if watched.source else "on_bare_line"
            finding = finding.saying(code, line=watched.line.number, code=watched.source)
        return replace(watched, finding=finding)

    def _how_it_stopped(self, run: History, task: Task) -> Stopped:
        stack, (loop, turn) = self._recorder.stack_at_stop, run.turns[-1]
        if run.is_cut:
            return "at_work"
        if run.until < math.inf:
            return None  # another run followed
        if not stack:
            return "crashed" if self._failure else None
        if loop is None:
            return "at_work" if run.updates else "idle"
        if loop.time < 0.9 * self._recorder.time or not any(line.loops or line.is_in_while for line in stack):
            return None  # it had finished learning, and gone on to something else, such as a plot
        passes = (loop.turns - turn) / (len(task.y) + 1)
        if passes < 2:
            return "at_work"
        may_end = passes < ENDLESS_PASSES and not any(line.is_in_while for line in stack)
        return "counting" if may_end else "idle"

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


def _has_faulty_update(watched: Watched) -> bool:
    return bool(watched.judged and watched.judged.followed.fault)


def _worst_of(runs: list[Watched], made: int) -> Watched:
    if made == 1:
        return runs[0]
    verdicts = [run.finding.verdict for run in runs]
    at = verdicts.index(max(verdicts, key=VERDICTS.index))
    counts = {"made": made, "checked": len(runs), "right": verdicts.count("right"), "k": at + 1}
    finding, judged = RIGHT.saying("one_of_many_runs", **counts) + runs[at].finding, runs[at].judged
    if judged and judged.step and judged.followed.fault and "right" in verdicts:
        finding = replace(finding, verdict="unsure").saying("if_same_points")
        return Watched(finding, replace(judged, finding=finding))
    return replace(runs[at], finding=finding)


def _traceback(failure: BaseException) -> str:
    """From the student's first frame on."""
    frames = failure.__traceback__
    while frames and not is_students(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(failure), failure, frames)).rstrip()
