"""Samples, checked once, in the form that the mathematics uses: one row yₙ·(x₀, xₙ) each."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Exact, Floats, Ints
from ..errors import refuse
from ..inputs import check_labels, check_points
from .decimals import as_typed, exactly, places
from .transforms import TRANSFORMS


class Samples:
    def __init__(self, x: ArrayLike, y: ArrayLike, x0: float, transform: str, prefix: str = "") -> None:
        """Check `x` and `y`. Messages put `prefix` before those two names."""
        points = check_points(x, f"{prefix}x")
        self.y = check_labels(y, len(points), f"{prefix}y")
        self.features, self._x0, self._transform = points.shape[1], x0, transform
        self._products, needed = TRANSFORMS[transform].products, TRANSFORMS[transform].features
        if needed not in (None, self.features):
            raise refuse(f"{transform}_needs_two", "transform", features=self.features)
        if self._products:
            points = np.column_stack([points, *(points[:, i] * points[:, j] for i, j in self._products)])

        # Stored by columns: with few features, products and maxima then run along the long side.
        self.yx: Floats = np.empty((len(points), 1 + points.shape[1]), order="F")
        np.multiply(self.y, x0, out=self.yx[:, 0])
        np.multiply(self.y, points.T, out=self.yx.T[1:])
        # Each column's largest magnitude. The floor covers what a square loses to underflow.
        self.reach: Floats = np.maximum(self.yx.max(0, initial=1e-150), -self.yx.min(0, initial=0))

    def __len__(self) -> int:
        return len(self.yx)

    def alike(self, x: ArrayLike, y: ArrayLike, prefix: str = "") -> "Samples":
        """Further samples, which must have as many features as these."""
        others = Samples(x, y, self._x0, self._transform, prefix)
        if others.features != self.features:
            raise refuse("feature_count", f"{prefix}x", found=others.features, expected=self.features)
        return others

    @property
    def points(self) -> Floats:
        """The features as they were given."""
        return self.yx[:, 1 : 1 + self.features] * self.y[:, None]

    def exact(self, rows: list[int] | Ints | slice = slice(None)) -> Exact:
        """Those rows of `yx`, unrounded."""
        typed = as_typed(self.yx[rows])
        for column, (i, j) in enumerate(self._products, 1 + self.features):
            with exactly():  # y·xᵢ·xⱼ = y·(y·xᵢ)·(y·xⱼ)
                typed[:, column] = self.y[rows].astype(int) * typed[:, 1 + i] * typed[:, 1 + j]
        return typed

    @cached_property
    def places(self) -> float:
        """The most decimal places in `yx`."""
        return places(self.yx[:, : 1 + self.features]) * (2 if self._products else 1)
