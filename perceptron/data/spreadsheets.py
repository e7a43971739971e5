"""Points, steps and runs as tables, and as CSV that opens correctly in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import IO

from ..arrays import Floats
from ..exact.transforms import TRANSFORMS
from ..experiments import Trials
from ..rules.settings import Settings
from ..training import Run

Row = Sequence[object]
"""A table's first row is its header."""


def numbered(features: int) -> list[str]:
    return [f"x{i + 1}" for i in range(features)]


def points(x: Floats, y: Floats, names: list[str]) -> Iterator[Row]:
    yield ["row", *names, "label"]
    for n, (row, label) in enumerate(zip(x.tolist(), y.tolist(), strict=True)):
        yield [n + 1, *row, int(label)]


def steps(run: Run, names: list[str]) -> Iterator[Row]:
    yield ["t", "row", "label", "mistakes", "pocket_t", *_weights(names, run._problem.settings)]
    picks = [("", ""), *((n + 1, int(run._problem.samples.y[n])) for n in run.picks)]
    for t, pick in enumerate(picks):
        yield [t, *pick, run.mistakes[t], run.pocket_t[t], *run.weights[t].tolist()]


def runs(trials: Trials, names: list[str], settings: Settings) -> Iterator[Row]:
    yield ["run", "seed", "updates", "stop", "train_error", "test_error", *_weights(names, settings)]
    for k, answer in enumerate(trials.answers):
        errors = trials.train_error[k], "" if trials.test_error is None else trials.test_error[k]
        yield [k + 1, settings.seed + k, trials.updates[k], trials.stops[k], *errors, *answer]


def _weights(names: list[str], settings: Settings) -> list[str]:
    return ["bias", *(f"w_{name}" for name in TRANSFORMS[settings.transform].names(names))]


def write_csv(file: IO[str], table: Iterable[Row]) -> None:
    """Only the header holds people's text. A name that would run as a formula gets an apostrophe."""
    rows = iter(table)
    file.write("\ufeff")  # which tells Excel that it is UTF-8
    header = [re.sub(r"^(?=\s*'*[-=+@])", "'", str(name)) for name in next(rows)]
    csv.writer(file, quoting=csv.QUOTE_ALL).writerow(header)
    csv.writer(file).writerows(rows)
