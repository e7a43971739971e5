"""The kinds of update: which rows are added to w in one step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from ..arrays import Flags, Ints
from .orders import Chooser

Rows = Sequence[int] | Ints
RowsChooser = Callable[[Flags], Rows]
"""From which rows need correcting, at least one, to those of the next update. No rows ends the run."""


@dataclass(frozen=True)
class Update:
    summary: str
    """For the command line's report."""
    is_batch: bool = False
    stays: bool = False

    def chooser(self, choose: Chooser, epochs: int | None) -> RowsChooser:
        if self.is_batch:
            passes = count()
            return lambda due: [] if next(passes) == epochs else np.flatnonzero(due)
        n = None

        def one_row(due: Flags) -> Rows:
            nonlocal n
            if not (self.stays and n is not None and due[n]):
                n = choose(due)
            return [] if n is None else [n]

        return one_row


UPDATES = {
    "single": Update("one row at a time"),
    "batch": Update("all of a pass's rows in one sum", is_batch=True),
    "repeat": Update("one row until it is right", stays=True),
}
