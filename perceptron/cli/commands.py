"""`train`, `analyze` and `experiment`: from files and flags to a report."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from tqdm import tqdm

from .. import analysis
from ..arrays import as_json
from ..data.files.options import Options
from ..data.files.table import Table, read_path
from ..errors import InputError, refuse
from ..fresh import Fresh, fresh_batches
from ..run import run_on, summary
from ..samples import Samples
from ..scales import is_crawling, standardized
from ..settings import Settings
from ..trials import Repeated, Trials, batches, joined
from . import report, spreadsheet

READING = ["label", "positive", "negative", "columns", "rows"]
PROGRESS: dict[str, Any] = {"disable": None, "delay": 0.5, "leave": False}  # only at a terminal, on long work


def train(options: Namespace) -> None:
    settings = Settings.read(_given(options, Settings.model_fields))
    table, test = _tables(options)
    spreadsheet.check_path(options.steps, [options.file, options.test])
    run = run_on(
        Samples(table.x, table.y, settings),
        settings,
        lambda picks: tqdm(picks, total=settings.max_updates, unit=" updates", **PROGRESS),
    )
    figures = summary(run, table.x, table.y)
    if test:
        figures["test_error"] = float((run.predict(test.x) != test.y).mean())
    if not options.standardize and is_crawling(table.x, settings.x0, run.updates):
        _notify("The features are on very different scales, which makes PLA crawl. Try --standardize.")
    if options.steps:
        spreadsheet.write_steps(options.steps, run, table, settings)
    _print(
        options,
        figures,
        report.data(table, options.standardize)
        | report.conventions(settings)
        | report.run(run, figures, settings),
    )


def analyze(options: Namespace) -> None:
    settings = Settings.read(_given(options, Settings.model_fields))
    table, _ = _tables(options)
    facts = analysis.analyze(table.x, table.y, settings.x0, settings.transform)
    _print(
        options,
        as_json(facts),
        report.data(table, options.standardize) | report.features(settings) | report.verdict(facts),
    )


def experiment(options: Namespace) -> None:
    settings = Repeated.read(_given(options, Repeated.model_fields))
    spreadsheet.check_path(options.each, [options.file, options.test])
    if options.fresh is None:
        if options.file is None or options.features is not None:
            raise refuse("file_or_fresh")
        table, test = _tables(options)
        if not settings.is_random:
            _notify("This order has no randomness, so every run is the same. Try --order shuffled.")
        parts = batches(table.x, table.y, (test.x, test.y) if test else None, settings)
        lines, names = report.data(table, options.standardize), table.columns
    else:
        if any(_given(options, ["file", "test", "standardize", *READING]).values()):
            raise refuse("file_or_fresh")
        fresh = Fresh.read({"count": options.fresh} | _given(options, ["features"]))
        parts = fresh_batches(fresh, settings)
        lines, names = report.fresh(fresh), [f"x{n + 1}" for n in range(fresh.features)]
    trials = joined(_with_progress(parts, settings.runs))
    if options.each:
        spreadsheet.write_runs(options.each, trials, names, settings)
    figures = {name: _statistics(getattr(trials, name)) for name in ("updates", "train_error", "test_error")}
    lines |= report.conventions(settings) | report.trials(
        trials, figures, settings, options.fresh is not None
    )
    _print(options, {"runs": settings.runs} | figures, lines)


def _given(options: Namespace, names: Iterable[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(options, name, None)) is not None}


def _tables(options: Namespace) -> tuple[Table, Table | None]:
    table = _read(options.file, Options(**_given(options, READING), base=1))
    test = _read(options.test, Options(like=table._layout)) if getattr(options, "test", None) else None
    if options.standardize:
        table, test = (
            replace(table, x=standardized(table.x, table.x)),
            test and replace(test, x=standardized(test.x, table.x)),
        )
    return table, test


def _read(path: str, options: Options) -> Table:
    try:
        table = read_path(path, options)
    except InputError as error:
        raise error if error.field == "path" else InputError(f"{path}: {error}") from None
    for notice in table.notices:
        _notify(f"{path}: {notice}")
    return table


def _with_progress(parts: Iterable[Trials], runs: int) -> Iterator[Trials]:
    with tqdm(total=runs, unit=" runs", **PROGRESS) as bar:
        for part in parts:
            bar.update(len(part.updates))
            yield part


def _statistics(values: ArrayLike | None) -> dict[str, float] | None:
    if values is None:
        return None
    data = np.asarray(values)
    spread = float(data.std(ddof=1)) if np.ptp(data) else 0.0
    return {
        "mean": float(data.mean() if spread else data[0]),
        "sem": spread / len(data) ** 0.5,
        "median": float(np.median(data)),
        "min": data.min().item(),
        "max": data.max().item(),
    }


def _notify(sentence: str) -> None:
    print(sentence, file=sys.stderr)


def _print(options: Namespace, figures: dict[str, Any], lines: report.Lines) -> None:
    print(
        json.dumps(figures)
        if options.json
        else "\n".join(f"{name:<13}{text}" for name, text in lines.items())
    )
