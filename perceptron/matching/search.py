"""`find_settings`: run every combination of the conventions in which books differ, the plainest first."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from .. import deadline
from ..arrays import Floats
from ..errors import InputError, refuse
from ..inputs import as_signs
from ..rules.algorithms import ALGORITHMS
from ..rules.orders import ORDERS
from ..rules.problem import Problem
from ..rules.settings import SIGN_OF_ZERO, Settings
from ..rules.updates import UPDATES
from ..validation import Fields, Whole
from .endings import Endings
from .runs import Runs
from .written import Written

PASSES = 100
EACH_PASS = "each"  # in place of `epochs`: every number up to PASSES
CONVENTIONS: dict[str, list[Any]] = {
    "zero": list(SIGN_OF_ZERO),
    "order": [name for name, order in ORDERS.items() if not order.is_random],
    "x0": [1, 0, -1],
    "update": list(UPDATES),
    "algorithm": list(ALGORITHMS),
    "epochs": [None, EACH_PASS],
    "rate": [1, 0.5, 0.1, 0.2, 0.01],
    "patience": [None],
    "first_picks": [None],
}

Changes = dict[str, Any]
"""Settings that differ from the present ones. `swapped` and `bias_last` may be among them."""


def find_settings(
    x: ArrayLike, y: ArrayLike, answer: Any = None, updates: int | None = None, **known: Any
) -> list[dict[str, Any]]:
    """The settings for `train` that give these weights, this number of updates, or both. The best come first.

    >>> find_settings([[3, 3], [4, 3], [1, 1]], [1, 1, -1], answer=[-1.5, 0.5, 0.5])[0]
    {'rate': 0.5}
    """
    search = Search(x, as_signs(y)[0], answer, updates, known)
    search.run(search.trials())
    return [known | match.changes for match in search.best()]


@dataclass(frozen=True, eq=False)
class Match:
    changes: Changes
    is_exact: bool
    updates: int
    answer: Floats

    def explains(self, changes: Changes, is_exact: bool = True) -> bool:
        """Do those only add to these? One number of passes is as good as another, and so is a rough rate."""
        any_value = ["epochs"] if is_exact else ["epochs", "rate"]
        return all(
            name in changes and (name in any_value or changes[name] == value)
            for name, value in self.changes.items()
        )


class Count(Fields):
    updates: Annotated[Whole, Field(ge=0, le=10**18)] | None


class Search:
    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        answer: Any,
        updates: int | None,
        known: Mapping[str, Any],
        present: Mapping[str, Any] | None = None,
        room: float = math.inf,
    ) -> None:
        """`known` settings stay. With `present` ones, changes count from those and not from the defaults,
        and the bias last and the classes swapped are tried too. No run may keep more than `room` weights.
        """
        if answer is None and updates is None:
            raise refuse("nothing_to_match", "answer")
        self.present = Settings.read({**(present or {}), **known})
        self._values, self._updates = self.present.model_dump(), Count.read({"updates": updates}).updates
        problem = Problem(self.present.samples(x, y), self.present)
        self._size, self._count = len(problem.start), len(problem.samples)
        if not self._count:
            raise refuse("nothing_to_learn", "x")
        self.runs = Runs(x, y, self._updates, room / self._size)

        self.free = [name for name in CONVENTIONS if name not in known]
        self.choices: dict[str, list[Any]] = {name: [self._values[name]] for name in CONVENTIONS}
        self.scales = "rate" in self.free and not (problem.float_start.any() or self.present.margin)
        for name in set(self.free) - ({"rate"} if self.scales else set()):
            self.choices[name] += [value for value in CONVENTIONS[name] if value != self._values[name]]
        self.choices["swapped"] = [False] if present is None else [False, True]
        self.readings = [] if answer is None else self._read(Written.read(answer), present is not None)
        self._matches: list[Match] = []

    def _read(self, written: Written, tries_bias_last: bool) -> list[tuple[Changes, Written]]:
        """The ways to understand the answer. Without a bias, it leaves only one constant to try."""
        size, found = self._size, len(written.values)
        if found == size - 1 and 0 in self.choices["x0"]:
            self.choices["x0"] = [0]
            return [({}, written.with_zero_bias())]
        if found != size:
            raise refuse("answer_length", "answer", expected=size, found=found)
        readings: list[tuple[Changes, Written]] = [({}, written)]
        return readings + [({"bias_last": True}, written.with_last_first())] * tries_bias_last

    def trials(self) -> Iterator[Changes]:
        """One for each run. The starting rows come last, since there is one for every sample."""
        return chain(self.combinations, self.starting_rows())

    @cached_property
    def combinations(self) -> list[Changes]:
        choices = {name: values for name, values in self.choices.items() if name != "algorithm"}
        every = (self._changes(zip(choices, values, strict=True)) for values in product(*choices.values()))
        return sorted(filter(self._allowed, every), key=lambda changes: (len(changes), _is_long(changes)))

    def starting_rows(self) -> Iterator[Changes]:
        for changes in self.combinations if "first_picks" in self.free else []:
            if "first_picks" not in changes and self._allowed(changes | {"first_picks": [0]}):
                yield from (changes | {"first_picks": [n]} for n in range(self._count))

    def run(self, trials: Iterable[Changes]) -> None:
        for changes in trials:
            deadline.check()
            if not any(match.is_exact and match.explains(changes) for match in self._matches):
                self._matches += self._matches_of(changes)

    def best(self) -> list[Match]:
        """Exact matches first, then those with the fewest changes. None merely adds to an earlier one."""
        kept: list[Match] = []
        for match in sorted(self._matches, key=lambda match: (not match.is_exact, len(match.changes))):
            if not any(earlier.explains(match.changes, match.is_exact) for earlier in kept):
                kept.append(match)
        return kept

    def _changes(self, values: Iterable[tuple[str, Any]]) -> Changes:
        return {name: value for name, value in values if value != self._values.get(name, False)}

    def _allowed(self, changes: Changes) -> list[Settings]:
        """The trial's settings, with each algorithm that has a meaning there."""
        values, allowed = self._values | changes, []
        values.pop("swapped", None)
        values["epochs"] = PASSES if values["epochs"] == EACH_PASS else values["epochs"]
        for algorithm in self.choices["algorithm"]:
            with suppress(InputError):
                allowed.append(Settings.read(values | {"algorithm": algorithm}))
        return allowed

    def _matches_of(self, changes: Changes) -> Iterator[Match]:
        has_bias = self.readings and all(abs(w.values[0]) > w.halves[0] + w.noise for _, w in self.readings)
        if has_bias and changes.get("x0", self.present.x0) == 0:
            return
        each_pass = changes.get("epochs") == EACH_PASS
        endings = self.runs.endings(self._allowed(changes), each_pass, "swapped" in changes)
        for k, more, is_exact, answer in self._fits(endings):
            ending = {"algorithm": endings.algorithms[k], "epochs": endings.epochs[k]}
            found = self._changes((changes | ending | more).items())
            yield Match(found, is_exact, int(endings.updates[k]), answer)

    def _fits(self, endings: Endings) -> Iterator[tuple[int, Changes, bool, Floats]]:
        """Each ending that will do, what else must change for it, whether it is exact, and its weights."""
        w = endings.weights
        if not self.readings:
            yield from ((k, {}, True, w[k]) for k in range(len(w)))
        for reading, written in self.readings:
            as_they_are = written.is_rounding_of(w)
            for k in np.flatnonzero(as_they_are).tolist():
                yield k, reading, written.equals(w[k]), w[k]
            unit = w / self.present.rate
            for k, rate in written.rates(unit) if self.scales else []:
                if (is_exact := written.equals(rate * unit[k])) or not as_they_are[k]:
                    yield k, reading | {"rate": rate}, is_exact, rate * unit[k]


def _is_long(changes: Changes) -> bool:
    """On large data these could use up all the time there is, so they wait for the others."""
    return changes.get("epochs") == EACH_PASS or ("update" in changes and UPDATES[changes["update"]].is_batch)
