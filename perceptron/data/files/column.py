"""What one column holds: numbers, row numbers, text or nothing, and whether it could be classes."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Floats, Ints
from ...errors import quoted, refuse
from ...validation import LARGEST
from .classes import CLASS_PAIRS
from .grid import Grid
from .number_formats import MISSING, parse_numbers

ID_NAME = re.compile(
    r"\??(|#|n[or]\.?|(.*[ _])?id|index|idx|row([ _]?(names?|number))?|unnamed: 0|[编序学]号)", re.I
)
LONG_COUNT = 8  # rows: a first column that counts this far is no feature
MOST_CLASSES = 100


@dataclass(frozen=True, eq=False)
class Column:
    grid: Grid
    at: int

    @cached_property
    def values(self) -> Floats:
        """NaN where a cell is not a number."""
        return parse_numbers(self.grid.cells[:, self.at], self.grid.mark)

    @cached_property
    def kind(self) -> str:
        """Numbers with a few words among them are still "number", so that the words are reported."""
        numbers, cells = np.isfinite(self.values), self.grid.cells[:, self.at]
        words = sum(not MISSING.fullmatch(cell) and cell != "-" for cell in cells[~numbers].tolist())
        if 2 * numbers.sum() < words or not numbers.any():
            return "text" if (cells != "").any() else "empty"
        return "id" if numbers.all() and self._is_id() else "number"

    def _is_id(self) -> bool:
        header, values = self.grid.header, self.values
        if (values % 1).any() or (self.at > 0 and header and header[0] == "row"):  # as exported points have
            return False
        if header and ID_NAME.fullmatch(header[self.at]) and (header[self.at] or self.at == 0):
            return bool(header[self.at]) or len(np.unique(values)) == len(values)
        counts = values[0] in (0, 1) and bool((np.diff(values) == 1).all())
        is_named_x = bool(header and re.fullmatch(r"x_?\d*", header[0], re.I))
        return (
            self.at == 0
            and counts
            and len(values) >= LONG_COUNT
            and len(self.grid.names) > 2
            and not is_named_x
        )

    @cached_property
    def classes(self) -> set[float | str]:
        """Its distinct values if they could be classes, and otherwise nothing."""
        found: set[float | str] = set(self.values[np.isfinite(self.values)].tolist())
        if self.kind == "text":
            cells = [cell.casefold() for cell in self.grid.cells[:, self.at].tolist()]
            found = set(cells) - {""}
            if 3 * cells.count("") > len(cells) or (
                len(found) == 1 and not any(found < set(pair) for pair in CLASS_PAIRS)
            ):
                return set()  # remarks
        elif self.kind != "number" or any(float(value) % 1 for value in found):
            return set()
        count = len(self.values)
        is_usual = found <= {-1, 1} or found <= {0, 1} or (self.kind == "text" and len(found) <= 2)
        return found if is_usual or len(found) <= min(MOST_CLASSES, count / 3) else set()

    def require_numbers(self, rows: Ints) -> Floats:
        """The values of those rows, which must all be numbers."""
        values = self.values[rows]
        for row in rows[~(np.abs(values) <= LARGEST)][:1]:
            cell = str(self.grid.cells[row, self.at])
            where = {"line": self.grid.lines[row], "column": self.grid.column_title(self.at)}
            raise refuse("bad_cell" if cell else "empty_cell", "file", value=quoted(cell), **where)
        return values
