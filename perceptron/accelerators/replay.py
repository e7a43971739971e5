"""Rebuilding a run's weights and mistake counts from its picks (the row that each update corrected)."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..learners.problem import Problem
from ..learners.steps import Steps
from ..numerics.decimals import exactly
from ..numerics.signs import ZERO, CloseCall, count_true, slices
from .float_signs import ExactRows, ExactSum, FloatSigns, added


class ReplayedSteps(Steps):
    _last_asked: tuple[int, Exact] | None = None  # caches `exact`, which is often called twice for one t

    def __init__(
        self, problem: Problem, picks: Ints, mistakes: Ints | None = None, rows: ExactRows | None = None
    ) -> None:
        """`mistakes` and `rows` save work for a caller that has them already."""
        self.problem, self.picks, self._mistakes, self._rows = problem, picks, mistakes, rows

    def exact(self, t: int) -> Exact:
        if self._last_asked is None or self._last_asked[0] != t:
            self._last_asked = t, ExactSum(self.problem, self._rows).after(self.picks[:t])
        return self._last_asked[1]

    def path(self) -> Exact:
        return np.vstack(list(self._path_in_parts()))

    def total(self, times: Ints) -> Exact:
        """Σ timesₜ·wₜ without computing each wₜ.

        The row added by update s is part of every wₜ with t ≥ s, so it counts Σ timesₜ times over those t.
        """
        problem, from_then_on = self.problem, times[::-1].cumsum()[::-1].astype(object)
        rows, which = np.unique(self.picks, return_inverse=True)
        multiples = np.zeros(len(rows), dtype=object)
        np.add.at(multiples, which, from_then_on[1:])
        with exactly():
            start = from_then_on[0] * problem.start
        return added(
            problem, start, dict(zip(rows.tolist(), multiples, strict=True)), problem.samples.in_units
        )

    @cached_property
    def converged(self) -> bool:
        problem, t = self.problem, len(self.picks)
        if self._mistakes is not None:
            return not self._mistakes[-1]
        nothing_else_ended_it = t < problem.limit and not (problem.settings.patience or problem.epochs)
        return nothing_else_ended_it or not problem.needs_correcting(self.exact(t)).any()

    @cached_property
    def weights(self) -> Floats:
        weights, t = np.empty((len(self.picks) + 1, len(self.problem.start))), 0
        for part in self._path_in_parts():
            weights[t : t + len(part)], t = part, t + len(part)
        return weights

    def _path_in_parts(self) -> Iterator[Exact]:
        problem = self.problem
        yield (part := problem.start[np.newaxis])
        for some in slices(len(self.picks), len(problem.start)):
            rows, which = np.unique(self.picks[some], return_inverse=True)  # a few rows make most updates
            with exactly():
                moves = (problem.rates * problem.samples.exact(rows))[which]
                moves[0] += part[-1]
                part = moves.cumsum(axis=0)
            yield part

    @property
    def is_last_known_best(self) -> bool:
        """Without a margin, only the last weights of a converged run have no mistake."""
        return self.converged and not self.problem.margin

    @property
    def mistakes(self) -> Ints:
        return self._mistakes_and_close_calls[0] if self._mistakes is None else self._mistakes

    @cached_property
    def close_calls(self) -> list[CloseCall]:
        return self._mistakes_and_close_calls[1]

    @cached_property
    def _mistakes_and_close_calls(self) -> tuple[Ints, list[CloseCall]]:
        """Score every sample under every wₜ, with one matrix product for each block of t."""
        picks, signs, exact = self.picks, FloatSigns(self.problem, ZERO), ExactSum(self.problem)
        counts, close_calls = [], []
        for t, w, error_bound in signs.path(picks):
            close: list[CloseCall] = []
            wrong = signs.needs_correcting(w, error_bound, lambda k: exact.after(picks[: t + k]), close)  # noqa: B023
            counts.append(count_true(wrong))
            close_calls += [(t + k, n, sign) for k, n, sign in close]
        return np.concatenate(counts), close_calls
