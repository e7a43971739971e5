"""A class at once, and a small request while large ones run. Not on Windows."""

import asyncio
import json
import resource
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from perceptron import analyze, train
from tests.crowd import Browser
from tests.oversized import as_json, as_upload
from tests.server import APP, QUIET, open_files, post, serving

from . import report, uniform

BROWSERS, EDITORS = 200, 50
PATIENCE = 25  # seconds, as on the page
ARRIVAL = 10  # seconds, within which every browser opens the page


def scene(rows, features=2, seed=0, noise=0.0):
    x, y = uniform(rows, features, seed, noise=noise)
    return {"x": x.round(2).tolist(), "y": y.tolist()}


def timed(url, *request):
    start = time.perf_counter()
    status, reply = post(url, *request)
    return time.perf_counter() - start, status, reply


def spread(seconds):
    return "median {:.0f} ms, 95% {:.0f} ms, worst {:.0f} ms".format(
        *1e3 * np.percentile(seconds, [50, 95, 100])
    )


async def attempt(work):
    """Its time and its result, which is None if it failed."""
    start = time.perf_counter()
    try:
        result = await work
    except (OSError, EOFError, AssertionError):
        result = None
    return time.perf_counter() - start, result


async def arrive(browser, delay):
    await asyncio.sleep(delay)
    return await attempt(browser.visit())


async def edit(browser, seed, seconds):
    """Adds a point about once a second, and asks for its run and verdict as the page does."""
    generator, points, edits = np.random.default_rng(seed), scene(150, seed=seed, noise=seed % 2 / 20), []
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        await asyncio.sleep(generator.uniform(0, 2))
        body = {name: values[: 20 + len(edits)] for name, values in points.items()}
        wait, run = await attempt(browser.post(*as_json("run", body)))
        _, verdict = await attempt(browser.post(*as_json("analysis", body)))
        edits.append((wait, body, run and verdict and (run[1].get("answer"), verdict[1].get("separable"))))
    return edits


async def a_class(name, url, seconds=60):
    browsers = [Browser(url, PATIENCE) for _ in range(BROWSERS)]
    visits = await asyncio.gather(*map(arrive, browsers, np.linspace(0, ARRIVAL, BROWSERS)))
    lost = sum(requests is None for _, requests in visits)
    figure = (
        f"{lost} of {BROWSERS} failed; {visits[0][1]} requests each; {spread([wait for wait, _ in visits])}"
    )
    report(f"{name}: first visits", figure, "none fails", not lost)
    if not lost:
        # Those that the server has closed are opened again, all at once and with nothing to ask.
        await asyncio.gather(*(browser.connect_ahead() for browser in browsers))
        students = (edit(browser, seed, seconds) for seed, browser in enumerate(browsers[-EDITORS:]))
        edits = [made for student in await asyncio.gather(*students) for made in student]
        faults = sum(
            got != (train(**body).answer.tolist(), analyze(**body).separable) for _, body, got in edits
        )
        waits = [wait for wait, _, _ in edits]
        report(
            f"{name}: {EDITORS} of them edit for {seconds} s",
            f"{len(edits):,} edits, {faults} failed or wrong; a run: {spread(waits)}",
            "none fails, median under 100 ms",
            faults == 0 and np.median(waits) < 0.1,
        )
    for browser in browsers:
        browser.close()


def beside_large(url):
    small, large = as_json("run", scene(50, noise=0.1)), scene(20_000, noise=0.1)
    idle = np.median([timed(url, *small)[0] for _ in range(20)])
    table = "\n".join(json.dumps([*row, 1])[1:-1] for row in scene(20_000, 99)["x"])
    runs = scene(400, noise=0.1) | {"order": "shuffled"}
    for name, count, request in [
        (
            "100,000 updates on 20,000 rows",
            1,
            as_json("run", large | {"order": "random", "max_updates": 100_000}),
        ),
        ("100,000 runs", 1, as_json("experiment", runs | {"runs": 100_000})),
        ("a file of 20,000 × 99", 1, as_upload(table.encode())),
        ("the analysis of 2,000 × 1,000", 1, as_json("analysis", scene(2000, 1000, noise=0.5))),
        ("the analysis of 20,000 × 99", 1, as_json("analysis", scene(20_000, 99))),
        ("24 runs of 20,000 × 100", 24, as_json("run", scene(20_000, 100) | {"max_updates": 10})),
        ("24 experiments of 100 runs", 24, as_json("experiment", runs | {"runs": 100})),
    ]:
        with ThreadPoolExecutor(count) as pool:
            works, waits = [pool.submit(timed, url, *request) for _ in range(count)], []
            while not all(work.done() for work in works):
                waits.append(timed(url, *small)[0])
        seconds = max(work.result()[0] for work in works)
        figure = f"{spread(waits)} (idle {1e3 * idle:.0f} ms)"
        report(f"a small run beside {name} ({seconds:.1f} s)", figure, "worst under 1 s", max(waits) < 1)


def main():
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with serving(*APP, *QUIET, **open_files(256)) as (url, _):  # as on macOS
        asyncio.run(a_class("a class", url))
    with serving(*APP, *QUIET) as (url, _):
        beside_large(url)
