"""Names for the kinds of array that the mathematics passes around."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Signs = NDArray[np.int8]
Flags = NDArray[np.bool_]
Exact = NDArray[np.object_]  # of Decimal, Fraction or int, on which arithmetic never rounds
