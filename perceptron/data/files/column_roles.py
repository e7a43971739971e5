"""Which column is the label, and which are the features."""

import re

import numpy as np

from ...catalogue import say
from ...errors import InputError, quoted, refuse, refuse_as
from .classes import class_key
from .column import FEW_CLASSES, Column
from .header import LABEL_NAMES
from .options import Layout, Options, listed

# The Titanic's passengers have a class too.
NAMES = [LABEL_NAMES[0], re.compile("survived", re.I), *LABEL_NAMES[1:]]
FEATURE_NAME = re.compile(r"x_?\d+", re.I)
NO_NAME = re.compile(r"|unnamed: \d+", re.I)  # as pandas calls a column that has none
REMARKS_NAME = re.compile(r"(note|comment|remark)s?|备注|说明", re.I)
JOINED_NUMBERS = re.compile(r"[+−-]?[\d.]+ *(->|=>|[→:：]) *[+−-]?[01]")


def find_label(columns: list[Column], options: Options, notices: list[str]) -> Column:
    if options.label is not None:
        return columns[options.find(options.label, columns[0].grid.names, "label")]
    named = [
        column
        for name in NAMES
        for column in reversed(columns)
        if name.fullmatch(column.name) and (name is not NAMES[-1] or _y_is_label(column, columns))
    ]
    usable = [column for column in columns if column.kind == "number" or column.classes] or columns
    if named:
        label, *rivals = named
    else:
        label = _by_values(usable, columns[-1], options)
        rivals = _rivals(label, usable)
        if _is_emptied_label(columns[-1]) and (rivals or not _stands_out(label, usable)):
            return columns[-1]
        if label.grid.has_empty_end and not (options.names_a_class or _stands_out(label, usable)):
            if label.is_varied or label is not usable[-1]:
                raise refuse_as("empty_cell", "empty_end", "label", column=len(columns) + 1)
            if rivals or not label.is_yes_or_no:
                notices.append(say("table.empty", n=1, columns=len(columns) + 1))
    if rivals:
        notices.append(say("table.label_or", column=label.title, other=rivals[0].title))
    elif not named and label.at < usable[-1].at and label.classes != {-1, 1}:
        notices.append(say("table.label", column=label.title))
    return label


def _y_is_label(y: Column, columns: list[Column]) -> bool:
    is_coordinate = "x" in map(str.casefold, y.grid.names) and any(
        other.classes for other in columns if other.name.casefold() not in ("x", "y")
    )
    return bool(y.classes) and not is_coordinate


def _by_values(usable: list[Column], very_last: Column, options: Options) -> Column:
    """The last column or the first. If neither will do, the only one of two classes."""
    label = _first_or_last(usable[0], usable[-1], usable, options)
    if not label.classes and very_last.kind == "text":
        label = very_last
    if label.is_varied or (
        usable[-1].is_varied and label.kind == "number" and len(label.classes) > FEW_CLASSES
    ):
        pairs = [column for column in usable if column.is_yes_or_no]
        return pairs[0] if len(pairs) == 1 else label
    return label


def _first_or_last(first: Column, last: Column, columns: list[Column], options: Options) -> Column:
    """The last column, unless the first is plainly the better label."""
    if first is last or not first.classes:
        return last
    if FEATURE_NAME.fullmatch(first.name) and not (FEATURE_NAME.fullmatch(last.name) or last.is_varied):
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
    if first.kind == "number" and len(first.classes) > FEW_CLASSES >= len(last.classes):  # such as ages
        return last
    named = {class_key(name) for name in (options.positive, options.negative) if name is not None}
    having = [column for column in (first, last) if named <= set(map(class_key, column.classes))]
    if len(having) == 1:
        return having[0]
    raise refuse("which_label", "label", first=first.title, last=last.title)


def _rivals(label: Column, usable: list[Column]) -> list[Column]:
    """The other columns of two classes that a person might have meant."""
    is_last = label is usable[-1]
    is_truth_table = len(label.values) <= 2 ** len(usable[1:]) <= 64 and all(
        column.classes and column.classes <= {-1, 0, 1} for column in usable[:-1]
    )
    if is_last and is_truth_table:
        return []
    return [
        column
        for column in ([usable[0], *usable[-2:]] if is_last else usable[::-1])
        if column is not label
        and len(column.classes) == 2
        and not FEATURE_NAME.fullmatch(column.name)
        and (label.classes != {-1, 1} or column.classes == {-1, 1} or not is_last)
    ]


def _is_emptied_label(last: Column) -> bool:
    return last.kind == "empty" and not NO_NAME.fullmatch(last.name) and not REMARKS_NAME.fullmatch(last.name)


def _stands_out(label: Column, usable: list[Column]) -> bool:
    """Are its values those of a label and of nothing else? A column of 0 and 1 may well be a feature."""
    is_plain = label.kind == "text" or label.classes == {-1, 1}
    return is_plain and not any(column.classes == label.classes for column in usable if column is not label)


def refuse_joined_label(label: Column) -> None:
    """In "3,3 -> 1" the commas leave a feature in the label's cell."""
    if all(map(JOINED_NUMBERS.fullmatch, label.spellings[0])):
        line, value = label.grid.lines[0], quoted(label.cell(0))
        raise refuse_as("bad_cell", "joined_label", "file", line=line, value=value)


def not_classes(label: Column, columns: list[Column]) -> InputError:
    """The refusal of a label that is a quantity. An empty column at either end may have been the label."""
    for column in (columns[0], columns[-1]):
        if column.kind == "empty":
            return refuse_as("many_classes", "label_gone", "label", column=label.title, empty=column.title)
    return refuse_as("many_classes", "quantity", "label", column=label.title)


def find_features(columns: list[Column], label: Column, options: Options, notices: list[str]) -> list[Column]:
    if options.columns is not None:
        chosen = [columns[options.find(choice, label.grid.names, "columns")] for choice in options.columns]
        if label in chosen:
            raise refuse("label_as_feature", "columns", column=label.title)
        if not chosen:
            raise refuse_as("no_features", "none_chosen", "columns")
        return chosen
    others = [column for column in columns if column is not label]
    chosen = [column for column in others if column.kind == "number"]
    inside = range(chosen[0].at, max(chosen[-1].at, label.at)) if chosen else range(label.at)
    refusal = refuse("no_features", "columns")
    for kind in ("id", "text", "empty"):
        left = [column for column in others if column.kind == kind]
        if kind == "empty":  # a margin is no column
            left = [column for column in left if column.at in inside or not NO_NAME.fullmatch(column.name)]
        if left:
            titles = {"n": len(left), "columns": listed([column.title for column in left])}
            notices.append(say(f"table.{kind}", **titles))
            refusal = refuse_as("no_features", f"only_{kind}", "columns", **titles)
    if not chosen:
        raise refusal
    if len(chosen) > 1 and _may_be_id(chosen[0]):
        notices.append(say("table.may_be_id", column=chosen[0].title))
    return chosen


def _may_be_id(column: Column) -> bool:
    """Numbers such as 1001, 1002 or 2019, 2020 could as well be measured, so they stay a feature."""
    values = column.values[:1000]
    if (
        column.at > 0
        or column.name
        or not ((values >= 1000) & np.isfinite(values) & (np.floor(values) == values)).all()
    ):
        return False
    return len(set(values.tolist())) == len(values) > 2 and bool((values % 10 != 0).mean() >= 0.5)


def find_as_in_training(columns: list[Column], like: Layout) -> tuple[Column, list[Column]]:
    """The training file's label and features: by name where both files have names, else by position."""
    header = columns[0].grid.header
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
