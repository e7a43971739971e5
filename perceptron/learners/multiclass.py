"""The perceptron for more than two classes. Class k has weights wₖ of its own, and the highest score wins.

This is the code that runs: change it, and every result changes. All its numbers are exact decimals.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

import numpy as np

from ..arrays import Exact, Floats, Ints
from ..numerics.ranking import Ranking
from ..numerics.samples import Samples
from .contract import Learner
from .problem import Problem
from .step import Choose, Step
from .steps import RecordedSteps, Steps

Scores = Sequence[Any]  # one sample's, for each class


def learn(
    x: Exact, y: list[int], w: Exact, rate: Decimal, choose: Choose, tie: str, lower: str
) -> Iterator[Step]:
    """Yield the start, and then the weights after each update. `w` has a row for each class."""
    step = Step([], w)
    while True:
        scores = (x @ w.T).tolist()
        wrong = np.array([predicted(scores[n], y[n], tie) != y[n] for n in range(len(y))])
        yield step._replace(mistakes=int(wrong.sum()))
        if not wrong.any():
            return
        rows = choose(wrong)
        if len(rows) == 0:  # the passes or the patience have run out
            return

        (n,) = rows
        losers = lowered(scores[n], y[n], tie, lower)
        w[y[n]] = w[y[n]] + rate * x[n]
        for k in losers:
            w[k] = w[k] - rate * x[n]
        step = Step(rows, w, lowered=losers)


def predicted(scores: Scores, label: int, tie: str) -> int:
    """The class with the highest score. Where a tie is a mistake, the true class loses it."""
    highest = max(scores)
    if scores.count(highest) == 1:
        return scores.index(highest)
    best = [k for k, score in enumerate(scores) if score == highest]
    if tie == "mistake":
        return next((k for k in best if k != label), label)
    return best[0] if tie == "first" else best[-1]


def lowered(scores: Scores, label: int, tie: str, lower: str) -> list[int]:
    """The classes from which a wrong sample is taken away."""
    if lower == "predicted":
        return [predicted(scores, label, tie)]
    others = [k for k in range(len(scores)) if k != label]
    return others if lower == "others" else [k for k in others if scores[k] >= scores[label]]


def _run(problem: Problem) -> Steps:
    samples, settings = problem.samples, problem.settings
    x, y, w = samples.exact(), samples.labels.tolist(), problem.start.copy()
    return RecordedSteps(
        problem, learn(x, y, w, problem.rate, problem.chooser(), settings.tie, settings.lower)
    )


def guesses_under(ranking: Ranking, scores: Floats, labels: Ints, tie: str) -> Ints:
    """Floats tell the best class, unless another comes within their rounding error."""
    guesses = scores.argmax(axis=1)
    for n in ranking.doubtful_rows(scores):
        guesses[n] = predicted(ranking.settled(n, scores[n].tolist()), labels[n], tie)
    return np.asarray(guesses)


def _guesses(models: Exact, samples: Samples, problem: Problem) -> Ints:
    rankings = (Ranking.under(samples, w) for w in models)
    return np.array([guesses_under(*one, samples.labels, problem.settings.tie) for one in rankings])


def _scores(w: Exact, samples: Samples, _problem: Problem) -> Floats:
    """Equal scores are exactly equal."""
    ranking, scores = Ranking.under(samples, w)
    for n in ranking.doubtful_rows(scores):
        scores[n] = ranking.settled(n, scores[n].tolist())
    return scores + 0.0


LEARNER = Learner(_run, _guesses, _scores)
