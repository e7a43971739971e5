"""Finding the samples that need correcting from float weights, with the same result as exact arithmetic."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property

import numpy as np

from .. import deadline
from ..arrays import Exact, Flags, Floats, Ints
from ..learners.problem import Problem
from ..numerics import rounding
from ..numerics.decimals import exactly, places
from ..numerics.signs import CloseCall, exact_signs, settle, slices, sure_signs
from ..numerics.sparse import Matrix

STRIDE = 256  # the bound on the rounding error is recomputed after this many updates

ExactRows = Callable[[list[int]], tuple[Matrix, Decimal]]
"""A function like `Samples.in_units`: it returns the given rows exactly, as multiples of a unit."""


class FloatSigns:
    def __init__(self, problem: Problem, margin: Decimal) -> None:
        """`margin` is the value that y·wᵀx must exceed. Pass 0 to find only the mistakes."""
        self._problem, self._samples, self._margin = problem, problem.samples, margin
        self._corrected_at_a_tie = (
            np.ones(len(problem.samples), dtype=bool) if margin else problem.wrong_on_boundary
        )
        self._peak = problem.start_size  # no score so far has had a larger Σ|wᵢxᵢ|
        self._floor = rounding.floor(problem.samples.column_max)

    def error_bound(self, w: Floats, t: int) -> float:
        """A bound on any score's rounding error, for `w` after t updates and for STRIDE updates more."""
        deadline.check()
        size = float((np.abs(w) @ self._samples.column_max).max())
        self._peak = max(self._peak, size + STRIDE * self._problem.step_size)
        return rounding.error_bound_when_summed(
            self._peak + float(self._margin), t + STRIDE, w.shape[-1], self._floor
        )

    def path(self, picks: Ints) -> Iterator[tuple[int, Floats, float]]:
        """Yield the float weights for every t in blocks, as (first t, weights, error bound)."""
        rows, w = self._samples.rows, self._problem.float_start
        for some in slices(len(picks) + 1, max(rows.shape)):
            path = np.vstack([w, self._problem.float_rates * np.asarray(rows[picks[some]])]).cumsum(axis=0)
            w = path[-1]
            yield some.start, path[: some.stop - some.start], self.error_bound(path, some.stop)

    def needs_correcting(
        self,
        w: Floats,
        error_bound: float,
        exact: Callable[[int], Exact],
        close: list[CloseCall] | None = None,
    ) -> Flags:
        """(K, N): which samples need correcting under K rows of weights. `exact(k)` is row k unrounded."""
        signs = sure_signs(self._samples, w, error_bound, float(self._margin))
        if not signs.all() and 2 * error_bound >= self._grain:
            settle(signs, self._samples, exact, close, self._margin)
        return signs < self._corrected_at_a_tie.view(np.int8)

    def settle_row(self, n: int, error_bound: float, exact: "ExactSum", picks: list[int]) -> bool:
        """Does row n, whose score is within `error_bound` of the margin, need correcting after `picks`?"""
        is_tie = (
            not (picks or self._margin or self._problem.float_start.any()) or 2 * error_bound < self._grain
        )
        sign = 0 if is_tie else exact_signs(self._samples, exact.after(picks), [n], self._margin)[0]
        return bool(sign < 0 or (sign == 0 and self._corrected_at_a_tie[n]))

    @cached_property
    def _grain(self) -> float:
        """A power of ten of which every exact score is a multiple, or 0 if the inputs have many decimals.

        A score that is known to be nearer to the margin than this must equal it, with no exact check.
        """
        of_steps = places(np.array(self._problem.settings.rate)) + self._samples.places
        of_scores = max(places(self._problem.float_start), of_steps) + self._samples.places
        return float(10.0 ** -max(of_scores, places(np.array(self._problem.settings.margin))))


class ExactSum:
    """The exact weights of one run, computed lazily: `after` adds the updates since its last call."""

    def __init__(self, problem: Problem, rows: ExactRows | None = None) -> None:
        self._problem, self._rows = problem, rows or problem.samples.in_units
        self._t, self._w = 0, problem.start

    def after(self, picks: list[int] | Ints) -> Exact:
        """The weights after `picks`, which must extend those of the last call."""
        counts = Counter(np.asarray(picks[self._t :]).tolist())
        self._t, self._w = len(picks), added(self._problem, self._w, counts, self._rows)
        return self._w


def added(problem: Problem, w: Exact, counts: Mapping[int, int], in_units: ExactRows) -> Exact:
    """w + η·Σ countsₙ·yₙxₙ. Only the weights that change are touched, since most of a sparse row is 0."""
    w, rows, times = w.copy(), list(counts), np.fromiter(counts.values(), dtype=object)
    with exactly():
        for some in slices(len(rows), problem.samples.row_size):
            terms, unit = in_units(rows[some])
            total = times[some] @ terms
            moved = total.nonzero()
            w[moved] += problem.rates[moved] * (unit * total[moved])
    return w
