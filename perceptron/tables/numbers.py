"""Numbers as files write them: 0.5, 0,5, 1,234.5, −2e3, 12%, and fractions."""

import math
import re
import unicodedata
from contextlib import suppress
from typing import Annotated

import numpy as np
from pydantic import FailFast, TypeAdapter

from .. import deadline
from ..arrays import Floats

MISSING = re.compile(r"|\?|n/?a|nan|null|#[a-z/][a-z/0]*[!?]?|#+#", re.I)  # and a spreadsheet's errors
DECIMAL_OR_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
FRACTION = re.compile(r"[+−-]?[1-9][0-9]{0,14}/(?!(?:19|20)[0-9]{2}$)[1-9][0-9]{0,14}")  # 3/2020 is a month
MINUSES = dict.fromkeys(map(ord, "−－–—‒‐"), "-")
_GRAMMARS = {
    mark: re.compile(
        rf"([+-]?) ?(\d*|[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+)(?:[{mark}](\d*))?"
        r"(?:e([+-]?\d{1,4}))?( ?%)?"
    )
    for mark, group in [(".", ","), (",", ".")]
}
_PLAIN_SIGNS = MINUSES | dict.fromkeys(map(ord, "$€£¥\u200b"), "")
_NEGATIVE = re.compile(r"^\((.+)\)$|^(.+)-$")  # as accountants write
_RAISED = re.compile("[²³¹⁰-₉]")  # normalising would turn 10² into 102
_FLOATS: TypeAdapter[list[float]] = TypeAdapter(Annotated[list[float], FailFast()])


def parse_number(cell: str, mark: str = ".") -> float:
    """The cell's value when `mark` is the decimal mark, or NaN."""
    text = unicodedata.normalize("NFKC", cell).translate(_PLAIN_SIGNS).lower().strip().removeprefix("'")
    match = _GRAMMARS[mark].fullmatch(_NEGATIVE.sub(r"-\1\2", text) if text.endswith((")", "-")) else text)
    if not match or not (match[2] or match[3]) or _RAISED.search(cell):
        return math.nan
    sign, whole, decimals, exponent, percent = match.groups("")
    digits = "".join(filter(str.isdecimal, whole))
    return float(f"{sign}{digits}.{decimals}e{int(exponent or 0) - 2 * bool(percent)}")


def parse_numbers(cells: list[str], mark: str) -> Floats:
    deadline.check()
    if mark == "." and "_" not in "".join(cells):  # to Python, 1_2 is 12
        with suppress(ValueError):
            return np.fromiter(_FLOATS.validate_python(cells), float, len(cells))
    values = dict.fromkeys(cells, math.nan)
    for cell in [cell for cell in values if not cell[:1].isalpha()]:
        deadline.check()
        values[cell] = parse_number(cell, mark)
    return np.fromiter(map(values.__getitem__, cells), float, len(cells))


def marks_that_fit(cell: str) -> list[str]:
    """The decimal marks under which the cell is a number."""
    return [mark for mark in ".," if not math.isnan(parse_number(cell, mark))]


def is_number(cell: str) -> bool:
    return not (math.isnan(parse_number(cell)) and math.isnan(parse_number(cell, ",")))


def is_numeric(cell: str) -> bool:
    """Is it a number, or written like a fraction?"""
    return is_number(cell) or bool(FRACTION.fullmatch(cell))


def stands_for_a_number(cell: str) -> bool:
    """As 2, 1/2, NA and inf do. An empty cell does not."""
    return is_numeric(cell) or bool(cell and MISSING.fullmatch(cell)) or is_infinite(cell)


def is_infinite(cell: str) -> bool:
    return cell.casefold().lstrip("+-") in ("inf", "infinity")


def terms(fraction: str) -> tuple[int, int]:
    above, below = fraction.replace("−", "-").split("/")
    return int(above), int(below)


def is_in_lowest_terms(cell: str) -> bool:
    """People reduce their fractions, and not their dates."""
    return bool(FRACTION.fullmatch(cell)) and math.gcd(*terms(cell)) == 1 and not cell.endswith("/1")
