"""Finding the weights in what a program printed, or in a table worked by hand.

A line is cut into fields: a number or a bracket of numbers, each with the words before it. Fields that are
named as weights are taken by their names. Failing that, each position in the lines is tried, and the one
whose moves look most like updates wins.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from typing import NamedTuple

import numpy as np

from .. import deadline
from ..errors import quoted, refuse
from ..numerals import read_vector
from .conventions import NOISE
from .following import likeness
from .log import Log
from .log_spellings import WRAPPERS, spellings
from .task import Task

NUMBER = r"(?<![A-Za-z_\d.])[-+]?(?>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?(?:/\d+)?|nan\b|inf(?:inity)?\b)"
LISTED = rf"(?:[\s,;]|{NUMBER})*+"
# Brackets open only a few deep, so that a text full of unclosed ones is soon passed over.
FIELD = re.compile(rf"[(\[{{<](?:{LISTED}(?:[(\[]{LISTED}){{0,4}}[)\]}}>])++|{NUMBER}", re.IGNORECASE)
NAME = re.compile(
    r"(?<![a-zδ∆])(?:(?P<bias>b|bias|intercept|threshold|偏置|阈值)|w|weights?|theta|θ|coef|权重|权值|权向量)"
    r"(?:_?(?:t|new|vector)| vector|向量)?_?(?P<index>\d*)\W*(?:is|are|to|为|是)?\W*$"
)
NOT_WORKING = re.compile(r"(best|pocket|avg|average|averaged|delta|change|最优|口袋)[\W_]*\w*\W*$")
EVIDENCE = 40  # states, from which a reading is judged

Numbers = list[str]


class Field(NamedTuple):
    words: str
    numbers: Numbers
    is_bracket: bool


def log_of_text(text: str, task: Task) -> Log:
    """A state has a number for each feature, and perhaps one for the bias."""
    texts = spellings(text)
    merits: dict[Log, tuple[int, int, int]] = {}
    for spelling in texts:
        lines = list(_lines(spelling, task.features))
        longest = max((sum(len(field.numbers) for field in line) for line in lines), default=0)
        named = _by_name(lines)
        names_settle_it = _fits(named, task) and len(named) > 1
        for states in [named] if names_settle_it else chain([named], _by_position(lines, task.features)):
            if _fits(states, task) and _is_finite(states[0]):
                log = _log(states)
                merits[log] = _merit(log, task, states is named or longest == log.width)
    if not merits:
        raise refuse("no_weights_in_text", "weights", n=task.features, with_bias=task.features + 1)
    log = max(merits, key=merits.__getitem__)
    _refuse_short_line(texts[0], log.width)
    return log


def _refuse_short_line(text: str, width: int) -> None:
    """Words may stand between the states. But a bare line that is a number short is a state with a gap."""
    bare = [line for line in _joined(text) if not re.search(r"[^\W\de]", line) and re.search(r"\d", line)]
    counts = [len(re.findall(NUMBER, line)) for line in bare]
    short = [line for line, count in zip(bare[1:], counts[1:], strict=True) if count == width - 1]
    if short and 3 * len(short) <= counts.count(width):
        raise refuse("short_state", "weights", line=quoted(short[0].strip()), expected=width)


def answer_of_text(text: str) -> Log:
    numerals = read_vector(re.sub(WRAPPERS, r"\1", text), "answer")
    if not numerals:
        raise refuse("no_states", "answer")
    places = [20 if places is None else places for _, places in numerals]
    return Log.of(np.array([[float(value) for value, _ in numerals]]), np.array([places]))


def _fits(states: list[Numbers], task: Task) -> bool:
    return {len(state) for state in states} in ({task.features}, {task.features + 1})


def _is_finite(state: Numbers) -> bool:
    return all(np.isfinite(_value(number)) for number in state)


def _merit(log: Log, task: Task, is_whole_line: bool) -> tuple[int, int, int]:
    """Moves that look like updates count for it, and a column that moves like no bias against it."""
    states, errors = log.states[:EVIDENCE], NOISE * np.abs(log.states[:EVIDENCE])
    if (states % 1).any() or (task.yx % 1).any():
        errors = errors + log.rounding[:EVIDENCE]
    alike, with_bias = likeness(states, errors, task)
    if log.width > task.features and 2 * with_bias < alike:
        ends = states[:, 0], states[:, -1]
        counts_lines = any(
            not (column % 1).any() and (np.diff(column, prepend=-1) > 0).all() for column in ends
        )
        alike -= counts_lines or not is_whole_line
    return alike, with_bias, log.width


def _lines(text: str, features: int) -> Iterator[list[Field]]:
    """The fields of each line. A bracket may go on over several, and a table's header names its cells."""
    header: list[str] = []
    for line in _joined(text):
        deadline.check()
        fields, at = [], 0
        for found in FIELD.finditer(line):
            if numbers := re.findall(NUMBER, found[0], re.IGNORECASE):
                fields.append(Field(line[at : found.start()].lower(), numbers, found[0][0] in "([{<"))
                at = found.end()
        cells = _cells(line)
        if not fields:
            header = cells if any(NAME.search(cell) for cell in cells) and len(cells) > 1 else header
        elif len(fields) == 1 and (rows := _rows_of_a_list(line, features)):
            yield from ([Field(fields[0].words, row, True)] for row in rows)
        elif len(cells) == len(header):
            named = ((name, re.findall(NUMBER, cell, re.I)) for name, cell in zip(header, cells, strict=True))
            yield [Field(name, numbers, len(numbers) > 1) for name, numbers in named if numbers]
        else:
            yield fields


def _joined(text: str) -> Iterator[str]:
    """The lines, joined for as long as a square bracket is open."""
    pieces, depth = [], 0
    for line in text.split("\n"):
        pieces.append(line)
        if (depth := max(0, depth + line.count("[") - line.count("]"))) == 0:
            yield " ".join(pieces)
            pieces = []
    yield from pieces


def _cells(line: str) -> list[str]:
    delimiter = next((sign for sign in "|\t&;" if sign in line), r"[,\s]+")
    delimiter = re.escape(delimiter) if len(delimiter) == 1 else delimiter
    return [
        cell.strip() for cell in re.split(rf"{delimiter}(?![^()\[\]]*[)\]])", line.lower().strip(" |\r\\"))
    ]


def _rows_of_a_list(line: str, features: int) -> list[Numbers]:
    """A whole history, printed as one list of lists."""
    numbers = re.findall(NUMBER, line[line.find("[") :], re.IGNORECASE) if "[" in line else []
    if len(numbers) <= features + 1:
        return []
    pairs = re.findall(r"\([\s(]*\[[^\[\]]*\][^()\[\]]*\)?[^()\[\]]*\)", line)  # each is (w, b)
    rows = pairs or re.findall(r"[(\[][^()\[\]]*[)\]]", line)
    return [re.findall(NUMBER, row, re.IGNORECASE) for row in rows]


def _lists_joined(line: list[Field]) -> list[Field]:
    """In `w = 1 3 b = 2`, the 3 belongs to w although no bracket says so."""
    joined: list[Field] = []
    for field in line:
        name = NAME.search(joined[-1].words) if joined else None
        is_open = name and not (name["bias"] or joined[-1].is_bracket)
        if is_open and not field.is_bracket and not field.words.strip(" \t,;"):
            joined[-1] = joined[-1]._replace(numbers=joined[-1].numbers + field.numbers)
        else:
            joined.append(field)
    return joined


def _named_parts(line: list[Field]) -> Iterator[tuple[str, Numbers]]:
    for field in _lists_joined(line):
        if (name := NAME.search(field.words)) and not NOT_WORKING.search(field.words):
            # In w1 = 3 the index names one weight. In w1 = (3, 3) and b1 = 2, it numbers the step.
            is_one = len(field.numbers) == 1 and not name["bias"]
            yield "b" if name["bias"] else f"w{name['index'] if is_one else ''}", field.numbers


def _by_name(lines: list[list[Field]]) -> list[Numbers]:
    """A state is whole once each of its parts has been given again, on one line or on several."""
    named = [list(_named_parts(line)) for line in lines]
    parts = list(dict.fromkeys(part for line in named for part, _ in line))
    states, latest, fresh = [], dict[str, Numbers](), set[str]()
    for line in named:
        begins_anew = len(dict(line)) == len(parts)  # so that a gap in an earlier line shifts nothing
        for k, (part, numbers) in enumerate(line):
            if part in fresh or (begins_anew and k == 0):
                if fresh and len(latest) == len(parts):  # the other parts were not printed again
                    states.append([number for one in parts for number in latest[one]])
                fresh = set()
            latest[part] = numbers
            fresh.add(part)
            if len(fresh) == len(parts):
                states.append([number for one in parts for number in latest[one]])
                fresh = set()
    return states


def _by_position(lines: list[list[Field]], features: int) -> Iterator[list[Numbers]]:
    """A bracket, alone or with the number beside it; or else any stretch of a line's numbers."""
    lines = [[field for field in line if not NOT_WORKING.search(field.words)] for line in lines]
    bracketed = [line for line in lines if any(f.is_bracket and len(f.numbers) >= features for f in line)]
    for width in (features + 1, features):
        rows = [[number for field in line for number in field.numbers] for line in bracketed or lines]
        rows = [row for row in rows if len(row) >= width]
        spare = min(map(len, rows), default=width - 1) - width
        for skipped in range(min(spare + 1, EVIDENCE)):
            yield [row[len(row) - width - skipped : len(row) - skipped] for row in rows]
            yield [row[skipped : skipped + width] for row in rows]
        groups = [[field.numbers for field in line if len(field.numbers) == width] for line in bracketed]
        for position in (-1, 0):
            yield [found[position] for found in groups if found]
        yield [numbers for found in groups for numbers in found]


def _value(number: str) -> float:
    above, _, below = number.partition("/")
    return float(above) / (float(below or 1) or np.nan)


def _places(number: str) -> int:
    exponent = -20 if "/" in number else Decimal(number).as_tuple().exponent
    return -exponent if isinstance(exponent, int) else 0


def _log(states: list[Numbers]) -> Log:
    deadline.check()
    values = np.array([[_value(number) for number in state] for state in states])
    return Log.of(values, np.array([[_places(number) for number in state] for state in states]))
