"""Numbers as files write them: 0.5, 0,5, 1,234.5, −2e3, 12%."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from ... import deadline
from ...arrays import Floats

Cells = NDArray[np.str_]

MISSING = re.compile(r"|\?|n/?a|nan|null|#\S+|[+-]?inf(inity)?", re.I)
DECIMAL_OR_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # a decimal, or thousands
JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]{1,4})?")
FRACTION = re.compile(r"[+−-]?[1-9][0-9]{0,14}/(?!(?:19|20)[0-9]{2}$)[1-9][0-9]{0,14}")  # 3/2020 is a month
_GRAMMARS = {
    mark: re.compile(
        rf"([+-]?)(\d*|[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+)(?:[{mark}](\d*))?(?:e([+-]?\d{{1,4}}))?( ?%)?"
    )
    for mark, group in [(".", ","), (",", ".")]
}
MINUSES = dict.fromkeys(map(ord, "−－–—‒‐"), "-")
_PLAIN = MINUSES | dict.fromkeys(map(ord, "$€£¥\u200b"), "")
_NEGATIVE = re.compile(r"^\((.+)\)$|^(.+)-$")  # as accountants write
_RAISED = re.compile("[²³¹⁰-₉]")  # normalising would turn 10² into 102


def parse_number(cell: str, mark: str = ".") -> float:
    """The cell's value when `mark` is the decimal mark, or NaN."""
    text = unicodedata.normalize("NFKC", cell).translate(_PLAIN).lower().strip().removeprefix("'")
    match = _GRAMMARS[mark].fullmatch(_NEGATIVE.sub(r"-\1\2", text) if text.endswith((")", "-")) else text)
    if not match or not (match[2] or match[3]) or _RAISED.search(cell):
        return math.nan
    sign, whole, decimals, exponent, percent = match.groups("")
    digits = "".join(filter(str.isdecimal, whole))
    return float(f"{sign}{digits}.{decimals}e{int(exponent or 0) - 2 * bool(percent)}")


def is_number(cell: str) -> bool:
    if JSON_NUMBER.fullmatch(cell):
        return True
    return not (math.isnan(parse_number(cell)) and math.isnan(parse_number(cell, ",")))


def is_numeric(cell: str) -> bool:
    """Is it a number, or written like a fraction?"""
    return is_number(cell) or bool(FRACTION.fullmatch(cell))


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that most of the cells call for, or None if no cell tells."""
    readings = ([mark for mark in ".," if not math.isnan(parse_number(cell, mark))] for cell in cells)
    votes = Counter(marks[0] for marks in readings if len(marks) == 1)
    return max(".,", key=votes.__getitem__) if votes else None


def parse_numbers(cells: Cells, mark: str) -> Floats:
    deadline.check()
    if mark == "." and not (np.strings.find(cells, "_") >= 0).any():  # to float(), 1_2 is 12
        with suppress(ValueError):
            return cells.astype(float)
    numbers = np.full(len(cells), np.nan)
    may_be_number = ~np.strings.isalpha(cells.astype("U1"))
    texts, values = cells[may_be_number].tolist(), {}
    for text in set(texts):
        deadline.check()
        values[text] = parse_number(text, mark)
    numbers[may_be_number] = [values[text] for text in texts]
    return numbers
