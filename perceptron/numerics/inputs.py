"""Checking a caller's `x` and `y` and converting them to floats. An error names the row at fault."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..arrays import Floats, Ints
from ..errors import InputError, quoted, refuse
from ..validation import LARGEST
from .float32 import keeping_decimals
from .sparse import Matrix, Sparse

# Sparse storage is faster for tables with at least this many columns and at most this fraction of nonzeros.
SPARSE_WIDTH, SPARSE_SHARE = 64, 0.05


def check_rows(x: ArrayLike, field: str = "x") -> Matrix:
    """Return `x` as N rows of finite floats: Sparse if it is wide and mostly zeros, otherwise an array."""
    points = x if isinstance(x, Sparse) else _as_table(x, field)
    count, width = points.shape
    if width < SPARSE_WIDTH or not count:
        return np.asarray(points)
    if isinstance(points, Sparse):
        return points if points.size <= SPARSE_SHARE * count * width else np.asarray(points)
    return Sparse.of(points) if (points[:: 1 + count // 32] != 0).mean() <= SPARSE_SHARE else points


def column_names(x: object) -> list[Any] | None:
    """Return the column names if `x` is a data frame, otherwise None."""
    return None if isinstance(x, Sparse) or not hasattr(x, "columns") else list(x.columns)


def in_order_of(names: list[Any] | None, x: Any, field: str = "x") -> Any:
    """Reorder a data frame's columns to match the training `names`. Unnamed columns keep their positions."""
    given = column_names(x)
    if names is None or given is None or given == names:
        return x
    missing = [name for name in names if name not in given]
    if not missing:
        return x[names]
    if all(isinstance(name, str) for name in names + given):
        raise refuse("missing_column", field, name=quoted(missing[0]))
    return x


def check_points(x: ArrayLike, field: str = "x") -> Floats:
    """`x` as an (N, d) array of finite floats."""
    return np.asarray(_as_table(x, field))


def _as_table(x: ArrayLike, field: str) -> Matrix:
    if hasattr(x, "tocsr"):
        return _from_scipy(x, field)
    cells = as_array(x, field)
    if cells.shape == (0,):
        return np.empty((0, 2))
    if cells.ndim == 1 and all(isinstance(row, list | tuple | np.ndarray) for row in cells):
        if row := next((n for n, values in enumerate(cells) if len(values) != len(cells[0])), 0):
            raise refuse("ragged", field, row=row + 1, found=len(cells[row]), expected=len(cells[0]))
        cells = as_array(cells.tolist(), field)  # a Series of arrays
    if cells.ndim != 2 or cells.shape[1] == 0:
        raise refuse("not_a_table", field)
    return _as_floats(cells, field)


def _from_scipy(matrix: Any, field: str) -> Sparse:
    if matrix.ndim != 2 or matrix.shape[1] == 0:
        raise refuse("not_a_table", field)
    csr = matrix.tocsr(copy=True)
    csr.sum_duplicates()
    given = Sparse(csr.data, csr.indices.astype(np.intp), csr.indptr.astype(np.intp), csr.shape[1])
    return given.mapped(lambda values: _as_floats(keeping_decimals(values)[:, None], field, given.rows)[:, 0])


def as_array(values: ArrayLike, field: str) -> NDArray[Any]:
    """Lists become arrays of objects, so that NumPy does not silently convert strings or None."""
    if isinstance(values, np.ndarray) and hasattr(values, "mask") and values.mask.any():
        values = np.where(values.mask, None, keeping_decimals(values))  # np.asarray would drop the mask
    try:
        return np.asarray(keeping_decimals(values), dtype=None if hasattr(values, "__array__") else object)
    except ValueError:
        raise refuse("not_a_table", field) from None


def is_usable(value: Any) -> bool:
    value = value.item() if isinstance(value, np.number | np.bool_) else value
    is_number = isinstance(value, float | int | Real | Decimal)
    is_nan = is_number and (value.is_nan() if isinstance(value, Decimal) else value != value)
    return bool(is_number and not is_nan and abs(value) <= LARGEST)


def _as_floats(cells: NDArray[Any], field: str, rows: Ints | None = None) -> Floats:
    """Check and convert every cell. If given, `rows` holds the row numbers to use in an error message."""

    def refusal(row: int, value: object) -> InputError:
        return refuse("bad_value", field, row=1 + (row if rows is None else rows[row]), value=value)

    if cells.dtype.kind not in "biuf" and (kinds := set(map(type, cells.flat)) - {float}):
        for (row, _), value in np.ndenumerate(cells):
            if not is_usable(value):
                raise refusal(row, quoted(value))
        if np.float32 in kinds:
            is_narrow, cells = np.vectorize(lambda cell: type(cell) is np.float32)(cells), cells.astype(float)
            cells[is_narrow] = keeping_decimals(cells[is_narrow].astype(np.float32))
    floats = cells.astype(np.float64, copy=False)
    if not -LARGEST <= floats.min(initial=0) <= floats.max(initial=0) <= LARGEST:
        row, column = np.argwhere(~(np.abs(floats) <= LARGEST))[0]
        raise refusal(row, floats[row, column])
    return floats
