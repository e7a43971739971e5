"""The multiclass and kernel learners, beside plain NumPy loops that make the same updates."""

from functools import partial

import numpy as np
from sklearn.datasets import load_digits
from sklearn.linear_model import Perceptron

from perceptron import analyze, train

from . import best_times, report, uniform
from .memory import measure


def plain_multiclass(x, y, epochs):
    rows, w = np.c_[np.ones(len(x)), x], np.zeros((y.max() + 1, x.shape[1] + 1))
    for _ in range(epochs):
        for row, label in zip(rows, y, strict=True):
            if (guess := (w @ row).argmax()) != label:
                w[label] += row
                w[guess] -= row
    return w


def digits():
    """More rows are noisy copies. More classes come from putting the pixels in ten different orders."""
    x, y = load_digits(return_X_y=True)
    draws = np.random.default_rng(0)
    yield "the digits", x, y
    yield "ten times the rows", np.tile(x, (10, 1)) + draws.integers(0, 3, (10 * len(x), 64)), np.tile(y, 10)
    copy = np.arange(len(x)) % 10
    orders = np.array([draws.permutation(64) for _ in range(10)])
    yield "ten times the classes", np.take_along_axis(x, orders[copy], axis=1), 10 * copy + y


def multiclass():
    for name, x, y in digits():
        ours = partial(train, x, y, epochs=10, learner="multiclass")
        assert np.array_equal(ours().answer, plain_multiclass(x, y, 10))
        theirs = Perceptron(max_iter=10, tol=None, shuffle=False)
        times = best_times(ours, partial(plain_multiclass, x, y, 10), partial(theirs.fit, x, y), least=5)
        figure = "{:.0f} ms, a plain loop {:.0f} ms, scikit-learn {:.0f} ms".format(*1e3 * times)
        report(f"ten passes over {name}", figure, "no longer than the loop", times[0] <= times[1])
    (seconds,) = best_times(partial(analyze, *load_digits(return_X_y=True)), least=2)
    report("the verdict on the digits", f"{seconds:.1f} s", "under 5 s", seconds < 5)


def plain_kernel(x, y, updates):
    counts, scores, visit = np.zeros(len(y)), np.zeros(len(y)), 0
    while counts.sum() < updates and (y * scores <= 0).any():
        while y[n := visit % len(y)] * scores[n] > 0:
            visit += 1
        counts[n] += 1
        scores += y[n] * ((1 + x @ x[n]) ** 3 + 1)
        visit += 1
    return counts


def kernel():
    x, y = uniform(1000, 784, margin=0, noise=0.1)
    ours = partial(train, x, y, learner="kernel", degree=3, max_updates=1000)
    assert np.array_equal(ours().answer, plain_kernel(x, y, 1000))
    times = best_times(ours, partial(plain_kernel, x, y, 1000))
    figure = "{:.0f} ms, a plain loop {:.0f} ms".format(*1e3 * times)
    report(
        f"1,000 × 784 at degree 3, {ours().updates} updates", figure, "within twice", times[0] < 2 * times[1]
    )
    megabytes, seconds = measure(
        "import perceptron, benchmarks; x, y = benchmarks.uniform(20_000, 2, noise=0.1); "
        "perceptron.train(x, y, learner='kernel', kernel='gaussian').answer_mistakes"
    )
    report(
        "a Gaussian kernel on 20,000 noisy rows",
        f"{megabytes} MB, {seconds:.1f} s",
        "within 500 MB",
        megabytes < 500,
    )


def main():
    multiclass()
    kernel()
