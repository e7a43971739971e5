"""The pairs of settings that have no meaning together. The page gets this table as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .algorithms import ALGORITHMS
from .orders import ORDERS
from .updates import UPDATES

Values = list[Any] | None
"""The values of a setting that conflict. None stands for any that is given: not null, 0 or empty."""


@dataclass(frozen=True)
class Conflict:
    code: str
    """The refusal's."""
    setting: str
    """The one that is blamed. The page puts it back to its default."""
    values: Values
    other: str
    other_values: Values

    def applies_to(self, settings: Mapping[str, Any]) -> bool:
        return _is_among(settings[self.setting], self.values) and _is_among(
            settings[self.other], self.other_values
        )


def _is_among(value: object, values: Values) -> bool:
    return bool(value) if values is None else value in values


IN_TURN = [name for name, order in ORDERS.items() if order.turns]
WITHOUT_PASSES = [name for name, order in ORDERS.items() if not order.has_passes]
WITHOUT_BATCHES = [name for name, order in ORDERS.items() if not order.allows_batches]
AVERAGES = [name for name, algorithm in ALGORITHMS.items() if algorithm.is_average]
BATCHES = [name for name, update in UPDATES.items() if update.is_batch]
STAYS = [name for name, update in UPDATES.items() if update.stays]

CONFLICTS = [
    Conflict("adaline_needs_passes", "order", WITHOUT_PASSES, "learner", ["adaline"]),
    Conflict("adaline_cannot_stay", "update", STAYS, "learner", ["adaline"]),
    Conflict("patience_needs_random", "patience", None, "order", IN_TURN),
    Conflict("no_bias_to_fix", "learn_bias", [False], "x0", [0]),
    Conflict("epochs_need_passes", "epochs", None, "order", WITHOUT_PASSES),
    Conflict("average_needs_passes", "algorithm", AVERAGES, "order", WITHOUT_PASSES),
    Conflict("batch_needs_cyclic", "update", BATCHES, "order", WITHOUT_BATCHES),
    Conflict("batch_has_no_average", "update", BATCHES, "algorithm", AVERAGES),
    Conflict("picks_need_plain_rule", "first_picks", None, "epochs", None),
    Conflict("picks_need_plain_rule", "first_picks", None, "algorithm", AVERAGES),
    Conflict("picks_need_plain_rule", "first_picks", None, "update", BATCHES + STAYS),
]
