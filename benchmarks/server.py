"""A class at once, and a small request while a heavy one runs."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from perceptron import analyze, train
from tests.oversized import as_json, as_upload
from tests.server import APP, QUIET, post, serving

from . import report, uniform


def scene(rows, features=2, seed=0, noise=0.0):
    x, y = uniform(rows, features, seed, noise=noise)
    return {"x": x.round(2).tolist(), "y": y.tolist()}


def timed(url, *request):
    start = time.perf_counter()
    status, reply = post(url, *request)
    return time.perf_counter() - start, status, reply


def student(url, seed, seconds):
    """Adds a point about once a second, and asks for its run and verdict as the page does."""
    generator, points, edits = np.random.default_rng(seed), scene(150, seed=seed, noise=seed % 2 / 20), []
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        time.sleep(generator.uniform(0, 2))
        body = {name: values[: 20 + len(edits)] for name, values in points.items()}
        edits.append((body, timed(url, *as_json("run", body)), timed(url, *as_json("analysis", body))))
    return edits


def is_right(body, run, verdict):
    expected = train(**body).answer.tolist(), analyze(**body).separable
    return (run[2].get("answer"), verdict[2].get("separable")) == expected


def spread(seconds):
    return "median {:.0f} ms, 95% {:.0f} ms, worst {:.0f} ms".format(
        *1e3 * np.percentile(seconds, [50, 95, 100])
    )


def a_class(url):
    alone = [run[0] for _, run, _ in student(url, 1, 10)]
    with ThreadPoolExecutor(50) as pool:
        edits = [edit for edits in pool.map(lambda seed: student(url, seed, 60), range(50)) for edit in edits]
    faults = sum(not is_right(*edit) for edit in edits)
    figure = (
        f"{len(edits):,} edits, {faults} failed or wrong; a run: {spread([run[0] for _, run, _ in edits])}"
    )
    report("50 clients for a minute", f"{figure} (alone: {spread(alone)})", "none", faults == 0)


def beside_heavy(url):
    small, large = as_json("run", scene(50, noise=0.1)), scene(20_000, noise=0.1)
    idle = np.median([timed(url, *small)[0] for _ in range(20)])
    table = "\n".join(json.dumps([*row, 1])[1:-1] for row in scene(20_000, 99)["x"])
    for name, heavy in [
        (
            "100,000 updates on 20,000 rows",
            as_json("run", large | {"order": "random", "max_updates": 100_000}),
        ),
        (
            "100,000 runs",
            as_json("experiment", scene(400, noise=0.1) | {"order": "shuffled", "runs": 100_000}),
        ),
        ("a file of 20,000 × 99", as_upload(table.encode())),
        ("the analysis of 2,000 × 1,000", as_json("analysis", scene(2000, 1000, noise=0.5))),
        ("the analysis of 20,000 × 99", as_json("analysis", scene(20_000, 99))),
    ]:
        with ThreadPoolExecutor(1) as pool:
            work, waits = pool.submit(timed, url, *heavy), []
            while not work.done():
                waits.append(timed(url, *small)[0])
        figure = f"{spread(waits)} (idle {1e3 * idle:.0f} ms)"
        report(
            f"a small run beside {name} ({work.result()[0]:.1f} s)", figure, "worst under 1 s", max(waits) < 1
        )


def main():
    with serving(*APP, *QUIET) as (url, _):
        a_class(url)
        beside_heavy(url)
