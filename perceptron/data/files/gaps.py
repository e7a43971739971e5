"""Missing values: the rows that have one are refused, or left out when that is asked for."""

from functools import reduce

import numpy as np

from ...arrays import Flags
from ...catalogue import say
from ...errors import InputError, quoted, refuse_as
from .column import Column
from .options import Options, listed


def incomplete_rows(used: list[Column]) -> Flags:
    return reduce(np.logical_or, (column.gaps for column in used))


def describe(used: list[Column], rows: Flags) -> dict[str, object]:
    """How many of those rows are incomplete, and in which columns."""
    titles = [column.title for column in sorted(used, key=lambda c: c.at) if column.gaps[rows].any()]
    columns = say("gap.columns", n=len(titles), columns=listed(titles, 4))
    return {"count": f"{incomplete_rows(used)[rows].sum():,}", "total": f"{rows.sum():,}", "columns": columns}


def refusal(used: list[Column], rows: Flags, options: Options) -> InputError:
    """It names the first gap in those rows, and the way on if there is one. The label is first in `used`."""
    incomplete = incomplete_rows(used) & rows
    row = int(incomplete.argmax())
    column = min((column for column in used if column.gaps[row]), key=lambda column: column.at)
    cell = column.cell(row)
    code = "no_label" if column.kind == "text" and column is used[0] else "bad_cell" if cell else "empty_cell"
    first = say(f"gap.{code}", line=column.grid.lines[row], column=column.title, value=quoted(cell))
    if (incomplete != rows).any():
        return refuse_as(
            code, "incomplete", "file", first=first, way=_way_on(options), **describe(used, rows)
        )
    code = "no_samples" if options.incomplete == "drop" else code
    for column in used:
        if column.gaps[rows].all():
            wording = "empty_label" if column is used[0] else "empty_feature"
            return refuse_as(code, wording, "file", column=column.title)
    return refuse_as(code, "all_incomplete", "file", first=first, **describe(used, rows))


def added_to(error: InputError, used: list[Column], rows: Flags, options: Options) -> InputError:
    """A question about the classes, and with it the one about gaps that would come next."""
    values = {"first": error.plain, "way": _way_on(options), **describe(used, rows)}
    return refuse_as(error.code, "also_incomplete", error.field, **values)


def _way_on(options: Options) -> str:
    return "--incomplete drop" if options.base == 1 else 'incomplete="drop"'
