"""Rules for how lines split into cells, and what a cell's commas, points and slashes mean."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import median_high, median_low

from ...catalogue import say
from ...errors import quoted, refuse
from ..class_names import OPPOSITES
from ..columns import Grid
from ..numbers import (
    DECIMAL_OR_THOUSANDS,
    FRACTION,
    is_in_lowest_terms,
    is_number,
    is_numeric,
    marks_that_fit,
)
from ..rows import COMMENT, Row
from .question import Choice, QuestionError

DELIMITERS = "\t;,，| ；、"  # where two fit equally well, the earlier is meant
CLASS_WORDS = {word for pair in OPPOSITES for word in pair}
PAIR = r"(?P<pair>[+−-]?\d+,(?:0|[1-9]\d*))"
PAIR_AND_LABEL = [re.compile(rf"\s*{PAIR} +[^\s,]+\s*"), re.compile(rf"\s*[^\s,]+ +{PAIR}\s*")]
POINT_OR_NEGATIVE = re.compile(r"[(（]\d+,\d+[)）]")  # accountants write −3,3 as (3,3)
NUMBERED_NAME = re.compile(r"#(\d+|[0-9a-f]{6})[\s,;|]+\S", re.I)  # such as #1, or the colour #ff0000
Splitter = Callable[[list[str]], list[str]]


def numbered_names(lines: list[str]) -> re.Pattern[str] | None:
    """Where no sample begins with a number, a line that begins with #1 is a sample and no comment."""
    named = [line for line in lines if NUMBERED_NAME.match(line) and len(re.findall(r"\d+", line)) > 1]
    others = [re.split(r"[\s,;|]", line.strip())[0] for line in lines if not COMMENT.match(line)]
    if named and not any(map(is_number, others)):
        return re.compile(
            COMMENT.pattern.replace("(?!", f"(?!(?i:{NUMBERED_NAME.pattern.replace('(', '(?:')})|")
        )
    return None


def pair_beside_label(lines: list[str], mark: str | None) -> str | None:
    """In "3,3 +1" the comma may part two features, or be the decimal mark of one."""
    usual = _usual_lines(lines)
    for pattern in PAIR_AND_LABEL:
        if len(matches := list(filter(None, map(pattern.fullmatch, usual)))) == len(usual) > 0:
            if mark:
                return " " if mark == "," else ","
            pair = matches[0]["pair"]
            raise QuestionError(
                "ambiguous_number",
                "file",
                say("ask.pair", value=quoted(pair)),
                Choice("delimiter", ",", say("ask.two_features", pair=pair.replace(",", ", "))),
                Choice("decimal", ",", say("ask.one_feature", number=pair.replace(",", "."))),
            )
    return None


def most_samples(lines: list[str], _mark: str | None) -> str | None:
    """The delimiter under which the most lines look like samples.

    csv.Sniffer looks for a character that occurs equally often in each line. It finds none in columns that
    are aligned with spaces, under a title, or in "0,5;-1,25;1".
    """
    usual = _usual_lines(lines)
    scores = {delimiter: sum(_sample_score(line, delimiter) for line in usual) for delimiter in DELIMITERS}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


def most_lines(lines: list[str], _mark: str | None) -> str:
    """In a table of words, the delimiter that the most lines have."""
    return max(DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in lines))


def _usual_lines(lines: list[str]) -> list[str]:
    """Without titles and headers. Spaces find a number in "Exam 1, Exam 2", which must not decide a tie."""
    words = [len(re.findall(r"\b[^\W\d]", line)) for line in lines]
    numbers = [len(re.findall(r"\d+", line)) for line in lines]
    most, least = median_low(words or [0]), median_high(numbers or [0]) / 2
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
    if len(cells) < 2 or any(map(_is_delimited_numbers, cells)):
        return 0  # "0.5 -1.25,1" is not split by its space alone
    if any(map(_is_spaced_numbers, cells)):
        # "0,5 -1,25 1" is split by its spaces, not its commas. A tab is always meant: "1 234.5\t3".
        return 1 if delimiter == "\t" else 0.9
    return any(map(is_numeric, cells))  # "0.5 -1.25 red,round" is not split by its comma


def _is_delimited_numbers(cell: str) -> bool:
    """Is it several numbers that another delimiter would split, such as "-1.25,1" or "5;2 1"?"""
    pieces = re.split("[\t;,]", cell)
    return (
        len(pieces) > 1 and not is_number(cell) and all(is_number(p) or _is_spaced_numbers(p) for p in pieces)
    )


def _is_spaced_numbers(cell: str) -> bool:
    """Is it numbers with spaces between, the last of which may be a class? 1 234,5 is one French number."""
    if " " not in cell or ("," in cell and is_number(cell)):
        return False
    *pieces, last = re.sub(r"(?<=\d) ([+−-]) 1$", r" \g<1>1", cell).split()
    return (
        bool(pieces) and all(map(is_number, pieces)) and (is_number(last) or last.casefold() in CLASS_WORDS)
    )


def spaces_inside_cells(head: list[Row], _delimiter: str) -> Splitter | None:
    """Some courses put spaces between the features and a tab before the label. A spreadsheet keeps that."""
    if 2 * sum(any(map(_is_spaced_numbers, cells[:100])) for _, cells in head) <= len(head):
        return None
    return lambda cells: _sign_joined([word for cell in cells for word in cell.split() or [""]])


def sign_apart_from_label(head: list[Row], delimiter: str) -> Splitter | None:
    """In "3 3 + 1" the label is +1. But in "3 - 1" above "3 4 1", the dash is a missing value."""
    before, after = [len(cells) for _, cells in head], [len(_sign_joined(cells)) for _, cells in head]
    return (
        _sign_joined if delimiter == " " and after != before and len(set(after)) <= len(set(before)) else None
    )


def _sign_joined(cells: list[str]) -> list[str]:
    is_apart = len(cells) > 2 and cells[-1] == "1" and cells[-2] in ("+", "-", "−", "–")
    return [*cells[:-2], cells[-2] + "1"] if is_apart else cells


def most_cells(grid: Grid, delimiter: str | None) -> str | None:
    """Where there are commas, the decimal mark that most cells call for."""
    if not any("," in text for text in grid.texts):
        return None
    cells = list(_cells_with_a_mark(grid))
    votes = Counter(marks[0] for *_, cell in cells if len(marks := marks_that_fit(cell)) == 1)
    mark = max(".,", key=votes.__getitem__) if votes else None
    for line, column, cell in cells:
        if mark != "." and delimiter != ";" and POINT_OR_NEGATIVE.fullmatch(cell):
            raise refuse("point_or_negative", "file", line=line, column=column, value=quoted(cell))
    return mark


def comma_or_thousands(grid: Grid, delimiter: str | None) -> str | None:
    """No cell has told what 1,234 is. Semicolons between cells go with decimal commas."""
    for line, column, cell in _cells_with_a_mark(grid) if any("," in text for text in grid.texts) else []:
        if "," in cell and DECIMAL_OR_THOUSANDS.fullmatch(cell):
            if delimiter == ";":
                return ","
            raise _decimal_or_thousands(line, column, cell)
    return None


def point_or_thousands(grid: Grid, delimiter: str | None) -> None:
    """1.500 may be thousands between semicolons, or where it keeps its zeros and 950 has none."""
    doubtful = []
    for line, column, cell in _cells_with_a_mark(grid) if delimiter not in (None, "", ",") else []:
        if DECIMAL_OR_THOUSANDS.fullmatch(cell):
            doubtful.append((line, column, cell))
        elif marks_that_fit(cell) == ["."]:
            return
    for line, column, cell in doubtful:
        if delimiter == ";" or (cell[-1] == "0" and re.search(r"(^|\0)\d+(\0|$)", grid.texts[column - 1])):
            raise _decimal_or_thousands(line, column, cell)


def _cells_with_a_mark(grid: Grid) -> Iterator[tuple[int, int, str]]:
    """The line, the column and the text of each column's first cells that have a comma or a point."""
    for column, text in enumerate(grid.texts, 1):
        marked = (row for row in enumerate(text.split("\0")) if "," in row[1] or "." in row[1])
        for row, cell in islice(marked, 10 + 10_000 // len(grid.texts)) if "," in text or "." in text else []:
            yield int(grid.lines[row]), column, cell.strip()


def _decimal_or_thousands(line: int, column: int, cell: str) -> QuestionError:
    mark, other = (",", ".") if "," in cell else (".", ",")
    return QuestionError(
        "ambiguous_number",
        "file",
        say("ask.thousands", line=line, column=column, value=quoted(cell)),
        Choice("decimal", mark, say("ask.as_number", number=f"{float(cell.replace(',', '.')):g}")),
        Choice("decimal", other, say("ask.as_number", number=cell.replace(mark, ""))),
    )


def fractions_not_dates(grid: Grid, delimiter: str | None) -> list[int] | None:
    """The columns of fractions. 3/14 may be a date, so it takes brackets, a sign or plain numbers to tell."""
    columns, is_sure = [], delimiter is None
    for at, text in enumerate(grid.texts):
        cells = set(map(str.strip, text.split("\0"))) if "/" in text else set()
        fractions = set(filter(FRACTION.fullmatch, cells))
        is_signed = any(fraction[0] in "+-−" for fraction in fractions)
        if fractions and (delimiter is None or is_signed or all(map(is_in_lowest_terms, fractions))):
            columns.append(at)
            is_sure = is_sure or is_signed or any(map(is_number, cells))
    return columns if is_sure else None
