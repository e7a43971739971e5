"""From the changes of some variables to whole updates.

An update may take several lines, or a loop over the features. Changes belong to one update if they were made
in the same turn of the loop around them, where a loop over the features does not count.
"""

import math
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ...arrays import Flags, Floats, Ints
from ..log import Log
from .lines import Line, Loop
from .recorder import Change, Track, Turn

EVIDENCE = 2000  # changes of a variable, from which its loops are judged


@dataclass(frozen=True, eq=False)
class History:
    parts: list[Track]
    states: Floats
    """The parts side by side, at the start and after each update."""
    changes: list[list[Change]]
    """Those that led to each state."""
    turns: list[Turn]
    starts: Flags
    until: float = math.inf
    """The time of the next state, which is not among these."""
    is_first: bool = True
    is_cut: bool = False
    """Were its last updates left out, for being too many?"""

    @property
    def is_everything(self) -> bool:
        return self.is_first and self.until == math.inf

    @property
    def updates(self) -> int:
        return int((~self.starts).sum())

    @property
    def names(self) -> str:
        return ", ".join(part.name for part in self.parts)

    def part(self, first: int, end: int) -> "History":
        own, is_last = slice(first, end), end == len(self.states)
        return History(
            self.parts,
            self.states[own],
            self.changes[own],
            self.turns[own],
            self.starts[own],
            until=self.until if is_last else self.changes[end][0].time,
            is_first=self.is_first and not first,
            is_cut=self.is_cut and is_last,
        )

    def runs(self) -> list["History"]:
        firsts = [0, *(1 + np.flatnonzero(self.starts[1:])).tolist()]
        return [self.part(*ends) for ends in pairwise([*firsts, len(self.states)])]

    def log(self) -> Log:
        """Of one run. A loop counts its turns through all runs, so only the first knows when it began."""
        log = Log.of(self.states)
        kept = len(log.states)
        turns = [turn.number for turn in self.turns[:kept]]
        last_loop = self.turns[kept - 1].loop
        ends = [*turns[1:], last_loop.turns if last_loop else turns[-1]]
        durations: Ints = np.maximum(np.diff(ends, prepend=0 if self.is_first else ends[0]), 1)
        return replace(log, durations=durations, is_recorded=True)


def values_of(track: Track, most: int | None = None) -> Floats:
    return np.array(track.values[: most and most * track.width]).reshape(-1, track.width)


def history_of(
    parts: list[Track], most_changes: int | None = None, most_updates: int = sys.maxsize
) -> History:
    """With `most_changes`, only the beginning."""
    values = [values_of(part, most_changes) for part in parts]
    ends = [
        part.changes[most_changes - 1].time
        for part in parts
        if most_changes and len(part.changes) > most_changes
    ]
    end = min(ends, default=np.inf)
    events = sorted(
        (change.time, which, k)
        for which, part in enumerate(parts)
        for k, change in enumerate(part.changes[:most_changes])
        if k and change.time <= end
    )
    feature_loops = _feature_loops(parts, values)
    positions = [[0] * len(parts)]  # for each state, which value of each part it has
    changes, turns = [[part.changes[0] for part in parts]], [Turn(None, -1)]
    for _, which, k in events:
        change = parts[which].changes[k]
        turn = change.outer if change.inner.loop in feature_loops else change.inner
        turn = turn if change.line else Turn(None, -change.time - 2)
        if turn != turns[-1]:
            positions.append(positions[-1].copy())
            changes.append([])
            turns.append(turn)
        positions[-1][which] = k
        changes[-1].append(change)
    states = np.hstack([own[at] for own, at in zip(values, np.array(positions).T, strict=True)])

    is_start = _starts(parts, states, changes, turns)
    # Of several starts in a row only the last matters, and an update that is undone at once is none.
    kept = ~(is_start & np.r_[is_start[1:], not is_start.all()])
    rows = np.flatnonzero(kept)
    is_new = np.r_[True, (states[rows[1:]] != states[rows[:-1]]).any(axis=1)]
    rows = rows[is_new]
    if is_cut := len(rows) > most_updates + 1:
        rows = rows[: most_updates + 1]
    if ends and len(rows) > 2:
        rows = rows[:-1]  # which may have been cut in two
    changes, turns = [changes[k] for k in rows], [turns[k] for k in rows]
    return History(parts, states[rows], changes, turns, is_start[rows], is_cut=is_cut)


@np.errstate(invalid="ignore")  # weights may have overflowed
def _feature_loops(parts: list[Track], values: list[Floats]) -> set[Loop]:
    """Those in which a line sets one weight after another, or that hold only a part of an update."""
    indexes: dict[Line, set[int]] = defaultdict(set)
    several_at_once, summing_turns, element_changes = set(), set(), []
    for part, own in zip(parts, values, strict=True):
        for change, changed in zip(
            part.changes[1:EVIDENCE], np.diff(own[:EVIDENCE], axis=0) != 0, strict=False
        ):
            if not (line := change.line):
                continue
            if line.builds_on(part.short_name):
                summing_turns.add(change.inner)
            if changed.sum() > 1:
                several_at_once.add(line)
            if line.sets_element and not part.is_scalar:
                indexes[line].add(int(changed.argmax()))
                element_changes.append((line, change))
    return {
        change.inner.loop
        for line, change in element_changes
        if change.inner.loop and line not in several_at_once
        if len(indexes[line]) > 1 or (change.outer.loop and change.outer in summing_turns)
    }


def _starts(parts: list[Track], states: Floats, changes: list[list[Change]], turns: list[Turn]) -> Flags:
    """The states before the learning loop begins or after it ends, and later ones that repeat the start."""
    lines = [{change.line for change in own} for own in changes]
    names = [part.short_name for part in parts]
    is_sum = [any(line and line.builds_on(name) for line in own for name in names) for own in lines]
    is_sum[0] = False
    # Outside any loop, only a line that builds on the old value again and again is learning, by recursion.
    repeats = Counter(line for own, sums in zip(lines, is_sum, strict=True) if sums for line in own)
    learning = [
        k
        for k, turn in enumerate(turns)
        if turn.loop
        or (is_sum[k] and any(line and not line.loops and repeats[line] > 1 for line in lines[k]))
    ]
    if not learning:
        return np.ones(len(turns), dtype=bool)
    loops = Counter(turns[k].loop for k in learning if is_sum[k]) or Counter(turns[k].loop for k in learning)
    main = max(reversed(loops), key=loops.__getitem__)
    inside = [k for k in learning if turns[k].loop is main]
    start_lines = set[Line | None]().union(*lines[: inside[0]], [None])
    is_start = (states == states[inside[0] - 1]).all(axis=1) | [own <= start_lines for own in lines]
    is_start &= [turn.loop is not main for turn in turns]
    is_start[: inside[0]] = is_start[inside[-1] + 1 :] = True
    return np.asarray(is_start)
