"""Rules for which column is the label, and which columns are no features."""

import re
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats
from ...catalogue import say
from ..class_names import ClassKey, class_key
from ..columns import FEW_CLASSES, Column
from .question import Choice, QuestionError

# The first kind of name wins: the Titanic's passengers have a class too.
LABEL_NAMES = [
    re.compile(names, re.I)
    for names in [
        r"(class[ _]?)?labels?|标签|标记",
        r"survived",
        r"class|target|outcome|species|diagnosis|类别|分类",
        r"y",
    ]
]
FEATURE_NAME = re.compile(r"x_?\d+", re.I)
NO_NAME = re.compile(r"|unnamed: \d+", re.I)  # as pandas calls a column that has none
REMARKS_NAME = re.compile(r"(note|comment|remark)s?|备注|说明", re.I)
ID_NAME = re.compile(
    r"(?!(class|label|target|类别)[ _.]?(id|编号)$)\??(#|n[or]\.?|(.*[ _.]|[ugps]u?)?id"
    r"|.*(?-i:[a-z]I)d|index|idx|row[ _]?(names?|number|id)?|unnamed: 0(\.\d+)*|.*[编序学]号)",
    re.I,
)
# These say what is counted, and the next say nothing at all. Under either, the values must tell.
COUNTER_NAME = re.compile(
    r"[in]|\w{4,}id|(.*[ _.])?(no|nr|num|number)\.?|sno|serial|obs|observation"
    r"|sample|case|record|item|example|instance|point|subject|patient|student|样本|样例",
    re.I,
)
EMPTY_NAME = re.compile(r"|(v|col|column)?[ _]?\d+", re.I)
LONG_COUNT = 8  # rows: a first column that counts this far is no feature
LONG_NUMBER = 100_000
LONG_AGREEMENT = 20  # rows: two columns that agree this far do not do so by chance


def is_label_name(cell: str) -> bool:
    return any(name.fullmatch(cell) for name in LABEL_NAMES)


def named_as_identifier(column: Column, columns: list[Column]) -> bool:
    is_height_of_exported_point = column.at > 0 and columns[0].name == "row"
    return bool(ID_NAME.fullmatch(column.name)) and not is_height_of_exported_point


def index_of_a_frame(column: Column, columns: list[Column]) -> bool:
    """Under the header's empty corner. Frames that were joined repeat some of their numbers."""
    if column.name or not any(other.name for other in columns) or not _is_first(column, columns):
        return False
    values = _numbers(column)
    return len(np.unique(values)) == len(values) or bool((np.diff(values) == 1).mean() > 0.5)


def counts_the_rows(column: Column, columns: list[Column]) -> bool:
    if not _may_be_identifier(column, columns):
        return False
    values = _numbers(column)
    is_list = column.cell(0) == "1." and not columns[-1].cell(0).endswith(".")  # NumPy prints 1. too
    is_long_enough = len(values) >= (2 if is_list or COUNTER_NAME.fullmatch(column.name) else LONG_COUNT)
    return is_long_enough and values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def serial_numbers(column: Column, columns: list[Column]) -> bool:
    """Prices and populations are long too, but most are rounded, or are written with a decimal mark."""
    if not _may_be_identifier(column, columns) or column.mark in column.text:
        return False
    values = _numbers(column)
    is_long = np.median(values) >= LONG_NUMBER and values.min() > 0 and (values % 10 != 0).mean() >= 0.5
    return bool(is_long) and len(np.unique(values)) > max(1, 0.8 * len(values))


def _may_be_identifier(column: Column, columns: list[Column]) -> bool:
    has_vague_name = COUNTER_NAME.fullmatch(column.name) or EMPTY_NAME.fullmatch(column.name)
    return len(columns) > 2 and bool(has_vague_name) and _is_first(column, columns)


def _is_first(column: Column, columns: list[Column]) -> bool:
    return not any(columns[at].text.strip("\0") for at in range(column.at))  # a margin does not count


def _numbers(column: Column) -> Floats:
    """A gap, or a word such as "Total", makes no feature of an identifier."""
    return column.values[np.isfinite(column.values)]


@dataclass(frozen=True)
class Candidates:
    columns: list[Column]
    usable: list[Column]
    """Those that hold numbers or classes, and are no identifiers."""
    named_classes: set[ClassKey]


def named_as_label(table: Candidates) -> list[Column]:
    """A column named y may be a coordinate, so its values must agree."""
    has_x = any(column.name.casefold() == "x" for column in table.columns)
    others = (column for column in table.usable if column.name.casefold() not in ("x", "y"))
    is_y_a_coordinate = has_x and any(column.classes for column in others)
    return [
        column
        for name in LABEL_NAMES
        for column in reversed(table.columns)
        if name.fullmatch(column.name) and (name.pattern != "y" or (column.classes and not is_y_a_coordinate))
    ]


def emptied_label(table: Candidates) -> list[Column]:
    """A last column with a name and nothing in it was the label, unless another plainly is."""
    last = table.columns[-1]
    is_emptied = (
        last.kind == "empty" and not NO_NAME.fullmatch(last.name) and not REMARKS_NAME.fullmatch(last.name)
    )
    has_other = is_emptied and any(stands_out(table.usable[at], table.usable) for at in (0, -1))
    return [last] if is_emptied and not has_other else []


def stands_out(label: Column, usable: list[Column]) -> bool:
    """Are its values those of a label and of nothing else? A column of 0 and 1 may well be a feature."""
    is_plain = label.kind == "text" or label.classes == {-1, 1}
    return is_plain and not any(column.classes == label.classes for column in usable if column is not label)


def only_column_of_two_classes(table: Candidates) -> list[Column]:
    """Where the first and the last column both hold quantities."""
    first, last = table.usable[0], table.usable[-1]
    end = table.columns[-1] if table.columns[-1].kind == "text" and not first.classes else last
    if last.classes or not end.is_quantity or (first.classes and not _is_like_ages(first)):
        return []
    pairs = [column for column in table.usable if column.has_two_classes]
    return pairs if len(pairs) == 1 else []


def _is_like_ages(column: Column) -> bool:
    return column.kind == "number" and len(column.classes) > FEW_CLASSES


def words_at_the_end(table: Candidates) -> list[Column]:
    """In a short table, words can be classes although few of them repeat."""
    has_none = not table.usable[0].classes and not table.usable[-1].classes
    return table.columns[-1:] if has_none and table.columns[-1].kind == "text" else []


def first_column(table: Candidates) -> list[Column]:
    """Where it is plainly the better label than the last."""
    first, *others = table.usable
    if not others or not first.classes or _is_named_as_feature(first, last := others[-1]):
        return []
    is_only_one_of_signs = first.classes == {-1, 1} and not any(other.classes == {-1, 1} for other in others)
    is_last_constant = len(last.classes) == 1 and not last.classes <= {-1, 1}
    is_last_a_pixel = (
        len(others) > 100 and 0 in last.classes and len(last.classes) == 2 and 1 not in last.classes
    )
    is_two_words = first.kind == "text" and len(first.classes) == 2 and last.kind == "number"
    is_better = len(first.classes) > 1 and (is_last_constant or is_last_a_pixel)
    is_better = is_better or (is_two_words and len(last.classes) > 10)
    return [first, *_rivals(first, [last])] if not last.classes or is_only_one_of_signs or is_better else []


def _is_named_as_feature(first: Column, last: Column) -> bool:
    return bool(FEATURE_NAME.fullmatch(first.name)) and not (
        FEATURE_NAME.fullmatch(last.name) or last.is_quantity
    )


def first_or_last(table: Candidates) -> list[Column]:
    """Where the last column has several numbered classes, and the first could be classes too."""
    first, last = table.usable[0], table.usable[-1]
    if first is last or len(first.classes) < 2 or len(last.classes) < 3 or last.kind == "text":
        return []
    if _is_named_as_feature(first, last) or (_is_like_ages(first) and not _is_like_ages(last)):
        return []
    having = [
        column for column in (first, last) if table.named_classes <= set(map(class_key, column.classes))
    ]
    if len(having) == 1:
        return having
    choices = (
        Choice("label", column.at, say("ask.as_label", column=column.title)) for column in (first, last)
    )
    raise QuestionError(
        "which_label", "label", say("ask.label", first=first.title, last=last.title), *choices
    )


def last_column(table: Candidates) -> list[Column]:
    *others, last = table.usable
    is_truth_table = len(last.lines) <= 2 ** len(others) <= 64 and all(
        column.classes and column.classes <= {-1, 0, 1} for column in others
    )
    rivals = [] if is_truth_table else _rivals(last, others[:1] + others[-1:])
    return [last, *(rival for rival in rivals if last.classes != {-1, 1} or rival.classes == {-1, 1})]


def _rivals(label: Column, others: list[Column]) -> list[Column]:
    """Those that a person might have meant instead."""
    could_be = (
        column for column in others if column.has_two_classes and not FEATURE_NAME.fullmatch(column.name)
    )
    return list(could_be) if len(label.classes) <= 2 else []


def twin_of_the_label(column: Column, label: Column) -> bool:
    """The same classes under other names, as when target numbers the species."""
    name = re.sub(r"[ _.]?(id|code|num(ber)?|no|index|encoded|name)$", "", column.name, flags=re.I)
    is_named_so = bool(name) and (is_label_name(name) or name == label.name != column.name)
    is_beside = column.at > 0 and abs(column.at - label.at) == 1 and "text" in (column.kind, label.kind)
    if not (is_named_so or (is_beside and len(column.lines) >= LONG_AGREEMENT)) or column.has_decimals:
        return False
    known = ~(column.gaps | label.gaps)
    own, labels = column.spellings[1][known], label.spellings[1][known]
    pairs = np.unique(own * len(label.lines) + labels)
    return len(pairs) == len(np.unique(own)) == len(np.unique(labels)) > 1
