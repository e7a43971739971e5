"""A caller's labels, and the numbers that stand for them: −1 and +1, or each class's position from 0."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..arrays import Ints
from ..errors import listed, quoted, refuse
from .inputs import as_array, is_usable

MOST_CLASSES = 100
FEW_CLASSES = 10  # with more, labels that seldom repeat are taken for names or measurements
SIGNS, BITS = [-1, 1], [0, 1]


@dataclass(frozen=True)
class Classes:
    labels: list[Any]
    by_position: bool = False
    """Otherwise there are two, and the later one is +1."""

    @classmethod
    def of(cls, y: ArrayLike, given: list[Any] | None = None, learner: str | None = None) -> Self:
        """`given` and `learner` are those settings. Either says that odd labels are meant as classes."""
        cells = _checked(y, "y")
        if given is not None:
            found = _checked(given, "classes").tolist()
            if not found or len(set(found)) < len(found):
                raise refuse("repeated_class", "classes")
        elif learner != "multiclass" and cells.dtype.kind in "iuf" and (np.abs(cells) == 1).all():
            return cls(SIGNS)
        else:
            distinct, counts = np.unique(cells, return_counts=True)
            found = distinct.tolist()
            if learner is None:
                _refuse_unlikely(cells, found, counts)
        if learner == "multiclass" or (learner is None and len(found) > 2):
            return cls(found or [0], by_position=True)
        if len(found) > 2:
            raise refuse("not_two_classes", "y", n=len(found), learner=learner)
        if len(found) == 2:
            return cls(found)
        if found[0] not in BITS:
            raise refuse("one_odd_class", "y", value=quoted(found[0]))
        return cls(SIGNS if found[0] else [found[0], type(found[0])(1)])

    def numbers(self, y: ArrayLike, field: str = "y") -> Ints:
        cells, known = _checked(y, field), {label: at for at, label in enumerate(self.labels)}
        if not self.by_position and self.labels in (SIGNS, BITS):  # a test set may have the other pair
            known = {-1: 0, 0: 0, 1: 1}
            if cells.dtype.kind in "iuf" and (np.abs(cells) == 1).all():
                return cells.astype(np.intp)
        distinct, which = np.unique(cells, return_inverse=True)
        positions = np.array([known.get(label, -1) for label in distinct.tolist()], np.intp)[which]
        for row in np.flatnonzero(positions < 0)[:1].tolist():
            names = listed(list(map(str, self.labels)))
            raise refuse(
                "unknown_label",
                field,
                row=row + 1,
                value=quoted(cells[row : row + 1].tolist()[0]),
                classes=names,
            )
        return positions if self.by_position else 2 * positions - 1

    def named(self, numbers: Ints) -> NDArray[Any]:
        """With labels ±1, a point on the boundary keeps its 0. With two others it gets the first."""
        if self.by_position:
            return np.array(self.labels)[numbers]
        return numbers if self.labels == SIGNS else np.array(self.labels)[(numbers > 0).astype(int)]


TWO_SIGNS = Classes(SIGNS)


def as_signs(y: ArrayLike) -> Ints:
    """For what only two classes can do."""
    if (classes := Classes.of(y)).by_position:
        raise refuse("needs_two_classes", "y", n=len(classes.labels))
    return classes.numbers(y)


def _checked(y: ArrayLike, field: str) -> NDArray[Any]:
    """A flat array of numbers, of booleans or of strings. Whole floats become integers."""
    cells = as_array(y, field)
    if cells.ndim == 2 and cells.shape[1] == 1:  # a data frame's one column
        cells = cells[:, 0]
    if cells.ndim != 1:
        raise refuse("not_labels", field)
    if cells.dtype.kind not in "biufU":
        values = cells.tolist()
        kinds = set(map(type, values))
        if kinds and all(issubclass(kind, str) for kind in kinds):
            return np.array(values, dtype=str)
        if not kinds <= {int, float} or (kinds and not all(map(is_usable, {*values}))):
            is_text = isinstance(values[0], str)
            for row, value in enumerate(values, 1):
                if not (isinstance(value, str) if is_text else is_usable(value)):
                    raise refuse("bad_label", field, row=row, value=quoted(value))
        cells = np.array(values, dtype=bool if kinds and kinds <= {bool, np.bool_} else float)
    if cells.dtype.kind == "f":
        for row in np.flatnonzero(~np.isfinite(cells))[:1].tolist():
            raise refuse("bad_label", field, row=row + 1, value=cells[row])
        if (np.abs(cells) < 2**53).all() and (np.rint(cells) == cells).all():
            return cells.astype(np.intp)
    return cells


def are_too_many(counts: Ints) -> bool:
    """From how often each label occurs."""
    is_mostly_once = len(counts) > FEW_CLASSES and 2 * (counts == 1).sum() > len(counts)
    return len(counts) > MOST_CLASSES or bool(is_mostly_once)


def _refuse_unlikely(cells: NDArray[Any], found: list[Any], counts: Ints) -> None:
    """Labels that are more often a slip than a wish for that many classes."""
    if cells.dtype.kind == "f":
        row = int((cells % 1 != 0).argmax())
        raise refuse("fractional_label", "y", row=row + 1, value=f"{cells[row]:g}")
    if found == [-1, 0, 1]:
        raise refuse("mixed_labels", "y")
    if are_too_many(counts):
        raise refuse("unlikely_classes", "y", n=len(found))
