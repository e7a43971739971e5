"""Samples, checked once, in the form that the mathematics uses: one row yₙ·(x₀, xₙ) each."""

from contextlib import AbstractContextManager
from decimal import MAX_PREC, Context, Decimal, localcontext
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import TypeAdapter

from .arrays import Exact, Floats, Ints
from .errors import quoted, refuse
from .settings import Settings
from .validation import LARGEST

_UNROUNDED = Context(prec=MAX_PREC)
_AS_JSON = TypeAdapter(list[float]).dump_json  # the digits that repr gives, ten times as fast


def exactly() -> AbstractContextManager[Context]:
    """Inside this, sums and products of Decimals keep every digit."""
    return localcontext(_UNROUNDED)


def as_typed(values: Floats) -> Exact:
    """Each float's shortest decimal: 0.1, not 0.1000000000000000055…"""
    typed, used = np.zeros(values.shape, dtype=object), values != 0
    if floats := values[used].tolist():
        typed[used] = np.fromiter(map(Decimal, _AS_JSON(floats).decode()[1:-1].split(",")), dtype=object)
    return typed


def places(values: Floats) -> float:
    """How many decimal places the values were typed with; infinite if more than a few."""
    return next((k for k in range(8) if (np.round(values, k) == values).all()), np.inf)


def quadratic(x1: Any, x2: Any) -> list[Any]:
    """The three features that the quadratic transform adds."""
    return [x1 * x1, x1 * x2, x2 * x2]


class Samples:
    def __init__(self, x: ArrayLike, y: ArrayLike, settings: Settings, prefix: str = "") -> None:
        """Check `x` and `y`. Messages put `prefix` before those two names."""
        points = check_points(x, f"{prefix}x")
        self.y = _check_labels(y, len(points), f"{prefix}y")
        self.features = points.shape[1]
        self._quadratic = settings.transform == "quadratic"
        if self._quadratic:
            if self.features != 2:
                raise refuse("quadratic_needs_two", "transform", features=self.features)
            points = np.column_stack([points, *quadratic(*points.T)])

        # Stored by columns: with few features, products and maxima then run along the long side.
        self.yx: Floats = np.empty((len(points), 1 + points.shape[1]), order="F")
        np.multiply(self.y, settings.x0, out=self.yx[:, 0])
        np.multiply(self.y, points.T, out=self.yx.T[1:])
        # Each column's largest magnitude. The floor covers what a square loses to underflow.
        self.reach: Floats = np.maximum(self.yx.max(0, initial=1e-150), -self.yx.min(0, initial=0))

    def __len__(self) -> int:
        return len(self.yx)

    @property
    def points(self) -> Floats:
        """The features as they were given."""
        return self.yx[:, 1 : 1 + self.features] * self.y[:, None]

    def exact(self, rows: list[int] | Ints) -> Exact:
        """Those rows of `yx`, as a pencil would have them."""
        typed = as_typed(self.yx[rows])
        if self._quadratic:
            with exactly():
                typed.T[3:] = np.array(quadratic(typed[:, 1], typed[:, 2])) * self.y[rows].astype(int)
        return typed

    @cached_property
    def places(self) -> float:
        return places(self.yx[:, :3]) * 2 if self._quadratic else places(self.yx)


def check_points(x: ArrayLike, field: str = "x") -> Floats:
    """`x` as an (N, d) array of finite floats."""
    cells = _as_array(x, field)
    if cells.shape == (0,):
        return np.empty((0, 2))
    if cells.ndim == 1 and all(isinstance(row, list | tuple | np.ndarray) for row in cells):
        row = next((n for n, values in enumerate(cells) if len(values) != len(cells[0])), 0)
        raise refuse("ragged", field, row=row + 1, found=len(cells[row]), expected=len(cells[0]))
    if cells.ndim != 2 or cells.shape[1] == 0:
        raise refuse("not_a_table", field)
    return _as_floats(cells, field)


def _check_labels(y: ArrayLike, count: int, field: str) -> Floats:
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
    is_number = isinstance(value, float | int | Real | Decimal)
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
