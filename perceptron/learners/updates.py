"""The kinds of update: which rows are added to w in one step."""

from dataclasses import dataclass
from itertools import count

import numpy as np

from ..arrays import Flags
from .orders import Chooser
from .step import Choose, Rows


@dataclass(frozen=True)
class Update:
    summary: str
    """For the command line's report."""
    is_batch: bool = False
    stays: bool = False
    """Is a row corrected again and again until it is right?"""

    def chooser(self, choose: Chooser, epochs: int | None) -> Choose:
        if self.is_batch:
            passes = count()
            return lambda to_correct: [] if next(passes) == epochs else np.flatnonzero(to_correct)
        n = None

        def one_row(to_correct: Flags) -> Rows:
            nonlocal n
            if not (self.stays and n is not None and to_correct[n]):
                n = choose(to_correct)
            return [] if n is None else [n]

        return one_row


UPDATES = {
    "single": Update("one row at a time"),
    "batch": Update("all of a pass's rows in one sum", is_batch=True),
    "repeat": Update("one row until it is right", stays=True),
}
