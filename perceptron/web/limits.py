"""What one request may ask for. Python and the command line have none of these limits."""

from typing import Any

from ..errors import refuse

BYTES = 64 * 2**20
SAMPLES = 20_000
CELLS = 2_000_000
UPDATES = 100_000
WEIGHTS = 2_000_000
SECONDS = 10


def at_most(limit: int, found: int, code: str, field: str) -> None:
    if found > limit:
        raise refuse(code, field, limit=f"{limit:,}", found=f"{found:,}")


def check_table(x: list[Any], field: str = "x") -> None:
    at_most(SAMPLES, len(x), "too_many_samples", field)
    at_most(CELLS, sum(len(row) for row in x if isinstance(row, list)), "too_many_cells", field)
