"""LIBSVM's format: a label, then index:value for each feature that is not zero."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from .. import deadline
from ..arrays import Floats
from ..errors import quoted, refuse
from ..validation import LARGEST
from .columns import Grid, Source
from .numbers import is_number, parse_number
from .options import PREVIEW_COLUMNS, PREVIEW_ROWS, Reading

PAIR = re.compile(r"([0-9]{1,18}):([^:]+)")


def is_libsvm(head: list[str]) -> bool:
    rows = [words for line in head if len(words := line.partition("#")[0].split()[:20]) > 1]
    return 2 * sum(is_number(label) and all(":" in word for word in rest) for label, *rest in rows) > len(
        rows
    )


def read_libsvm(lines: Iterable[str]) -> Source:
    split = enumerate((line.partition("#")[0].split(None, 1) for line in lines), 1)
    return Source(None, 2, ((line, [*cells, ""][:2]) for line, cells in split if cells), ",", is_sparse=True)


def read_features(first: Grid, grid: Grid, reading: Reading) -> tuple[Floats, list[str], dict[str, Any]]:
    """The values in `grid`, their names and their layout. The indexes in the `first` rows count too."""
    options, like, found = reading.options, reading.options.like, _indexes_in(first, grid)
    if options.label is not None:
        raise refuse("libsvm_label", "label", value=quoted(options.label))
    if like and like.label is not None:
        raise refuse("unlike_format", "like")
    reading.limits.check_cells(1, len(like.features if like else found))
    indexes = like.features if like else list(found)
    corner = _written_out(grid, indexes[:PREVIEW_COLUMNS], PREVIEW_ROWS).T.tolist()
    shown = [
        {"at": at, "name": f"x{indexes[at]}", "kind": "number", "cells": [f"{value:g}" for value in values]}
        for at, values in enumerate(corner)
    ]
    places = options.find("columns", [f"x{n}" for n in indexes]) if options.columns is not None else None
    places = list(range(len(indexes)) if places is None else dict.fromkeys(places))
    reading.survey |= {"width": len(indexes), "columns": shown, "features": places}
    if not (indexes := [indexes[at] for at in places]):
        raise refuse("no_features", "columns")
    if like and (found.stop - 1 > like.width or (0 in found and 0 not in indexes)):
        reading.notify("unseen_features")
    reading.limits.check_cells(len(grid), len(indexes))
    layout = {"width": found.stop - 1, "header": None, "label": None, "features": indexes}
    return _written_out(grid, indexes, len(grid)), [f"x{index}" for index in indexes], layout


def _indexes_in(*grids: Grid) -> range:
    """The format counts from 1, but scikit-learn writes it from 0."""
    found = {
        int(index) for grid in grids for index in set(re.findall(r"(?<![^\s\0])(\d{1,18}):", grid.texts[1]))
    }
    return range(0 if 0 in found else 1, max(found, default=0) + 1)


def _written_out(grid: Grid, indexes: list[int], most: int) -> Floats:
    """The first rows, with a column for each of those indexes."""
    places, texts = {index: at for at, index in enumerate(indexes)}, grid.texts[1].split("\0", most)[:most]
    x = np.zeros((len(texts), len(indexes)))
    for row, text in enumerate(texts):
        deadline.check()
        values = _values(text, grid.lines[row])
        kept = values.keys() & places.keys()
        x[row, [places[index] for index in kept]] = [values[index] for index in kept]
    return x


def _values(text: str, line: int) -> dict[int, float]:
    values: dict[int, float] = {}
    for column, cell in enumerate(text.split(), 2):
        if cell.startswith("qid:"):
            continue
        pair = PAIR.fullmatch(cell)
        if not pair or int(pair[1]) in values or not abs(value := parse_number(pair[2])) <= LARGEST:
            raise refuse("bad_pair", "file", line=line, column=column, value=quoted(cell))
        values[int(pair[1])] = value
    return values
