"""The picks of one large multiclass run. The weights are summed in floats, as in scan.py."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from .. import deadline
from ..arrays import Floats, Ints
from ..learners.multiclass import Scores, guesses_under, lowered, predicted
from ..learners.problem import Problem
from ..numerics.ranking import Ranking
from .class_replay import ClassSteps
from .float_signs import STRIDE
from .scan import Progress

BLOCK_CELLS = 16_000  # products in a block, which then takes about as long as NumPy takes to start one


def scanned_classes(problem: Problem, progress: Progress = iter) -> ClassSteps:
    scan = Scan(problem)
    for _ in progress(islice(scan.updates(), problem.limit)):
        pass
    return scan.steps


class Scan:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.w, self.x = problem, problem.float_start.copy(), problem.samples.x
        self.labels, self.tie = problem.samples.labels.tolist(), problem.settings.tie
        self.picks, self.lowered = list[int](), list[list[int]]()
        self.steps = ClassSteps(problem, self.picks, self.lowered)
        self.ranking = self._ranking_for_a_stride()

    def _ranking_for_a_stride(self) -> Ranking:
        deadline.check()
        bound = self.steps.error_bound(len(self.picks) + STRIDE)
        return Ranking(
            self.problem.samples, bound, lambda: self.steps.exact(len(self.picks)), self.steps.grain
        )

    def updates(self) -> Iterator[int]:
        rate, lower, of_class = self.problem.settings.rate, self.problem.settings.lower, list(self.w)
        for n, scores in self._in_turn() if self.problem.order.has_passes else self._among_all():
            label, step = self.labels[n], self.x[n] if rate == 1 else rate * self.x[n]
            self.picks.append(n)
            self.lowered.append(lowered(scores, label, self.tie, lower))
            of_class[label] += step
            for k in self.lowered[-1]:
                of_class[k] -= step
            if len(self.picks) % STRIDE == 0:
                self.ranking = self._ranking_for_a_stride()
            yield n

    def _in_turn(self) -> Iterator[tuple[int, Scores]]:
        """Each wrong row with its scores. One product finds a block's rows that are not clearly right."""
        problem, classes, by_column = self.problem, len(self.w), self.w.T
        size = max(8, BLOCK_CELLS // self.w.size)
        for epoch, turn in enumerate(islice(problem.turns(), problem.epochs)):
            if epoch == 0 or problem.order.varies:
                blocks = [self._block(part) for part in np.split(turn, range(size, len(turn), size))]
            made = len(self.picks)
            for rows, x, own, others in blocks:
                at = 0
                while at < len(own):
                    scores = x.dot(by_column).ravel()
                    is_near = scores.take(own) - 2 * self.ranking.error_bound <= scores + others
                    if (found := is_near.tobytes().find(1, at)) < 0:
                        break
                    place = found // classes
                    n, at = rows[place], (place + 1) * classes
                    settled = self.ranking.settled(n, scores[at - classes : at].tolist())
                    label = self.labels[n]
                    if settled[label] < max(settled) or predicted(settled, label, self.tie) != label:
                        yield n, settled
            deadline.check()
            if len(self.picks) == made:
                return

    def _block(self, rows: Ints) -> tuple[list[int], Floats, Ints, Floats]:
        """The rows and their x. Then, for each of their scores, the place of that row's score for its own
        class, and −∞ if it is that score.
        """
        classes = len(self.w)
        own = (np.arange(len(rows)) * classes + self.problem.samples.labels[rows]).repeat(classes)
        return rows.tolist(), self.x[rows], own, np.where(own == np.arange(len(own)), -np.inf, 0)

    def _among_all(self) -> Iterator[tuple[int, Scores]]:
        """Every score is kept up to date, and the order chooses among all the wrong rows."""
        choose, labels, scores = self.problem.chooser(), self.problem.samples.labels, self.w @ self.x.T
        while (wrong := guesses_under(self.ranking, scores.T, labels, self.tie) != labels).any():
            deadline.check()
            if len(rows := choose(wrong)) == 0:
                return
            n = int(rows[0])
            yield n, self.ranking.settled(n, scores[:, n].tolist())
            change = self.problem.settings.rate * (self.x @ self.x[n])
            scores[labels[n]] += change
            scores[self.lowered[-1]] -= change
