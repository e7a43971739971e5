"""From a file to its samples, in any number of classes. It reads no further than the rows that are wanted."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from itertools import chain, islice
from typing import IO, Any

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..catalogue import say
from ..errors import listed, quoted, refuse, refuse_as
from . import libsvm
from .class_names import ClassKey, class_key, class_names
from .columns import MOST_CLASSES, Column, Grid, Source
from .formats import open_table
from .guesses import guess
from .numbers import FRACTION, terms
from .options import Reading
from .roles import find_roles, titles
from .rows import first_rows

FURTHER_CELLS = 200_000  # at a time, where the first rows were not enough


@dataclass(frozen=True, eq=False)
class Samples:
    x: Floats
    columns: list[str]
    classes: list[str]
    """Their names, in sorted order."""
    y: Ints
    """The position of each sample's class among them."""
    lines: Ints
    label: str
    """How a message names the label's column."""
    layout: dict[str, Any]


def read_samples(file: IO[bytes], reading: Reading) -> Samples:
    source, options = open_table(file, reading), reading.options
    room = reading.limits.cells // max(1, source.width - 1)
    wanted = min(int(options.rows or room + 1), room + 1)  # one more than fits shows that there are too many
    source.rows = chain(head := first_rows(source.rows), source.rows)
    if not (first := Grid.of(islice(source.rows, wanted), source)):
        raise refuse("no_samples", "file")
    columns_of = lru_cache(maxsize=1)(partial(_columns, source=source, reading=reading))
    # A few rows are too few to guess from, and of too many the first will do.
    fitting = [row for row in head if len(row[1]) == source.width]
    judged = Grid.of(iter(fitting), source) if fitting and not len(head) <= len(first) <= room else first
    at, features = (0, []) if source.is_sparse else find_roles(columns_of(judged), source, reading)

    def used_in(grid: Grid) -> list[Column]:
        return [columns_of(grid)[position] for position in [at, *features]]

    grid, names = _wanted_rows(first, wanted, used_in, source, reading)
    if source.skipped:
        reading.notify("skipped", n=len(source.skipped), lines=listed(list(map(str, source.skipped))))
    reading.limits.check_cells(len(grid), source.width - 1)
    label, *columns = used = used_in(grid)
    if not (complete := _complete(used)).all():
        _report_gaps(used, complete, reading)
    if source.is_sparse:
        x, feature_names, layout = libsvm.read_features(first, grid.only(complete), reading)
    else:
        x = np.column_stack([column.as_feature(complete) for column in columns])
        feature_names = [column.name or f"x{n}" for n, column in enumerate(columns, 1)]
        layout = {"width": source.width, "header": source.header, "label": at, "features": features}
    y = _positions(label, list(names))[complete]
    return Samples(x, feature_names, list(names.values()), y, grid.lines[complete], label.title, layout)


def _columns(grid: Grid, source: Source, reading: Reading) -> list[Column]:
    """The decimal mark is that of the first rows that have one."""
    if source.is_sparse:
        return [Column(0, "", grid.texts[0], grid.lines, ".")]
    source.mark = source.mark or reading.options.decimal or guess("decimal mark", grid, source.delimiter)
    reading.format["decimal"] = mark = source.mark or "."
    if mark == "," and not reading.options.decimal:
        reading.notify("decimal_comma")
    texts = list(grid.texts)
    for at in guess("fractions", grid, source.delimiter) or []:
        cells = [cell.strip() for cell in texts[at].split("\0")]
        decimals = {cell: repr(np.divide(*terms(cell)).item()) for cell in cells if FRACTION.fullmatch(cell)}
        texts[at] = "\0".join(
            decimals[cell].replace(".", mark) if cell in decimals else cell for cell in cells
        )
        fraction = max(decimals, key=lambda cell: len(decimals[cell]))  # one that was rounded, if any was
        reading.notify("fractions", fraction=fraction, decimal=decimals[fraction])
    names = source.header or [""] * source.width
    return [Column(at, names[at], text, grid.lines, mark) for at, text in enumerate(texts)]


def _wanted_rows(
    grid: Grid, wanted: int, used_in: Callable[[Grid], list[Column]], source: Source, reading: Reading
) -> tuple[Grid, dict[ClassKey, str]]:
    """The rows down to the last wanted sample, of the chosen pair if there is one; and their classes."""
    options, kept, found, passed_over = reading.options, [], 0, 0
    names: dict[ClassKey, str] = {}
    while grid:
        label, *_ = used = used_in(grid)
        in_use = _positions(label, options.pair) >= 0 if options.pair else np.ones(len(grid), bool)
        in_use |= label.gaps
        counted = in_use & _complete(used) if options.incomplete == "drop" and in_use.any() else in_use
        is_reached = found + np.cumsum(counted) - counted < wanted
        if label.kind == "number" or source.is_sparse:
            in_use |= ~np.isfinite(label.values)
            label.require_numbers(is_reached)
        spellings, places = label.spellings
        met = places[(places >= 0) & (is_reached | options.names_a_class)]
        names = class_names([spellings[n] for n in np.flatnonzero(np.bincount(met))], label.mark) | names
        kept.append(grid.only(in_use & is_reached))
        found, passed_over = found + int(counted.sum()), passed_over + int((is_reached & ~in_use).sum())
        reading.is_cut |= not is_reached.all()
        if found >= wanted and options.named_classes <= names.keys():
            reading.is_cut |= next(source.rows, None) is not None
            break
        grid = Grid.of(islice(source.rows, 1 + FURTHER_CELLS // source.width), source)
    names = dict(sorted(names.items()))
    reading.survey["classes"] = list(names.values())[:MOST_CLASSES]
    for side in ("negative", "positive"):
        if (name := getattr(options, side)) is not None and class_key(name) not in names:
            raise refuse("no_class", side, value=quoted(name), classes=listed(reading.survey["classes"], 30))
    if passed_over:
        reading.notify("other_classes", n=passed_over)
    if not (joined := Grid.joined(kept)):
        raise refuse("no_samples", "file")
    return joined, names


def _positions(label: Column, classes: list[ClassKey]) -> Ints:
    """Of each row's class among those, or −1."""
    spellings, places = label.spellings
    known = {key: at for at, key in enumerate(classes)}
    return np.array([*(known.get(class_key(spelling, label.mark), -1) for spelling in spellings), -1])[places]


def _complete(used: list[Column]) -> Flags:
    return ~reduce(np.logical_or, (column.gaps for column in used))


def _report_gaps(used: list[Column], complete: Flags, reading: Reading) -> None:
    """Refuse the rows with a missing value, or say that they were left out. The label is first in `used`."""
    with_gaps = sorted((column for column in used if column.gaps.any()), key=lambda column: column.at)
    reading.survey["incomplete"] = int((~complete).sum()) * bool(complete.any())
    counts = {"count": f"{(~complete).sum():,}", "total": f"{len(complete):,}"}
    counts["columns"] = say("gap.columns", **titles(with_gaps, 4))
    is_dropped = reading.options.incomplete == "drop"
    if is_dropped and complete.any():
        reading.notify("incomplete", **counts)
        return
    row = int(complete.argmin())
    column = next(column for column in with_gaps if column.gaps[row])
    is_class = column is used[0] and column.kind == "text"
    code = "no_label" if is_class else "bad_cell" if column.cell(row) else "empty_cell"
    first = say(f"gap.{code}", line=column.lines[row], column=column.title, value=quoted(column.cell(row)))
    if complete.any():
        way = "--incomplete drop" if reading.options.are_flags else 'incomplete="drop"'
        raise refuse_as(code, "incomplete", "file", first=first, way=way, **counts)
    code = "no_samples" if is_dropped else code
    for empty in (column for column in with_gaps if column.gaps.all()):
        raise refuse_as(
            code, "empty_label" if empty is used[0] else "empty_feature", "file", column=empty.title
        )
    raise refuse_as(code, "all_incomplete", "file", first=first, **counts)
