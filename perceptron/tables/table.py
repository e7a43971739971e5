"""`read_table`, and the table that it returns."""

import io
import os
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import IO, Any

from ..arrays import Floats, Ints, brief
from ..catalogue import say
from ..errors import quoted, refuse
from .classes import Sides, all_classes, choose_sides, positions, signs
from .guesses.question import QuestionError
from .options import Layout, Options, Reading
from .samples import read_samples


@dataclass(frozen=True, eq=False)
class Table:
    x: Floats
    y: Ints
    columns: list[str]
    """The features' names."""
    classes: tuple[str, ...]
    """The names of −1 and +1. With more than two, `y` holds positions in this, from 0."""
    notices: list[str]
    """Each choice that was made in reading the file."""
    layout: Layout = field(repr=False)
    """What `like` takes from this table."""

    def __repr__(self) -> str:
        shown = {"columns": self.columns, "classes": self.classes, "notices": self.notices or None}
        return brief(self, samples=len(self.y), **shown)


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
    delimiter: str | None = None,
    header: bool | None = None,
    decimal: str | None = None,
    all_classes: bool | None = None,
) -> Table:
    """Read samples from a text table, a LIBSVM file or an xlsx workbook. Text may be packed as .gz or .bz2.

    `path` may also be an open file, which is read from where it stands.
    `label` and `columns` are header names, or positions from 0. `positive` alone sets one class against
    the rest, and with `negative` picks a pair. `rows` keeps the first so many samples. `like` reads a
    test file with the columns and classes of a training table. `incomplete="drop"` leaves out the rows
    that have a missing value. `encoding`, `delimiter`, `header` and `decimal` are guessed unless given.
    Three classes or more are all kept, but where they look like a slip only with `all_classes=True`.
    """
    is_one = isinstance(columns, str) or not isinstance(columns, Iterable)
    chosen: Any = None if columns is None else [columns] if is_one else list(columns)
    if not isinstance(like, Table | None):
        raise refuse("not_a_training_table", "like", value=quoted(like))
    layout = like.layout if like else None
    options = Options(
        label,
        positive,
        negative,
        chosen,
        rows,
        layout,
        incomplete,
        encoding,
        delimiter,
        header,
        decimal,
        all_classes,
    )
    table = (
        read_path(path, options) if isinstance(path, str | bytes | os.PathLike) else _read_open(path, options)
    )
    for notice in table.notices:
        warnings.warn(notice, stacklevel=2)
    return table


def read_path(path: Any, options: Options) -> Table:
    try:
        with open(path, "rb") as file:
            return read_file(file, Reading(options))
    except OSError as error:
        raise refuse("cannot_read", "path", path=path, reason=error.strerror or error) from None


def _read_open(file: Any, options: Options) -> Table:
    if not hasattr(file, "read"):
        raise refuse("not_a_file", "path", value=quoted(file))
    try:
        content = file.read()
    except UnicodeDecodeError as error:
        raise refuse("opened_wrongly", "path", name=error.encoding) from None
    if isinstance(content, bytes):
        return read_file(io.BytesIO(content), Reading(options))
    # Its opener has decoded it already. That is no choice for a test file to inherit.
    table = read_file(
        io.BytesIO(content.encode(errors="replace")), Reading(replace(options, encoding="utf-8"))
    )
    return replace(table, layout=table.layout.model_copy(update={"format": options.given_format}))


def read_file(file: IO[bytes], reading: Reading) -> Table:
    """It may close the file."""
    try:
        samples = read_samples(file, reading)
    except QuestionError as question:
        raise question.refusal(reading.options.are_flags) from None
    if many := all_classes(samples, reading):
        sides, y, classes = Sides(None, None, "refused"), positions(samples, many), tuple(many)
    else:
        sides = choose_sides(samples, reading)
        y, classes = (
            signs(samples, sides),
            (sides.negative or say("table.rest"), sides.positive or say("table.rest")),
        )
    if reading.is_cut:
        reading.notify("cut" if reading.options.pair else "cut_classes", n=len(y))
    layout = Layout.read(
        samples.layout | sides._asdict() | {"classes": many, "format": reading.options.given_format}
    )
    return Table(samples.x, y, samples.columns, classes, list(reading.notices.values()), layout)
