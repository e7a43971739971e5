"""The perceptron and its relatives the slow way, in exact fractions. It shares no code with the product."""

from fractions import Fraction
from types import SimpleNamespace

import numpy as np


def typed(value):
    return Fraction(repr(float(value)))


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True) if q)


def extend(row, x0=1, transform="none"):
    row = [typed(value) for value in row]
    if transform == "quadratic":
        row += [row[0] ** 2, row[0] * row[1], row[1] ** 2]
    return [typed(x0), *row]


class Learner:
    """The weights, and the notes that are kept as they change."""

    def __init__(self, rows, y, zero, rate, start, margin, learn_bias):
        self.rows, self.y, self.zero, self.margin = rows, [int(label) for label in y], zero, typed(margin)
        self.w = [typed(value) for value in start or [0] * len(rows[0])]
        self.rates = [typed(rate) if i or learn_bias else 0 for i in range(len(self.w))]
        self.weights, self.picks, self.counts = [self.w], [], [0] * len(rows)

    def label(self, w, row):
        score = dot(w, row)
        return (
            1 if score > 0 else -1 if score < 0 else {"mistake": 0, "negative": -1, "positive": 1}[self.zero]
        )

    def is_due(self, n):
        if self.margin:
            return self.y[n] * dot(self.w, self.rows[n]) <= self.margin
        return self.label(self.w, self.rows[n]) != self.y[n]

    def due(self):
        return [n for n in range(len(self.rows)) if self.is_due(n)]

    def add(self, *rows):
        for n in rows:
            self.w = [
                w + rate * self.y[n] * x for w, rate, x in zip(self.w, self.rates, self.rows[n], strict=True)
            ]
            self.counts[n] += 1
        self.weights.append(self.w)
        self.picks.append(rows[0])


def in_passes(me, turns, update, epochs, limit):
    """Visit by visit, as a book does. Gives each pass's visits, as (row, score, updates, weights)."""
    passes = []
    while len(passes) != epochs and len(me.picks) < limit:
        passes.append(visits := [])
        batch = me.due()
        for n in next(turns):
            score, before = dot(me.w, me.rows[n]), len(me.picks)
            if update == "batch":
                if batch and n == len(me.rows) - 1:
                    me.add(*batch)
                visits.append((n, score, int(n in batch), me.w))
                continue
            while me.is_due(n) and len(me.picks) < limit and (update == "repeat" or len(me.picks) == before):
                me.add(n)
            visits.append((n, score, len(me.picks) - before, me.w))
            if len(me.picks) == limit:
                break
        if not epochs and not any(visit[2] for visit in visits):
            break
    return passes


def pick_by_pick(me, turns, draw, order, update, patience, first_picks, limit):
    ahead = []
    while (due := me.due()) and len(me.picks) < limit:
        given = first_picks[len(me.picks) :]
        if given:
            n = given[0]
            assert n in due
        elif update == "repeat" and me.picks and me.picks[-1] in due:
            n = me.picks[-1]
        elif order == "random":
            if patience and draw() < (1 - len(due) / len(me.rows)) ** patience:
                return
            n = due[int(draw() * len(due))]
        elif order == "restart":
            n = due[0]
        else:
            if not me.picks[len(first_picks) :]:
                ahead = next(turns)
                ahead = ahead[ahead.index(first_picks[-1]) + 1 :]
            while (n := (ahead := ahead or next(turns)).pop(0)) not in due:
                pass
        me.add(n)


def turns_of(order, count, draw):
    turn = None
    while True:
        if turn is None or order == "reshuffled":
            keys = [draw() if "shuffled" in order else 0 for _ in range(count)]
            turn = sorted(range(count), key=keys.__getitem__)
        yield list(turn)


def train(
    x, y, algorithm="pla", order="cyclic", zero="mistake", x0=1, rate=1, start=None,
    max_updates=None, patience=None, seed=0, transform="none", first_picks=None,
    epochs=None, update="single", margin=0, learn_bias=True, learner=None, **other_learners_settings,
):  # fmt: skip
    assert learner in (None, "perceptron")
    rows = [extend(row, x0, transform) for row in x]
    limit = 1000 + (epochs or 0) * len(rows) if max_updates is None else max_updates
    draw = np.random.Generator(np.random.PCG64(seed)).random
    me, turns = Learner(rows, y, zero, rate, start, margin, learn_bias), turns_of(order, len(rows), draw)
    run = SimpleNamespace(weights=me.weights, picks=me.picks, counts=me.counts, visits=None, per_epoch=None)
    if order in ("restart", "random") or first_picks:
        pick_by_pick(me, turns, draw, order, update, patience, first_picks or [], limit)
    else:
        passes = in_passes(me, turns, update, epochs, limit)
        run.visits = [(epoch, *visit) for epoch, visits in enumerate(passes) for visit in visits]
        run.per_epoch = [sum(visit[2] for visit in visits) for visits in passes]

    run.wrong = me.due()
    if not run.wrong:
        run.stop = "converged"
    elif (
        epochs
        and len(run.visits) == epochs * len(rows)
        and not (update == "repeat" and run.visits[-1][1] in run.wrong)
    ):
        run.stop = "epochs"
    else:
        run.stop = "limit" if len(me.picks) == limit else "patience"
    run.mistakes = [
        sum(me.label(w, row) != label for row, label in zip(rows, y, strict=True)) for w in me.weights
    ]
    run.pocket_t = [0]
    for t, mistakes in list(enumerate(run.mistakes))[1:]:
        run.pocket_t.append(t if mistakes < run.mistakes[run.pocket_t[-1]] else run.pocket_t[-1])
    run.answer = me.weights[run.pocket_t[-1] if algorithm == "pocket" else -1]
    if algorithm == "averaged" and run.visits:
        run.answer = [
            sum(column) / len(run.visits) for column in zip(*(visit[-1] for visit in run.visits), strict=True)
        ]
    run.predict = lambda points: [me.label(run.answer, extend(row, x0, transform)) for row in points]
    run.predictions = run.predict(x)
    return run
