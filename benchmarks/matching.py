"""`find_settings` on 20 points, for an answer that nothing gives, so that everything is tried."""

from perceptron import find_settings
from perceptron.service import respond

from . import best_times, report, uniform

NOWHERE = [0.123456, -7.654321, 3.141592]


def main():
    for name, noise in [("separable", 0), ("inseparable", 0.3)]:
        x, y = uniform(20, 2, noise=noise)
        for start in [None, [0.5, -1, 1]]:
            measure(f"{name}, from {start or 'zero'}", x.round(2).tolist(), y.tolist(), start)


def measure(name, x, y, start):
    request = {"x": x, "y": y, "answer": NOWHERE, "start": start}
    python, page = best_times(
        lambda: find_settings(**request), lambda: respond("match/explain", request), least=1
    )
    report(f"find_settings, {name}", f"{python:.2f} s", "2 s", python < 2)
    left = ", with some left untried" * bool(respond("match/explain", request)["untried"])
    report(f"the page's search, {name}", f"{page:.2f} s{left}", "2 s", page < 2)
