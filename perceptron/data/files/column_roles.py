"""Which column is the label, and which are the features."""

from ...catalogue import say
from ...errors import refuse
from .column import Column
from .header import LABEL_NAMES
from .options import Layout, Options, listed


def find_label(columns: list[Column], options: Options, notices: list[str]) -> Column:
    grid = columns[0].grid
    if options.label is not None:
        return columns[options.find(options.label, grid.names, "label")]
    for name in LABEL_NAMES:
        for column in reversed(columns):
            if name.fullmatch(grid.names[column.at]) and (
                name is not LABEL_NAMES[-1] or _y_is_label(column, columns)
            ):
                if column is not columns[-1]:
                    notices.append(say("table.label", column=grid.column_title(column.at)))
                return column
    usable = [column for column in columns if column.kind == "number" or column.classes] or columns
    first, last = usable[0], usable[-1]
    label = _first_or_last(first, last, usable)
    if not label.classes and columns[-1].kind == "text":
        label = columns[-1]
    if rivals := [
        column for column in (first, *usable[-2:]) if column is not label and len(column.classes) == 2
    ]:
        notices.append(
            say("table.label_or", column=grid.column_title(label.at), other=grid.column_title(rivals[0].at))
        )
    elif label is not columns[-1]:
        notices.append(say("table.label", column=grid.column_title(label.at)))
    return label


def _y_is_label(y: Column, columns: list[Column]) -> bool:
    is_coordinate = "x" in map(str.casefold, y.grid.names) and any(
        other.classes for other in columns if other.grid.names[other.at].casefold() not in ("x", "y")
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
    raise refuse(
        "which_label", "label", first=first.grid.column_title(first.at), last=last.grid.column_title(last.at)
    )


def find_features(columns: list[Column], label: Column, options: Options, notices: list[str]) -> list[Column]:
    grid = label.grid
    if options.columns is None:
        chosen = [column for column in columns if column.kind == "number" and column is not label]
        for kind in ("id", "text", "empty"):
            left = [column.at for column in columns if column.kind == kind and column is not label]
            if left := [
                at
                for at in left
                if kind != "empty"
                or grid.names[at]
                or (chosen and chosen[0].at < at < max(chosen[-1].at, label.at))
            ]:
                notices.append(
                    say(f"table.{kind}", n=len(left), columns=listed([*map(grid.column_title, left)]))
                )
    else:
        chosen = [columns[options.find(choice, grid.names, "columns")] for choice in options.columns]
    if label in chosen:
        raise refuse("label_as_feature", "columns", column=grid.column_title(label.at))
    if not chosen:
        raise refuse("no_features", "columns")
    return chosen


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
