"""`train`, and the record of a run that it returns."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import rule
from .arrays import Exact, Floats, Ints
from .errors import refuse
from .pencil import Ledger, Pencil, count_mistakes, count_true, signs_under, slices
from .samples import Samples, check_points, exactly
from .search import mistakes_of
from .settings import Settings

Stop = Literal["converged", "limit", "patience"]


def train(x: ArrayLike, y: ArrayLike, **settings: Any) -> "Run":
    """Run PLA or Pocket on samples `x`, of shape (N, d), with labels `y`, each −1 or +1.

    >>> run = train([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
    >>> run.updates, run.stop, run.answer
    (7, 'converged', array([-3.,  1.,  1.]))
    """
    checked = Settings.read(settings)
    return run_on(Samples(x, y, checked), checked)


def run_on(
    samples: Samples, settings: Settings, watch: Callable[[Iterator[int]], Iterable[int]] = iter
) -> "Run":
    """`watch` passes each pick on, and may show progress as it does."""
    pencil = Pencil(samples, settings)
    w = pencil.start.copy()
    picks = rule.learn(
        w, samples.yx, settings.rate, iter(watch(mistakes_of(w, pencil))), settings.max_updates
    )
    return Run(len(picks), np.array(picks, dtype=np.intp), pencil)


def why_it_stopped(mistakes: int, updates: int, settings: Settings) -> Stop:
    if mistakes == 0:
        return "converged"
    return "limit" if updates == settings.max_updates else "patience"


@dataclass(frozen=True, eq=False)
class Run:
    """What a run did. All but `updates` and `picks` is worked out on first use."""

    updates: int
    picks: Ints
    """(updates,): the row behind each update."""
    _pencil: Pencil = field(repr=False)

    @cached_property
    def stop(self) -> Stop:
        """Why it ended. A run that leaves no mistake has converged, even at the limit."""
        settings = self._pencil.settings
        if self.updates < settings.max_updates and settings.patience is None:
            return "converged"
        left = count_mistakes(self._pencil.samples, settings, self._exact_at(self.updates)[None])[0]
        return why_it_stopped(left, self.updates, settings)

    @cached_property
    def weights(self) -> Floats:
        """(updates + 1, d + 1): row t is w after t updates, the bias first."""
        pencil = self._pencil
        weights = np.empty((self.updates + 1, len(pencil.start)))
        weights[0], last = pencil.start, pencil.exact_start
        for some in slices(self.updates, len(last)):
            with exactly():
                path = last + (pencil.exact_rate * pencil.samples.exact(self.picks[some])).cumsum(axis=0)
            weights[1:][some], last = path, path[-1]
        return weights

    @cached_property
    def mistakes(self) -> Ints:
        """(updates + 1,): how many samples each row of `weights` gets wrong."""
        pencil = self._pencil
        yx, ledger, w = pencil.samples.yx, Ledger(pencil), pencil.start
        counts = []
        for some in slices(self.updates + 1, max(yx.shape)):
            t, end = some.start, some.stop
            path = np.vstack([w, pencil.settings.rate * yx[self.picks[some]]]).cumsum(axis=0)
            doubt, w = pencil.doubt(path, end + 1), path[-1]
            wrong = pencil.wrong(path[: end - t], doubt, lambda k: ledger.after(self.picks[: t + k]))  # noqa: B023
            counts.append(count_true(wrong))
        return np.concatenate(counts)

    @cached_property
    def pocket_t(self) -> Ints:
        """(updates + 1,): the t of the best weights so far."""
        return rule.pocket(self.mistakes)

    @cached_property
    def answer(self) -> Floats:
        """(d + 1,): the last weights for PLA, and the pocket's for Pocket."""
        return self._exact_answer.astype(float)

    def predict(self, x: ArrayLike) -> Ints:
        """The answer's label for each row of `x`; on the boundary, the sign(0) that `zero` names."""
        points, settings = check_points(x), self._pencil.settings
        if not len(points):
            return np.empty(0, dtype=np.intp)
        samples = samples_like(self._pencil.samples, points, np.ones(len(points)), settings)
        signs = signs_under(samples, self._exact_answer[None])[0]
        return np.where(signs == 0, settings.sign_of_zero, signs).astype(np.intp)

    @cached_property
    def _exact_answer(self) -> Exact:
        is_last = self._pencil.settings.algorithm == "pla" or self.stop == "converged"
        return self._exact_at(self.updates if is_last else self.pocket_t[-1])

    def _exact_at(self, t: int) -> Exact:
        return Ledger(self._pencil).after(self.picks[:t])


def samples_like(model: Samples, x: ArrayLike, y: ArrayLike, settings: Settings, prefix: str = "") -> Samples:
    """Further samples, which must have as many features as those that were learnt from."""
    samples = Samples(x, y, settings, prefix)
    if samples.features != model.features:
        raise refuse("feature_count", f"{prefix}x", found=samples.features, expected=model.features)
    return samples


def summary(run: Run, x: ArrayLike, y: ArrayLike) -> dict[str, Any]:
    """The figures with which the server's reply and the command line's JSON begin."""
    labels = np.asarray(y)
    return {
        "samples": len(labels),
        "updates": run.updates,
        "stop": run.stop,
        "answer": run.answer.tolist(),
        "answer_mistakes": int((run.predict(x) != labels).sum()),
    }
