"""Someone's weights at the start and after each update, each number known only as far as it was written."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from ..arrays import Floats, Ints
from ..errors import quoted, refuse
from ..numerics.float32 import keeping_decimals
from ..validation import LARGEST

MOST_PLACES = 15
MOST_DIGITS = 7  # with more, the allowance for float32 arithmetic covers the rounding too


@dataclass(frozen=True, eq=False)
class Log:
    states: Floats
    """A row for each state, in the writer's own layout. None repeats the one before."""
    rounding: Floats
    """How far each number may be from the one that the program had."""
    places: int
    """The most decimal places that any number has."""
    durations: Ints
    """For how many lines, or turns of a loop, each state stood."""
    offset: Floats | float = 0
    """How far all states may be off together, where the steps are exact but the start may be rounded."""
    is_recorded: bool = False
    """Were the numbers taken from a running program, and not from what it printed?"""
    overflows: bool = False
    """Was the next state infinite, or no number?"""

    @classmethod
    def of(cls, lines: Floats, written_places: Ints | None = None) -> Self:
        """`written_places` has each number's decimal places in a text, where 0.50 says more than 0.5."""
        usable = int(np.append((np.abs(lines) <= LARGEST).all(axis=1), False).argmin())
        if not usable:
            raise refuse("no_states", "weights")
        overflows, lines = usable < len(lines), lines[:usable]
        places, digits = _precision(lines, None if written_places is None else written_places[:usable])
        rounding = np.maximum(10.0**-places, 10.0 ** (_magnitudes(lines) - digits) * (lines != 0)) / 2
        changes = np.flatnonzero(np.r_[True, (lines[1:] != lines[:-1]).any(axis=1)])
        durations = np.diff(changes, append=len(lines))
        return cls(lines[changes], rounding[changes], int(places.max()), durations, overflows=overflows)

    @property
    def updates(self) -> int:
        return len(self.states) - 1

    @property
    def width(self) -> int:
        return int(self.states.shape[1])

    def unrounded(self, but_for_the_start: bool = False) -> "Log":
        offset = self.rounding[0] if but_for_the_start else 0
        return replace(self, rounding=np.zeros_like(self.rounding), offset=offset)

    def from_zero(self) -> "Log":
        """With the start that a program leaves out if it prints only after each update."""
        return replace(
            self,
            states=np.vstack([np.zeros(self.width), self.states]),
            rounding=np.vstack([np.zeros(self.width), self.rounding]),
            durations=np.r_[1, self.durations],
        )


def _magnitudes(values: Floats) -> Floats:
    """The number of digits before the decimal point: 2 for 12.5, and −1 for 0.05."""
    return np.floor(np.log10(np.abs(np.where(values == 0, 1, values)))) + 1


def _precision(lines: Floats, written: Ints | None) -> tuple[Ints, float]:
    """Each column's decimal places, and the significant digits. A program prints to so many of either."""
    magnitudes = _magnitudes(lines)
    if written is not None:
        # A whole bias prints as 2.0 beside weights of many digits, and is no less exact than they are.
        is_whole = (lines % 1 == 0).all(axis=0)
        places = np.where(is_whole, written.max(), written.max(axis=0))
        return places, float(np.max((magnitudes + written)[lines != 0], initial=1))
    most = next((k for k in range(MOST_PLACES) if (np.round(lines, k) == lines).all()), 300)
    leading = lines / 10.0 ** np.maximum(magnitudes, -300)
    fitting = (
        k for k in range(1, MOST_DIGITS) if np.allclose(np.round(leading, k), leading, rtol=1e-14, atol=0)
    )
    return np.full(lines.shape[1], most), next(fitting, np.inf)


def log_of_numbers(weights: Any, field: str = "weights") -> Log:
    """From a sequence of states, each a vector or a pair such as (w, b)."""
    weights = keeping_decimals(weights) if hasattr(weights, "__array__") else weights
    try:
        lines = [flattened(state, field) for state in weights]
    except TypeError:
        raise refuse("not_a_list", "weights", value=quoted(weights)) from None
    for at, line in enumerate(lines):
        if len(line) != len(lines[0]):
            raise refuse("ragged", "weights", row=at + 1, found=len(line), expected=len(lines[0]))
    if not lines or not lines[0]:
        raise refuse("no_states", field)
    return Log.of(np.array(lines))


def flattened(state: Any, field: str = "weights") -> list[float]:
    if isinstance(state, list | tuple):
        return [number for part in state for number in flattened(part, field)]
    if isinstance(state, float):
        return [state]
    if not isinstance(state, str | None):  # both of which NumPy would convert
        with suppress(TypeError, ValueError, OverflowError):
            return list(np.asarray(keeping_decimals(state), dtype=float).ravel().tolist())
    raise refuse("not_a_weight", field, value=quoted(state))
