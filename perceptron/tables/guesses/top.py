"""Rules for the top of a table: where the titles end, and which row names the columns."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest

from ...catalogue import say
from ...errors import quoted, refuse
from ..numbers import MISSING, is_number, is_numeric, stands_for_a_number
from ..rows import Row, without_empty_end
from .question import Choice, QuestionError
from .roles import is_label_name

JUDGED_CELLS = 100  # of a row


def count_numbers(cells: list[str]) -> int:
    return sum(map(stands_for_a_number, cells[:JUDGED_CELLS]))


def first_row_of_numbers(rows: list[list[str]]) -> int | None:
    """The first row with half the usual count of numbers, so that a damaged sample is not passed over."""
    counts = list(map(count_numbers, rows))
    if not any(counts):
        return None
    usual, _ = Counter(filter(None, reversed(counts))).most_common(1)[0]
    samples = [cells for cells, count in zip(rows, counts, strict=True) if count == usual]
    width = len(without_empty_end(samples[0]))
    for at, (row, count) in enumerate(zip(rows, counts, strict=True)):
        cells, others = without_empty_end(row), [sample for sample in samples if sample != row]
        ends_in_a_class = len(cells) == width and any(
            other[width - 1 : width] == cells[-1:] for other in others
        )
        has_numbers = 2 * count >= usual or count == sum(map(bool, cells[:JUDGED_CELLS]))
        is_header = (_counts_from_zero(cells) and bool(others)) or any(
            is_label_name(cell) and not (count == usual and _means_yes(cell, column, others))
            for column, cell in enumerate(cells)
        )
        if ends_in_a_class or (has_numbers and not is_header):
            return _above_rows_with_gaps(rows, at)
    return _above_rows_with_gaps(rows, rows.index(samples[0]))


def _means_yes(cell: str, column: int, others: list[list[str]]) -> bool:
    """A y above more of y and n is a class, and no column's name."""
    return cell in ("y", "Y") and any(
        row[column].lower() in ("y", "n") for row in others if len(row) > column
    )


def _counts_from_zero(cells: list[str]) -> bool:
    """As pandas names columns that have no names."""
    filled = [cell for cell in cells if cell]
    return len(without_empty_end(cells)) > 2 and filled == [str(n) for n in range(len(filled))]


def _above_rows_with_gaps(rows: list[list[str]], start: int) -> int:
    """A row such as ",,A" above the first full sample is one too, if it has no word in place of a number."""
    columns = list(zip_longest(*(cells[:JUDGED_CELLS] for cells in rows[start:]), fillvalue=""))
    for at in reversed(range(start)):
        cells = rows[at]
        if (
            len(cells) != len(rows[start])
            or not any(map(MISSING.fullmatch, cells))
            or _counts_from_zero(cells)
        ):
            return at + 1
        words = [n for n, cell in enumerate(cells[:JUDGED_CELLS]) if cell and not stands_for_a_number(cell)]
        is_header = any(is_label_name(cells[n]) and cells[n] not in columns[n] for n in words)
        is_out_of_place = any(any(map(is_numeric, columns[n])) or not any(columns[n]) for n in words)
        is_under_names = any(all(row[1:]) for row in rows[:at] if len(row) == len(cells))
        is_title = words == [0] and cells[0] not in columns[0] and not is_under_names
        if is_header or is_out_of_place or is_title:
            return at + 1
    return 0


def first_row_of_words(rows: list[list[str]]) -> int | None:
    """Where there is no number at all, the first full row is a header unless its words occur below it."""
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    full = [cells for cells in rows if len(cells) == width > 1]
    if len(full) < max(2, len(rows) * 2 / 3):
        return None
    is_sample = any(cell == row[at] for row in full[1:] for at, cell in enumerate(full[0][:JUDGED_CELLS]))
    return rows.index(full[0 if is_sample else 1])


@dataclass(frozen=True)
class Top:
    above: list[Row]
    samples: list[Row]
    width: int
    delimiter: str
    lines: list[str]
    """The first lines of the text, as they were written."""
    comment: list[str]
    """The cells of the comment just above the table."""
    has_header: bool | None
    """What the caller said."""

    def ask(self, row: Row, otherwise: str) -> Row | None:
        """The row if it is the header. Unless the caller has said, that is a question."""
        if self.has_header is not None:
            return row if self.has_header else None
        question = say("ask.header", line=row[0], value=quoted(self.lines[row[0] - 1].strip() or row[1]))
        names = say("ask.as_names" if len(row[1]) == self.width else "ask.as_names_of_frame")
        choices = Choice("header", True, names), Choice("header", False, say(otherwise))
        raise QuestionError("ambiguous_header", "file", question, *choices)


def row_of_names(top: Top) -> Row | None:
    """The fullest row above the samples that is as wide as they are. One that names a label comes first."""
    first = top.samples[0][1]

    def fits(cells: list[str]) -> bool:
        is_markdown_rule = all(re.fullmatch("[-:=]*", cell) for cell in cells)
        is_full = sum(map(bool, cells)) >= max(sum(map(bool, first)) - 1, 2)
        is_as_wide = top.width <= len(cells) and len(without_empty_end(cells)) <= max(top.width, len(first))
        return is_full and is_as_wide and not is_markdown_rule

    fitting = [row for row in reversed(top.above) if fits(row[1])]
    return max(
        fitting, key=lambda row: (any(map(is_label_name, row[1])), sum(map(bool, row[1]))), default=None
    )


def names_of_a_frame(top: Top) -> Row | None:
    """R and pandas write no name above the rows' names. But a title may be one cell short too."""
    firsts = [cells[0] for _, cells in top.samples]
    has_row_names = len(set(firsts)) == len(firsts) and all(
        cell.isdecimal() or not is_number(cell) for cell in firsts
    )
    short = [row for row in top.above if len(row[1]) == top.width - 1 > 1]
    if not (has_row_names and short):
        return None
    line, names = row = short[-1]
    written, below = top.lines[line - 1].rstrip(), top.lines[top.samples[0][0] - 1].rstrip()
    is_aligned = written.startswith(" ") and len(written) == len(below)
    has_label = any(map(is_label_name, names))
    is_counted = firsts == [str(n) for n in range(1, len(firsts) + 1)]
    if (
        is_aligned
        or written.startswith('"')
        or (has_label and (firsts[0] in ("0", "1") or top.delimiter != " "))
    ):
        return row
    if not is_number(firsts[0]):  # such a column is no feature, whatever this row is
        return row if top.delimiter != " " else None
    is_title = any(is_number(word) for cell in names for word in cell.split()) and not _counts_from_zero(
        names
    )
    return top.ask(row, "ask.as_title") if not is_title and (is_counted or top.delimiter != " ") else None


def names_that_count(top: Top) -> Row | None:
    """pandas heads a frame that was joined to its labels 0, 1, 0. But that may be a sample too."""
    first, *rest = top.samples
    names = [cell for cell in first[1] if cell]
    counted = [str(n) for n in range(len(names) - 1)]
    if top.above or not rest or len(names) < 3 or names not in ([*counted, "0"], ["0", *counted]):
        return None
    if len(names) > 4 or not first[1][0]:
        return first
    is_unlike_the_rest = all(any(re.search(r"[.,]\d", cell) for cell in cells) for _, cells in rest)
    return top.ask(first, "ask.as_sample") if is_unlike_the_rest else None


def names_in_a_comment(top: Top) -> Row | None:
    """As NumPy writes them."""
    return (
        (0, top.comment) if len(top.comment) == top.width and any(map(is_label_name, top.comment)) else None
    )


def names_of_another_width(top: Top) -> None:
    """Names that do not fit the rows are no title: decimal commas may have split the cells."""
    line, cells = top.above[-1] if top.above and top.delimiter not in ("", " ") else (0, [])
    names = without_empty_end(cells)
    are_words = all(name and " " not in name for name in names)
    if len(names) > 1 and (are_words or any(map(is_label_name, names))) and top.has_header is not False:
        raise refuse("header_width", "file", line=line, found=len(names), expected=top.width)


def row_of_labels(head: list[Row]) -> Row | None:
    """In a table on its side: a row with a label's name, or a last row of two classes where no column is."""
    rows = [row for row in head if len(row[1]) == len(head[-1][1]) > 3 and all(row[1][1:])]
    if len(rows) < 2 or any(map(is_label_name, rows[0][1][1:])):
        return None
    first, last = (_different([cells[at] for _, cells in rows]) for at in (0, -1))
    are_named = len(first - {"n"}) == len(rows) and not any(map(is_numeric, first))  # y and n are classes
    for line, cells in rows if are_named else []:
        if is_label_name(cells[0]) and len(_different(cells)) < len(cells):
            return line, cells
    labels = rows[-1][1][are_named:]
    has_two = len(_different(labels)) == 2 if are_named else _different(labels) == {"-1", "1"}
    is_wide = len(labels) > len(rows) > 2 and all(is_numeric(cells[-1]) for _, cells in rows[:-1])
    return rows[-1] if has_two and is_wide and len(last) != 2 and first != {"-1", "1"} else None


def _different(cells: list[str]) -> set[str]:
    return {cell.casefold().removeprefix("+") for cell in cells}
