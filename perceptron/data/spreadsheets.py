"""Points, steps, visits and runs as tables, and as CSV that opens correctly in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import IO

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..errors import refuse
from ..experiments import Trials
from ..learners.algorithms import ALGORITHMS
from ..learners.answers import sums_so_far
from ..learners.passes import Visits
from ..learners.settings import Settings
from ..learners.step import Rows
from ..numerics.decimals import as_fractions
from ..numerics.transforms import TRANSFORMS
from ..runs import Run

Row = Sequence[object]
"""One row of a table. Each function here yields the header as its first row."""


def numbered(features: int) -> list[str]:
    return [f"x{i + 1}" for i in range(features)]


def points(x: Floats, y: Ints, names: list[str]) -> Iterator[Row]:
    yield ["row", *names, "label"]
    for n, (row, label) in enumerate(zip(x.tolist(), y.tolist(), strict=True)):
        yield [n + 1, *row, int(label)]


def steps(run: Run, names: list[str]) -> Iterator[Row]:
    settings, y = run.problem.settings, run.problem.samples.y
    titles = _weight_titles(names, settings)
    averages: Iterator[Row] = repeat([])
    if ALGORITHMS[settings.algorithm].is_average:
        titles, averages = [*titles, "visits", *(f"average_{title}" for title in titles)], _averages(run)
    yield ["t", "row", "label", "mistakes", "pocket_t", *titles]
    added: list[Rows] = [[], *(run.steps.batches or run.picks[:, None])]
    for t, rows in enumerate(added):  # a batch has several rows, and so no one label
        pick = " ".join(str(n + 1) for n in rows), int(y[rows[0]]) if len(rows) == 1 else ""
        yield [t, *pick, run.mistakes[t], run.pocket_t[t], *run.weights[t].tolist(), *next(averages)]


def _averages(run: Run) -> Iterator[Row]:
    """For each t, yield the number of visits so far and the mean of w over them. The last is the answer."""
    schedule, path = run.steps.schedule, run.steps.path()
    if schedule and run.updates:
        yield [0, *run.weights[0].tolist()]
        visits_made = schedule.moved_at[:-1] + 1
        totals = sums_so_far(path, schedule, np.arange(1, run.updates), visits_made)
        for total, made in zip(totals, visits_made.tolist(), strict=True):
            yield [made, *map(float, as_fractions(total) / made)]
    yield [schedule.visits if schedule else 0, *run.answer.tolist()]


def visits(run: Run, names: list[str], bias_last: bool = False, with_start: bool = False) -> Iterator[Row]:
    """Yield one row for each visit to a sample, as in a homework table.

    Whole numbers have no decimal point, and a run without a bias has no column for it.
    """
    settings, made = run.problem.settings, visits_in(run)
    titles = _weight_titles(names, settings)
    bias, rest = [0] if settings.x0 else [], list(range(1, len(titles)))
    order = rest + bias if bias_last else bias + rest
    yield ["pass", "row", "label", "score", "result", "added", *(titles[i] for i in order)]
    if with_start:
        yield [0, "", "", "", "start", "", *map(_int_if_whole, run.weights[0, order])]
    labels, results = run.problem.samples.y[made.row], np.where(wrong_on_arrival(run), "wrong", "right")
    for k, w in enumerate(made.weights[:, order]):
        arrival = made.epoch[k] + 1, made.row[k] + 1, int(labels[k]), _int_if_whole(made.score[k])
        yield [*arrival, str(results[k]), made.updates[k], *map(_int_if_whole, w)]


def visits_in(run: Run) -> Visits:
    if run.visits is None:
        raise refuse("no_visits")
    return run.visits


def wrong_on_arrival(run: Run) -> Flags:
    """For each visit, was its row misclassified?

    An update does not show this: with a required margin, a row can be added although it is right.
    """
    problem, made = run.problem, visits_in(run)
    agreement = made.score * problem.samples.y[made.row]
    is_mistake = np.where(agreement == 0, problem.wrong_on_boundary[made.row], agreement < 0)
    return (made.updates > 0) & (is_mistake | (not problem.margin))


def _int_if_whole(value: float) -> float:
    return int(value) if value.is_integer() and abs(value) < 1e16 else float(value)


def runs(trials: Trials, names: list[str], settings: Settings) -> Iterator[Row]:
    yield ["run", "seed", "updates", "stop", "train_error", "test_error", *_weight_titles(names, settings)]
    for k, answer in enumerate(trials.answers):
        errors = trials.train_error[k], "" if trials.test_error is None else trials.test_error[k]
        yield [k + 1, settings.seed + k, trials.updates[k], trials.stops[k], *errors, *answer]


def _weight_titles(names: list[str], settings: Settings) -> list[str]:
    return ["bias", *(f"w_{name}" for name in TRANSFORMS[settings.transform].names(names))]


def write_csv(file: IO[str], table: Iterable[Row]) -> None:
    """Write a table as CSV.

    A column name that a spreadsheet would run as a formula gets a leading apostrophe. Only the header
    needs this, since no other row holds text from the user.
    """
    rows = iter(table)
    file.write("\ufeff")  # the byte-order mark tells Excel that the file is UTF-8
    header = [re.sub(r"^(?=\s*'*[-=+@])", "'", str(name)) for name in next(rows)]
    csv.writer(file, quoting=csv.QUOTE_ALL).writerow(header)
    csv.writer(file).writerows(rows)
