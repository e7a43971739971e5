"""What a learner yields, and how it asks for the next row."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..arrays import Exact, Flags, Ints

Rows = Sequence[int] | Ints
Choose = Callable[[Flags], Rows]
"""From which rows need correcting, at least one, to those of the next update. No rows ends the run."""


class Step(NamedTuple):
    rows: Rows
    """The rows that this update corrected: none at the start, and more than one in a batch."""
    weights: Exact
    """The model after the update. Only its learner knows how to classify a point with it."""
    mistakes: int
    """How many samples that model gets wrong."""
