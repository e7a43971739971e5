"""The first update that breaks the rule: what was expected, what happened, and the likely slip."""

from dataclasses import replace

import numpy as np

from ..arrays import Floats
from ..learners.algorithms import ALGORITHMS
from .conventions import Reading
from .finding import RIGHT, UNSURE, WRONG, Finding, number, vector
from .following import ANY_RATE, Fit, Followed, fits_of, narrowed, parallel_pairs, rightful, simplest
from .slips import row_of, slips

NEARBY = 30  # moves around the fault that are taken as evidence of its kind


def nearby(reading: Reading, t: int) -> range:
    return range(max(1, t - NEARBY), min(len(reading.w), t + NEARBY))


def support(followed: Followed) -> int:
    """How many moves near the fault add some row, at whatever rate."""
    return sum(map(bool, fits_of(followed.reading, nearby(followed.reading, followed.fault or 1))))


def fault_in(followed: Followed, readings: list[Reading], is_understood: bool) -> tuple[Finding, Followed]:
    """The finding, and the run under the convention that it speaks of.

    `is_understood` says that the run fits the points, in a way that the exercise rules out.
    """
    reading, t = followed.reading, followed.fault
    assert t
    moves = nearby(reading, t)
    # A slip that is made at every update can look, for a move or two, like another convention.
    unexplained = sum(
        not rightful(reading, *move) for move in zip(moves, fits_of(reading, moves), strict=True)
    )
    suspects = [one for one in readings if one.convention.sign > 0 and (t <= 2 or unexplained > 1)]
    for one in [*suspects, reading] if len(moves) > 1 else []:
        for slip in slips(one):
            if rows := row_of(slip, one, moves):
                followed = followed if one is reading else _under(one, slip.steps, slip.base, followed)
                return _mismatch(followed, rows[t - moves.start]).saying(f"slip.{slip.code}"), followed

    if (earlier := _pocket_returned_to(followed)) is not None:
        return _mismatch(followed).saying("slip.goes_back", t=earlier), followed
    if 2 * support(followed) < len(moves) and not is_understood:
        doubt = UNSURE.saying("few_fit" if support(followed) else "none_fits")
        doubt = doubt.saying("other_variables" if reading.log.is_recorded else "other_lines")
        return replace(doubt + _mismatch(followed), verdict="unsure"), followed

    fits = next(fits_of(reading, range(t, t + 1)))
    if at_this_rate := [fit for fit in fits if narrowed(followed.rates, [fit])]:
        return _needless(followed, at_this_rate[0], moves), followed
    if allowed := rightful(reading, t, fits):
        rates = {"theirs": number(simplest([allowed[0][1:3]])), "rate": number(_rate(followed))}
        return _mismatch(followed, allowed[0].row).saying("slip.other_rate", **rates), followed
    rates_so_far = (
        [(0.999 * _rate(followed), 1.001 * _rate(followed))] if followed.rates == ANY_RATE else None
    )
    for slip in slips(reading):
        if rows := row_of(slip, reading, range(t, t + 1), rates_so_far or followed.rates):
            return _mismatch(followed, rows[0]).saying(f"slip.{slip.code}"), followed
    return _with_odd_weight(_mismatch(followed), reading), followed


def fault_in_batch(followed: Followed) -> Finding:
    reading, t = followed.reading, followed.fault
    assert t
    rows = reading.must_correct(t - 1, reading.zero_rules[0], trust_ties=True)
    expected = reading.convention.written(reading.w[t - 1] + _rate(followed) * rows @ reading.steps)
    before, after = map(vector, reading.log.states[t - 1 : t + 1])
    finding = replace(WRONG, move=t).saying("went", t=t, before=before, after=after)
    return finding.saying(
        "expected_batch", count=int(rows.sum()), rate=number(_rate(followed)), w=vector(expected)
    )


def _under(reading: Reading, steps: Floats, base: Floats, followed: Followed) -> Followed:
    """The same moves, as the rows that a slip added."""
    assert followed.fault
    found = fits_of(reading, range(1, followed.fault + 1), steps, base)
    *before, at_fault = [rightful(reading, t, fits) for t, fits in enumerate(found, 1)]
    rates = narrowed(ANY_RATE, at_fault)
    return Followed(reading, narrowed(followed.rates, at_fault) or rates, [[], *before], followed.fault)


def _rate(followed: Followed) -> float:
    """The run's rate. If the first update is at fault, it is that of a later one."""
    if followed.rates != ANY_RATE:
        return followed.rate
    later = (fits for fits in fits_of(followed.reading, nearby(followed.reading, 1)) if fits)
    return next((simplest(narrowed(ANY_RATE, fits)) for fits in later), 1.0)


def right_step(followed: Followed, t: int, row: int | None = None) -> tuple[int, Floats] | None:
    """A right update in place of move t: on that row, or else the one that comes nearest to theirs."""
    reading = followed.reading
    rows = np.flatnonzero(reading.must_correct(t - 1, reading.zero_rules[0], trust_ties=True))
    rows = rows if row is None else np.array([row])
    if not len(rows):
        return None
    results = reading.w[t - 1] + _rate(followed) * reading.steps[rows]
    nearest = np.abs(results - reading.w[t]).sum(axis=1).argmin()
    return int(rows[nearest]), results[nearest]


def point(reading: Reading, row: int) -> dict[str, object]:
    """How a sentence names a row."""
    label = "+1" if reading.task.y[row] * reading.convention.sign > 0 else "−1"
    return {"n": row + 1, "x": vector(reading.task.x[row]), "y": label}


def _mismatch(followed: Followed, row: int | None = None) -> Finding:
    reading, t = followed.reading, followed.fault
    assert t
    before, after = map(vector, reading.log.states[t - 1 : t + 1])
    finding = replace(WRONG, move=t, right_step=right_step(followed, t, row))
    finding = finding.saying("went", t=t, before=before, after=after)
    if finding.right_step is None:
        return finding.saying("nothing_was_wrong")
    row, w = finding.right_step
    expected = vector(reading.convention.written(w))
    return finding.saying("expected", rate=number(_rate(followed)), w=expected, **point(reading, row))


def _with_odd_weight(finding: Finding, reading: Reading) -> Finding:
    """A slip in arithmetic leaves the other weights right."""
    if finding.right_step and finding.move:
        expected, theirs = reading.convention.written(finding.right_step[1]), reading.log.states[finding.move]
        error = np.abs(
            reading.convention.written(reading.error[finding.move] + reading.error[finding.move - 1])
        )
        if len(odd := np.flatnonzero(np.abs(expected - theirs) > error)) == 1 < len(theirs):
            numbers = {"theirs": number(theirs[odd[0]]), "expected": number(expected[odd[0]])}
            return finding.saying("odd_weight", k=odd[0] + 1, **numbers)
    return finding.saying("no_row")


def _needless(followed: Followed, fit: Fit, moves: range) -> Finding:
    """The move is a true step, but its row did not need one."""
    reading, t, row = followed.reading, followed.fault, fit.row
    assert t
    finding = replace(WRONG, move=t, right_step=right_step(followed, t))
    named = point(reading, row) | {"t": t, "score": number(reading.score(t - 1, row))}
    if reading.margin:
        finding = finding.saying("beyond_margin", margin=number(reading.margin), **named)
    elif fit.sign == 0:
        finding = finding.saying("tie_was_right", **named)
    else:
        finding += _why_it_seemed_wrong(reading, t, row, moves, named)
    if finding.right_step is None:
        return finding.saying("nothing_was_wrong")
    row, w = finding.right_step
    return finding.saying("instead", w=vector(reading.convention.written(w)), **point(reading, row))


def _why_it_seemed_wrong(
    reading: Reading, t: int, row: int, moves: range, named: dict[str, object]
) -> Finding:
    """A slip in the score is named only if it explains every needless update nearby, not one by chance."""
    labels, features = reading.task.y * reading.convention.sign, reading.task.features
    found = list(zip(moves, fits_of(reading, moves), strict=True))

    def explains(bias_times: Floats) -> bool:
        def seems_wrong(move: int, n: int) -> bool:
            return bool(labels[n] * reading.score(move - 1, n, bias_times[n]) <= 0)

        needless = [(move, fits) for move, fits in found if fits and min(fit.sign for fit in fits) > 0]
        return seems_wrong(t, row) and all(
            any(seems_wrong(move, fit.row) for fit in fits) for move, fits in needless
        )

    finding = RIGHT.saying("already_right", **named)
    if _adds_every_row(reading, moves):
        return finding.saying("slip.every_row")
    if explains(0 * labels):
        without = number(reading.score(t - 1, row, 0))
        finding = RIGHT.saying("slip.no_bias_in_score", without=without, **named)
    if explains(labels):  # y·wᵀx + b is y·(wᵀx + y·b)
        finding = finding.saying("slip.bias_outside_brackets")
    if explains(np.full(len(labels), features)):
        finding = finding.saying("slip.bias_in_every_term", score=number(reading.score(t - 1, row, features)))
    return finding.saying("look_at_the_test") if finding.codes == ["already_right"] else finding


def _adds_every_row(reading: Reading, moves: range) -> bool:
    """Are the rows simply taken in turn? One whose step is 0 leaves no trace."""
    turn = np.flatnonzero(reading.steps.any(axis=1)).tolist()
    found = zip(moves, fits_of(reading, moves), strict=True)
    return len(moves) > 2 and all(turn[(t - 1) % len(turn)] in [fit.row for fit in fits] for t, fits in found)


def _pocket_returned_to(followed: Followed) -> int | None:
    """The best earlier state, if the move goes back to it or on from it, as it does again later."""
    reading, t = followed.reading, followed.fault
    assert t
    moves = nearby(reading, t)
    first = moves.start - 1
    mistakes = (reading.signs(slice(first, moves.stop)) <= 0).sum(axis=1)

    def source(move: int) -> int | None:
        earlier = mistakes[: move - first]
        for best in (first + np.flatnonzero(earlier[:-1] == earlier.min())).tolist():
            error = (reading.error[move] + reading.error[best])[None]
            _, rows, low, high = parallel_pairs(
                (reading.w[move] - reading.w[best])[None], error, reading.steps
            )
            fits = [
                Fit(*fit, -1) for fit in zip(rows, low, high, strict=True) if reading.signs(best)[fit[0]] <= 0
            ]
            if reading.is_same(move, best) or narrowed(followed.rates, fits):
                return int(best)
        return None

    is_habit = any(source(move) is not None for move in range(t + 1, moves.stop))
    return source(t) if is_habit or ALGORITHMS[reading.task.settings.algorithm].has_pocket else None
