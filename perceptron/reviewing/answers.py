"""Is the answer the last weights, the pocket's or an average, as it should be?"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..learners.algorithms import ALGORITHMS, Algorithm
from ..learners.orders import ORDERS
from ..learners.updates import UPDATES
from ..numerics.signs import slices
from .conventions import NOISE, sure_signs
from .endings import Course
from .finding import RIGHT, UNSURE, WRONG, Finding, vector
from .following import Followed
from .log import Log

MOST_CLEAN_PASSES = 10_000  # that an average is tried with, after the last update


@dataclass(frozen=True, eq=False)
class Answer:
    log: Log
    """Of one state."""
    seems_pocket: bool = False
    """Does the code keep a pocket, although the exercise was not said to ask for one?"""
    alias: tuple[str, str] | None = None
    """The names of the pocket and the weights, if they are one array."""


class AnswerCheck:
    """For one run. t counts its own updates."""

    def __init__(self, followed: Followed, run: range, course: Course, answer: Answer) -> None:
        self.reading, self.course, self.answer = followed.reading, course, answer
        self.task, log = self.reading.task, self.reading.log
        self.states = slice(run.start, run.stop)
        self.w, self.errors = self.reading.w[self.states], self.reading.error[self.states]
        self.durations = (
            log.durations[self.states] if log.durations[self.states][:-1].max(initial=1) > 1 else None
        )
        self.written = vector(answer.log.states[0])

    def finding(self) -> tuple[Finding, str | None]:
        """And the algorithm whose answer it is."""
        is_known = "algorithm" in self.task.known
        wanted = ALGORITHMS[self.task.settings.algorithm] if is_known else None
        same, last = self._states_equal(), len(self.w) - 1
        if wanted and wanted.is_average:
            return self._average() or self._not_an_average(last in same), None
        if wanted and not wanted.has_pocket:
            not_last = WRONG.saying("not_last", w=self.written, last=self._of(last))
            return RIGHT if last in same else not_last, None
        if not (wanted or self.answer.seems_pocket):
            if last in same:
                return RIGHT.saying("answer_is_last"), None
            if not same:
                average = self._average()
                if average and average.verdict == "right":
                    return average, _named(Algorithm(is_average=True))
                return average or self._no_state(UNSURE), None
        pocket = next(name for name, algorithm in ALGORITHMS.items() if algorithm.has_pocket)
        return self._pocket(same, is_known), pocket

    def _of(self, t: int) -> str:
        return vector(self.reading.convention.written(self.w[t]))

    def _layouts(self) -> Iterator[tuple[Floats, Floats]]:
        """The answer and its error, bias first. Its own bias may be at the other end, or be left off."""
        values, rounding = self.answer.log.states[0], self.answer.log.rounding[0]
        if not (values % 1).any() and not (self.w % 1).any():
            rounding = 0 * rounding
        convention, errors = self.reading.convention, rounding + NOISE * np.abs(values)
        if len(values) < self.reading.log.width:
            yield np.r_[0, convention.sign * values], np.r_[np.inf, errors]
            return
        for shift in [0] if convention.bias_at is None else [0, 1 if convention.bias_at == 0 else -1]:
            yield (
                convention.understood(np.roll(values, shift)),
                abs(convention.understood(np.roll(errors, shift))),
            )

    def _matches(self, candidates: Floats, errors: Floats) -> list[int]:
        for values, own_error in self._layouts():
            if (fits := (np.abs(candidates - values) <= errors + own_error).all(axis=1)).any():
                return list(np.flatnonzero(fits).tolist())
        return []

    def _states_equal(self) -> list[int]:
        return self._matches(self.w, self.errors)

    def _no_state(self, verdict: Finding) -> Finding:
        values, _ = next(self._layouts())
        lengths = np.linalg.norm(self.w, axis=1, keepdims=True)
        scaled = self.w * np.linalg.norm(values) / np.where(lengths, lengths, 1)
        if values.any() and (same := self._matches(scaled, NOISE * np.abs(scaled))):
            return UNSURE.saying("answer_rescaled", w=self.written, t=same[-1])
        return verdict.saying("no_state", w=self.written)

    def _mistakes(self) -> tuple[Ints, Ints]:
        """For each state, without and with the points on the boundary, which programs count differently."""
        reading, least, most = self.reading, [], []
        for some in slices(len(self.w), len(self.task.y)):
            t = slice(self.states.start + some.start, self.states.start + some.stop)
            signs = sure_signs(reading.w[t] @ reading.yx.T, reading.score_errors(t))
            # However a score of 0 is counted, w = 0 gets one of the classes wrong.
            ties = (signs == 0) & ~self.w[some].any(axis=1, keepdims=True)
            one_class = np.minimum(
                (ties & (self.task.y > 0)).sum(axis=1), (ties & (self.task.y < 0)).sum(axis=1)
            )
            least.append((signs < 0).sum(axis=1) + one_class)
            most.append((signs <= 0).sum(axis=1))
        return np.concatenate(least), np.concatenate(most)

    def _pocket(self, same: list[int], is_known: bool) -> Finding:
        least, most = self._mistakes()
        last, alias = len(self.w) - 1, self.answer.alias
        names = dict(zip(("pocket", "weights"), alias or (), strict=False))
        if not same:
            finding = self._no_state(WRONG if is_known or alias else UNSURE)
            return finding.saying("slip.alias", **names) if alias else finding
        t = min(same, key=lambda t: least[t])

        def is_best_of(states: Ints | slice) -> bool:
            return bool(len(most[states]) and least[t] <= most[states].min())

        if is_best_of(slice(min(1, last), None)):  # whether or not the start was counted
            finding = RIGHT.saying("pocket_is_right", t=t, count=int(most[t]))
            return finding.saying("alias_unnoticed", **names) if alias else finding
        best = int(most.argmin())
        counts = {"t": t, "count": int(most[t]), "best": best, "fewest": int(most[best])}
        finding = WRONG.saying("pocket_not_best", w=self.written, better=self._of(best), **counts)
        if alias:
            return finding.saying("slip.alias", **names)
        visits = next(self._schedules(), None)
        lasted = None if visits is None else np.diff(visits, prepend=0)
        if lasted is not None and last not in same and _is_gallants(same, lasted, most):
            return finding.saying("rule.gallant") if is_known else _doubted(finding).saying("rule.gallant")
        if last in same:
            finding = finding.saying("slip.pocket_is_last")
            return finding if is_known else _doubted(finding).saying("if_pocket")
        if same == [0]:
            return finding.saying("slip.pocket_is_start")
        if is_best_of(slice(2, None)):
            return finding.saying("slip.skips_first")
        if is_best_of(slice(1, last)):
            return finding.saying("slip.skips_last")
        if visits is not None:
            count = len(self.task.y)
            pass_ends = np.unique(visits.searchsorted(count * np.arange(1, visits[-1] // count + 2)))
            if set(same) & set(pass_ends.tolist()) and is_best_of(pass_ends):
                return finding.saying("slip.once_a_pass")
        return _doubted(finding).saying("maybe_gallant") if lasted is None and not is_known else finding

    def _schedules(self) -> Iterator[Ints]:
        """The visit of each update, from 0, in each way that it can be worked out."""
        count, order = len(self.task.y), self.course.order
        if self.durations is not None:
            turns = self.durations[:-1].cumsum() - 1
            if self.reading.log.is_recorded:
                # A `for` line runs once more, to find that its rows have ended.
                yield turns - turns // (count + 1)
            yield turns
            yield turns + 1  # the list has no line for the start
        if self.course.picks and order and ORDERS[order["order"]].has_passes:
            picks, stays = np.array(self.course.picks), UPDATES[order["update"]].stays
            yield count * np.cumsum(np.diff(picks, prepend=-1) < (0 if stays else 1)) + picks

    def _average(self) -> Finding | None:
        count, w, error = len(self.task.y), self.w, self.errors.max(axis=0)
        for moved_at in self._schedules():
            last = int(moved_at[-1])
            whole_passes = count * (last // count + np.arange(1, MOST_CLEAN_PASSES))
            visits = np.r_[last + 1 : last + count + 2, whole_passes][:, None]
            if self.durations is not None:
                visits = np.r_[visits, [[last + self.durations[-1]]]]
            if epochs := self.task.known.get("epochs"):
                visits = visits[visits[:, 0] <= epochs * count]
            sums = np.diff(moved_at, prepend=0) @ w[:-1] + (visits - last) * w[-1]
            forms = [(sums, visits * error), (sums / visits, error), ((sums + w[0]) / (visits + 1), error)]
            forms.append((sums / (visits + 1), error))
            for candidates, errors in forms:
                fitting = [
                    k for k in self._matches(candidates, errors) if self._is_telling(visits[k, 0], last)
                ]
                if fitting:
                    return RIGHT.saying("average_is_right", visits=int(visits[fitting[0], 0]))
        if len(w) == 1:
            return RIGHT if self._states_equal() else None
        over_updates = np.array(
            [w[1:].mean(axis=0), w.mean(axis=0), w[1:].sum(axis=0) / len(w), w[1:].sum(axis=0)]
        )
        if self._matches(over_updates, error * np.array([[1], [1], [1], [len(w)]])):
            return (WRONG if self._knows_visits else UNSURE).saying("slip.average_of_updates", w=self.written)
        return None

    def _is_telling(self, visits: int, last: int) -> bool:
        """Over enough clean passes any average comes near the last weights, which are no average."""
        return visits <= 100 * (last + len(self.task.y)) or len(self.w) - 1 not in self._states_equal()

    @property
    def _knows_visits(self) -> bool:
        is_said = "epochs" in self.task.known or "order" in self.task.known
        return self.durations is not None or (is_said and next(self._schedules(), None) is not None)

    def _not_an_average(self, is_last: bool) -> Finding:
        if not self._knows_visits:
            return UNSURE.saying("average_needs_visits")
        finding = WRONG if is_last or not self.reading.log.is_recorded else UNSURE
        return finding.saying("average_is_last" if is_last else "not_an_average", w=self.written)


def _named(algorithm: Algorithm) -> str:
    return next(name for name, other in ALGORITHMS.items() if other == algorithm)


def _doubted(finding: Finding) -> Finding:
    return Finding("unsure", finding.sentences, finding.codes)


def _is_gallants(same: list[int], lasted: Ints, mistakes: Ints) -> bool:
    """Gallant keeps the weights that lasted longest. With his ratchet they must also have fewer mistakes."""
    kept = 0
    for t in range(len(lasted)):
        if lasted[t] > lasted[kept] and mistakes[t] < mistakes[kept]:
            kept = t
    return lasted.max() > 1 and (kept in same or lasted[same].max() >= lasted.max() - 1)
