"""PLA and Pocket the slow way, in exact fractions. It shares no code with the product."""

from fractions import Fraction
from types import SimpleNamespace

import numpy as np


def typed(value):
    return Fraction(repr(float(value)))


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def extend(row, x0=1, transform="none"):
    row = [typed(value) for value in row]
    if transform == "quadratic":
        row += [row[0] ** 2, row[0] * row[1], row[1] ** 2]
    return [typed(x0), *row]


def train(
    x, y, algorithm="pla", order="cyclic", zero="mistake", x0=1, rate=1, start=None,
    max_updates=1000, patience=None, seed=0, transform="none", first_picks=None,
):  # fmt: skip
    rows = [extend(row, x0, transform) for row in x]
    draw = np.random.Generator(np.random.PCG64(seed)).random
    turn = list(range(len(rows)))
    if order == "shuffled":
        keys = [draw() for _ in rows]
        turn.sort(key=keys.__getitem__)

    def label(w, row):
        score = dot(w, row)
        return 1 if score > 0 else -1 if score < 0 else {"mistake": 0, "negative": -1, "positive": 1}[zero]

    w = [typed(value) for value in start or [0] * len(rows[0])]
    run = SimpleNamespace(weights=[], picks=[], mistakes=[], pocket_t=[])
    best = 0
    while True:
        wrong = [n for n in turn if label(w, rows[n]) != y[n]]
        run.weights.append(w)
        run.wrong = wrong
        run.mistakes.append(len(wrong))
        if len(wrong) < run.mistakes[best]:
            best = len(run.picks)
        run.pocket_t.append(best)
        if not wrong or len(run.picks) == max_updates:
            run.stop = "limit" if wrong else "converged"
            break
        given = (first_picks or [])[len(run.picks) :]
        if not given and patience and draw() < (1 - len(wrong) / len(rows)) ** patience:
            run.stop = "patience"
            break
        if given:
            n = given[0]
            assert n in wrong
        else:
            n = wrong[int(draw() * len(wrong))] if order == "random" else wrong[0]
        if order in ("cyclic", "shuffled"):
            after = turn.index(n) + 1
            turn = turn[after:] + turn[:after]
        run.picks.append(n)
        w = [weight + typed(rate) * int(y[n]) * value for weight, value in zip(w, rows[n], strict=True)]
    run.answer = run.weights[best if algorithm == "pocket" else -1]
    run.predict = lambda points: [label(run.answer, extend(row, x0, transform)) for row in points]
    run.predictions = run.predict(x)
    return run
