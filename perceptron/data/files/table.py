"""`read_table`, and the table that it returns."""

import io
import os
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import IO, Any

import numpy as np

from ...arrays import Flags, Floats, Ints, brief
from ...catalogue import say
from ...errors import InputError, quoted, refuse
from . import gaps, preview
from .classes import Classes
from .column import Column
from .column_roles import find_as_in_training, find_features, find_label, not_classes, refuse_joined_label
from .file_formats import parse_file
from .grid import Grid, distinct
from .libsvm import SparseRows
from .options import Layout, Limits, Options
from .parsing import Parsing

MAY_COME_LATER = ("no_class", "no_samples")


@dataclass(frozen=True, eq=False)
class Table:
    x: Floats
    y: Ints
    columns: list[str]
    """The features' names."""
    classes: tuple[str, str]
    """The names of −1 and +1."""
    notices: list[str]
    """Each choice that was made in reading the file."""
    _layout: Layout = field(repr=False)

    def __repr__(self) -> str:
        return brief(
            self,
            samples=len(self.y),
            columns=self.columns,
            classes=self.classes,
            notices=self.notices or None,
        )


def read_table(
    path: str | os.PathLike[str] | IO[str] | IO[bytes],
    label: str | int | None = None,
    positive: str | float | None = None,
    negative: str | float | None = None,
    columns: Iterable[str | int] | None = None,
    rows: int | None = None,
    like: Table | None = None,
    incomplete: str = "refuse",
    encoding: str | None = None,
) -> Table:
    """Read samples from a text table, a LIBSVM file or an xlsx workbook. Text may be packed as .gz or .bz2.

    `path` may also be an open file, which is read from where it stands.
    `label` and `columns` are header names, or positions from 0. `positive` alone sets one class against
    the rest, and with `negative` picks a pair. `rows` keeps the first so many samples. `like` reads a
    test file with the columns and classes of a training table. `incomplete="drop"` leaves out the rows
    that have a missing value. `encoding`, such as "big5", is guessed if it is not given.
    """
    is_one = isinstance(columns, str) or not isinstance(columns, Iterable)
    chosen: Any = None if columns is None else [columns] if is_one else list(columns)
    if not isinstance(like, Table | None):
        raise refuse("not_a_training_table", "like", value=quoted(like))
    layout = like._layout if like else None
    options = Options(
        label, positive, negative, chosen, rows, layout, incomplete=incomplete, encoding=encoding
    )
    table = _read_source(path, options)
    for notice in table.notices:
        warnings.warn(notice, stacklevel=2)
    return table


def _read_source(path: Any, options: Options) -> Table:
    if isinstance(path, str | bytes | os.PathLike):
        return read_path(path, options)
    if not hasattr(path, "read"):
        raise refuse("not_a_file", "path", value=quoted(path))
    try:
        content = path.read()
    except UnicodeDecodeError as error:
        raise refuse("opened_wrongly", "path", name=error.encoding) from None
    if isinstance(content, str):  # which its opener has decoded already
        content, options = content.encode(errors="replace"), replace(options, encoding="utf-8")
    return Reading(io.BytesIO(content), options, Limits()).table()


def read_path(path: Any, options: Options) -> Table:
    try:
        with open(path, "rb") as file:
            return Reading(file, options, Limits()).table()
    except OSError as error:
        raise refuse("cannot_read", "path", path=path, reason=error.strerror or error) from None


@dataclass
class Reading:
    """One reading of a file. `survey` holds what was understood, also when the reading then fails."""

    file: IO[bytes]
    options: Options
    limits: Limits
    survey: dict[str, Any] = field(default_factory=dict)
    is_cut: bool = False
    """Has the file more rows than were read?"""
    further_classes: list[str] = field(default_factory=list)
    """Those that are known to come after the rows that are read."""
    guesses: list[str] = field(default_factory=list)
    """The notices about the format and the columns."""
    _notices: list[str] = field(default_factory=list)

    @property
    def most(self) -> int | None:
        return None if self.options.rows is None else min(int(self.options.rows), 2**40)

    def table(self) -> Table:
        """A pair of classes, or rows with gaps, may take more rows than the samples that are wanted."""
        rows = self.most
        while (table := self.if_enough(self.parse(rows))) is None:
            room = self.limits.cells // max(1, self.survey["width"] - 1)
            rows = rows and (min(4 * rows, room) if rows < room else 4 * rows)
        return table

    def parse(self, rows: int | None) -> Grid | SparseRows:
        parsing = Parsing(self.options, self.limits, rows)
        self.guesses, self.survey = parsing.notices, {"format": parsing.format}
        return parse_file(self.file, parsing)

    def if_enough(self, found: Grid | SparseRows) -> Table | None:
        """The table, or None if that takes more of the file."""
        self.is_cut, self._notices = found.is_cut, []
        try:
            table = self._from_sparse(found) if isinstance(found, SparseRows) else self._from_grid(found)
        except InputError as error:
            if found.is_cut and error.code in MAY_COME_LATER:
                return None
            raise
        return None if found.is_cut and len(table.y) < (self.most or 0) else table

    def _from_grid(self, grid: Grid) -> Table:
        options, everywhere = self.options, np.ones(len(grid.lines), bool)
        label, features = self._roles([Column(grid, at) for at in range(len(grid.names))])
        used = [label, *features]
        complete = ~gaps.incomplete_rows(used)
        counted = complete if options.incomplete == "drop" else everywhere
        spellings, places = label.spellings
        if not options.names_a_class:  # a third class further down is then no concern
            places = np.where(self._wanted(counted), places, -1)
        try:
            y, chosen = self._labels(
                Classes.of(spellings, places, grid.lines, grid.mark, self.further_classes), label.title
            )
        except InputError as error:
            if error.code != "many_classes" or complete[counted].all() or not complete.any():
                raise
            self.survey["incomplete"] = int((~complete).sum())
            raise gaps.added_to(error, used, everywhere, options) from None
        rows = self._in_use((y != 0) | label.gaps, counted)
        kept = rows & complete
        for column in features:
            column.require_numbers(kept)
        if dropped := int((rows & ~complete).sum()):
            if kept.any():
                self.survey["incomplete"] = dropped
            if options.incomplete != "drop" or not kept.any():
                raise gaps.refusal(used, rows, options)
            self._notices.append(say("table.incomplete", **gaps.describe(used, rows)))
        x = np.column_stack([column.values[kept] for column in features])
        names = [column.name or f"x{n}" for n, column in enumerate(features, 1)]
        layout = {"header": grid.header, **{key: self.survey[key] for key in ("width", "label", "features")}}
        return self._finish(x, y[kept], names, layout | chosen)

    def _roles(self, columns: list[Column]) -> tuple[Column, list[Column]]:
        """The label, which can be read as classes, and the features."""
        options, everywhere = self.options, np.ones(len(columns[0].values), bool)
        self.survey |= preview.of_columns(columns)
        if options.like:
            label, features = find_as_in_training(columns, options.like)
        else:
            label, features = find_label(columns, options, self.guesses), []
        self.survey["label"] = label.at
        if label.kind == "empty":
            raise gaps.refusal([label], everywhere, options)
        features = features or find_features(columns, label, options, self.guesses)
        self.survey["features"] = [column.at for column in features]
        if label.kind == "text":
            refuse_joined_label(label)
        else:
            label.require_numbers(everywhere)
            if label.is_varied and not options.names_a_class:
                raise not_classes(label, columns)
        return label, features

    def _from_sparse(self, sparse: SparseRows) -> Table:
        options, like = self.options, self.options.like
        if options.label is not None:
            raise refuse("libsvm_label", "label", value=quoted(options.label))
        if like and like.label is not None:
            raise refuse("unlike_format", "like")
        indexes = like.features if like else list(range(sparse.first, sparse.last + 1))
        names, places = [f"x{index}" for index in indexes], list(range(len(indexes)))
        self.survey |= preview.of_sparse(sparse, indexes)
        if options.columns is not None:
            places = list(dict.fromkeys(options.find(choice, names, "columns") for choice in options.columns))
        self.survey["features"], indexes = places, [indexes[at] for at in places]
        if not indexes:
            raise refuse("no_features", "columns")
        if like and sparse.last > like.width:
            self._notices.append(say("table.unseen_features", n=like.width))
        self.limits.check_cells(len(sparse.rows), len(indexes))
        y, chosen = self._labels(
            Classes.of(*distinct(sparse.labels), sparse.lines, ".", self.further_classes), "1"
        )
        kept, x = self._in_use(y != 0, y != 0), sparse.dense(indexes)
        layout = {"width": sparse.last, "header": None, "label": None, "features": indexes}
        return self._finish(
            x if kept.all() else x[kept], y[kept], [f"x{n}" for n in indexes], layout | chosen
        )

    def _labels(self, classes: Classes, column: str) -> tuple[Ints, dict[str, Any]]:
        self.survey["classes"] = list(classes.names.values())[: preview.CLASSES]
        negative, positive, others = classes.choose(self.options, column, self._notices)
        chosen = {"negative": negative, "positive": positive, "others": others}
        return classes.signs(negative, positive, others), chosen

    def _wanted(self, counted: Flags) -> Flags:
        """The rows down to the last sample that is wanted."""
        if self.most is None:
            return np.ones_like(counted)
        above: Ints = np.cumsum(counted) - counted
        return above < self.most

    def _in_use(self, of_the_classes: Flags, counted: Flags) -> Flags:
        wanted = self._wanted(of_the_classes & counted)
        if not of_the_classes.any():
            raise refuse("no_samples", "file")
        if others := int((wanted & ~of_the_classes).sum()):
            self._notices.append(say("table.other_classes", n=others))
        self.is_cut |= not wanted.all()
        return wanted & of_the_classes

    def _finish(self, x: Floats, y: Ints, names: list[str], layout: dict[str, Any]) -> Table:
        classes = (layout["negative"] or say("table.rest"), layout["positive"] or say("table.rest"))
        notices = self.guesses + self._notices + [say("table.cut", n=len(y))] * self.is_cut
        return Table(
            x, y, names, classes, notices, Layout.read(layout | {"format": self.options.given_format})
        )
