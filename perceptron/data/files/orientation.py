"""Noticing a table that lies on its side, with a column for each sample, as books print a truth table."""

from ...errors import refuse
from .header import is_label_name
from .number_formats import is_numeric
from .options import Options
from .rows import Row

SIGNS = {"-1", "1"}


def refuse_samples_in_columns(head: list[Row], options: Options) -> None:
    """Whoever names the label or a class has said that the samples are rows."""
    if not head or (options.label, options.positive, options.negative, options.like) != (None,) * 4:
        return
    rows = [row for row in head if len(row.cells) == len(head[-1].cells) > 3 and all(row.cells[1:])]
    if len(rows) > 1 and not any(map(is_label_name, rows[0].cells[1:])) and (row := _row_of_labels(rows)):
        raise refuse("in_columns", "file", line=row.line)


def _row_of_labels(rows: list[Row]) -> Row | None:
    """A row with a label's name, or else a last row of two classes where no outer column has two."""
    first, last = (_distinct([row.cells[at] for row in rows]) for at in (0, -1))
    is_named = len(first - {"n"}) == len(rows) and not any(map(is_numeric, first))  # y and n are classes
    for row in rows if is_named else []:
        if is_label_name(row.cells[0]) and len(_distinct(row.cells)) < len(row.cells):
            return row
    cells = rows[-1].cells[is_named:]
    has_two = len(_distinct(cells)) == 2 if is_named else _distinct(cells) == SIGNS
    is_wide = len(cells) > len(rows) > 2 and all(is_numeric(row.cells[-1]) for row in rows[:-1])
    return rows[-1] if has_two and is_wide and len(last) != 2 and first != SIGNS else None


def _distinct(cells: list[str]) -> set[str]:
    return {cell.casefold().removeprefix("+") for cell in cells}
