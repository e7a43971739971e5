"""`train`, `analyze` and `experiment`: from files and flags to a report."""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from tqdm import tqdm

from ..arrays import as_json
from ..data import spreadsheets
from ..data.scaling import is_slowed_by_scales, scaled, scaling_of
from ..data.targets import NewTargets, target_batches
from ..errors import InputError, refuse
from ..experiments import MEASURES, Repeated, Trials, batches, joined, statistics
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..numerals import read_whole
from ..numerics.labels import SIGNS
from ..proof import verdict
from ..runs import run_on, summary
from ..tables.class_names import class_key
from ..tables.options import FORMAT_OPTIONS, Options
from ..tables.table import Table, read_path
from . import output, report

READING_FLAGS = ["label", "positive", "negative", "columns", "rows", "incomplete", *FORMAT_OPTIONS]
PROGRESS: dict[str, Any] = {"disable": None, "delay": 0.5, "leave": False}  # only at a terminal, on long work


def train(options: Namespace) -> None:
    table, test = read_tables(options)
    settings = Settings.read(settings_for(table, options))
    output.check_path(options.steps, [options.file, options.test])
    output.check_path(options.visits, [options.file, options.test, options.steps])
    problem = Problem(settings.samples(table.x, labels_of(table)), settings)
    if options.visits and not problem.has_passes:
        raise refuse("no_visits")
    run = run_on(problem, lambda picks: tqdm(picks, total=settings.max_updates, unit=" updates", **PROGRESS))
    figures = summary(run)
    if test:
        tested = problem.samples.alike(test.x, labels_of(test))
        figures["test_error"] = float((run.guesses(tested) != tested.labels).mean())
    if (
        not options.standardize
        and problem.learner != "kernel"
        and is_slowed_by_scales(table.x, settings.x0, run.updates)
    ):
        _warn("The features are on very different scales, which makes PLA crawl. Try --standardize.")
    if options.steps:
        output.save(options.steps, spreadsheets.steps(run, table.columns))
    if options.visits:
        output.save(options.visits, spreadsheets.visits(run, table.columns))
    _print_result(
        options,
        figures,
        report.data(table, options.standardize)
        | report.conventions(settings)
        | report.run(run, figures, settings),
    )


def analyze(options: Namespace) -> None:
    table, _ = read_tables(options)
    settings = Settings.read(settings_for(table, options))
    question = (table.x, labels_of(table), settings.x0, settings.transform)
    facts = verdict.analyze(*question, options.target, settings.classes)
    lines = report.data(table, options.standardize) | report.features(settings) | report.verdict(facts)
    if options.target is not None and not options.json:
        lines |= report.widest(verdict.analyze(*question, classes=settings.classes))
    _print_result(options, as_json(facts), lines)


def experiment(options: Namespace) -> None:
    output.check_path(options.each, [options.file, options.test])
    if options.fresh is None:
        if options.file is None or options.features is not None:
            raise refuse("file_or_fresh")
        table, test = read_tables(options)
        settings = Repeated.read(settings_for(table, options) | given_flags(options, ["runs"]))
        if not settings.is_random:
            _warn("This order has no randomness, so every run is the same. Try --order shuffled.")
        parts = batches(table.x, labels_of(table), (test.x, labels_of(test)) if test else None, settings)
        lines, names = report.data(table, options.standardize), table.columns
    else:
        if any(given_flags(options, ["file", "test", "standardize", *READING_FLAGS]).values()):
            raise refuse("file_or_fresh")
        settings = Repeated.read(given_flags(options, Repeated.setting_names()))
        fresh = NewTargets.read({"count": options.fresh} | given_flags(options, ["features"]))
        parts = target_batches(fresh, settings)
        lines, names = report.fresh(fresh), spreadsheets.numbered(fresh.features)
    trials = joined(_with_progress(parts, settings.runs))
    if options.each:
        output.save(options.each, spreadsheets.runs(trials, names, settings, settings.classes or SIGNS))
    figures = {name: statistics(getattr(trials, name)) for name in MEASURES}
    lines |= report.conventions(settings) | report.trials(
        trials, figures, settings, options.fresh is not None
    )
    _print_result(options, {"runs": settings.runs, "cut": trials.cut} | figures, lines)


def given_flags(options: Namespace, names: Iterable[str]) -> dict[str, Any]:
    """The values of those of these flags that the user gave."""
    return {name: value for name in names if (value := getattr(options, name, None)) is not None}


def labels_of(table: Table) -> ArrayLike:
    """−1 and +1, or with more classes their names."""
    return np.array(_class_labels(table))[table.y] if table.layout.classes else table.y


def _class_labels(table: Table) -> list[Any]:
    are_whole = all(re.fullmatch(r"-?[0-9]{1,15}", name) for name in table.classes)
    return list(map(int, table.classes) if are_whole else table.classes)


def settings_for(table: Table, options: Namespace) -> dict[str, Any]:
    """The flags, with the table's classes if it has more than two."""
    given = given_flags(options, Settings.setting_names())
    if table.layout.classes:
        labels = _class_labels(table)
        known = dict(zip(map(class_key, table.classes), labels, strict=True))
        named = [known.get(class_key(name), name) for name in given.get("classes", table.classes)]
        if isinstance(labels[0], int):
            named = [name if isinstance(name, int) else read_whole(name) for name in named]
        given |= {"classes": named, "learner": given.get("learner", "multiclass")}
    elif "classes" in given:
        raise refuse("classes_flag")
    return given


def read_tables(options: Namespace) -> tuple[Table, Table | None]:
    """The training table, and the test table if there is one."""
    learner = getattr(options, "learner", None)
    reading: dict[str, Any] = given_flags(options, READING_FLAGS) | {
        "all_classes": learner and learner == "multiclass"
    }
    table = _read(options.file, Options(**reading, base=1))
    test_options = Options(like=table.layout, base=1, **given_flags(options, ["incomplete"]))
    test = _read(options.test, test_options) if getattr(options, "test", None) else None
    if options.standardize:
        scaling = scaling_of(table.x)
        table, test = (
            replace(table, x=scaled(table.x, scaling)),
            test and replace(test, x=scaled(test.x, scaling)),
        )
    return table, test


def _read(path: str, options: Options) -> Table:
    try:
        table = read_path(path, options)
    except InputError as error:
        raise error if error.field == "path" else InputError(f"{path}: {error}") from None
    for notice in table.notices:
        _warn(f"{path}: {notice}")
    return table


def _with_progress(parts: Iterable[Trials], runs: int) -> Iterator[Trials]:
    with tqdm(total=runs, unit=" runs", **PROGRESS) as bar:
        for part in parts:
            bar.update(len(part.updates))
            yield part


def _warn(sentence: str) -> None:
    print(sentence, file=sys.stderr)


def _print_result(options: Namespace, figures: dict[str, Any], lines: report.Lines) -> None:
    print(
        json.dumps(figures)
        if options.json
        else "\n".join(f"{name:<{report.TITLE_WIDTH}}{text}" for name, text in lines.items())
    )
