"""Finding the table among a file's rows: past titles, under its header, above its notes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from ...errors import quoted, refuse
from .clean_grid import read_clean
from .delimiters import refuse_other_delimiter, split_spaced_cells
from .grid import Grid, fill_grid, report_skipped
from .header import count_numbers, find_table_top
from .number_formats import MISSING, is_numeric
from .orientation import refuse_samples_in_columns
from .parsing import Parsing
from .rows import HEAD_ROWS, Row

FACTOR = re.compile(r"1\.0+e[+-]\d+ \*")  # MATLAB prints it above the numbers that it has divided


def find_grid(rows: Iterator[Row], text: str, delimiter: str, comment: list[str], parsing: Parsing) -> Grid:
    """`rows` are the text's lines, split at the delimiter. A workbook has neither of those."""
    rows, in_effect = split_spaced_cells(rows, delimiter)
    head = list(islice(rows, HEAD_ROWS))
    refuse_samples_in_columns(head, parsing.options)
    start, header, names, width = top = find_table_top(head, text, in_effect, comment, parsing.options.header)
    parsing.format["header"] = names is not None
    for row in head[:start]:
        refuse_other_delimiter(row, width)
        if FACTOR.fullmatch(factor := " ".join(row.cells)):
            raise refuse("common_factor", "file", line=row.line, value=quoted(factor))
    skipped, body = [row.line for row in head[:start] if row is not header], head[start:]
    for line, cells in body if in_effect == " " else []:
        if len(cells) == width and "..." in cells:  # as pandas prints a large frame
            raise refuse("points_left_out", "file", line=line)
    if text and body and in_effect == delimiter and (grid := read_clean(text, body, top, delimiter, parsing)):
        report_skipped(skipped, parsing.notices)
        return grid
    samples = _without_notes(body, rows, width, header.cells if header else None, skipped)
    has_empty_end = names is None and all(row.cells[width:] == [""] for row in body)
    return replace(fill_grid(samples, names, width, skipped, in_effect, parsing), has_empty_end=has_empty_end)


def _without_notes(
    head: list[Row], rest: Iterator[Row], width: int, header: list[str] | None, skipped: list[int]
) -> Iterator[Row]:
    """A repeated header, and notes under the table, go into `skipped`. Among samples, a note is a row."""
    starts = {row.cells[0] for row in head if any(row.cells[1:])}
    notes: list[Row] = []
    for row in chain(head, rest):
        line, cells = row
        if cells == header:
            skipped.append(line)
        elif (
            not (len(cells) >= width and any(cells[1:]) and not any(cells[width:]))
            and not (len(cells) >= width and cells[0] and (cells[0] in starts or MISSING.fullmatch(cells[0])))
            and not is_numeric(cells[0])
            and 2 * count_numbers(row) < min(width, 100)
        ):
            refuse_other_delimiter(row, width)
            notes.append(row)
        else:
            yield from notes
            notes.clear()
            yield row
    skipped += [row.line for row in notes]
