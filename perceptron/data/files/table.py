"""`read_table`, and the table that it returns."""

import io
import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import IO, Any

import numpy as np

from ...arrays import Floats, Ints, brief
from ...catalogue import say
from ...errors import InputError, quoted, refuse
from . import preview
from .classes import Classes
from .column import Column
from .column_roles import find_as_in_training, find_features, find_label
from .file_formats import parse_file
from .grid import Grid
from .libsvm import SparseRows
from .number_formats import MISSING
from .options import Layout, Limits, Options
from .parsing import Parsing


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
        return brief(self, samples=len(self.y), columns=self.columns, classes=self.classes)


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
    test file with the columns and classes of a training table. `encoding`, such as "big5", is guessed if
    it is not given.
    """
    chosen = None if columns is None else [columns] if isinstance(columns, str | int) else list(columns)
    layout = like._layout if like else None
    options = Options(
        label, positive, negative, chosen, rows, layout, incomplete=incomplete, encoding=encoding
    )
    if isinstance(path, str | bytes | os.PathLike):
        return read_path(path, options)
    content = path.read()
    if isinstance(content, str):  # which its opener has decoded already
        content, options = content.encode(errors="replace"), replace(options, encoding="utf-8")
    return Reading(io.BytesIO(content), options, Limits()).table()


def read_path(path: str | os.PathLike[str], options: Options) -> Table:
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
    _notices: list[str] = field(default_factory=list)

    def table(self) -> Table:
        most = None if self.options.rows is None else min(int(self.options.rows), 2**40)
        tried = most
        while True:  # a pair of classes may need more rows than the samples that are wanted
            parsing = Parsing(self.options, self.limits, tried)
            self._notices, self.survey = parsing.notices, {"format": parsing.format}
            found = parse_file(self.file, parsing)
            self.is_cut = found.is_cut
            try:
                table = self._from_sparse(found) if isinstance(found, SparseRows) else self._from_grid(found)
                if most is None or len(table.y) >= most or not found.is_cut:
                    break
            except InputError as error:
                if not (found.is_cut and error.code in ("no_class", "no_samples")):
                    raise
            tried = tried and 4 * tried
        if most is not None and (found.is_cut or len(table.y) > most):
            table.notices.append(say("table.cut", n=most))
        return replace(table, x=table.x[:most], y=table.y[:most])

    def _from_grid(self, grid: Grid) -> Table:
        columns = [Column(grid, at) for at in range(len(grid.names))]
        self.survey |= preview.of_columns(columns)
        if self.options.like:
            label, features = find_as_in_training(columns, self.options.like)
        else:
            label = find_label(columns, self.options, self._notices)
            self.survey["label"] = label.at
            features = find_features(columns, label, self.options, self._notices)
        self.survey["features"] = [column.at for column in features]
        cells = grid.cells[:, label.at].tolist()
        if label.kind != "text":
            label.require_numbers(np.arange(len(cells)))
        if missing := {cell for cell in set(cells) if MISSING.fullmatch(cell)}:
            row = next(n for n, cell in enumerate(cells) if cell in missing)
            raise refuse("no_label", "file", line=grid.lines[row], column=grid.column_title(label.at))
        y, chosen = self._labels(Classes.of(cells, grid.lines, grid.mark))
        x = np.column_stack([column.require_numbers(np.flatnonzero(y)) for column in features])
        names = [grid.names[column.at] or f"x{n}" for n, column in enumerate(features, 1)]
        layout = {
            "width": len(columns),
            "header": grid.header,
            "label": label.at,
            "features": self.survey["features"],
        }
        return self._finish(x, y, names, layout | chosen)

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
        y, chosen = self._labels(Classes.of(sparse.labels, sparse.lines, "."))
        x = sparse.dense(indexes)
        layout = {"width": sparse.last, "header": None, "label": None, "features": indexes}
        return self._finish(
            x if y.all() else x[y != 0], y, [f"x{index}" for index in indexes], layout | chosen
        )

    def _labels(self, classes: Classes) -> tuple[Ints, dict[str, Any]]:
        self.survey["classes"] = list(classes.names.values())[: preview.CLASSES]
        negative, positive, others = classes.choose(self.options, self._notices)
        y = classes.signs(negative, positive, others)
        if not y.any():
            raise refuse("no_samples", "file")
        if not y.all():
            self._notices.append(say("table.other_classes", n=int((y == 0).sum())))
        return y, {"negative": negative, "positive": positive, "others": others}

    def _finish(self, x: Floats, y: Ints, names: list[str], layout: dict[str, Any]) -> Table:
        classes = (layout["negative"] or say("table.rest"), layout["positive"] or say("table.rest"))
        return Table(x, y[y != 0], names, classes, self._notices, Layout(**layout))
