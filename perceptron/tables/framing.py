"""Finding the table among a file's rows: past its titles, under its header, above its notes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from operator import itemgetter

from ..errors import quoted, refuse
from .columns import Source, refuse_other_delimiter
from .guesses import guess
from .guesses.top import JUDGED_CELLS, Top, count_numbers
from .numbers import MISSING, is_numeric
from .options import Options, Reading
from .rows import Row, batches, first_rows, tidy, without_empty_end

FACTOR = re.compile(r"1\.0+e[+-]\d+ \*")  # MATLAB prints it above the numbers that it has divided


def find_table(
    rows: Iterator[Row], delimiter: str, lines: list[str], comment: list[str], reading: Reading
) -> Source:
    """`lines` are the first ones as they were written, and `comment` is the cells of one above the table."""
    head, has_header = first_rows(rows), reading.options.header
    if split := guess("cells", head, delimiter):
        rows = ((line, split(cells)) for line, cells in chain(head, tidy(rows)))
        head, delimiter = first_rows(rows), delimiter and " "
    refuse_samples_in_columns(head, reading.options)
    if (start := guess("first sample", [cells for _, cells in head])) is None:
        raise refuse("no_samples", "file")
    usual, _ = Counter(len(cells) for _, cells in head[start:]).most_common(1)[0]
    width = max(len(without_empty_end(cells)) for _, cells in head[start:] if len(cells) == usual)
    header = guess("header", Top(head[:start], head[start:], width, delimiter, lines, comment, has_header))
    if has_header is False:
        start, header = head.index(header) if header in head else start, None
    elif header is head[start] or (has_header and not header):
        start, header = start + 1, head[start]
    reading.format["header"] = header is not None
    _refuse_unsure_values(head[:start], head[start:], width, delimiter)
    names = _names(header[1], width) if header else []
    width = max(width, len(names), 0 if delimiter else usual)
    skipped = [row[0] for row in head[:start] if row is not header]
    samples = _without_notes(head[start:], rows, width, header[1] if header else [], skipped)
    has_empty_end = not names and all(cells[width:] == [""] for _, cells in head[start:])
    names += [""] * (width - len(names)) if names else []
    return Source(names or None, width, chain.from_iterable(samples), delimiter, skipped, has_empty_end)


def refuse_samples_in_columns(head: list[Row], options: Options) -> None:
    """If the user named the label or a class, the samples are rows whatever they look like."""
    if options.label is None and not options.names_a_class and (row := guess("row of labels", head)):
        raise refuse("in_columns", "file", line=row[0])


def _refuse_unsure_values(above: list[Row], samples: list[Row], width: int, delimiter: str) -> None:
    for line, cells in above:
        refuse_other_delimiter((line, cells), width)
        if FACTOR.fullmatch(factor := " ".join(cells)):
            raise refuse("common_factor", "file", line=line, value=quoted(factor))
    for line, cells in samples:
        if delimiter == " " and len(cells) == width and "..." in cells:  # as pandas prints a large frame
            raise refuse("points_left_out", "file", line=line)
    if width == 2 and samples and all(re.fullmatch(r"\([\d.]+\)", cells[0]) for _, cells in samples):
        line, cells = samples[0]  # they may be points on a line
        raise refuse("point_or_negative", "file", line=line, column=1, value=quoted(cells[0]))


def _names(header: list[str], width: int) -> list[str]:
    names = without_empty_end(header)
    corner = [""] if len(names) == len(header) == width - 1 else []  # which R leaves out
    # An apostrophe is what keeps a spreadsheet from taking a name for a formula.
    return corner + [name[1:] if re.match(r"'+[-=+@]", name) else name for name in names]


def _without_notes(
    head: list[Row], rest: Iterator[Row], width: int, header: list[str], skipped: list[int]
) -> Iterator[list[Row]]:
    """A repeated header, and notes under the table, go into `skipped`. Among samples, a note is a row."""
    beginnings = {cells[0] for _, cells in head if any(cells[1:])}

    def is_note(cells: list[str]) -> bool:
        first, is_as_wide = cells[0], len(cells) >= width
        is_filled = is_as_wide and any(cells[1:]) and not any(cells[width:])
        begins_as_sample = is_as_wide and first and (first in beginnings or MISSING.fullmatch(first))
        has_numbers = not is_filled and (
            is_numeric(first) or 2 * count_numbers(cells) >= min(width, JUDGED_CELLS)
        )
        return not (is_filled or begins_as_sample or has_numbers)

    notes: list[Row] = []
    for batch in batches(chain(head, rest)):
        rows = [cells for _, cells in batch]
        is_plain = set(map(len, rows)) == {width} and all(map(itemgetter(-1), rows)) and header not in rows
        if is_plain and not notes:
            yield batch
            continue
        for row in tidy(batch):
            if row[1] == header:
                skipped.append(row[0])
            elif is_note(row[1]):
                refuse_other_delimiter(row, width)
                notes.append(row)
            else:
                yield [*notes, row]
                notes = []
    skipped += [line for line, _ in notes]
