"""Names for the kinds of array that the mathematics passes around, and their way into JSON."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Signs = NDArray[np.int8]
Flags = NDArray[np.bool_]
Exact = NDArray[np.object_]  # of Decimal, Fraction or int, on which arithmetic never rounds


def as_json(record: object) -> dict[str, Any]:
    return {name: np.asarray(value).tolist() for name, value in vars(record).items()}
