"""The trace function. After each line it looks at the variables that the line may have changed.

Which of them are the weights is decided later, so every small numeric one is recorded.
"""

import os
import sys
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Real
from time import monotonic
from types import CodeType, FrameType, MemberDescriptorType
from typing import Any, NamedTuple, NoReturn

import numpy as np

from .lines import Line, Loop, is_students, lines_of

GRACE = 1.0  # seconds for which a stop waits to be outside any `try`
CHECK_EVERY = 200_000  # numbers recorded
CHANGE_SIZE = 20  # what a Change takes in memory, counted in numbers
MOST_KEYS = 12  # in a dict that is searched for weights
CONTAINERS = ("pandas", "torch")  # libraries whose objects are read too

Tracer = Callable[[FrameType, str, Any], Any]


class Stop(BaseException):
    """Raised inside the watched code. `except Exception` lets it pass."""


class Turn(NamedTuple):
    loop: Loop | None
    number: int


class Change(NamedTuple):
    time: int
    """The number of lines that had run."""
    line: Line | None
    """None for a value that was there when a function began."""
    inner: Turn
    outer: Turn
    """Of the two innermost loops around that line."""


@dataclass(eq=False)
class Track:
    """One variable's values."""

    scope: object
    name: str
    width: int
    is_scalar: bool
    changes: list[Change] = field(default_factory=list)
    values: "array[float]" = field(default_factory=lambda: array("d"))
    latest: list[float] | None = None
    held: object = None
    """The object itself, which may go on changing under another name."""
    changed_in_place: object = None
    """The latest object whose own numbers were changed, as by +=."""

    @property
    def short_name(self) -> str:
        """Without the object or dict that holds it."""
        return self.name.rstrip("']").rpartition("['")[2].rpartition(".")[2]


def numbers_in(value: Any, most: int) -> list[float] | None:
    """A number or a short vector as floats. It calls none of the student's own code."""
    kind = type(value)
    if kind is float or kind is int:
        return [float(value)] if abs(value) < 1e308 or kind is float else None
    if isinstance(value, np.ndarray):
        is_vector = 0 < value.size <= most and (value.ndim == 0 or max(value.shape) == value.size)
        return list(map(float, value.flat)) if is_vector and value.dtype.kind in "fiu" else None
    if kind is list or kind is tuple:
        if not 0 < len(value) <= most:
            return None
        parts = [numbers_in(part, most if len(value) == 1 else 1) for part in value]
        return None if None in parts else [number for part in parts for number in part or []]
    if isinstance(value, Real | Decimal) and kind is not bool:
        return [float(value)]
    if (
        kind.__module__.startswith(CONTAINERS)
        and len(getattr(value, "shape", ())) == 1
        and len(value) <= most
    ):
        return numbers_in(value.tolist(), most)
    return None


def members(name: str, value: object, attributes: set[str]) -> Iterator[tuple[str, object]]:
    """The attributes of an object, or the entries of a small dict."""
    if type(value) is dict:
        for key, entry in value.items() if len(value) <= MOST_KEYS else []:
            yield f"{name}[{key!r}]", entry
    elif type(value).__module__ not in ("builtins", "numpy"):
        for attribute in attributes:
            of_the_class = getattr(type(value), attribute, None)
            if isinstance(of_the_class, MemberDescriptorType):  # in __slots__
                yield f"{name}.{attribute}", getattr(value, attribute, None)
            elif type(value).__dictoffset__:
                yield f"{name}.{attribute}", vars(value).get(attribute, of_the_class)


class Recorder:
    def __init__(self, widest: int, seconds: float, is_enough: Callable[[], bool]) -> None:
        """`is_enough` is asked now and then. It may also drop tracks, to keep the memory bounded."""
        self.tracks: dict[tuple[object, str, int], Track] = {}
        self.dropped: set[tuple[object, str, int]] = set()
        self.time = self.size = 0
        self.stack_at_stop: list[Line] = []
        self.on_variables: Callable[[FrameType], None] = lambda frame: None
        self.wanted_names: set[str] = set()
        """`on_variables` is called whenever one of these may have changed."""
        self._widest, self._seconds, self._is_enough = widest, seconds, is_enough
        self._next_check = CHECK_EVERY
        self._functions: dict[CodeType, tuple[dict[int, Line], Line]] = {}

    def run(self, call: Callable[[], object]) -> object:
        """What `call` returns, or None if it had to be stopped."""
        self._end, previous = monotonic() + self._seconds, sys.gettrace()
        sys.settrace(self._on_call)
        try:
            with _exit_as_an_exception():
                return call()
        except Stop:
            return None
        finally:
            sys.settrace(previous)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Tracer | None:
        code = frame.f_code
        if not is_students(code.co_filename):
            return None
        if code not in self._functions:
            lines = lines_of(code)
            self._functions[code] = lines, _whole(code, lines)
        lines, whole = self._functions[code]
        called, pending = self.time, None
        if whole.targets or self.wanted_names:
            self._look(frame, whole, called, is_entry=True)

        def on_line(frame: FrameType, event: str, _argument: object) -> Tracer:
            nonlocal pending
            if pending:
                self._look(frame, pending, called)
                pending = None
            if event == "line" and (line := lines.get(frame.f_lineno)):
                self.time += 1
                for loop in line.begins:
                    loop.turns, loop.time = loop.turns + 1, self.time
                if line.targets:
                    pending = line
                if monotonic() > self._end:
                    self._stop(frame)
            return on_line

        return on_line

    def _look(self, frame: FrameType, line: Line, called: int, is_entry: bool = False) -> None:
        if not self.wanted_names.isdisjoint(frame.f_code.co_varnames if is_entry else line.targets):
            self.on_variables(frame)
        change = None
        for scope, name, held, numbers in self._variables(frame, line):
            if (key := (scope, name, len(numbers))) in self.dropped:
                continue
            if (track := self.tracks.get(key)) is None:
                track = self.tracks[key] = Track(*key, is_scalar=not hasattr(held, "__len__"))
            if numbers != track.latest:
                change = change or Change(
                    self.time, None if is_entry else line, *self._turns(frame, line, called)
                )
                track.changes.append(change)
                track.values.extend(numbers)
                track.latest = numbers
                if held is track.held and not is_entry:
                    track.changed_in_place = held
                self.size += len(numbers) + CHANGE_SIZE
            track.held = held
        if self.size > self._next_check:
            self._next_check = self.size + max(CHECK_EVERY, min(self.size // 4, 10 * CHECK_EVERY))
            if self._is_enough():
                self._end = min(self._end, monotonic())

    def _variables(self, frame: FrameType, line: Line) -> Iterator[tuple[object, str, object, list[float]]]:
        """The scope, name, value and numbers of each numeric one that the line may have changed."""
        local, shared = frame.f_locals, frame.f_globals
        for name in line.targets:
            is_local = name in local and local is not shared
            value = local[name] if is_local else shared.get(name)
            if (numbers := numbers_in(value, self._widest)) is None:
                for full_name, member in members(name, value, line.attributes):
                    if numbers := numbers_in(member, self._widest):
                        yield type(value), full_name, member, numbers  # one scope for all of its methods
            elif name in line.assigns or hasattr(value, "__len__"):
                yield frame.f_code if is_local else id(shared), name, value, numbers

    def _turns(self, frame: FrameType, line: Line, called: int) -> list[Turn]:
        """The loops may be a caller's. With none, or in recursion, each call counts as a turn."""
        loops = line.loops
        if len(loops) < 2 and not (frame.f_back and frame.f_back.f_code is frame.f_code):
            loops = loops + [loop for caller in self._stack(frame.f_back, depth=8) for loop in caller.loops]
        return [*(Turn(loop, loop.turns) for loop in loops[:2]), Turn(None, called), Turn(None, called)][:2]

    def _stack(self, frame: FrameType | None, depth: int = 1000) -> Iterator[Line]:
        """The line that each of the student's functions is at."""
        for _ in range(depth):
            if frame is None or frame.f_code is Recorder.run.__code__:
                return
            if frame.f_code in self._functions and (
                line := self._functions[frame.f_code][0].get(frame.f_lineno)
            ):
                yield line
            frame = frame.f_back

    def _stop(self, frame: FrameType) -> None:
        """Python ends the tracing when a trace function raises, so a bare `except:` must not catch it."""
        stack = list(self._stack(frame))
        if not any(line.is_in_try for line in stack) or monotonic() > self._end + GRACE:
            self.stack_at_stop = stack
            raise Stop


@contextmanager
def _exit_as_an_exception() -> Iterator[None]:
    """Well-known tutorials end with os._exit(0), which would end the review too."""
    at_once = os._exit

    def leave(status: int) -> NoReturn:
        if is_students(sys._getframe(1).f_code.co_filename):
            raise SystemExit(status)
        at_once(status)

    os._exit = leave
    try:
        yield
    finally:
        os._exit = at_once


def _whole(code: CodeType, lines: dict[int, Line]) -> Line:
    """All that a function can change, as if it were one line."""
    whole = Line(code.co_filename, code.co_firstlineno)
    for line in lines.values():
        if line.targets:
            whole.targets |= line.targets
            whole.assigns |= line.assigns
            whole.attributes |= line.attributes
    return whole
