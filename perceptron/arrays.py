"""Names for the kinds of array that the mathematics passes around, and their way into JSON."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Signs = NDArray[np.int8]
Flags = NDArray[np.bool_]
Exact = NDArray[np.object_]  # of Decimal, Fraction or int, on which arithmetic never rounds


def brief(record: object, **shown: object) -> str:
    """A result's `repr`, on one line, with long arrays cut and floats at six digits."""

    def written(value: object) -> str:
        if isinstance(value, np.ndarray | list):
            items = [written(item) for item in np.asarray(value[:9]).tolist()]
            return f"[{', '.join(items if len(value) <= 8 else [*items[:6], '...'])}]"
        return f"{value:.6g}" if isinstance(value, float) else repr(value)

    parts = (f"{name}={written(value)}" for name, value in shown.items() if value is not None)
    return f"{type(record).__name__}({', '.join(parts)})"


def as_json(record: object) -> dict[str, Any]:
    return {name: np.asarray(value).tolist() for name, value in vars(record).items()}
