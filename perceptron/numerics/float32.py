"""Converting float32 to float64 so that 0.1 stays 0.1. A plain cast would give 0.10000000149.

We want the shortest decimal that rounds to the float32. Consider the multiples of 10⁻ᵏ, for the largest k
at which they are further apart than neighbouring float32s. At most one of them rounds to the value, and if
one does, it is the shortest. If none does, the answer is the nearest multiple of 10⁻ᵏ⁻¹.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats

CHUNK = 2**13  # values converted at a time: few enough to stay in the processor's cache
_EXPONENTS = np.arange(512) % 256  # indexed by a float32's first 9 bits: its sign and its exponent
# k for each exponent. Neighbouring float32s are 2^(exponent − 150) apart.
_PLACES = np.where(_EXPONENTS, np.ceil((150 - _EXPONENTS) * np.log10(2)) - 1, 0)
# Only these powers of ten are exact floats. The rare values that need others are converted through strings.
_SCALES = np.array([10 ** int(places) if 0 <= places <= 21 else np.nan for places in _PLACES], dtype=float)


def keeping_decimals(values: Any) -> Any:
    """Apply `widened` to the float32s in an array, data frame or list of rows, before NumPy casts them."""
    if isinstance(values, list | tuple):
        return [keeping_decimals(row) if getattr(row, "ndim", 0) else row for row in values]
    if not hasattr(values, "__array__"):
        return values
    if (cells := np.asarray(values)).dtype.type is np.float32:
        return widened(cells)
    # NumPy has cast a pandas or Polars frame of mixed types to one type, so redo its float32 columns.
    if hasattr(values, "columns") and (cells.dtype == object or len(set(getattr(values, "dtypes", ()))) > 1):
        cells = cells.copy("K")
        columns = (column for _, column in values.items()) if hasattr(values, "items") else values
        for at, column in enumerate(map(np.asarray, columns)):
            if column.dtype.type is np.float32:
                cells[:, at] = widened(column)
    return cells


@np.errstate(invalid="ignore")  # a NaN passes through, for the caller to refuse
def widened(values: NDArray[np.float32]) -> Floats:
    """The same as `values.astype(str).astype(float)`, but much faster.

    >>> widened(np.float32([0.1, 1 / 3, 3e20])).tolist()
    [0.1, 0.33333334, 3e+20]
    """
    wide = np.empty_like(values, dtype=np.float64)
    with np.nditer(
        [values, wide],
        ["external_loop", "buffered", "zerosize_ok"],
        [["readonly"], ["writeonly"]],
        op_dtypes=[np.float32, np.float64],
        buffersize=CHUNK,
    ) as chunks:
        for narrow, out in chunks:
            out[...] = _shortest(narrow)
    return wide


def _shortest(values: NDArray[np.float32]) -> Floats:
    plain, scale = values.astype(np.float64), _SCALES.take(values.view(np.uint32) >> 23)
    needs_finer = (np.rint(plain * scale) / scale).astype(np.float32) != values
    scale *= 1 + 9 * needs_finer.view(np.int8)
    wide: Floats = np.rint(plain * scale) / scale
    if (missed := wide.astype(np.float32) != values).any():
        wide[missed] = values[missed].astype(str)
    return wide
