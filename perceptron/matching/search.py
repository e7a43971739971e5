"""`find_settings`: run every combination of the conventions in which books differ, the plainest first."""

import math
import warnings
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
from ..catalogue import say
from ..errors import InputError, refuse
from ..learners.algorithms import ALGORITHMS
from ..learners.orders import ORDERS
from ..learners.problem import Problem
from ..learners.settings import SIGN_OF_ZERO, Settings
from ..learners.updates import UPDATES
from ..numerics.inputs import as_signs
from ..numerics.samples import Samples
from ..numerics.sparse import Sparse
from ..validation import Fields, Whole
from .endings import Endings
from .runs import Runs
from .written import Written

PASSES = 100
SLIPS = (1, 2)  # by how much a small slip in adding is out
MOST_WITH_RARE = 3  # changes in all, where one is x₀ = R, a fixed bias, or an unusual rate from a start
EACH_PASS = "each"  # in place of `epochs`: every number up to PASSES
CONVENTIONS: dict[str, list[Any]] = {
    "zero": list(SIGN_OF_ZERO),
    "order": [name for name, order in ORDERS.items() if not order.is_random],
    "x0": [1, 0, -1],
    "update": list(UPDATES),
    "algorithm": list(ALGORITHMS),
    "epochs": [None, EACH_PASS],
    "rate": [1, 0.5, 0.1, 0.2, 0.01],
    "learn_bias": [True, False],
    "patience": [None],
    "first_picks": [None],
}

Changes = dict[str, Any]
"""Settings that differ from the present ones. `swapped` and any of READINGS may be among them."""

READINGS = ["bias_last", "bias_left_off", "bias_times_x0", "counts_passes"]
"""Other ways to write the same result down. They change no run."""


class Found(dict[str, Any]):
    """Settings for `train`. `marks` names each reason to doubt them, and each other reading of the answer."""

    def __init__(self, settings: Mapping[str, Any], marks: Iterable[str] = ()) -> None:
        super().__init__(settings)
        self.marks = list(marks)

    def __repr__(self) -> str:
        return super().__repr__() + "".join(f" ({mark.replace('_', ' ')})" for mark in self.marks)


def find_settings(
    x: ArrayLike, y: ArrayLike, answer: Any = None, updates: int | None = None, **known: Any
) -> list[Found]:
    """The plainest settings for `train` that give these weights, this number of updates, or both.

    >>> find_settings([[3, 3], [4, 3], [1, 1]], [1, 1, -1], answer=[-1.5, 0.5, 0.5])
    [{'rate': 0.5}]
    >>> find_settings([[0.333, 0.667]], [1], answer=[1, 0.33, 0.67])
    [{} (rounded)]
    """
    search = Search(x, as_signs(y)[0], answer, updates, known)
    search.run(search.trials())
    if search.runs.were_cut_short:
        warnings.warn(say("match.untried.long"), stacklevel=2)
    return [Found(known | match.settings, search.marks(match)) for match in search.best()]


@dataclass(frozen=True, eq=False)
class Match:
    changes: Changes
    is_exact: bool
    updates: int
    answer: Floats

    @property
    def settings(self) -> Changes:
        return {name: value for name, value in self.changes.items() if name in CONVENTIONS}

    @property
    def rank(self) -> tuple[bool, int, bool]:
        """Exact matches are best, then those with the fewest changes, then those that count updates."""
        return not self.is_exact, len(self.changes), "counts_passes" in self.changes

    @property
    def gist(self) -> Changes:
        """One number of passes is as good as another, and so is a rough rate."""
        any_value = ["epochs"] if self.is_exact else ["epochs", "rate"]
        return {name: name in any_value or value for name, value in self.changes.items()}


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
        given = Settings.read({**(present or {}), **known})
        problem = Problem(given.samples(x, y), given)
        self.present = problem.settings
        self._values, self._updates = self.present.model_dump(), Count.read({"updates": updates}).updates
        self._size, self._count = len(problem.start), len(problem.samples)
        if not self._count:
            raise refuse("nothing_to_learn", "x")
        self.runs = Runs(x, y, self._updates, room / self._size)
        self._start, self.radius = problem.float_start, _radius(Samples(x, y, 0, self.present.transform))

        self.free = [name for name in CONVENTIONS if name not in known]
        self.choices: dict[str, list[Any]] = {name: [self._values[name]] for name in CONVENTIONS}
        self.scales = "rate" in self.free and not (problem.float_start.any() or self.present.margin)
        self.readings = [] if answer is None else self._read(answer, present is not None)
        self._is_short = any("bias_left_off" in how for how, _ in self.readings)
        self._whole_answer = next((written for _, written in self.readings[:1] if written.is_whole), None)
        others = CONVENTIONS | {
            "x0": CONVENTIONS["x0"] + [self.radius] * bool(self.radius),
            "rate": [] if self.scales else CONVENTIONS["rate"] + self._solved_rates(problem.samples),
            "learn_bias": [True, False] if self._start[0] else [True],  # held at 0, it is no bias
        }
        for name in self.free:
            self.choices[name] = list(dict.fromkeys(self.choices[name] + others[name]))
        self.choices["swapped"] = [False] if present is None else [False, True]
        self._matches: list[Match] = []

    def _read(self, answer: Any, tries_bias_last: bool) -> list[tuple[Changes, Written]]:
        """The ways to understand the answer. If it is a number short, the bias is absent or was left off."""
        written = Written.read(answer)
        size, found = self._size, len(written.values)
        if found == size - 1:
            return [({}, written.after_bias(0)), ({"bias_left_off": True}, written.after_bias(math.inf))]
        if found != size:
            raise refuse("answer_length", "answer", expected=size, found=found)
        readings: list[tuple[Changes, Written]] = [({}, written)]
        if tries_bias_last and not (isinstance(answer, str) and answer.count("=") > 1):  # named weights
            readings.append(({"bias_last": True}, written.with_last_first()))
        return readings

    def _solved_rates(self, samples: Samples) -> list[float]:
        """From a start, or with a margin, each rate makes another run. These could end at the answer."""
        units = np.r_[abs(self.present.x0) or 1, np.full(self._size - 1, 10.0**-samples.places)]
        return [rate for _, written in self.readings for rate in written.rates_from(self._start, units)]

    @cached_property
    def slip(self) -> tuple[int, Floats] | None:
        """If a small slip in one whole number is all that parts the answer from the present settings' own:
        which weight it is, and their answer.
        """
        if not self._whole_answer or self._is_short:
            return None
        endings = self.runs.endings(self._allowed({}), False, False)
        if not len(endings.updates) or self._updates not in (None, endings.updates[0]):
            return None
        off = np.abs(endings.weights[0] - self._whole_answer.values)
        return (int(off.argmax()), endings.weights[0]) if off.sum() == off.max() in SLIPS else None

    @cached_property
    def most_changes(self) -> float:
        """Among thousands of runs, some give any few small whole numbers by chance. So such an answer
        supports fewer changes than it has digits. Where one slip would explain it, it supports only one.
        """
        if not self._whole_answer:
            return math.inf
        numbers = [*self._whole_answer.values, self._updates]
        digits = sum(len(f"{abs(number):.0f}") for number in numbers if number)
        return 1 if self.slip else max(2, digits - 1)

    def trials(self) -> Iterator[Changes]:
        """One for each run. The starting rows come last, since there is one for every sample."""
        return chain(self.combinations, self.starting_rows())

    @cached_property
    def combinations(self) -> list[Changes]:
        choices = {name: values for name, values in self.choices.items() if name != "algorithm"}
        every = (self._changes(zip(choices, values, strict=True)) for values in product(*choices.values()))
        wanted = (changes for changes in every if self._is_plausible(changes) and self._allowed(changes))
        return sorted(wanted, key=lambda changes: (len(changes), _is_long(changes)))

    def starting_rows(self) -> Iterator[Changes]:
        for changes in self.combinations if "first_picks" in self.free else []:
            first = changes | {"first_picks": [0]}
            if "first_picks" not in changes and self._is_plausible(first) and self._allowed(first):
                yield from (changes | {"first_picks": [n]} for n in range(self._count))

    def run(self, trials: Iterable[Changes]) -> None:
        for changes in trials:
            deadline.check()
            if self._is_plausible(changes):
                self._matches += (one for one in self._matches_of(changes) if self._is_plausible(one.changes))
                self._matches = self.best()

    def best(self) -> list[Match]:
        """Those of the best rank. If a setting must change anyway, no bias is likelier than one left off."""
        rank = min((match.rank for match in self._matches), default=None)
        kept: list[Match] = []
        for match in sorted(
            self._matches, key=lambda one: (bool(one.settings), "bias_left_off" in one.changes)
        ):
            if match.rank == rank and all(match.gist != earlier.gist for earlier in kept):
                kept.append(match)
        return kept

    def doubt(self, match: Match) -> str | None:
        """Why it may be a coincidence."""
        if not match.is_exact:
            return "rounded"
        if match.changes and not self.readings:
            return "count_only"
        return "maybe_slip" if self.slip else None

    def marks(self, match: Match) -> list[str]:
        return [*filter(None, [self.doubt(match)]), *(name for name in READINGS if name in match.changes)]

    def _is_plausible(self, changes: Changes) -> bool:
        """Is it plain enough to be believed, and no less plain than an exact match that was found?"""
        if self.slip and ("first_picks" in changes or "rate" in changes):  # these have too many values
            return False
        has_rare_rate = not self.scales and changes.get("rate", 1) not in CONVENTIONS["rate"]
        is_rare = has_rare_rate or changes.get("x0", 1) not in CONVENTIONS["x0"] or "learn_bias" in changes
        found = (len(match.changes) for match in self._matches[:1] if match.is_exact)
        return len(changes) <= min(self.most_changes, MOST_WITH_RARE if is_rare else math.inf, *found)

    def _changes(self, values: Iterable[tuple[str, Any]]) -> Changes:
        return {name: value for name, value in values if value != self._values.get(name, False)}

    def _allowed(self, changes: Changes) -> list[Settings]:
        """The trial's settings, with each algorithm that has a meaning there."""
        values, allowed = self._values | changes, []
        values.pop("swapped", None)
        values["epochs"] = PASSES if values["epochs"] == EACH_PASS else values["epochs"]
        for algorithm in self.choices["algorithm"]:
            with suppress(InputError):
                allowed.append(Settings.read(values | {"algorithm": algorithm}).with_whole_start(self._size))
        return allowed

    def _matches_of(self, changes: Changes) -> Iterator[Match]:
        if not (readings := self._readings_for(self._values | changes)) and self.readings:
            return
        each_pass = changes.get("epochs") == EACH_PASS
        endings = self.runs.endings(self._allowed(changes), each_pass, "swapped" in changes)
        if self._updates is not None:
            may_be_passes = bool(readings) or not each_pass  # or any count would do, as the number of passes
            is_passes = (endings.passes == self._updates).any(axis=1) & may_be_passes
            endings = endings.only((endings.updates == self._updates) | is_passes)
        for k, more, is_exact, answer in self._fits(endings, readings):
            ending = {"algorithm": endings.algorithms[k], "epochs": endings.epochs[k]}
            ending["counts_passes"] = self._updates not in (None, endings.updates[k])
            found = self._changes((changes | ending | more).items())
            yield Match(found, is_exact, int(endings.updates[k]), answer)

    def _readings_for(self, values: dict[str, Any]) -> list[tuple[Changes, Written]]:
        """Those that a run with these settings could fit."""
        x0, readings = values["x0"], self.readings
        if self._is_short:
            readings = readings[1:] if x0 else readings[:1]
        elif x0 == self.radius and x0 not in (0, 1):  # such books give b = R·w₀
            readings = readings + [
                (how | {"bias_times_x0": True}, w.with_bias_over(x0)) for how, w in readings
            ]
        if x0 == 0 or not values["learn_bias"]:
            return [(how, written) for how, written in readings if written.allows_bias(self._start[0])]
        return readings

    def _fits(
        self, endings: Endings, readings: list[tuple[Changes, Written]]
    ) -> Iterator[tuple[int, Changes, bool, Floats]]:
        """Each ending that will do, what else must change for it, whether it is exact, and its weights."""
        w = endings.weights
        if not readings:
            yield from ((k, {}, True, w[k]) for k in range(len(w)))
        for reading, written in readings:
            as_they_are = written.is_rounding_of(w)
            for k in np.flatnonzero(as_they_are).tolist():
                yield k, reading, written.equals(w[k]), w[k]
            unit = w / self.present.rate
            for k, rate in written.rates(unit) if self.scales else []:
                if (is_exact := written.equals(rate * unit[k])) or not as_they_are[k]:
                    yield k, reading | {"rate": rate}, is_exact, rate * unit[k]


def _radius(samples: Samples) -> float:
    """R, the length of the longest row."""
    rows = samples.rows
    squares = rows.mapped(np.square) if isinstance(rows, Sparse) else rows**2
    return math.sqrt((squares @ np.ones(len(samples.column_max))).max())


def _is_long(changes: Changes) -> bool:
    """On large data these could use up all the time there is, so they wait for the others."""
    return changes.get("epochs") == EACH_PASS or ("update" in changes and UPDATES[changes["update"]].is_batch)
