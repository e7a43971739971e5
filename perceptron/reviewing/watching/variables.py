"""Which of the recorded variables are the weights, the bias and the pocket.

Names count for much, since a faulty update no longer looks like one. Otherwise behaviour decides.
"""

import re
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from ...arrays import Floats
from ...errors import listed, quoted, refuse
from ...validation import LARGEST
from ..conventions import NOISE
from ..following import likeness
from ..task import Task
from .history import History, history_of, values_of
from .recorder import Track

EVIDENCE = 200  # changes of a variable, from which it is judged
MOST_SCALARS = 8  # that are tried in every combination

WEIGHTS = re.compile(r"w[txy]?|ws|weights?|thetas?|coefs?|coef+icients|beta|权重")
BIAS = re.compile(r"b|bias|intercept|threshold|theta|偏置")
KEPT = "best|bst|pocket|pkt|optimal|opt|min|star|hat|kept|saved"
POCKET = re.compile(rf"(?:w|theta|weights?)?({KEPT})(?:w|theta|weights?)?")
OTHER = re.compile(
    r"d|delta|grad|sum|total|avg|average|averaged|mean|old|prev|true|target|f|init|history|list"
)


def _words(track: Track) -> list[str]:
    """Of a name such as bestWeights or w_1."""
    return [word.lower() for word in re.findall(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+", track.short_name)]


def _says(track: Track, pattern: re.Pattern[str]) -> bool:
    return any(map(pattern.fullmatch, _words(track)))


def is_named(track: Track, pattern: re.Pattern[str]) -> bool:
    return _says(track, pattern) and not (_says(track, POCKET) or _says(track, OTHER))


def _is_summed(track: Track) -> bool:
    return any(
        change.line and change.line.builds_on(track.short_name) for change in track.changes[1:EVIDENCE]
    )


def _alike(history: History, task: Task) -> tuple[int, int]:
    states = np.clip(np.nan_to_num(history.states), -LARGEST, LARGEST)
    return likeness(states, NOISE * np.abs(states), task)


def find_weights(tracks: list[Track], task: Task, returned: list[float]) -> list[list[Track]]:
    """The likeliest variables, and then the same with each constant that could be a fixed bias."""
    d = task.features
    scalars = [
        one
        for one in tracks
        if one.width == 1 and (_is_summed(one) or is_named(one, BIAS) or is_named(one, WEIGHTS))
    ]
    candidates = [[one] for one in tracks if one.width in (d, d + 1) and not one.is_scalar]
    if not any(is_named(one, WEIGHTS) and _is_summed(one) for (one,) in candidates):
        for size in (d, d + 1):
            candidates += _sets_of_scalars([one for one in scalars if one.is_scalar], size)

    def merit(parts: list[Track]) -> tuple[float, ...]:
        history = history_of(parts, EVIDENCE)
        (alike, with_bias), updates = _alike(history, task), history.updates
        has_name, is_summed = all(is_named(one, WEIGHTS) for one in parts), all(map(_is_summed, parts))
        is_returned = all(value in returned for one in parts for value in one.latest or [])
        if not (has_name or (is_summed and (is_returned or 2 * alike > updates)) or alike >= updates > 2):
            return ()
        if len(parts) > d and with_bias < 0.8 * updates:  # one of them may only count the updates
            return ()
        if not (has_name or is_summed) and _holds_rows(history.states, task):
            return ()
        fits = alike + with_bias if 2 * alike >= updates else 0
        began = history.changes[-1][-1].time if fits else 0
        return has_name and updates > 0, is_summed and fits > 0, fits, has_name, is_returned, updates, -began

    merits = [merit(parts) for parts in candidates]
    if not any(merits):
        return []
    parts = candidates[merits.index(max(merits))]
    if sum(one.width for one in parts) > d:
        return [parts]
    others = [one for one in scalars if one not in parts]
    if bias := _moving_bias(parts, others, task, returned):
        return [[*parts, bias]]
    constants = [one for one in others if is_named(one, BIAS) and len(one.changes) == 1]
    return [parts, *([*parts, one] for one in constants)]


def _sets_of_scalars(scalars: list[Track], size: int) -> Iterator[list[Track]]:
    for scope in dict.fromkeys(one.scope for one in scalars):
        own = [one for one in scalars if one.scope == scope and not _says(one, POCKET)]
        own = sorted(own, key=lambda one: not is_named(one, WEIGHTS))[:MOST_SCALARS]
        yield from map(list, combinations(sorted(own, key=lambda one: one.name), size))


def _holds_rows(states: Floats, task: Task) -> bool:
    """As the variable for the current sample does."""
    rows = {tuple(row) for row in np.abs(task.yx[:, 1:]).tolist()}
    d = task.features
    return all(tuple(state[:d]) in rows or tuple(state[-d:]) in rows for state in np.abs(states).tolist())


def _moving_bias(parts: list[Track], scalars: list[Track], task: Task, returned: list[float]) -> Track | None:
    def merit(scalar: Track) -> tuple[float, ...]:
        history = history_of([*parts, scalar], EVIDENCE)
        alike, moves = _alike(history, task)[1], np.diff(values_of(scalar, EVIDENCE)[:, 0])
        is_near = scalar.scope == parts[0].scope
        is_w0 = is_named(scalar, WEIGHTS) and len(_words(scalar)) == 1  # and not w_error or w_norm
        has_name = is_near and (is_named(scalar, BIAS) or is_w0)
        is_no_counter = moves.min() < 0 < moves.max() or values_of(scalar)[-1, 0] in returned
        if not (has_name or (is_no_counter and alike >= 0.8 * history.updates > 0)):
            return ()
        return has_name, alike, is_near

    merits = {one: found for one in scalars if len(one.changes) > 1 and (found := merit(one))}
    return max(merits, key=merits.__getitem__, default=None)


def named(tracks: list[Track], names: str, task: Task, field: str) -> list[Track]:
    """The variables that the caller has named. Where several functions have them, those that changed most."""
    parts = []
    for name in re.split(r"[\s,]+", names.replace('"', "'").strip(" ,")):
        found = [
            one for one in tracks if name in (one.name, one.short_name) and one.width <= task.features + 1
        ]
        if not found:
            seen = dict.fromkeys(one.name for one in tracks if one.width >= task.features or _is_summed(one))
            raise refuse("no_such_variable", field, name=quoted(name), names=listed(list(seen)) or "–")
        parts.append(max(found, key=lambda one: (one.width >= task.features, len(one.changes), one.width)))
    return parts


def find_pocket(tracks: list[Track], weights: list[Track]) -> list[Track]:
    """Variables that are named as the best weights, laid out as the weights are. The bias may be missing."""
    named_so = [one for one in tracks if _says(one, POCKET) and one not in weights]
    pocket = []
    for part in weights:
        if not (alike := [one for one in named_so if _may_keep(one, part)]):
            break
        pocket.append(max(alike, key=lambda one: one.changes[-1].time))
    return pocket


def _may_keep(track: Track, part: Track) -> bool:
    if (track.width, track.is_scalar) != (part.width, part.is_scalar):
        return False
    if part.is_scalar:  # best_b belongs to b, and best_error does not
        return re.sub(KEPT, "", track.short_name.lower()).strip("_") == part.short_name.lower().strip("_")
    # y_hat and w_star may be anything, such as the guesses or the target.
    is_a_copy = (values_of(part)[1:] == track.latest).all(axis=1).any()
    return bool(is_a_copy or re.search("best|pocket", track.short_name.lower()))
