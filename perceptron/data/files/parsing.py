"""What every step from bytes to cells is asked, and where it reports."""

from dataclasses import dataclass, field

from .options import Limits, Options


@dataclass(frozen=True)
class Parsing:
    options: Options
    limits: Limits
    most: int | None = None
    """How many rows are wanted, if not all."""
    notices: list[str] = field(default_factory=list)
    format: dict[str, str | bool] = field(default_factory=dict)
    """The encoding, delimiter, header and decimal mark in use, each as soon as it is known."""
