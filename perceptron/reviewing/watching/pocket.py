"""What watched code means as its answer, and the slips of Pocket that only its variables show."""

import numpy as np

from ...arrays import Floats
from ...learners.algorithms import ALGORITHMS
from ..answers import Answer
from ..conventions import NOISE, Reading
from ..finding import WRONG, Finding
from ..following import parallel_pairs
from ..log import Log
from ..task import Task
from .history import History, values_of
from .recorder import Track, members, numbers_in

EVIDENCE = 50  # trials after the last update, from which a habit is judged


def pieces(value: object, widest: int) -> list[tuple[bool, list[float]]]:
    """The numbers and short vectors in what was returned, and for each whether it is a vector."""
    parts = [value]
    if numbers_in(value, widest) is None and isinstance(value, tuple | dict):
        parts = list(value) if isinstance(value, tuple) else [one for _, one in members("", value, set())]
    return [(hasattr(part, "__len__"), numbers) for part in parts if (numbers := numbers_in(part, widest))]


def alias_of(pocket: list[Track], run: History, was_stopped: bool) -> tuple[str, str] | None:
    """The two names, if the pocket is the very array that the updates change."""
    if not pocket or pocket[0] is run.parts[0]:
        return None
    kept, weights = pocket[0], run.parts[0]
    if was_stopped and kept.latest == run.states[0, : kept.width].tolist():
        return None  # the first copy may have been about to be made
    if isinstance(kept.held, np.ndarray) and isinstance(weights.changed_in_place, np.ndarray):
        is_one = np.shares_memory(kept.held, weights.changed_in_place)
    else:
        is_one = kept.held is weights.changed_in_place
    return (kept.name, weights.name) if is_one else None


def final_answers(
    run: History, task: Task, pocket: list[Track], returned: object, alias: tuple[str, str] | None
) -> list[Answer]:
    """For code that made one run and ended: whatever it returned that may be weights, or else its pocket."""
    is_expected = "algorithm" in task.known or bool(pocket)
    candidates = [
        values for values in _laid_out(returned, run, task) if is_expected or _was_computed(values, run)
    ]
    if pocket or ALGORITHMS[task.settings.algorithm].has_pocket:
        # Code that returns the last weights too means the others as its pocket.
        candidates = [values for values in candidates if _is_among(values, run.states[1:-1])] or candidates
    held = [value for part in pocket for value in numbers_in(part.held, part.width) or part.latest or []]
    return [
        Answer(Log.of(np.array([values])), bool(pocket), alias)
        for values in candidates or [held]
        if len(values) >= task.features and np.isfinite(values).all()
    ]


def answer_so_far(
    run: History, task: Task, pocket: list[Track], alias: tuple[str, str] | None
) -> list[Answer]:
    """For a run after which the code went on: the last of its weights that the pocket took, if any."""
    if not pocket or pocket[0].width < task.features:
        return []
    reached = run.states[1:, : pocket[0].width]
    taken = reached if alias else _values_between(pocket[0], run.changes[0][-1].time, run.until)
    for values in reversed(taken):
        if (reached == values).all(axis=1).any() and np.isfinite(values).all():
            return [Answer(Log.of(values[None]), True, alias)]
    return []


def _values_between(track: Track, since: float, until: float) -> np.ndarray:
    return values_of(track)[[since < change.time < until for change in track.changes]]


def _laid_out(returned: object, run: History, task: Task) -> list[list[float]]:
    """Each way to read what was returned as one state of this run."""
    width, first = run.states.shape[1], run.parts[0]
    found = pieces(returned, task.features + 4)
    if first.is_scalar:
        flat = [number for _, numbers in found for number in numbers]
        return [flat[at : at + width] for at in range(len(flat) - width + 1)]
    vectors = [numbers for is_vector, numbers in found if is_vector]
    biases = [numbers for _, numbers in found if len(numbers) == 1] or [[]]
    pairs = [(w, b) for w in vectors if len(w) == task.features < width for b in biases]
    if first.width < width:
        joined = [w + b for w, b in pairs]
    else:  # the code kept them in one vector, and only its states tell the bias from a count
        joined = [one for w, b in pairs for one in (b + w, w + b) if b and _is_among(one, run.states)]
    return [one for one in vectors if len(one) == width] + joined


def _is_among(values: list[float], states: Floats) -> bool:
    return bool((states[:, : len(values)] == values).all(axis=1).any())


def _was_computed(values: list[float], run: History) -> bool:
    """A returned list of the same length may be anything, such as each pass's mistakes."""
    return _is_among(values, run.states) or any(value % 1 for value in values)


def thrown_away(run: History, reading: Reading, tracks: list[Track]) -> Finding | None:
    """A Pocket that tries each update in another variable, and keeps only those that improve."""
    weights = run.parts[0]
    mistakes = (reading.signs(slice(1, EVIDENCE)) <= 0).sum(axis=1)  # the start may not have been counted
    wrong_rows = reading.steps[reading.signs(len(reading.w) - 1) <= 0]
    if weights.is_scalar or (np.diff(mistakes) > 0).any() or not len(wrong_rows):
        return None
    steps = np.array([reading.convention.written(step)[: weights.width] for step in wrong_rows])
    last, since = run.states[-1, : weights.width], run.changes[-1][-1].time
    for track in (one for one in tracks if one.width == weights.width and one is not weights):
        later = [
            k
            for k, (time, line, *_) in enumerate(track.changes)
            if since < time < run.until and line and line.loops and line.builds_on(weights.short_name)
        ][:EVIDENCE]
        tried = values_of(track)[later]
        fitting = parallel_pairs(tried - last, NOISE * (np.abs(tried) + np.abs(last)), steps)[0]
        if later and len(set(fitting)) == len(later) and (line := track.changes[later[0]].line):
            return WRONG.saying(
                "slip.only_improving", trial=track.name, weights=weights.name, line=line.number
            )
    return None
