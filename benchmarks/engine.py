"""The engine, against scikit-learn and against its own smaller runs."""

import tracemalloc
from functools import partial
from statistics import geometric_mean

import numpy as np
from sklearn.linear_model import Perceptron, SGDClassifier

from perceptron import experiment, train
from perceptron.learners.orders import shuffled

from . import best_times, report, uniform

SHAPES = [(100, 2), (1000, 2), (10_000, 2), (100_000, 2), (10_000, 20)]
SEEDS = range(5)


def rival(run):
    """scikit-learn's perceptron, with the epochs in which `run` made an update, and no more."""
    return Perceptron(shuffle=False, tol=None, max_iter=1 + int((np.diff(run.picks) <= 0).sum()))


def race(x, y):
    """Both times to the same weights, and the updates."""
    run = train(x, y, max_updates=10**9)
    model = rival(run)
    times = best_times(lambda: train(x, y, max_updates=10**9).answer, lambda: model.fit(x, y))
    np.testing.assert_allclose(np.r_[model.intercept_, model.coef_[0]], run.answer, atol=1e-8)
    return *times, run.updates


def against_scikit_learn():
    ratios = []
    for rows, features in SHAPES:
        races = [race(*uniform(rows, features, seed)) for seed in SEEDS]
        ours, theirs, updates = map(geometric_mean, zip(*races, strict=True))
        ratios.append(ours / theirs)
        figure = f"{1e3 * ours:.2f} ms, scikit-learn {1e3 * theirs:.2f} ms, ratio {ratios[-1]:.2f}"
        report(f"train, {rows:,} × {features}, {updates:,.0f} updates", figure, "at most 1", ratios[-1] <= 1)
    mean = geometric_mean(ratios)
    report("train, geometric mean", f"ratio {mean:.2f}", "at most 0.55", mean <= 0.55)


def pocket():
    x, y = uniform(1000, 2, noise=0.1)
    states, rows = train(x, y, max_updates=10_000).weights, np.c_[np.ones(len(x)), x]
    ours, pla, product = best_times(
        lambda: train(x, y, algorithm="pocket", max_updates=10_000).answer,
        lambda: train(x, y, max_updates=10_000).answer,
        lambda: states @ rows.T,
        seconds=2,
    )
    ratio = ours / (pla + product)
    figure = (
        f"{1e3 * ours:.0f} ms, PLA {1e3 * pla:.0f} ms + product {1e3 * product:.0f} ms, ratio {ratio:.2f}"
    )
    report("Pocket, 1,000 rows × 10,000 updates", figure, "at most 2", ratio <= 2)


def many_runs():
    """scikit-learn gets the same shuffles, made beforehand, and each fit only the epochs that it needs."""
    x, y = uniform(400, 4, margin=0.05)
    problems = [(x[order], y[order]) for order in (next(shuffled(len(x), seed)) for seed in range(2000))]
    models = [rival(train(*problem)) for problem in problems]
    ours, theirs = best_times(
        lambda: experiment(x, y, runs=2000, order="shuffled"),
        lambda: [model.fit(*problem) for model, problem in zip(models, problems, strict=True)],
    )
    figure = f"{ours:.2f} s, scikit-learn {theirs:.2f} s, ratio {ours / theirs:.2f}"
    report("2,000 shuffled runs, 400 × 4", figure, "at most 0.2", ours / theirs <= 0.2)


def in_passes():
    """On data that never converge, both make every pass, and must reach the same weights."""
    plain = {"shuffle": False, "tol": None, "max_iter": 20}
    averaging = {
        "loss": "perceptron",
        "penalty": None,
        "learning_rate": "constant",
        "eta0": 1,
        "average": True,
    }
    for rows, features in [(100, 2), (1000, 2), (10_000, 20)]:
        x, y = uniform(rows, features, noise=0.1)
        for algorithm, model in [
            ("pla", Perceptron(**plain)),
            ("averaged", SGDClassifier(**plain, **averaging)),
        ]:
            run = partial(train, x, y, algorithm=algorithm, epochs=20)
            ours, theirs = best_times(lambda run=run: run().answer, partial(model.fit, x, y))
            np.testing.assert_allclose(np.r_[model.intercept_, model.coef_[0]], run().answer, atol=1e-6)
            figure = f"{1e3 * ours:.1f} ms, scikit-learn {1e3 * theirs:.1f} ms, ratio {ours / theirs:.1f}"
            print(f"     {algorithm}, 20 passes, {rows:,} × {features}, {run().updates:,} updates: {figure}")


def cost_of_the_limit():
    """With no limit given, a run that reaches 1,000 updates asks whether the points are separable."""
    for rows, features in [(100, 2), (1000, 2), (20_000, 20), (20_000, 100)]:
        x, y = uniform(rows, features, noise=0.1)
        updates = train(x, y).updates
        checked, told = best_times(partial(train, x, y), partial(train, x, y, max_updates=updates))
        figure = (
            f"{1e3 * checked:.1f} ms, with that limit given {1e3 * told:.1f} ms, ratio {checked / told:.1f}"
        )
        print(f"     no limit, {rows:,} × {features}, {updates:,} updates: {figure}")


def peak_memory(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def scaling():
    def job(algorithm, rows, updates):
        x, y = uniform(rows, 2, noise=0.1)
        return lambda: train(x, y, algorithm=algorithm, max_updates=updates).answer

    for algorithm in ["pla", "pocket"]:
        small = job(algorithm, 10_000, 2000)
        for name, large in [
            ("rows", job(algorithm, 100_000, 2000)),
            ("updates", job(algorithm, 10_000, 20_000)),
        ]:
            before, after = best_times(small, large)
            time, memory = after / before, peak_memory(large) / peak_memory(small)
            figure = f"{time:.1f} times the time, {memory:.1f} times the memory"
            report(f"{algorithm}, ten times the {name}", figure, "about 10", max(time, memory) <= 12)


def main():
    against_scikit_learn()
    pocket()
    many_runs()
    in_passes()
    cost_of_the_limit()
    scaling()
