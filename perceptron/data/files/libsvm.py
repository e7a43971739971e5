"""LIBSVM's format: a label, then index:value for each feature that is not zero."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ... import deadline
from ...arrays import Floats
from ...errors import quoted, refuse
from ...validation import LARGEST
from .number_formats import is_number, parse_number
from .options import Limits
from .rows import HEAD_ROWS, Row, split_rows

PAIR = re.compile(r"([0-9]{1,18}):([^:]+)")


def is_libsvm(lines: Iterable[str]) -> bool:
    rows = [cells for _, cells in islice(split_rows(lines, " "), HEAD_ROWS) if len(cells) > 1]
    return 2 * sum(is_number(cells[0]) and all(":" in cell for cell in cells[1:]) for cells in rows) > len(
        rows
    )


@dataclass(frozen=True, eq=False)
class SparseRows:
    labels: list[str]
    lines: list[int]
    rows: list[dict[int, float]]
    is_cut: bool

    @property
    def first(self) -> int:
        """The format counts from 1, but scikit-learn writes it from 0."""
        return 0 if any(0 in row for row in self.rows) else 1

    @property
    def last(self) -> int:
        return max(max(row, default=0) for row in self.rows)

    def dense(self, indexes: list[int]) -> Floats:
        place = {index: column for column, index in enumerate(indexes)}
        x = np.zeros((len(self.rows), len(indexes)))
        for n, row in enumerate(self.rows):
            kept = row.keys() & place.keys()
            x[n, [place[index] for index in kept]] = [row[index] for index in kept]
        return x


def read_sparse(rows: Iterator[Row], most: int | None, limits: Limits) -> SparseRows:
    labels, lines, samples = [], [], []
    widest = 0
    for line, (label, *cells) in islice(rows, most):
        deadline.check()
        if not is_number(label):
            raise refuse("bad_cell", "file", line=line, column=1, value=quoted(label))
        sample: dict[int, float] = {}
        for column, cell in enumerate(cells, 2):
            if cell.startswith("qid:"):
                continue
            pair = PAIR.fullmatch(cell)
            if not pair or int(pair[1]) in sample or not abs(value := parse_number(pair[2])) <= LARGEST:
                raise refuse("bad_pair", "file", line=line, column=column, value=quoted(cell))
            sample[int(pair[1])] = value
        labels.append(label)
        lines.append(line)
        samples.append(sample)
        widest = max(widest, max(sample, default=0))
        limits.check_cells(len(samples), widest)
    return SparseRows(labels, lines, samples, next(rows, None) is not None)
