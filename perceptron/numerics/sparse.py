"""A compressed sparse row (CSR) matrix, for data that is mostly zeros, such as the word counts of texts.

It has only the operations that learning needs. SciPy's sparse matrices cannot hold exact decimals, and
SciPy is not loaded when Python runs in the browser.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints
from ..errors import refuse

Array = NDArray[Any]

MOST_DENSE_CELLS = 250_000_000


@dataclass(frozen=True, eq=False)
class Sparse:
    values: Array
    columns: Ints
    """The column of each value."""
    starts: Ints
    """Where each row's values begin, and then where the last row's end."""
    width: int

    __array_ufunc__ = None  # so that NumPy leaves `array * sparse` and `array @ sparse` to this class

    @classmethod
    def of(cls, dense: Array) -> "Sparse":
        rows, columns = np.divmod(np.flatnonzero(dense != 0), dense.shape[1])
        return cls(dense[rows, columns], columns, rows.searchsorted(range(len(dense) + 1)), dense.shape[1])

    def __len__(self) -> int:
        return len(self.starts) - 1

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), self.width

    @property
    def size(self) -> int:
        return len(self.values)

    @property
    def rows(self) -> Ints:
        """The row of each value."""
        return np.arange(len(self)).repeat(np.diff(self.starts))

    def __array__(self, dtype: None = None, copy: None = None) -> Array:
        if len(self) * self.width > MOST_DENSE_CELLS:
            shape = {"rows": f"{len(self):,}", "columns": f"{self.width:,}"}
            raise refuse("too_large_to_fill", "x", limit=f"{MOST_DENSE_CELLS:,}", **shape)
        dense = np.zeros(self.shape, dtype=self.values.dtype)
        dense[self.rows, self.columns] = self.values
        return dense

    def __getitem__(self, which: Any) -> Any:
        """An integer index gives one row as a dense array. Any other index gives a Sparse of those rows."""
        if isinstance(which, int | np.integer):
            row, (columns, values) = np.zeros(self.width, self.values.dtype), entries(self, which)
            row[columns] = values
            return row
        firsts = self.starts[:-1][which]
        counts = self.starts[1:][which] - firsts
        starts = np.append(0, counts.cumsum())
        kept = np.arange(starts[-1]) + (firsts - starts[:-1]).repeat(counts)
        return Sparse(self.values[kept], self.columns[kept], starts, self.width)

    def mapped(self, change: Callable[[Array], Array]) -> "Sparse":
        return replace(self, values=change(self.values))

    def after_column(self, value: float) -> "Sparse":
        """Return a copy with a column of `value` put first. It is stored even if 0, so no row is empty."""
        values = np.insert(self.values, self.starts[:-1], value)
        columns = np.insert(self.columns + 1, self.starts[:-1], 0)
        return Sparse(values, columns, self.starts + np.arange(len(self) + 1), self.width + 1)

    def __rmul__(self, factors: Array) -> "Sparse":
        return self.mapped(lambda values: factors[self.columns] * values)

    def dot(self, w: Array, out: Array | None = None) -> Array:
        """The product with the vector `w`. Every row must store a value, since `reduceat` needs one."""
        return np.add.reduceat(self.values * w[self.columns], self.starts[:-1], out=out)

    __matmul__ = dot

    def __rmatmul__(self, times: Array) -> Array:
        total = np.zeros(self.width, self.values.dtype)
        np.add.at(total, self.columns, times[self.rows] * self.values)
        return total


Matrix = Array | Sparse


def entries(rows: Matrix, n: int | np.integer) -> tuple[Ints | slice, Array]:
    """The columns in which row n has values, and those values."""
    if not isinstance(rows, Sparse):
        return slice(None), rows[n]
    own = slice(rows.starts[n], rows.starts[n + 1])
    return rows.columns[own], rows.values[own]
