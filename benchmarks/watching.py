"""`watch` on plain Python loops of a homework's size, each beside the same loop by itself."""

from perceptron import watch

from . import best_times, report, uniform


def score(w, row):
    total = 0
    for j in range(len(w)):
        total += w[j] * row[j]
    return total


def learn(rows, y, has_pocket, limit):
    w, updates = [0.0] * len(rows[0]), 0
    best_w, fewest = w, len(y)
    for row, label in list(zip(rows, y, strict=True)) * 20:
        if updates < limit and label * score(w, row) <= 0:
            w, updates = [old + label * value for old, value in zip(w, row, strict=True)], updates + 1
            count = sum(y[n] * score(w, rows[n]) <= 0 for n in range(len(y))) if has_pocket else 0
            if count <= fewest:
                best_w, fewest = w, count
    return best_w


def measure(name, x, y, has_pocket, limit):
    arguments = [[1, *row] for row in x.tolist()], y.tolist(), has_pocket, limit
    watched, alone = best_times(lambda: watch(lambda: learn(*arguments), x, y), lambda: learn(*arguments))
    report(f"watch, {name}", f"{watched:.2f} s, unwatched {alone:.3f} s", "5 s", watched < 5)


def main():
    measure("PLA, 400 × 4, 20 passes", *uniform(400, 4, margin=0.06), False, 1000)
    measure("Pocket, 500 × 4, 100 updates", *uniform(500, 4, noise=0.1), True, 100)
