"""Points, steps, visits and runs as tables, and as CSV that opens correctly in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import IO

import numpy as np

from ..arrays import Flags, Floats
from ..errors import refuse
from ..experiments import Trials
from ..learners.algorithms import ALGORITHMS
from ..learners.answers import sums_so_far
from ..learners.passes import Visits
from ..learners.settings import Settings
from ..learners.step import Rows
from ..numerics.decimals import as_fractions
from ..numerics.samples import Samples
from ..numerics.transforms import TRANSFORMS
from ..runs import Run

FORMULA = re.compile(r"^(?=\s*'*[-=+@])")

Row = Sequence[object]
"""One row of a table. Each function here yields the header as its first row."""


def numbered(features: int) -> list[str]:
    return [f"x{i + 1}" for i in range(features)]


def points(x: Floats, labels: Sequence[object], names: list[str]) -> Iterator[Row]:
    yield ["row", *names, "label"]
    for n, (row, label) in enumerate(zip(x.tolist(), labels, strict=True)):
        yield [n + 1, *row, label]


def labels_of(samples: Samples) -> list[object]:
    """−1 and +1, or with more classes their own names."""
    return list(
        (samples.classes.named(samples.labels) if samples.classes.by_position else samples.labels).tolist()
    )


def steps(run: Run, names: list[str]) -> Iterator[Row]:
    settings, labels, titles = run.problem.settings, labels_of(run.problem.samples), _titles_of(run, names)
    averages: Iterator[Row] = repeat([])
    if ALGORITHMS[settings.algorithm].is_average:
        titles, averages = [*titles, "visits", *(f"average_{title}" for title in titles)], _averages(run)
    yield ["t", "row", "label", "mistakes", "pocket_t", *titles]
    added: list[Rows] = [[], *(run.steps.batches or run.picks[:, None])]
    for t, rows in enumerate(added):  # a batch has several rows, and so no one label
        pick = " ".join(str(n + 1) for n in rows), labels[rows[0]] if len(rows) == 1 else ""
        yield [t, *pick, run.mistakes[t], run.pocket_t[t], *run.weights[t].ravel().tolist(), *next(averages)]


def _averages(run: Run) -> Iterator[Row]:
    """For each t, yield the number of visits so far and the mean of w over them. The last is the answer."""
    schedule, path = run.steps.schedule, run.steps.path().astype(object)
    if schedule and run.updates:
        yield [0, *run.weights[0].ravel().tolist()]
        visits_made = schedule.moved_at[:-1] + 1
        totals = sums_so_far(path, schedule, np.arange(1, run.updates), visits_made)
        for total, made in zip(totals, visits_made.tolist(), strict=True):
            yield [made, *map(float, as_fractions(total.ravel()) / made)]
    yield [schedule.visits if schedule else 0, *run.answer.ravel().tolist()]


def visits(run: Run, names: list[str], bias_last: bool = False, with_start: bool = False) -> Iterator[Row]:
    """Yield one row for each visit to a sample, as in a homework table.

    Whole numbers have no decimal point, and a run without a bias has no column for it.
    """
    problem, made, titles = run.problem, visits_in(run), _titles_of(run, names)
    places = np.arange(len(titles)).reshape(-1, run.answer.shape[-1])  # a row for each class
    if problem.learner != "kernel":
        places = np.roll(places, -int(bias_last), axis=1) if problem.settings.x0 else places[:, 1:]
    order, labels = places.ravel(), labels_of(problem.samples)
    scores = [f"score_{name}" for name in run.classes] if made.score.ndim > 1 else ["score"]
    if problem.learner == "adaline":
        errors = problem.samples.y[made.row] - made.score
        last_titles, last_cells = ["error", "squared_error"], np.c_[errors, errors**2].tolist()
    else:
        last_titles = ["result", "added"]
        last_cells = zip(
            np.where(wrong_on_arrival(run), "wrong", "right").tolist(), made.updates, strict=True
        )

    yield ["pass", "row", "label", *scores, *last_titles, *(titles[i] for i in order)]
    if with_start:
        yield [
            0,
            "",
            "",
            *[""] * len(scores),
            "start",
            "",
            *map(_int_if_whole, run.weights[0].ravel()[order]),
        ]
    for k, cells in enumerate(last_cells):
        visit = made.epoch[k] + 1, made.row[k] + 1, labels[made.row[k]]
        weights = made.weights[k].ravel()[order]
        yield [*visit, *map(_int_if_whole, made.score[k].ravel()), *cells, *map(_int_if_whole, weights)]


def visits_in(run: Run) -> Visits:
    if run.visits is None:
        raise refuse("no_visits")
    return run.visits


def wrong_on_arrival(run: Run) -> Flags:
    """For each visit, was its row misclassified?

    An update does not show this: with a required margin, a row can be added although it is right.
    """
    problem, made = run.problem, visits_in(run)
    if problem.samples.classes.by_position:
        return made.updates > 0
    agreement = made.score * problem.samples.y[made.row]
    is_mistake = np.where(agreement == 0, problem.wrong_on_boundary[made.row], agreement < 0)
    corrects_only_mistakes = not (
        problem.margin or problem.settings.functions or problem.learner == "adaline"
    )
    return made.updates > 0 if corrects_only_mistakes else is_mistake


def _int_if_whole(value: float) -> float:
    return int(value) if value.is_integer() and abs(value) < 1e16 else float(value)


def runs(trials: Trials, names: list[str], settings: Settings, classes: Sequence[object]) -> Iterator[Row]:
    titles = _weight_titles(names, settings, trials.answers.shape[1:], classes)
    yield ["run", "seed", "updates", "stop", "train_error", "test_error", *titles]
    for k, answer in enumerate(trials.answers):
        errors = trials.train_error[k], "" if trials.test_error is None else trials.test_error[k]
        yield [k + 1, settings.seed + k, trials.updates[k], trials.stops[k], *errors, *answer.ravel()]


def _titles_of(run: Run, names: list[str]) -> list[str]:
    return _weight_titles(names, run.problem.settings, run.answer.shape, run.classes)


def _weight_titles(
    names: list[str], settings: Settings, shape: tuple[int, ...], classes: Sequence[object]
) -> list[str]:
    """For a model of that shape."""
    if settings.learner == "kernel":
        return [f"count_{n + 1}" for n in range(shape[0])]
    titles = ["bias", *(f"w_{name}" for name in TRANSFORMS[settings.transform].names(names))]
    return titles if len(shape) == 1 else [f"{title}_{name}" for name in classes for title in titles]


def write_csv(file: IO[str], table: Iterable[Row]) -> None:
    """A name of a column or a class that a spreadsheet would run as a formula gets a leading apostrophe."""
    rows = ([FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in table)
    file.write("\ufeff")  # the byte-order mark tells Excel that the file is UTF-8
    csv.writer(file, quoting=csv.QUOTE_ALL).writerow(next(rows))
    csv.writer(file).writerows(rows)
