"""The corner of a file that the page shows before it takes the points."""

from typing import Any

from .column import Column
from .libsvm import SparseRows

ROWS, COLUMNS, CLASSES = 5, 200, 100


def of_columns(columns: list[Column]) -> dict[str, Any]:
    """The last column is always among those shown, since it is usually the label."""
    shown = [
        {
            "at": column.at,
            "name": column.grid.names[column.at],
            "kind": column.kind,
            "cells": [column.cell(row) for row in range(min(ROWS, len(column.values)))],
        }
        for column in [*columns[:-1][: COLUMNS - 1], *columns[-1:]]
    ]
    return {"width": len(columns), "columns": shown}


def of_sparse(sparse: SparseRows, indexes: list[int]) -> dict[str, Any]:
    rows = sparse.rows[:ROWS]
    shown = [
        {"at": at, "name": f"x{index}", "kind": "number", "cells": [f"{row.get(index, 0):g}" for row in rows]}
        for at, index in enumerate(indexes[:COLUMNS])
    ]
    return {"width": len(indexes), "columns": shown}
