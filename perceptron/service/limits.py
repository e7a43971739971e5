"""What one request may ask for. Python and the command line have none of these limits."""

from typing import Any

from ..errors import refuse
from ..experiments import Repeated
from ..learners.settings import USUAL_LIMIT, Settings
from ..learners.updates import UPDATES as KINDS_OF_UPDATE
from ..numerics.transforms import TRANSFORMS

BYTES = 64 * 2**20
SAMPLES = 20_000
CELLS = 2_000_000
WORKBOOK_ROWS = 100_000
UPDATES = 100_000
WEIGHTS = 2_000_000
OPTIONAL_WEIGHTS = 50_000  # in a reply whose weights follow from its picks
PRODUCTS = 12 * 10**9  # updates × cells: counting every state's mistakes then takes about two seconds
EPOCHS = 100_000
RUNS = 100_000
LOG_LETTERS = 2_000_000
HANDOUT_NUMBERS = 500_000  # Python's handouts too
SECONDS = 10


def at_most(limit: int, found: int, code: str, field: str) -> None:
    if found > limit:
        raise refuse(code, field, limit=f"{limit:,}", found=f"{found:,}")


def check_json(text: bytes) -> None:
    """Decoding takes up to 30 times a text's size, so what cannot be within the limits is never decoded."""
    at_most(SAMPLES, (text.count(b"[") + text.count(b"{")) // 3, "too_many_samples", "x")
    at_most(CELLS, text.count(b",") // 3, "too_many_cells", "x")  # a request may hold a test set too


def check_table(x: list[Any], field: str = "x") -> None:
    at_most(SAMPLES, len(x), "too_many_samples", field)
    at_most(CELLS, sum(len(row) for row in x if isinstance(row, list)), "too_many_cells", field)


def check_size(samples: int, features: int, field: str) -> None:
    at_most(SAMPLES, samples, "too_many_samples", field)
    at_most(CELLS, samples * features, "too_many_cells", field)


def checked_limit(asked: Settings, samples: int, width: int) -> int:
    """The most updates in one run. Where no number is given, they end before a reply is too large or slow."""
    at_most(UPDATES, asked.max_updates or 0, "too_many_updates", "max_updates")
    at_most(EPOCHS, asked.epochs or 0, "too_many_epochs", "epochs")
    if asked.max_updates is not None:
        return asked.max_updates
    may_list_every_row = KINDS_OF_UPDATE[asked.update].is_batch and not asked.epochs
    numbers_an_update = width * (max(1, samples) if may_list_every_row else 1)
    return max(
        USUAL_LIMIT, min(UPDATES, WEIGHTS // numbers_an_update - 1, PRODUCTS // max(1, samples * width))
    )


def checked_runs(asked: Repeated, samples: int, features: int) -> int:
    room = checked_limit(asked, samples, 1 + features + len(TRANSFORMS[asked.transform].products))
    at_most(min(RUNS, WEIGHTS // (features + 1)), asked.runs, "too_many_runs", "runs")
    return room
