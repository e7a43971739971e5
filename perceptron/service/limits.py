"""What one request may ask for. Python and the command line have none of these limits."""

from typing import Any, TypeVar

from ..errors import refuse
from ..exact.transforms import TRANSFORMS
from ..experiments import Repeated
from ..rules.settings import USUAL_LIMIT, Settings

Runs = TypeVar("Runs", bound=Repeated)

BYTES = 64 * 2**20
SAMPLES = 20_000
CELLS = 2_000_000
UPDATES = 100_000
WEIGHTS = 2_000_000
EPOCHS = 100_000
RUNS = 100_000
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
    """The update limit. The room that epochs add to the usual one ends where a reply would be too large."""
    at_most(UPDATES, asked.max_updates or 0, "too_many_updates", "max_updates")
    at_most(EPOCHS, asked.epochs or 0, "too_many_epochs", "epochs")
    room = max(USUAL_LIMIT, min(UPDATES, WEIGHTS // width - 1))
    return min(asked.limit(samples), room) if asked.max_updates is None else asked.max_updates


def checked_runs(asked: Runs, samples: int, features: int) -> Runs:
    """The request, with the update limit that applies."""
    limit = checked_limit(asked, samples, 1 + features + len(TRANSFORMS[asked.transform].products))
    at_most(min(RUNS, WEIGHTS // (features + 1)), asked.runs, "too_many_runs", "runs")
    return asked.model_copy(update={"max_updates": limit})
