"""Playback of a run that is shown as pictures: scikit-learn's digits, and a file shaped like MNIST."""

import numpy as np
from playwright.sync_api import expect
from scipy.ndimage import zoom
from sklearn.datasets import load_digits

from tests.browser.lab import Lab
from tests.chromium import chromium
from tests.server import APP, QUIET, serving

from . import report
from .page import FRAME_RATE

SECONDS = 2  # less than the quickest playback takes
PLAY_AND_COUNT = (
    f"(seconds) => {{ document.getElementById('play').click(); return ({FRAME_RATE})(seconds); }}"
)
FRAME = 1000 / 60  # milliseconds


def like_mnist(digits, labels, count=2000):
    """The digits, enlarged to 20 × 20 and moved a little within 28 × 28, with values up to 255."""
    rows = np.arange(count) % len(labels)
    large = zoom(digits[rows].reshape(-1, 8, 8) * 255 / 16, (1, 2.5, 2.5), order=1)
    corners = np.random.default_rng(0).integers(3, 6, (count, 2))
    framed = [np.pad(one, np.c_[corner, 8 - corner]) for one, corner in zip(large, corners, strict=True)]
    return np.reshape(framed, (count, -1)), labels[rows]


def playback(lab, name, x, y):
    header = ["label", *(f"pixel{i}" for i in range(x.shape[1]))]
    lab.open_file("\n".join(",".join(map(str, row)) for row in [header, *np.c_[y, x].astype(int)]))
    lab.page.get_by_label("Show the samples as pictures").check()
    lab.page.wait_for_selector(".strip canvas")
    lab.until("currentVerdict() && !state.run.is_partial")
    session = lab.page.context.new_cdp_session(lab.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})  # so other programs do not count

    def script_seconds():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration")

    for speed, label in [("1", "1×"), ("0", "whole run in 3 s")]:
        lab.page.get_by_label("Speed").select_option(speed)
        before, rate = script_seconds(), lab.page.evaluate(PLAY_AND_COUNT, SECONDS)
        script = 1000 * (script_seconds() - before) / (rate * SECONDS)
        lab.press("First")
        figure = f"{script:.1f} ms of script a frame, {rate:.0f} frames/s"
        report(f"pictures, {name}, {label}", figure, f"{FRAME:.1f} ms", script < FRAME)


def main():
    expect.set_options(timeout=60_000)  # reading the larger file takes seconds
    digits = load_digits(return_X_y=True)
    with serving(*APP, *QUIET) as (url, _), chromium() as browser:
        for name, samples in [("digits, 1,797 × 64", digits), ("2,000 × 784", like_mnist(*digits))]:
            with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
                playback(Lab(page, url), name, *samples)
