"""Samples, checked once, in the form that the mathematics uses: one row yₙ·(x₀, xₙ) each."""

from dataclasses import replace
from decimal import Decimal
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Exact, Floats, Ints
from ..errors import refuse
from .decimals import MOST_WHOLE, as_decimals, as_whole, exactly, places
from .inputs import check_rows
from .labels import TWO_SIGNS, Classes
from .sparse import Matrix, Sparse
from .transforms import TRANSFORMS

MANY_CELLS = 200  # from this size on, exact sums are faster in integers than in Decimals
LEAST_MAX = 1e-150  # the smallest `column_max`, so that its square cannot underflow to 0


class Samples:
    rows: Matrix
    """The rows yₙ·(x₀, xₙ) in floats, dense or sparse."""
    column_max: Floats
    """Each column's largest magnitude."""

    labels: Ints
    """−1 and +1, or the position of each sample's class."""
    y: Floats
    """−1 and +1. With classes by position it is all +1, so that `rows` are the samples themselves."""

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike | None,
        x0: float,
        transform: str,
        prefix: str = "",
        classes: Classes = TWO_SIGNS,
    ) -> None:
        """`y` is None for points that are still to be labelled. Messages put `prefix` before x and y."""
        points, self.classes = check_rows(x, f"{prefix}x"), classes
        self.labels = np.ones(len(points), np.intp) if y is None else classes.numbers(y, f"{prefix}y")
        if len(self.labels) != len(points):
            raise refuse("label_count", f"{prefix}y", count=len(points))
        self.y = np.ones(len(points)) if classes.by_position else self.labels.astype(float)
        self.features, self._x0, self._transform = points.shape[1], x0, transform
        self._products, needed = TRANSFORMS[transform].products, TRANSFORMS[transform].features
        if needed not in (None, self.features):
            raise refuse(f"{transform}_needs_two", "transform", features=self.features)
        if self._products:
            given = np.asarray(points)
            points = np.column_stack([given, *(given[:, i] * given[:, j] for i, j in self._products)])
        self.rows, self.column_max = (
            _sparse_rows(points, self.y, x0)
            if isinstance(points, Sparse)
            else _dense_rows(points, self.y, x0)
        )

    def __len__(self) -> int:
        return len(self.y)

    def alike(self, x: ArrayLike, y: ArrayLike | None = None, prefix: str = "") -> "Samples":
        """Return new Samples with the same x₀ and transform. They must have the same number of features."""
        others = Samples(x, y, self._x0, self._transform, prefix, self.classes)
        if others.features != self.features:
            raise refuse("feature_count", f"{prefix}x", found=others.features, expected=self.features)
        return others

    def subset(self, rows: Ints) -> "Samples":
        given = np.asarray(self.rows[rows])[:, 1 : 1 + self.features] * self.y[rows, None]
        return self.alike(given, self.classes.named(self.labels[rows]))

    @cached_property
    def yx(self) -> Floats:
        """`rows` as a dense array."""
        return np.asarray(self.rows)

    @property
    def points(self) -> Floats:
        """The features as they were given."""
        return self.yx[:, 1 : 1 + self.features] * self.y[:, None]

    @cached_property
    def x(self) -> Floats:
        """The rows (x₀, xₙ), without their labels."""
        return np.ascontiguousarray(self.yx * self.y[:, None])

    def scores(self, w: Floats) -> Floats:
        """(K, N): y·wᵀx in floats, for K rows of weights."""
        rows = self.rows
        return np.array([rows @ one for one in w]) if isinstance(rows, Sparse) else w @ rows.T

    def exact(self, rows: list[int] | Ints | slice = slice(None)) -> Exact:
        """Return the chosen rows as a dense array of exact decimals."""
        return np.asarray(self.as_decimals(rows))

    def as_decimals(self, rows: list[int] | Ints | slice = slice(None)) -> Matrix:
        """Return the chosen rows as exact decimals. They stay sparse if the samples are."""
        if isinstance(floats := self.rows[rows], Sparse):
            return floats.mapped(as_decimals)
        typed = as_decimals(floats)
        for column, (i, j) in enumerate(self._products, 1 + self.features):
            with exactly():  # y·xᵢ·xⱼ = y·(y·xᵢ)·(y·xⱼ)
                typed[:, column] = self.y[rows].astype(int) * typed[:, 1 + i] * typed[:, 1 + j]
        return typed

    def exact_x(self) -> Matrix:
        """The rows (x₀, xₙ), unrounded and without their labels."""
        yx, y = self.as_decimals(), self.y.astype(int)
        with exactly():
            return replace(yx, values=y[yx.rows] * yx.values) if isinstance(yx, Sparse) else y[:, None] * yx

    def in_units(self, rows: list[int] | Ints) -> tuple[Matrix, Decimal]:
        """Return (m, unit) with m·unit = `as_decimals(rows)`. m holds integers where that is faster."""
        if len(rows) * self.row_size < MANY_CELLS or self._products or self.column_max.max() > MOST_WHOLE:
            return self.as_decimals(rows), Decimal(1)
        if isinstance(floats := self.rows[rows], Sparse):
            whole, unit = as_whole(floats.values)
            return replace(floats, values=whole), unit
        return as_whole(floats)

    @property
    def row_size(self) -> int:
        """How many numbers are stored for a row, on average."""
        return max(1, self.rows.size // max(1, len(self)))

    @cached_property
    def places(self) -> float:
        """The most decimal places in `yx`."""
        given = self.rows.values if isinstance(self.rows, Sparse) else self.rows[:, : 1 + self.features]
        return places(given) * (2 if self._products else 1)


def _dense_rows(points: Floats, y: Floats, x0: float) -> tuple[Floats, Floats]:
    # Column-major, because with many rows and few features it makes products and maxima faster.
    yx = np.empty((len(points), 1 + points.shape[1]), order="F")
    np.multiply(y, x0, out=yx[:, 0])
    np.multiply(y, points.T, out=yx.T[1:])
    return yx, np.maximum(yx.max(0, initial=LEAST_MAX), -yx.min(0, initial=0))


def _sparse_rows(points: Sparse, y: Floats, x0: float) -> tuple[Sparse, Floats]:
    x = points.after_column(x0)
    column_max = np.full(x.width, LEAST_MAX)
    np.maximum.at(column_max, x.columns, np.abs(x.values))
    return replace(x, values=y[x.rows] * x.values), column_max
