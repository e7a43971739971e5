"""What each column of a sheet is: a feature, the label, row numbers or text."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Floats, Ints
from ...catalogue import say
from ...errors import quoted, refuse
from ...validation import LARGEST
from .classes import PAIRS
from .heading import LABEL_NAMES
from .notation import MISSING, parse_all
from .options import Layout, Options, listed
from .sheet import Sheet

ID_NAME = re.compile(
    r"\??(|#|n[or]\.?|(.*[ _])?id|index|idx|row([ _]?(names?|number))?|unnamed: 0|[编序学]号)", re.I
)
LONG_COUNT = 8  # rows: a first column that counts this far is no feature
MOST_CLASSES = 100


@dataclass(frozen=True, eq=False)
class Column:
    sheet: Sheet
    at: int

    @cached_property
    def values(self) -> Floats:
        """NaN where a cell is not a number."""
        return parse_all(self.sheet.cells[:, self.at], self.sheet.mark)

    @cached_property
    def kind(self) -> str:
        """Numbers with a few words among them are still "number", so that the words are reported."""
        numbers, cells = np.isfinite(self.values), self.sheet.cells[:, self.at]
        words = sum(not MISSING.fullmatch(cell) and cell != "-" for cell in cells[~numbers].tolist())
        if 2 * numbers.sum() < words or not numbers.any():
            return "text" if (cells != "").any() else "empty"
        return "id" if numbers.all() and self._is_id() else "number"

    def _is_id(self) -> bool:
        header, values = self.sheet.header, self.values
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
            and len(self.sheet.names) > 2
            and not is_named_x
        )

    @cached_property
    def classes(self) -> set[float | str]:
        """Its distinct values if they could be classes, and otherwise nothing."""
        found: set[float | str] = set(self.values[np.isfinite(self.values)].tolist())
        if self.kind == "text":
            cells = [cell.casefold() for cell in self.sheet.cells[:, self.at].tolist()]
            found = set(cells) - {""}
            if 3 * cells.count("") > len(cells) or (
                len(found) == 1 and not any(found < set(pair) for pair in PAIRS)
            ):
                return set()  # remarks
        elif self.kind != "number" or any(float(value) % 1 for value in found):
            return set()
        count = len(self.values)
        is_usual = found <= {-1, 1} or found <= {0, 1} or (self.kind == "text" and len(found) <= 2)
        return found if is_usual or len(found) <= min(MOST_CLASSES, count / 3) else set()

    def checked(self, rows: Ints) -> Floats:
        """The values of those rows, which must all be numbers."""
        values = self.values[rows]
        for row in rows[~(np.abs(values) <= LARGEST)][:1]:
            cell = str(self.sheet.cells[row, self.at])
            where = {"line": self.sheet.lines[row], "column": self.sheet.title(self.at)}
            raise refuse("bad_cell" if cell else "empty_cell", "file", value=quoted(cell), **where)
        return values


def find_label(columns: list[Column], options: Options, notices: list[str]) -> Column:
    sheet = columns[0].sheet
    if options.label is not None:
        return columns[options.find(options.label, sheet.names, "label")]
    for name in LABEL_NAMES:
        for column in reversed(columns):
            if name.fullmatch(sheet.names[column.at]) and (
                name is not LABEL_NAMES[-1] or _y_is_label(column, columns)
            ):
                if column is not columns[-1]:
                    notices.append(say("table.label", column=sheet.title(column.at)))
                return column
    usable = [column for column in columns if column.kind == "number" or column.classes] or columns
    first, last = usable[0], usable[-1]
    label = _first_or_last(first, last, usable)
    if not label.classes and columns[-1].kind == "text":
        label = columns[-1]
    if rivals := [
        column for column in (first, *usable[-2:]) if column is not label and len(column.classes) == 2
    ]:
        notices.append(say("table.label_or", column=sheet.title(label.at), other=sheet.title(rivals[0].at)))
    elif label is not columns[-1]:
        notices.append(say("table.label", column=sheet.title(label.at)))
    return label


def _y_is_label(y: Column, columns: list[Column]) -> bool:
    is_coordinate = "x" in map(str.casefold, y.sheet.names) and any(
        other.classes for other in columns if other.sheet.names[other.at].casefold() not in ("x", "y")
    )
    return bool(y.classes) and not is_coordinate


def _first_or_last(first: Column, last: Column, columns: list[Column]) -> Column:
    """The last column, unless the first is plainly the better label."""
    if first is last or not first.classes:
        return last
    if not last.classes:
        return first
    if first.classes == {-1, 1} and not any(column.classes == {-1, 1} for column in columns[1:]):
        return first
    if len(last.classes) == 1:
        return first if len(first.classes) > 1 and not last.classes <= {-1, 1} else last
    if len(last.classes) == 2 or last.kind == "text" or len(first.classes) == 1:
        return last
    if first.kind == "text" and len(first.classes) == 2 and len(last.classes) > 10:
        return first
    raise refuse("which_label", "label", first=first.sheet.title(first.at), last=last.sheet.title(last.at))


def find_features(columns: list[Column], label: Column, options: Options, notices: list[str]) -> list[Column]:
    sheet = label.sheet
    if options.columns is None:
        chosen = [column for column in columns if column.kind == "number" and column is not label]
        for kind in ("id", "text", "empty"):
            left = [column.at for column in columns if column.kind == kind and column is not label]
            if left := [
                at
                for at in left
                if kind != "empty"
                or sheet.names[at]
                or (chosen and chosen[0].at < at < max(chosen[-1].at, label.at))
            ]:
                notices.append(say(f"table.{kind}", n=len(left), columns=listed([*map(sheet.title, left)])))
    else:
        chosen = [columns[options.find(choice, sheet.names, "columns")] for choice in options.columns]
    if label in chosen:
        raise refuse("label_as_feature", "columns", column=sheet.title(label.at))
    if not chosen:
        raise refuse("no_features", "columns")
    return chosen


def find_like(columns: list[Column], like: Layout) -> tuple[Column, list[Column]]:
    """The training file's label and features: by name where both files have names, else by position."""
    header = columns[0].sheet.header
    if like.label is None or max([like.label, *like.features]) >= min(
        like.width, len(like.header or range(like.width))
    ):
        raise refuse("unlike_format", "like")
    places = [like.label, *like.features]
    if header and like.header and header != like.header:
        names = [name.casefold() for name in header]
        wanted = [like.header[at] for at in places]
        if missing := [name for name in wanted if names.count(name.casefold()) != 1]:
            raise refuse("unlike_columns", "like", columns=listed(missing))
        places = [names.index(name.casefold()) for name in wanted]
    elif len(columns) != like.width:
        raise refuse("unlike_width", "like", found=len(columns), expected=like.width)
    return columns[places[0]], [columns[at] for at in places[1:]]
