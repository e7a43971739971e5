"""CSV files that open correctly in a spreadsheet. The page's ui/download.js writes the same form."""

import csv
from collections.abc import Iterable
from pathlib import Path

from ..data.files.table import Table
from ..errors import refuse
from ..run import Run
from ..settings import Settings
from ..trials import Trials


def check_path(path: str | None, inputs: list[str | None]) -> None:
    """Before the work starts, so that neither it nor a data file is lost."""
    if path is None:
        return
    if Path(path).resolve() in [Path(name).resolve() for name in inputs if name]:
        raise refuse("would_overwrite", path=path)
    if not Path(path).parent.is_dir():
        raise refuse("cannot_write", path=path, reason="there is no such folder")


def write_steps(path: str, run: Run, table: Table, settings: Settings) -> None:
    picks = [("", ""), *((n + 1, table.y[n]) for n in run.picks)]
    rows = (
        [t, *pick, run.mistakes[t], run.pocket_t[t], *run.weights[t].tolist()] for t, pick in enumerate(picks)
    )
    _write(path, ["t", "row", "label", "mistakes", "pocket_t", *_weights(table.columns, settings)], rows)


def write_runs(path: str, trials: Trials, names: list[str], settings: Settings) -> None:
    tested = [""] * len(trials.updates) if trials.test_error is None else trials.test_error
    rows = (
        [
            k + 1,
            settings.seed + k,
            updates,
            trials.stops[k],
            trials.train_error[k],
            tested[k],
            *trials.answers[k],
        ]
        for k, updates in enumerate(trials.updates)
    )
    _write(
        path,
        ["run", "seed", "updates", "stop", "train_error", "test_error", *_weights(names, settings)],
        rows,
    )


def _weights(names: list[str], settings: Settings) -> list[str]:
    added = [f"{names[0]}²", "·".join(names), f"{names[1]}²"] if settings.transform == "quadratic" else []
    # The prefix also keeps a spreadsheet from taking a name such as =1+1 for a formula.
    return ["bias", *(f"w_{name}" for name in [*names, *added])]


def _write(path: str, header: list[str], rows: Iterable[list[object]]) -> None:
    try:
        with open(
            path, "w", encoding="utf-8-sig", newline=""
        ) as file:  # the mark tells Excel that it is UTF-8
            csv.writer(file, quoting=csv.QUOTE_ALL).writerow(header)
            csv.writer(file).writerows(rows)
    except OSError as error:
        raise refuse("cannot_write", path=path, reason=error.strerror) from None
