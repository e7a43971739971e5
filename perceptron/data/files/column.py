"""What one column holds: numbers, an identifier, text or nothing, and whether it could be classes."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, filterfalse

import numpy as np

from ...arrays import Flags, Floats, Ints
from ...errors import quoted, refuse_as
from ...validation import LARGEST
from .class_names import ANSWERS
from .fraction_cells import are_in_lowest_terms
from .grid import Grid
from .number_formats import FRACTION, MISSING

ID_NAME = re.compile(
    r"(?!(class|label|target|类别)[ _.]?(id|编号)$)\??(#|n[or]\.?|(.*[ _.])?id"
    r"|.*(?-i:[a-z]I)d|index|idx|row[ _]?(names?|number|id)?|unnamed: 0(\.\d+)*|.*[编序学]号)",
    re.I,
)
# Such a name says what is counted, or nothing at all. So the values must tell, as they must without a name.
VAGUE_NAME = re.compile(
    r"|(v|col|column)?[ _]?\d+|[in#]|\w{4,}id|(.*[ _.])?(no|nr|num|number)\.?|sno|serial|obs|observation"
    r"|sample|case|record|item|example|instance|point|subject|patient|student|样本|样例",
    re.I,
)
NO_NUMBER = ("-", "–", "—", "--", ".", "none")  # gaps among numbers, but among words they may be classes
MAY_BE_GAP = re.compile(r"(?s).{0,4}|#.*")  # every sign for a gap is short, or is a spreadsheet's error
LONG_COUNT = 8  # rows: a first column that counts this far is no feature
LONG_NUMBER = 100_000
FEW_CLASSES, MOST_CLASSES = 12, 100


def is_missing(cell: str) -> bool:
    return bool(MISSING.fullmatch(cell)) and "inf" not in cell.casefold()


def _has_decimals(values: Floats) -> bool:
    return bool((np.floor(values) < values).any())


@dataclass(frozen=True, eq=False)
class Column:
    grid: Grid
    at: int

    @property
    def name(self) -> str:
        return self.grid.names[self.at]

    @property
    def title(self) -> str:
        return self.grid.column_title(self.at)

    def cell(self, row: int) -> str:
        return self.grid.cell(row, self.at)

    @cached_property
    def values(self) -> Floats:
        """NaN where a cell is not a number."""
        return self.grid.values(self.at)

    @cached_property
    def _words(self) -> tuple[list[str], Ints]:
        """The different cells that are not numbers, and which of them each such row has."""
        return self.grid.words(self.at, ~np.isfinite(self.values))

    @cached_property
    def kind(self) -> str:
        """Numbers with a stray word or two among them are still "number", so that the words are reported."""
        numbers, (spellings, places) = int(np.isfinite(self.values).sum()), self._words
        if not numbers:
            if all(map(is_missing, spellings)):
                return "empty"
            # 1/2 and 3/4 may be fractions or dates, and the person must say which.
            return "number" if are_in_lowest_terms(filterfalse(is_missing, spellings)) else "text"
        is_word = np.array(
            [not MISSING.fullmatch(c) and c.casefold() not in NO_NUMBER for c in spellings], bool
        )
        words = int(is_word[places].sum())
        if words > 2 * numbers or (is_word.sum() > FEW_CLASSES and 9 * words > numbers):  # as tickets are
            return "text"
        return "id" if self._is_id() else "number"

    def _is_id(self) -> bool:
        """A gap, or a word such as "Total", makes no feature of an identifier."""
        names, values = self.grid.names, self.values
        if _has_decimals(values) or (self.at > 0 and names[0] == "row"):  # as exported points have
            return False
        if ID_NAME.fullmatch(self.name):
            return True
        if any(self.grid.cells[:, : self.at].flat) or not VAGUE_NAME.fullmatch(self.name):
            return False
        values = values[np.isfinite(values)]
        different = len(np.unique(values))
        if self.grid.header and not self.name:  # the corner above a data frame's index
            return different == len(values) or bool((np.diff(values) == 1).mean() > 0.5)  # or joined frames'
        is_list = self.cell(0) == "1." and not self.grid.cell(0, len(names) - 1).endswith(".")
        counts = (
            (is_list or len(values) >= LONG_COUNT) and values[0] in (0, 1) and (np.diff(values) == 1).all()
        )
        # Prices and populations are long too, but most of them are rounded.
        is_serial = np.median(values) >= LONG_NUMBER and values.min() > 0 and (values % 10 != 0).mean() >= 0.5
        return len(names) > 2 and bool(counts or (is_serial and different > max(1, 0.8 * len(values))))

    @cached_property
    def gaps(self) -> Flags:
        """Which cells say that their value is missing."""
        spellings, places = self._words
        others = NO_NUMBER if self.kind == "number" else ()
        is_gap = np.zeros(len(spellings), bool)  # a column of names has a spelling for each row
        for place in compress(range(len(spellings)), map(MAY_BE_GAP.fullmatch, spellings)):
            is_gap[place] = is_missing(spellings[place]) or spellings[place].casefold() in others
        gaps = ~np.isfinite(self.values)
        gaps[gaps] = is_gap[places]
        return gaps

    @cached_property
    def spellings(self) -> tuple[list[str], Ints]:
        """Its different cells, and which of them each row has: −1 at a gap."""
        if self.kind == "text":
            cells, places = self.grid.words(self.at, np.ones(len(self.values), bool))
        else:
            places = (numbers := np.unique(self.values)).searchsorted(self.values)
            cells = [repr(number).replace(".", self.grid.mark) for number in numbers.tolist()]
        return cells, np.where(self.gaps, -1, places)

    @cached_property
    def _different(self) -> set[float | str]:
        """Its values, or enough of them to tell that there are too many for classes."""
        if self.kind == "text":
            return {
                cell.casefold() for cell in self.spellings[0][: 10 * MOST_CLASSES] if not is_missing(cell)
            }
        numbers = self.values[np.isfinite(self.values)]
        first = np.unique(numbers[: 10 * MOST_CLASSES])
        return set((first if len(first) > MOST_CLASSES else np.unique(numbers))[: MOST_CLASSES + 1].tolist())

    @cached_property
    def _has_fractions(self) -> bool:
        return self.kind == "number" and _has_decimals(self.values)

    @cached_property
    def classes(self) -> set[float | str]:
        """Its different values if they could be classes, and otherwise nothing."""
        if self.kind in ("id", "empty") or self._has_fractions:
            return set()
        found, count = self._different, len(self.values)
        if self.kind == "text" and (
            3 * self.gaps.sum() > count
            or (len(found) == 1 and not any(found < set(pair) for pair in ANSWERS))
        ):
            return set()  # remarks
        is_usual = found <= {-1, 1} or found <= {0, 1} or (self.kind == "text" and len(found) <= 2)
        return found if is_usual or len(found) <= min(MOST_CLASSES, count / 3) else set()

    @property
    def is_varied(self) -> bool:
        """Is it plainly not classes, as prices and names are? Of a short column one cannot tell."""
        count = len(self._different)
        never_repeats = count == len(self.values) > 5
        return not self.classes and (never_repeats or count > (2 if self._has_fractions else FEW_CLASSES))

    @property
    def is_yes_or_no(self) -> bool:
        return len(self.classes) == 2 and (self.kind == "text" or self.classes in ({0, 1}, {-1, 1}))

    def require_numbers(self, rows: Flags) -> None:
        """Those rows must hold numbers, or gaps."""
        for row in np.flatnonzero(rows & ~(np.abs(self.values) <= LARGEST) & ~self.gaps)[:1].tolist():
            where = {"line": self.grid.lines[row], "column": self.title}
            wording = "fraction_or_date" if FRACTION.fullmatch(self.cell(row)) else "bad_cell"
            raise refuse_as("bad_cell", wording, "file", value=quoted(self.cell(row)), **where)
