"""Ordinary data in the forms in which it really comes, each beside its easiest form or a plain loop."""

import numpy as np
from scipy import sparse
from sklearn.datasets import load_digits

from perceptron import analyze, experiment, train

from . import best_times, report
from .engine import peak_memory


def float32_images():
    generator = np.random.default_rng(0)
    narrow, y = generator.random((12_000, 784), dtype=np.float32), generator.choice([-1, 1], 12_000)
    jobs = [lambda x=x: train(x, y, max_updates=1000).answer for x in (narrow, narrow.astype(float))]
    ours, wide = best_times(*jobs, least=5)
    peak, wide_peak = map(peak_memory, jobs)
    figure = f"{ours:.2f} s, {peak >> 20} MB; as float64 {wide:.2f} s, {wide_peak >> 20} MB"
    report("train, float32, 12,000 × 784", figure, "at most 1.5", max(ours / wide, peak / wide_peak) <= 1.5)


def scaled_pixels():
    x, digits = load_digits(return_X_y=True)
    ours, whole = best_times(lambda: analyze(x / 255, digits == 8), lambda: analyze(x, digits == 8))
    figure = f"{1e3 * ours:.0f} ms, whole numbers {1e3 * whole:.0f} ms, ratio {ours / whole:.2f}"
    report("analyze, digits / 255", figure, "at most 3", ours / whole <= 3)


def texts(rows=200, words=47_205):
    """Rows of length 1 with about 75 words each, of which a few are common and most are rare."""
    generator, share = np.random.default_rng(0), 1 / np.arange(20, 20 + words)
    x = np.zeros((rows, words))
    for row in x:
        row[generator.choice(words, 80, p=share / share.sum())] = generator.random(80)
    return (x / np.linalg.norm(x, axis=1, keepdims=True)).round(8), generator.choice([-1, 1], rows)


def plain_loop(x, y, patience=1000):
    """As a student writes it. The first column of `x` is x₀."""
    generator, w, right_in_a_row = np.random.default_rng(0), np.zeros(x.shape[1]), 0
    while right_in_a_row < patience:
        n = generator.integers(len(x))
        right_in_a_row += 1
        if y[n] * (x[n] @ w) <= 0:
            w += y[n] * x[n]
            right_in_a_row = 0
    return w


def sparse_texts(runs=20):
    x, y = texts()
    matrix, with_x0, settings = (
        sparse.csr_array(x),
        np.c_[np.ones(len(x)), x],
        {"order": "random", "patience": 1000},
    )
    plain, alone, full, many = best_times(
        lambda: plain_loop(with_x0, y),
        lambda: train(matrix, y, **settings).answer,
        lambda: train(x, y, **settings).answer,
        lambda: experiment(matrix, y, runs, **settings),
    )
    for name, ours in [
        ("train", alone),
        ("train, zeros filled in", full),
        ("experiment, a run", many / runs),
    ]:
        figure = f"{1e3 * ours:.0f} ms, plain loop {1e3 * plain:.0f} ms, ratio {ours / plain:.2f}"
        report(f"{name}, sparse 200 × 47,205", figure, "under 1", ours < plain)


def main():
    float32_images()
    scaled_pixels()
    sparse_texts()
