"""From rows to columns, and what one column holds: numbers, text or nothing."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, count

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..errors import InputError, quoted, refuse, refuse_as
from ..validation import LARGEST
from .class_names import ANSWERS, YES_OR_NO
from .numbers import FRACTION, MISSING, is_in_lowest_terms, is_infinite, is_number, parse_numbers
from .rows import Row, batches, without_empty_end

NO_NUMBER = ("-", "–", "—", "--", ".", "none")  # gaps among numbers, but among words they may be classes
FEW_CLASSES, MOST_CLASSES = 12, 100


@dataclass
class Source:
    """A table whose samples are still to be read."""

    header: list[str] | None
    width: int
    rows: Iterator[Row]
    delimiter: str | None
    """Empty for a workbook, and None for points in brackets."""
    skipped: list[int] = field(default_factory=list)
    """The lines of titles and notes. It grows as the rows are read."""
    has_empty_end: bool = False
    """Does each line end with a delimiter, and no header say whether a column is gone there?"""
    categories: list[int] = field(default_factory=list)
    """The columns that the file declares to be categories."""
    is_sparse: bool = False
    """In LIBSVM's format there are two columns: the label, and all the rest."""
    mark: str | None = None
    """The decimal mark, once a cell has told it."""


@dataclass(frozen=True, eq=False)
class Grid:
    """Some rows of a table. To save memory, each column is one string with NULs between its cells."""

    lines: Ints
    texts: list[str]

    @classmethod
    def of(cls, rows: Iterator[Row], source: Source) -> "Grid":
        numbers, pieces = array("q"), []
        for batch in batches(rows):
            lines, cells = zip(*batch, strict=True)
            if set(map(len, cells)) != {source.width}:
                cells = tuple(_fitted(row, source) for row in batch)
            numbers.extend(lines)
            pieces.append(tuple(map("\0".join, zip(*cells, strict=True))))
        return cls(np.array(numbers, np.intp), list(map("\0".join, zip(*pieces, strict=True))))

    @classmethod
    def joined(cls, parts: list["Grid"]) -> "Grid":
        if len(parts := [part for part in parts if len(part)]) == 1:
            return parts[0]
        texts = ["\0".join(pieces) for pieces in zip(*(part.texts for part in parts), strict=True)]
        return cls(np.concatenate([np.empty(0, np.intp), *(part.lines for part in parts)]), texts)

    def __len__(self) -> int:
        return len(self.lines)

    def only(self, rows: Flags) -> "Grid":
        if rows.all():
            return self
        kept = rows.tolist()
        texts = ["\0".join(compress(text.split("\0"), kept)) for text in self.texts] if any(kept) else []
        return Grid(self.lines[rows], texts)


def _fitted(row: Row, source: Source) -> list[str]:
    (line, cells), width = row, source.width
    if len(cells) >= width and not any(cells[width:]):
        return cells[:width]
    if source.delimiter == "\t" and len(filled := list(filter(None, cells))) == width:
        return filled  # a second tab that only lines the columns up
    refuse_other_delimiter(row, width)
    found = len(without_empty_end(cells))
    raise refuse("ragged_line", "file", line=line, found=found, expected=width, column=min(found, width) + 1)


def refuse_other_delimiter(row: Row, width: int) -> None:
    """A sample that was typed with another delimiter than the rest is no title or note."""
    line, cells = row[0], list(filter(None, row[1]))
    pieces = re.findall(r"[^\s;,，|；、]+", text := " ".join(cells))
    is_sample = len(pieces) == width and all(map(is_number, pieces[: max(2, width - 1)]))
    if is_sample and len(cells) < width and not is_number(text):
        cell = next(cell for cell in cells if cell not in pieces)
        raise refuse_as("ragged_line", "other_delimiter", "file", line=line, value=quoted(cell))


@dataclass(frozen=True, eq=False)
class Column:
    at: int
    name: str
    text: str
    lines: Ints
    mark: str
    """The decimal mark."""

    @property
    def title(self) -> str:
        """How a message names it."""
        return f"{self.at + 1} ({self.name[:60]})" if self.name else str(self.at + 1)

    def cell(self, row: int) -> str:
        return self.text.split("\0", row + 1)[row].strip()

    @cached_property
    def values(self) -> Floats:
        """NaN where a cell is not a number."""
        return parse_numbers(self.text.split("\0"), self.mark)

    @cached_property
    def _words(self) -> tuple[list[str], Ints]:
        """The different cells that are not numbers, and which of them each such row has."""
        is_word = ~np.isfinite(self.values)
        return _distinct(list(compress(self.text.split("\0"), is_word.tolist())) if is_word.any() else [])

    @cached_property
    def kind(self) -> str:
        """Numbers with a stray word or two among them are still "number", so that the words are reported."""
        numbers, (words, places) = int(np.isfinite(self.values).sum()), self._words
        if not numbers:
            if all(map(MISSING.fullmatch, words)):
                return "empty"
            # 1/2 and 3/4 may be fractions or dates, and the person must say which.
            return "number" if all(MISSING.fullmatch(w) or is_in_lowest_terms(w) for w in words) else "text"
        is_word = np.array([not (_is_gap_among_numbers(word) or is_infinite(word)) for word in words], bool)
        rows = int(is_word[places].sum())
        is_like_tickets = is_word.sum() > FEW_CLASSES and 9 * rows > numbers
        return "text" if rows > 2 * numbers or is_like_tickets else "number"

    @cached_property
    def gaps(self) -> Flags:
        """Which cells say that their value is missing."""
        (words, places), gaps = self._words, ~np.isfinite(self.values)
        is_gap = _is_gap_among_numbers if self.kind == "number" else MISSING.fullmatch
        gaps[gaps] = np.array([bool(is_gap(word)) for word in words], bool)[places]
        return gaps

    @cached_property
    def spellings(self) -> tuple[list[str], Ints]:
        """Its different cells, and which of them each row has: −1 at a gap."""
        if self.kind == "text":
            cells, places = (
                _distinct(self.text.split("\0")) if np.isfinite(self.values).any() else self._words
            )
        else:
            places = (numbers := np.unique(self.values)).searchsorted(self.values)
            cells = [repr(number).replace(".", self.mark) for number in numbers.tolist()]
        return cells, np.where(self.gaps, -1, places)

    @cached_property
    def _different(self) -> set[float | str]:
        """Its values, or enough of them to tell that there are too many for classes."""
        enough = 10 * MOST_CLASSES
        if self.kind == "text":
            return {cell.casefold() for cell in self.spellings[0][:enough] if not MISSING.fullmatch(cell)}
        numbers = self.values[np.isfinite(self.values)]
        first = np.unique(numbers[:enough])
        return set((first if len(first) > MOST_CLASSES else np.unique(numbers))[: MOST_CLASSES + 1].tolist())

    @cached_property
    def has_decimals(self) -> bool:
        return self.kind == "number" and bool((np.floor(self.values) < self.values).any())

    @cached_property
    def classes(self) -> set[float | str]:
        """Its different values if they could be classes, and otherwise nothing."""
        if self.kind == "empty" or self.has_decimals:
            return set()
        found, rows, is_text = self._different, len(self.lines), self.kind == "text"
        is_usual = found <= {-1, 1} or found <= {0, 1} or (is_text and len(found) <= 2)
        if not is_usual and len(found) > min(MOST_CLASSES, rows / 3):
            return set()
        is_one_remark = len(found) == 1 and not any(found < set(pair) for pair in ANSWERS)
        return set() if is_text and (is_one_remark or 3 * self.gaps.sum() > rows) else found

    @property
    def is_quantity(self) -> bool:
        """Is it plainly not classes, as prices and names are? Of a short column one cannot tell."""
        different = len(self._different)
        never_repeats = different == len(self.lines) > 5
        return not self.classes and (never_repeats or different > (2 if self.has_decimals else FEW_CLASSES))

    @property
    def has_two_classes(self) -> bool:
        return len(self.classes) == 2 and (self.kind == "text" or self.classes in ({0, 1}, {-1, 1}))

    @property
    def is_yes_or_no(self) -> bool:
        return self.kind == "text" and any(self._different <= set(pair) for pair in YES_OR_NO)

    def as_feature(self, rows: Flags) -> Floats:
        """Its values in those rows, where yes is 1 and no is 0."""
        if self.is_yes_or_no:
            words, places = self.spellings
            return np.array([any(word.casefold() == yes for _, yes in YES_OR_NO) for word in words], float)[
                places[rows]
            ]
        self.require_numbers(rows)
        return self.values[rows]

    def require_numbers(self, rows: Flags) -> None:
        """Those rows must hold numbers, or gaps."""
        for row in np.flatnonzero(rows & ~(np.abs(self.values) <= LARGEST) & ~self.gaps)[:1].tolist():
            raise self.refusal("fraction_or_date" if FRACTION.fullmatch(self.cell(row)) else "bad_cell", row)

    def refusal(self, wording: str, row: int, code: str = "bad_cell") -> InputError:
        where = {"line": self.lines[row], "column": self.title}
        return refuse_as(code, wording, "file", value=quoted(self.cell(row)), **where)


def _is_gap_among_numbers(word: str) -> bool:
    return bool(MISSING.fullmatch(word)) or word.casefold() in NO_NUMBER


def _distinct(cells: list[str]) -> tuple[list[str], Ints]:
    """The different cells in order of appearance, and the place of each cell among them."""
    places = dict(zip(dict.fromkeys(cells), count()))
    return list(map(str.strip, places)), np.fromiter(map(places.__getitem__, cells), np.intp, len(cells))
