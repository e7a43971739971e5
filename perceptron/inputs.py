"""A caller's `x` and `y` as arrays of floats, or a refusal that names the row at fault."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .arrays import Floats
from .errors import quoted, refuse
from .validation import LARGEST


def check_points(x: ArrayLike, field: str = "x") -> Floats:
    """`x` as an (N, d) array of finite floats."""
    cells = _as_array(x, field)
    if cells.shape == (0,):
        return np.empty((0, 2))
    if cells.ndim == 1 and all(isinstance(row, list | tuple | np.ndarray) for row in cells):
        if row := next((n for n, values in enumerate(cells) if len(values) != len(cells[0])), 0):
            raise refuse("ragged", field, row=row + 1, found=len(cells[row]), expected=len(cells[0]))
        cells = _as_array(cells.tolist(), field)  # a Series of arrays
    if cells.ndim != 2 or cells.shape[1] == 0:
        raise refuse("not_a_table", field)
    return _as_floats(cells, field)


def as_signs(y: ArrayLike, field: str = "y") -> tuple[ArrayLike, type | None]:
    """A Python caller's labels as −1 and +1. If they were 0 and 1 or booleans, also the type to answer in."""
    cells = _as_array(y, field)
    if cells.ndim == 2 and cells.shape[1] == 1:  # a data frame's one column
        cells = cells[:, 0]
    if cells.ndim != 1 or (labels := _as_floats(cells[:, None], field)[:, 0]).all():
        return cells, None
    if (bad := (labels != 0) & (labels != 1)).any():
        raise refuse("mixed_labels", field, row=bad.argmax() + 1, value=f"{labels[bad.argmax()]:g}")
    return 2 * labels - 1, bool if isinstance(cells[labels.argmin()], bool | np.bool_) else int


def check_labels(y: ArrayLike, count: int, field: str) -> Floats:
    cells = _as_array(y, field)
    if cells.shape != (count,):
        raise refuse("label_count", field, count=count)
    labels = _as_floats(cells[:, None], field)[:, 0].copy()
    if (bad := np.abs(labels) != 1).any():
        raise refuse("bad_label", field, row=bad.argmax() + 1, value=f"{labels[bad.argmax()]:g}")
    return labels


def _as_array(values: ArrayLike, field: str) -> NDArray[Any]:
    """Lists become arrays of objects, so that NumPy converts no text or None behind our back."""
    try:
        return np.asarray(values, dtype=None if hasattr(values, "__array__") else object)
    except ValueError:
        raise refuse("not_a_table", field) from None


def _is_usable(value: Any) -> bool:
    is_number = isinstance(value, float | int | Real | Decimal | np.bool_)
    return bool(is_number and value == value and abs(value) <= LARGEST)


def _as_floats(cells: NDArray[Any], field: str) -> Floats:
    if cells.dtype.kind not in "biuf":
        for (row, _), value in np.ndenumerate(cells) if set(map(type, cells.flat)) - {float} else ():
            if not _is_usable(value):
                raise refuse("bad_value", field, row=row + 1, value=quoted(value))
    elif cells.dtype == np.float32:  # whose 0.1 would otherwise become 0.10000000149
        cells = cells.astype(str)
    floats = cells.astype(np.float64, copy=False)
    if not -LARGEST <= floats.min(initial=0) <= floats.max(initial=0) <= LARGEST:
        row, column = np.argwhere(~(np.abs(floats) <= LARGEST))[0]
        raise refuse("bad_value", field, row=row + 1, value=floats[row, column])
    return floats
