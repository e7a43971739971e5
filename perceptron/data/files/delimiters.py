"""Which character separates a file's cells.

csv.Sniffer looks for a character that occurs equally often in each line. It finds none in columns
that are aligned with spaces, under a title, or in "0,5;-1,25;1". So the cells themselves are judged.
"""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from statistics import median_high, median_low

from ...errors import quoted, refuse_as
from .number_formats import is_number, is_numeric
from .rows import COMMENT, HEAD_ROWS, Row

DELIMITERS = "\t;,，| ；、"  # where two fit equally well, the earlier is meant


def find_delimiter(lines: Iterable[str]) -> str:
    """The delimiter under which the most lines look like samples."""
    kept = (line[:2000] for line in islice(lines, 10 * HEAD_ROWS) if line.strip() and not COMMENT.match(line))
    head = list(islice(kept, HEAD_ROWS))
    usual = _usual_lines(head) if head else []
    scores = {delimiter: sum(_sample_score(line, delimiter) for line in usual) for delimiter in DELIMITERS}
    if not any(scores.values()):  # a table of words
        return max(DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in head))
    return max(scores, key=scores.__getitem__)


def _usual_lines(lines: list[str]) -> list[str]:
    """Without titles and headers. Spaces find a number in "Exam 1, Exam 2", which must not decide a tie."""
    words = [len(re.findall(r"\b[^\W\d]", line)) for line in lines]
    numbers = [len(re.findall(r"\d+", line)) for line in lines]
    most, least = median_low(words), median_high(numbers) / 2
    return [
        line for line, w, n in zip(lines, words, numbers, strict=True) if w <= most and n > least
    ] or lines


def _sample_score(line: str, delimiter: str) -> float:
    """1 if the line splits into a sample, a little less if spaces must split it further, and otherwise 0."""
    cells = (
        line.split()
        if delimiter == " "
        else next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    )
    cells = [cell.strip(' "') for cell in cells if cell.strip()]
    if len(cells) < 2 or any(_is_delimited_numbers(cell) for cell in cells):
        return 0  # "0.5 -1.25,1" is not split by its space alone
    if any(map(_is_spaced_numbers, cells)):
        # "0,5 -1,25 1" is split by its spaces, not its commas. A tab is always meant: "1 234.5\t3".
        return 1 if delimiter == "\t" else 0.9
    return any(map(is_numeric, cells))  # "0.5 -1.25 red,round" is not split by its comma


def _is_delimited_numbers(cell: str) -> bool:
    """Is it several numbers that another delimiter would split, such as "-1.25,1" or "5;2 1"?"""
    pieces = re.split("[\t;,]", cell)
    return (
        not is_number(cell)
        and len(pieces) > 1
        and all(is_number(piece) or _is_spaced_numbers(piece) for piece in pieces)
    )


def _is_spaced_numbers(cell: str) -> bool:
    """Is it several numbers with spaces between? 1 234,5 is one, as the French write it."""
    pieces = cell.strip().split(" ")
    return (
        len(pieces) > 1
        and all(map(is_number, filter(None, pieces)))
        and not ("," in cell and is_number(cell))
    )


def split_spaced_cells(rows: Iterator[Row], delimiter: str) -> tuple[Iterator[Row], str]:
    """Some courses put spaces between features and a tab before the label. A spreadsheet keeps that.

    Text of that kind is in effect split by spaces, its titles too.
    """
    head = list(islice(rows, HEAD_ROWS))
    if 2 * sum(any(map(_is_spaced_numbers, row.cells[:100])) for row in head) <= len(head):
        return chain(head, rows), delimiter
    return (
        Row(line, [word for cell in cells for word in cell.split() or [""]])
        for line, cells in chain(head, rows)
    ), delimiter and " "


def refuse_other_delimiter(row: Row, width: int) -> None:
    """A sample that was typed with another delimiter than the rest is no title or note."""
    pieces = re.findall(rf"[^\s{DELIMITERS}]+", text := " ".join(row.cells))
    is_sample = len(pieces) == width and all(map(is_number, pieces[: max(2, width - 1)]))
    if is_sample and len(cells := list(filter(None, row.cells))) < width and not is_number(text):
        cell = next(cell for cell in cells if cell not in pieces)
        raise refuse_as("ragged_line", "other_delimiter", "file", line=row.line, value=quoted(cell))
