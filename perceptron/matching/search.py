"""`find_settings`: search for the conventions under which the perceptron gives someone else's answer.

Books differ in a few conventions, such as sign(0) and the order of the rows. A *trial* is one combination
of changes to them. Trials with the fewest changes run first, and the matches with the fewest changes win.
With thousands of trials some will match by chance, so the search refuses explanations that need more
changes than the answer can support.
"""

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
from ..errors import InputError, refuse, refuse_as
from ..learners.algorithms import ALGORITHMS
from ..learners.orders import ORDERS
from ..learners.problem import Problem
from ..learners.settings import LOWERINGS, SIGN_OF_ZERO, TIES, Settings, foreign_to
from ..learners.updates import UPDATES
from ..numerics.samples import Samples
from ..numerics.sparse import Sparse
from ..validation import Fields, Whole
from .endings import Endings
from .runs import RunCache
from .written import WrittenWeights

PASSES = 100  # the most passes to try
SLIPS = (1, 2)  # the sizes of error in one weight that count as a slip of arithmetic
MOST_WITH_RARE = 3  # the most changes, if one is rare: x₀ = R, a fixed bias, or a rate that was solved for
EACH_PASS = "each"  # as a value of `epochs`, it stands for every number from 1 to PASSES
CONVENTIONS: dict[str, list[Any]] = {
    "zero": list(SIGN_OF_ZERO),
    "order": [name for name, order in ORDERS.items() if not order.is_random],
    "x0": [1, 0, -1],
    "update": list(UPDATES),
    "algorithm": list(ALGORITHMS),
    "epochs": [None, EACH_PASS],
    "rate": [1, 0.5, 0.1, 0.2, 0.01],
    "learn_bias": [True, False],
    "tie": TIES,
    "lower": LOWERINGS,
    "patience": [None],
    "first_picks": [None],
}

Changes = dict[str, Any]
"""The settings that differ from the present ones. It may also hold `swapped` (classes) and any READINGS."""

READINGS = ["bias_last", "bias_left_off", "bias_times_x0", "counts_passes"]
"""Other ways in which a book may write down the same result. They do not change the run."""


class Found(dict[str, Any]):
    """Settings for `train`. `marks` lists any reason to doubt the match, and the READINGS that it needs."""

    def __init__(self, settings: Mapping[str, Any], marks: Iterable[str] = ()) -> None:
        super().__init__(settings)
        self.marks = list(marks)

    def __repr__(self) -> str:
        return super().__repr__() + "".join(f" ({mark.replace('_', ' ')})" for mark in self.marks)


def find_settings(
    x: ArrayLike, y: ArrayLike, answer: Any = None, updates: int | None = None, **known: Any
) -> list[Found]:
    """Return the simplest settings for `train` that give these weights, this number of updates, or both.

    >>> find_settings([[3, 3], [4, 3], [1, 1]], [1, 1, -1], answer=[-1.5, 0.5, 0.5])
    [{'rate': 0.5}]
    >>> find_settings([[0.333, 0.667]], [1], answer=[1, 0.33, 0.67])
    [{} (rounded)]
    """
    search = Search(x, y, answer, updates, known)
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
    def duplicate_key(self) -> Changes:
        """Matches with equal keys are shown once: they differ only in the passes, or in an inexact rate."""
        any_value = ["epochs"] if self.is_exact else ["epochs", "rate"]
        return {name: name in any_value or value for name, value in self.changes.items()}


class UpdateCount(Fields):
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
        """Prepare a search, which never changes the `known` settings.

        If `present` settings are given, changes are counted from them instead of from the defaults, and
        the search also tries the bias last and the classes swapped. `room` is the most weights that one
        run may hold in memory.
        """
        if answer is None and updates is None:
            raise refuse("nothing_to_match", "answer")
        given = Settings.read({**(present or {}), **known})
        problem = Problem(given.samples(x, y), given)
        if problem.learner not in ("perceptron", "multiclass") or given.functions:
            raise refuse("match_learner", "learner")
        self.present, classes = problem.settings, problem.samples.classes
        self.class_count = len(classes.labels) if classes.by_position else None
        self._values, self._updates = (
            self.present.model_dump(),
            UpdateCount.read({"updates": updates}).updates,
        )
        self._weight_count, self._sample_count = len(problem.samples.column_max), len(problem.samples)
        if not self._sample_count:
            raise refuse("nothing_to_learn", "x")
        self.runs = RunCache(x, y, classes, self._updates, room / problem.start.size)
        self._start, self.radius = (
            problem.float_start.ravel(),
            0 if self.class_count else _radius(Samples(x, None, 0, self.present.transform)),
        )

        self.free = [
            name for name in CONVENTIONS if name not in known and name not in foreign_to(problem.learner)
        ]
        self.choices: dict[str, list[Any]] = {name: [self._values[name]] for name in CONVENTIONS}
        # From zero weights and with no margin, the rate only scales the answer, so one run serves for all.
        self.rate_only_scales = "rate" in self.free and not (problem.float_start.any() or self.present.margin)
        self.readings = [] if answer is None else self._read(answer, present is not None)
        self._lacks_bias = any("bias_left_off" in reading for reading, _ in self.readings)
        self._whole_answer = next((written for _, written in self.readings[:1] if written.is_whole), None)
        others = CONVENTIONS | {
            "x0": CONVENTIONS["x0"] + [self.radius] * bool(self.radius),
            "rate": []
            if self.rate_only_scales
            else CONVENTIONS["rate"] + self._solved_rates(problem.samples),
            "learn_bias": [True, False] if self._start[0] else [True],  # a bias fixed at 0 is x0 = 0
        }
        for name in self.free:
            self.choices[name] = list(dict.fromkeys(self.choices[name] + others[name]))
        self.choices["swapped"] = [False] if present is None or self.class_count else [False, True]
        self._matches: list[Match] = []

    def _read(self, answer: Any, tries_bias_last: bool) -> list[tuple[Changes, WrittenWeights]]:
        """List the ways to read the answer. If it is one number short, the bias is absent or left off."""
        written = WrittenWeights.read(answer)
        if self.class_count:
            return self._read_rows(written, self.class_count, tries_bias_last)
        size, found = self._weight_count, len(written.values)
        if found == size - 1:
            return [
                ({}, written.with_zero_bias(0)),
                ({"bias_left_off": True}, written.with_zero_bias(math.inf)),
            ]
        if found != size:
            raise refuse("answer_length", "answer", expected=size, found=found)
        readings: list[tuple[Changes, WrittenWeights]] = [({}, written)]
        names_its_weights = isinstance(answer, str) and answer.count("=") > 1  # as in "w = (1, 1), b = -3"
        if tries_bias_last and not names_its_weights:
            readings.append(({"bias_last": True}, written.with_last_first()))
        return readings

    def _read_rows(
        self, written: WrittenWeights, classes: int, tries_bias_last: bool
    ) -> list[tuple[Changes, WrittenWeights]]:
        """With a row for each class. If each is one number short, there is no bias."""
        size, found = classes * self._weight_count, len(written.values)
        if found not in (size, size - classes):
            raise refuse_as(
                "answer_length",
                "answer_rows",
                "answer",
                classes=classes,
                expected=self._weight_count,
                found=found,
            )
        rows = np.array([written.values, written.tolerances]).reshape(2, classes, -1)
        if found < size:
            return [({}, WrittenWeights(*np.insert(rows, 0, 0, axis=2).reshape(2, -1)))]
        bias_last = WrittenWeights(*np.roll(rows, 1, axis=2).reshape(2, -1))
        return [({}, written), *[({"bias_last": True}, bias_last)] * tries_bias_last]

    def _solved_rates(self, samples: Samples) -> list[float]:
        """From a start or with a margin, each rate needs its own run. Return the rates worth trying."""
        units = np.r_[abs(self.present.x0) or 1, np.full(self._weight_count - 1, 10.0**-samples.places)]
        units = np.tile(units, self.class_count or 1)
        return [rate for _, written in self.readings for rate in written.rates_from(self._start, units)]

    @cached_property
    def slip(self) -> tuple[int, Floats] | None:
        """Check whether the user's answer is the present settings' answer with a slip in one weight.

        If so, return the index of that weight and the correct weights.
        """
        if not self._whole_answer or self._lacks_bias:
            return None
        endings = self.runs.endings(self._valid_settings({}), False, False)
        if not len(endings.updates) or self._updates not in (None, endings.updates[0]):
            return None
        off = np.abs(endings.weights[0] - self._whole_answer.values)
        is_slip = off.sum() == off.max() and off.max() in SLIPS
        return (int(off.argmax()), endings.weights[0]) if is_slip else None

    @cached_property
    def most_changes(self) -> float:
        """The most changes that an explanation may have.

        Among thousands of runs, some give any few small whole numbers by chance. So such an answer allows
        fewer changes than it has digits, and only one if a slip of arithmetic would also explain it.
        """
        if not self._whole_answer:
            return math.inf
        numbers = [*self._whole_answer.values, self._updates]
        digits = sum(len(f"{abs(number):.0f}") for number in numbers if number)
        return 1 if self.slip else max(2, digits - 1)

    def trials(self) -> Iterator[Changes]:
        """Yield every trial. Those that change the first row come last, since every sample gives one."""
        return chain(self.combinations, self.starting_rows())

    @cached_property
    def combinations(self) -> list[Changes]:
        choices = {name: values for name, values in self.choices.items() if name != "algorithm"}
        every = (self._changes(zip(choices, values, strict=True)) for values in product(*choices.values()))
        wanted = (
            changes for changes in every if self._is_plausible(changes) and self._valid_settings(changes)
        )
        return sorted(wanted, key=lambda changes: (len(changes), _is_slow(changes)))

    def starting_rows(self) -> Iterator[Changes]:
        for changes in self.combinations if "first_picks" in self.free else []:
            first = changes | {"first_picks": [0]}
            if "first_picks" not in changes and self._is_plausible(first) and self._valid_settings(first):
                yield from (changes | {"first_picks": [n]} for n in range(self._sample_count))

    def run(self, trials: Iterable[Changes]) -> None:
        for changes in trials:
            deadline.check()
            if self._is_plausible(changes):
                self._matches += (one for one in self._matches_of(changes) if self._is_plausible(one.changes))
                self._matches = self.best()

    def best(self) -> list[Match]:
        """Return the matches of the best rank.

        Among those that change a setting, a run without a bias is listed before one whose bias was left off.
        """
        rank = min((match.rank for match in self._matches), default=None)
        kept: list[Match] = []
        for match in sorted(
            self._matches, key=lambda one: (bool(one.settings), "bias_left_off" in one.changes)
        ):
            if match.rank == rank and all(match.duplicate_key != earlier.duplicate_key for earlier in kept):
                kept.append(match)
        return kept

    def reason_to_doubt(self, match: Match) -> str | None:
        """Return the reason why the match may be a coincidence, if there is one."""
        if not match.is_exact:
            return "rounded"
        if match.changes and not self.readings:
            return "count_only"
        return "maybe_slip" if self.slip else None

    def marks(self, match: Match) -> list[str]:
        return [
            *filter(None, [self.reason_to_doubt(match)]),
            *(name for name in READINGS if name in match.changes),
        ]

    def _is_plausible(self, changes: Changes) -> bool:
        """Are the changes few enough to believe, and no more than those of an exact match already found?"""
        if self.slip and ("first_picks" in changes or "rate" in changes):  # some value would fit by chance
            return False
        has_rare_rate = not self.rate_only_scales and changes.get("rate", 1) not in CONVENTIONS["rate"]
        is_rare = has_rare_rate or changes.get("x0", 1) not in CONVENTIONS["x0"] or "learn_bias" in changes
        found = (len(match.changes) for match in self._matches[:1] if match.is_exact)
        return len(changes) <= min(self.most_changes, MOST_WITH_RARE if is_rare else math.inf, *found)

    def _changes(self, values: Iterable[tuple[str, Any]]) -> Changes:
        return {name: value for name, value in values if value != self._values.get(name, False)}

    def _valid_settings(self, changes: Changes) -> list[Settings]:
        """Return the trial's settings, once for each algorithm that is valid with them."""
        values, allowed = self._values | changes, []
        values.pop("swapped", None)
        values["epochs"] = PASSES if values["epochs"] == EACH_PASS else values["epochs"]
        for algorithm in self.choices["algorithm"]:
            with suppress(InputError):
                allowed.append(
                    Settings.read(values | {"algorithm": algorithm}).with_whole_start(
                        self._weight_count, self.class_count
                    )
                )
        return allowed

    def _matches_of(self, changes: Changes) -> Iterator[Match]:
        if not (readings := self._readings_for(self._values | changes)) and self.readings:
            return
        each_pass = changes.get("epochs") == EACH_PASS
        endings = self.runs.endings(self._valid_settings(changes), each_pass, "swapped" in changes)
        if self._updates is not None:
            # With no weights to check, trying every number of passes would match any count.
            may_be_passes = bool(readings) or not each_pass
            is_passes = (endings.passes == self._updates).any(axis=1) & may_be_passes
            endings = endings.only((endings.updates == self._updates) | is_passes)
        for k, more, is_exact, answer in self._fits(endings, readings):
            ending = {"algorithm": endings.algorithms[k], "epochs": endings.epochs[k]}
            ending["counts_passes"] = self._updates not in (None, endings.updates[k])
            found = self._changes((changes | ending | more).items())
            yield Match(found, is_exact, int(endings.updates[k]), answer)

    def _readings_for(self, values: dict[str, Any]) -> list[tuple[Changes, WrittenWeights]]:
        """Return the readings of the answer that a run with these settings could fit."""
        x0, readings = values["x0"], self.readings
        if self._lacks_bias:
            readings = readings[1:] if x0 else readings[:1]
        elif x0 == self.radius and x0 not in (0, 1):  # such books give b = R·w₀
            readings = readings + [
                (reading | {"bias_times_x0": True}, w.with_bias_divided_by(x0)) for reading, w in readings
            ]
        if x0 == 0 or not values["learn_bias"]:
            return [
                (reading, written) for reading, written in readings if written.allows_bias(self._start[0])
            ]
        return readings

    def _fits(
        self, endings: Endings, readings: list[tuple[Changes, WrittenWeights]]
    ) -> Iterator[tuple[int, Changes, bool, Floats]]:
        """For each ending that fits, yield its index, any further changes, is_exact, and its weights."""
        w = endings.weights
        if not readings:
            yield from ((k, {}, True, w[k]) for k in range(len(w)))
        for reading, written in readings:
            as_they_are = written.is_rounding_of(w)
            for k in np.flatnonzero(as_they_are).tolist():
                yield k, reading, written.equals(w[k]), w[k]
            unit = w / self.present.rate
            for k, rate in written.rates(unit) if self.rate_only_scales else []:
                if (is_exact := written.equals(rate * unit[k])) or not as_they_are[k]:
                    yield k, reading | {"rate": rate}, is_exact, rate * unit[k]


def _radius(samples: Samples) -> float:
    """R, the length of the longest row."""
    rows = samples.rows
    squares = rows.mapped(np.square) if isinstance(rows, Sparse) else rows**2
    return math.sqrt((squares @ np.ones(len(samples.column_max))).max())


def _is_slow(changes: Changes) -> bool:
    """Is this trial slow? On large data it could use up the time limit, so quicker ones go first."""
    return changes.get("epochs") == EACH_PASS or ("update" in changes and UPDATES[changes["update"]].is_batch)
