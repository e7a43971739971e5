"""Each benchmark prints a figure beside its baseline from the same run. docs/speed.md has the method."""

import time

import numpy as np


def report(name, figure, target, met):
    print(f"{'ok  ' if met else 'MISS'} {name}: {figure}  [{target}]", flush=True)


def best_times(*jobs, seconds=0.5, least=3):
    """Each job's shortest time. They take turns, so that a busy moment slows them alike."""
    times, end = [], time.perf_counter() + seconds
    while len(times) < least or time.perf_counter() < end:
        times.append([_time(job) for job in jobs])
    return np.min(times, axis=0)


def _time(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def uniform(rows, features, seed=0, margin=0.01, noise=0.0):
    """Points in [−1, 1]ᵈ, none within `margin` of a random hyperplane, with a share `noise` mislabelled."""
    generator = np.random.default_rng(seed)
    normal, x = generator.normal(size=features), generator.uniform(-1, 1, (int(1.2 * rows) + 50, features))
    distance = x @ normal / np.linalg.norm(normal) + generator.uniform(-0.3, 0.3)
    kept = np.flatnonzero(np.abs(distance) >= margin)[:rows]
    return x[kept], np.where((distance[kept] > 0) != (generator.random(rows) < noise), 1, -1)
