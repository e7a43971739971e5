"""Rules that courses teach beside the plain one. A run that fits one of them is not called wrong."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np

from .. import deadline
from ..arrays import Flags, Floats
from ..learners.updates import UPDATES
from .conventions import Reading
from .finding import UNSURE, Finding, number
from .following import (
    ANY_RATE,
    Fit,
    fits_of,
    follow,
    narrowed,
    parallel_pairs,
    rightful,
    rows_added,
    simplest,
)

USUAL_RATES = [1, 2, 0.5, 0.1, 0.2, 0.01, 0.02]
MOST_OPEN_ROWS = 6  # in a batch, every subset of so many rows with a doubtful score is tried
LARGEST_RATIO = 1e4  # beyond it, only the bias has moved
MOST_MOVES = 2000  # for the tests that take long


def other_rule(readings: list[Reading]) -> tuple[Finding, Reading] | None:
    """The first rule that explains the whole run and that the exercise does not rule out."""
    for rule, settled_by in RULES:
        for reading in readings if settled_by not in readings[0].task.known else []:
            if finding := rule(reading):
                return finding, reading
    return None


def _moves(reading: Reading) -> Iterator[tuple[int, list[Fit]]]:
    return enumerate(fits_of(reading), 1)


def _margin(reading: Reading) -> Finding | None:
    if not (added := rows_added(reading)):
        return None
    t, rows = added.moves, added.rows
    corrected = (reading.w[t - 1] * reading.yx[rows]).sum(axis=1).max()
    nearest = (reading.yx @ reading.w[-1]).min()
    if not 0 < corrected < nearest:
        return None
    return UNSURE.saying("rule.margin", low=number(corrected), high=number(nearest))


def _unwritten_bias(reading: Reading) -> Finding | None:
    """A table often leaves out a fixed threshold, and a program may print w without b."""
    if reading.convention.bias_at is not None or not (added := rows_added(reading)):
        return None
    t, rows, y = added.moves, added.rows, reading.task.y
    scores = (reading.w[t - 1] * reading.yx[rows]).sum(axis=1)
    errors = (reading.error[t - 1] * np.abs(reading.yx[rows])).sum(axis=1)
    last, labels = reading.yx @ reading.w[-1], y[rows]
    learnt = added.rate * np.r_[0, labels.cumsum()]
    # If any fixed bias will do, so will one that puts some point on the boundary.
    fixed = (
        np.full(len(learnt), bias) for bias in np.unique(np.r_[-labels * scores, -y * last])[:MOST_MOVES]
    )
    needless = int((scores > errors).sum())
    # With swapped classes and no update that was needed, the plainer reading is a step of the wrong sign.
    is_wrong_sign = reading.convention.sign < 0 and (scores >= -errors).all()
    for bias in (learnt, *fixed):
        if (scores + labels * bias[:-1] <= errors + 1e-9).all():
            ends_right = (last + y * bias[-1] >= -1e-9).all()
            if (needless >= 3 and not is_wrong_sign) or (ends_right and (needless >= 2 or last.min() <= 0)):
                finding = UNSURE.saying("rule.unwritten_bias")
                return finding.saying("slip.wrong_sign") if is_wrong_sign else finding
    return None


def batch_fits(reading: Reading, is_mean: bool = False) -> Iterator[list[Fit]]:
    """For each move, the rates at which it is the sum of every row that needed correcting."""
    for t in range(1, len(reading.w)):
        deadline.check()
        batches = np.array([batch for batch in _possible_batches(reading, t - 1) if batch.any()], dtype=float)
        batches = batches.reshape(-1, len(reading.steps))
        sums = batches @ reading.steps / (batches.sum(axis=1, keepdims=True) if is_mean else 1)
        move, error = reading.w[t] - reading.w[t - 1], reading.error[t] + reading.error[t - 1]
        _, which, low, high = parallel_pairs(move[None], error[None], sums)
        signs = reading.signs(t - 1)
        sign = 0 if not signs.any() else -1  # at w = 0, the whole batch may be half a step
        yield [
            Fit(int(batches[k].argmax()), least, most, sign)
            for k, least, most in zip(which, low, high, strict=True)
        ]


def _possible_batches(reading: Reading, t: int) -> Iterator[Flags]:
    yield from (reading.must_correct(t, zero, trust_ties=True) for zero in reading.zero_rules)
    signs = reading.signs(t)
    yield reading.yx @ reading.w[t] <= reading.margin
    doubtful = [] if reading.has_exact_ties(t) else np.flatnonzero(signs == 0).tolist()
    for size in range(len(doubtful) + 1) if len(doubtful) <= MOST_OPEN_ROWS else []:
        for rows in combinations(doubtful, size):
            yield (signs < 0) | np.isin(np.arange(len(signs)), rows)


def _batches(reading: Reading) -> Finding | None:
    fits_all = any(follow(reading, batch_fits(reading, is_mean)).fault is None for is_mean in (False, True))
    return UNSURE.saying("rule.batches") if fits_all else None


def _batches_point_by_point(reading: Reading) -> Finding | None:
    """The wrong rows are found once, and a loop then adds them. So each was wrong when its batch began."""
    wanted = reading.task.known.get("update")
    if (wanted and not UPDATES[wanted].is_batch) or not (added := rows_added(reading)):
        return None
    steps = reading.steps[added.rows]
    for zero in reading.zero_rules:
        t = begun = 0
        while t < len(steps):
            deadline.check()
            batch = reading.steps[reading.must_correct(t, zero, trust_ties=True)][: len(steps) - t]
            if not (len(batch) and np.array_equal(batch, steps[t : t + len(batch)])):
                break
            t, begun = t + len(batch), begun + 1
        # The last batch may have been cut short, and the first alone looks like adding every row untested.
        if t == len(steps) and (begun > 2 or reading.is_finished(t, zero)):
            return UNSURE.saying("rule.batches_point_by_point")
    return None


def _varying_rate(reading: Reading) -> Finding | None:
    shared, change = ANY_RATE, None
    for t, fits in _moves(reading):
        if not (allowed := rightful(reading, t, fits)):
            return None
        if change is None and not narrowed(shared, allowed):
            change = {"t": t, "first": number(simplest(shared)), "other": number(simplest([allowed[0][1:3]]))}
        shared = narrowed(shared, allowed) or shared
    return UNSURE.saying("rule.varying_rate", **change) if change else None


def _own_bias_step(reading: Reading) -> Finding | None:
    """The bias moves by β·y where the others move by η·y·x. The score has it once, or β/η times."""
    if abs(reading.convention.x0) != 1 or not reading.convention.learn_bias:
        return None
    moves, errors = np.diff(reading.w[:5], axis=0), (reading.error[1:] + reading.error[:-1])[:4]
    t, _, low, high = parallel_pairs(moves[:, 1:], errors[:, 1:], reading.steps[:, 1:])
    ratios = np.abs(moves[t, 0]) / ((low + high) / 2)
    for ratio in dict.fromkeys(float(f"{ratio:.{digits}g}") for digits in (2, 9) for ratio in ratios[:12]):
        for x0, factor in [(ratio**0.5, ratio**0.5), (ratio, 1)] if 0 < ratio < LARGEST_RATIO else []:
            x0 *= reading.convention.x0
            other = Reading(reading.task, reading.log, replace(reading.convention, x0=x0, bias_factor=factor))
            if follow(other).fault is None:
                finding = UNSURE.saying("rule.own_bias_step", ratio=number(float(f"{ratio:.3g}")))
                is_per_feature = abs(ratio - reading.task.features) < 0.02 * ratio
                return finding.saying("slip.bias_per_feature") if is_per_feature else finding
    return None


def _rescaled(reading: Reading) -> Finding | None:
    """After an update, w is brought back to length 1, or is shrunk."""
    w, is_normalised, shrunk_by = reading.w, [], []
    for t, fits in _moves(reading):
        if rightful(reading, t, fits):
            continue
        if (factor := _factor_of_old(reading, t)) is None:
            return None
        sizes = [np.linalg.norm(part, order) for part in (w[t], w[t, 1:]) for order in (1, 2, np.inf)]
        is_normalised.append(any(abs(size - 1) <= reading.error[t].sum() for size in sizes))
        shrunk_by.append(factor)
    is_shrunk = len(shrunk_by) > 2 and 0 < max(shrunk_by) < 1 and np.ptp(shrunk_by) < 0.1
    return UNSURE.saying("rule.rescaled") if shrunk_by and (all(is_normalised) or is_shrunk) else None


def _factor_of_old(reading: Reading, t: int) -> float | None:
    """The a in wₜ = a·wₜ₋₁ + b·y·x, if there are such a > 0 and b ≥ 0 for a row that needed correcting."""
    rows = reading.steps[reading.signs(t - 1) <= 0]
    rows = np.vstack([np.zeros(rows.shape[1]), rows])
    pairs = np.stack([np.broadcast_to(reading.w[t - 1], rows.shape), rows], axis=2)
    factors = np.linalg.pinv(pairs) @ reading.w[t]
    misses = np.linalg.norm(np.einsum("nij,nj->ni", pairs, factors) - reading.w[t], axis=1)
    room = np.linalg.norm(reading.error[t]) + np.abs(factors[:, 0]) * np.linalg.norm(reading.error[t - 1])
    fitting = factors[(misses <= room) & (factors[:, 0] > 1e-6) & (factors[:, 1] >= 0), 0]
    return float(fitting[0]) if len(fitting) else None


def _line_for_each_pass(reading: Reading) -> Finding | None:
    if reading.convention.bias_factor != 1 or reading.log.updates > MOST_MOVES:
        return None
    for zero in reading.zero_rules:
        wrong_at_a_tie = reading.wrong_at_a_tie(zero)
        # From zero the rate only scales the weights, so the first pass tells it.
        at_rate_1 = np.abs(_after_a_pass(reading, reading.w[0], 1, wrong_at_a_tie)).max()
        told = [np.abs(reading.w[1]).max() / at_rate_1] if at_rate_1 and not reading.w[0].any() else []
        rates = [reading.task.known["rate"]] if "rate" in reading.task.known else USUAL_RATES + told
        for rate in rates:
            misses = (
                np.abs(_after_a_pass(reading, before, rate, wrong_at_a_tie) - after).max()
                for before, after in pairwise(reading.w)
            )
            if all(miss <= 2 * reading.error.max() for miss in misses):
                return UNSURE.saying("rule.passes")
    return None


def _after_a_pass(reading: Reading, w: Floats, rate: float, wrong_at_a_tie: Flags) -> Floats:
    at = 0
    while at < len(reading.yx):
        deadline.check()
        scores = np.round(reading.yx[at:] @ w - reading.margin, 12)
        wrong = np.flatnonzero((scores < 0) | ((scores == 0) & wrong_at_a_tie[at:]))
        if not len(wrong):
            break
        at += int(wrong[0]) + 1
        w = w + rate * reading.steps[at - 1]
    return w


RULES: list[tuple[Callable[[Reading], Finding | None], str | None]] = [
    (_margin, "margin"),
    (_unwritten_bias, "x0"),
    (_batches, "update"),
    (_batches_point_by_point, None),
    (_line_for_each_pass, None),
    (_own_bias_step, "x0"),
    (_varying_rate, "rate"),
    (_rescaled, "rate"),
]
"""Each rule's test, and the setting that settles the matter if the exercise fixes it."""
