"""What a learner yields, and how it asks for the next row."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ..arrays import Flags, Ints

Rows = Sequence[int] | Ints
Choose = Callable[[Flags], Rows]
"""From which rows need correcting, at least one, to those of the next update. No rows ends the run."""


class Step(NamedTuple):
    rows: Rows
    """The rows that this update corrected: none at the start, and more than one in a batch."""
    weights: NDArray[Any]
    """The model after the update. Only its learner knows how to classify a point with it."""
    mistakes: int | None = None
    """How many samples that model gets wrong, if the learner has counted them anyway."""
    lowered: Sequence[int] = ()
    """With more than two classes, those from which the row was taken away."""
    squared_error: float = 0
    """Adaline's (y − wᵀx)² on those rows, before the update."""
    visit: int | None = None
    """When the update was made, if the order of the picks does not tell."""
    rate: float | None = None
    """The rate of this update, if a function gave it."""
