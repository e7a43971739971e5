"""The peak memory of large jobs, each in a process of its own. Linux only."""

import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from tests.oversized import CASES, as_json
from tests.server import APP, QUIET, capped, family, post, serving

from . import report, uniform

# The peak is read by the process itself, since a child's ru_maxrss starts from its parent's.
MEASURED = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read())); "
COMMAND = "from perceptron.cli import main; main()"


def peak(status):
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) >> 10


def held(server, field="VmHWM"):
    """Megabytes, summed over the server and its children: their peaks, or with "VmRSS" what they hold now."""
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in family(server)]
    return sum(int(re.search(rf"{field}:\s+(\d+)", status)[1]) for status in statuses) >> 10


def measure(script, *arguments):
    start = time.perf_counter()
    status = subprocess.check_output(
        [sys.executable, "-c", MEASURED + script, *map(os.fspath, arguments)], text=True
    )
    return peak(status), time.perf_counter() - start


def large_jobs(folder):
    x, y = uniform(10**6, 2)
    np.savez(folder / "rows.npz", x=x, y=y)
    np.savetxt(folder / "rows.csv", np.c_[x, y], ["%.6f", "%.6f", "%d"], ",")
    generator = np.random.default_rng(0)
    with open(folder / "wide.libsvm", "w") as file:
        for label in generator.choice([-1, 1], 200):
            indexes = np.unique(generator.integers(1, 47_000, 75))
            print(label, *(f"{index}:{generator.random():.7f}" for index in [*indexes, 47_000]), file=file)
    in_python = (
        "import numpy, perceptron, sys; perceptron.train(**numpy.load(sys.argv[1]), max_updates=10**6).answer"
    )
    idle, _ = measure("import perceptron.cli")
    for name, most, job in [
        ("a million rows × 2, in Python", 500, [in_python, folder / "rows.npz"]),
        ("a million rows × 2, from a CSV file", 500, [COMMAND, "train", folder / "rows.csv"]),
        ("LIBSVM, 200 × 47,000", 1024, [COMMAND, "train", folder / "wide.libsvm"]),
    ]:
        megabytes, seconds = measure(*job)
        report(
            name, f"{megabytes} MB (idle {idle} MB), {seconds:.1f} s", f"under {most} MB", megabytes < most
        )


def refusals():
    for name, (code, make) in CASES.items():
        request = make()
        with serving(*APP, *QUIET, **capped(1000)) as (url, server):
            start = time.perf_counter()
            found = post(url, *request)[1]["error"]["code"]
            seconds, megabytes = time.perf_counter() - start, held(server)
        report(
            f"refusing {name}",
            f"{seconds:.2f} s, {megabytes} MB",
            f"{code}, within 2 s",
            found == code and seconds < 2,
        )


def a_long_life():
    x, y = uniform(20_000, 100)
    run = as_json("run", {"x": x.round(3).tolist(), "y": y.tolist(), "max_updates": 1000})
    # The longest request, with the longest reply.
    largest = as_json("standardize", {"x": x.tolist()})
    with serving(*APP, *QUIET) as (url, server):
        sizes = []
        for _ in range(30):
            assert post(url, *run)[0] == 200
            sizes.append(held(server, "VmRSS"))
        # The first is measured before SciPy is imported, and before each process of the pool has had a turn.
        figure = (
            f"{sizes[0]} MB after the first, {sizes[9]} MB after the tenth, "
            f"{sizes[-1]} MB after the last, peak {held(server)} MB"
        )
        report("30 runs of 20,000 × 100 in turn", figure, "within twice the first", sizes[-1] < 2 * sizes[0])
        for name, request, count in [("runs of", run, 30), ("requests to standardise", largest, 8)]:
            with ThreadPoolExecutor(count) as pool:
                works = [pool.submit(post, url, *request) for _ in range(count)]
                failed = sum(works.pop().result()[0] != 200 for _ in range(count))
            most = held(server)
            figure = f"{failed} failed, peak {most} MB"
            report(
                f"{count} {name} 20,000 × 100 at once", figure, "under 1,500 MB", most < 1500 and not failed
            )


def main():
    with tempfile.TemporaryDirectory() as folder:
        large_jobs(Path(folder))
    refusals()
    a_long_life()
