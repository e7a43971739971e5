"""Which column is the label, and which are the features."""

import re
from typing import Any

import numpy as np

from ..errors import listed, refuse, refuse_as
from .columns import Column, Source
from .guesses import guess
from .guesses.roles import NO_NAME, Candidates, is_label_name, stands_out
from .options import PREVIEW_COLUMNS, PREVIEW_ROWS, Layout, Reading

JOINED_NUMBERS = re.compile(r"[+−-]?[\d.]+ *(->|=>|[→:：]) *[+−-]?[01]")


def find_roles(columns: list[Column], source: Source, reading: Reading) -> tuple[int, list[int]]:
    """The positions of the label and of the features."""
    options, names = reading.options, [column.name for column in columns]
    kinds = {column: _kind(column, columns) for column in columns}
    # The last column is always among those shown, since it is usually the label.
    shown = [
        _preview(column, kinds[column]) for column in [*columns[:-1][: PREVIEW_COLUMNS - 1], columns[-1]]
    ]
    reading.survey |= {"width": len(columns), "columns": shown}
    if options.like:
        at, *features = _as_in_training(source, options.like)
    else:
        at = (
            _guess_label(kinds, source, reading).at
            if options.label is None
            else options.find("label", names)[0]
        )
        features = []
    reading.survey["label"], label = at, columns[at]
    if label.kind == "empty":
        raise refuse_as("empty_cell", "empty_label", "file", column=label.title)
    if options.columns is not None:
        if at in (features := options.find("columns", names)):
            raise refuse("label_as_feature", "columns", column=label.title)
        if not features:
            raise refuse_as("no_features", "none_chosen", "columns")
    reading.survey["features"] = features = features or _guess_features(kinds, label, source, reading)
    if label.kind == "text" and all(map(JOINED_NUMBERS.fullmatch, label.spellings[0])):
        raise label.refusal("joined_label", 0)  # in "3,3 -> 1" the commas leave a feature in the label's cell
    if label.kind == "number" and label.is_quantity and not options.names_a_class:
        for end in (column for column in (columns[0], columns[-1]) if column.kind == "empty"):
            raise refuse_as("many_classes", "label_gone", "label", column=label.title, empty=end.title)
        raise refuse_as("many_classes", "quantity", "label", column=label.title)
    return at, features


def _kind(column: Column, columns: list[Column]) -> str:
    is_whole = column.kind == "number" and not column.has_decimals and np.isfinite(column.values).any()
    if is_whole and guess("identifier", column, columns):
        return "id"
    return "number" if column.is_yes_or_no else column.kind


def _preview(column: Column, kind: str) -> dict[str, Any]:
    cells = [cell.strip() for cell in column.text.split("\0", PREVIEW_ROWS)[:PREVIEW_ROWS]]
    return {"at": column.at, "name": column.name, "kind": kind, "cells": cells}


def _guess_label(kinds: dict[Column, str], source: Source, reading: Reading) -> Column:
    columns, options = list(kinds), reading.options
    usable = [c for c in columns if kinds[c] != "id" and (c.kind == "number" or c.classes)] or columns
    label: Column
    label, *rivals = guess("label", Candidates(columns, usable, options.named_classes))
    if source.has_empty_end and not (options.names_a_class or stands_out(label, usable)):
        if label.is_quantity or label is not usable[-1]:
            raise refuse_as("empty_cell", "empty_end", "label", column=len(columns) + 1)
        if rivals or not label.has_two_classes:
            reading.notify("empty", n=1, columns=len(columns) + 1)
    if rivals := [rival for rival in rivals if not guess("twin", rival, label)]:
        reading.notify("label_or", column=label.title, other=rivals[0].title)
    elif usable[0].at < label.at < usable[-1].at and not is_label_name(label.name):
        reading.notify("label", column=label.title)
    return label


def _guess_features(kinds: dict[Column, str], label: Column, source: Source, reading: Reading) -> list[int]:
    kinds = {
        column: "twin" if kind == "number" and guess("twin", column, label) else kind
        for column, kind in kinds.items()
        if column is not label
    }
    chosen = [column for column, kind in kinds.items() if kind == "number"]
    inside = range(chosen[0].at, max(chosen[-1].at, label.at)) if chosen else range(label.at)
    refusal = refuse("no_features", "columns")
    for reason in ("id", "twin", "text", "empty"):
        left_out = [column for column, kind in kinds.items() if kind == reason]
        if reason == "empty":  # a margin is no column
            left_out = [
                column for column in left_out if column.at in inside or not NO_NAME.fullmatch(column.name)
            ]
        if left_out:
            reading.notify(reason, **titles(left_out))
            refusal = refuse_as("no_features", f"only_{reason}", "columns", **titles(left_out))
    if not chosen:
        raise refusal
    if answers := [column for column in chosen if column.is_yes_or_no]:
        reading.notify("yes_or_no", **titles(answers))
    if categories := [column for column in chosen if column.at in source.categories]:
        reading.notify("categories", **titles(categories))
    if len(chosen) > 1 and _may_be_identifier(chosen[0]):
        reading.notify("may_be_id", column=chosen[0].title)
    return [column.at for column in chosen]


def titles(columns: list[Column], most: int = 12) -> dict[str, object]:
    return {"n": len(columns), "columns": listed([column.title for column in columns], most)}


def _may_be_identifier(column: Column) -> bool:
    """Numbers such as 1001, 1002 or 2019, 2020 could as well be measured, so they stay a feature."""
    values = column.values[:1000]
    if (
        column.at > 0
        or column.name
        or column.mark in column.text
        or not (np.isfinite(values) & (values >= 1000)).all()
    ):
        return False
    return len(np.unique(values)) == len(values) > 2 and bool((values % 10 != 0).mean() >= 0.5)


def _as_in_training(source: Source, like: Layout) -> list[int]:
    """The training file's label and features: by name where both files have names, and else by position."""
    if like.label is None or max([like.label, *like.features]) >= min(
        like.width, len(like.header or range(like.width))
    ):
        raise refuse("unlike_format", "like")
    places = [like.label, *like.features]
    if source.header and like.header and source.header != like.header:
        names, wanted = [name.casefold() for name in source.header], [like.header[at] for at in places]
        if missing := [name for name in wanted if names.count(name.casefold()) != 1]:
            raise refuse("unlike_columns", "like", columns=listed(missing))
        return [names.index(name.casefold()) for name in wanted]
    if source.width != like.width:
        raise refuse("unlike_width", "like", found=source.width, expected=like.width)
    return places
