"""Samples and settings that have been checked against each other: all that a run starts from."""

import sys
from collections.abc import Iterator
from copy import copy
from decimal import Decimal
from functools import cached_property

import numpy as np

from ..arrays import Exact, Flags, Floats, Ints
from ..errors import refuse
from ..numerics.decimals import as_decimals
from ..numerics.samples import Samples
from ..numerics.signs import signs_under
from ..validation import LEAST_SQUARES
from .orders import ORDERS, beginning_with
from .settings import Settings
from .step import Choose
from .updates import UPDATES

LARGEST_SCORE = 1e300  # well below the largest float, so that the error bounds cannot overflow either


def least_squares(samples: Samples) -> Floats:
    """The shortest w of least Σ(y − wᵀx)². It is cut to 12 digits, so that a half is exactly a half."""
    w = np.linalg.lstsq(samples.yx, np.ones(len(samples)))[0]
    sizes = np.abs(w) * samples.column_max
    return np.array([float(f"{value:.12g}") for value in np.where(sizes > 1e-13 * sizes.max(), w, 0)])


class Problem:
    def __init__(self, samples: Samples, settings: Settings, room: int = sys.maxsize) -> None:
        """`room` is a hard limit on the number of updates, which applies whatever the settings allow."""
        is_by_position, column_max = samples.classes.by_position, samples.column_max
        self.learner = settings.learner or ("multiclass" if is_by_position else "perceptron")
        settings.refuse_foreign(self.learner)
        shape = (len(samples.classes.labels), len(column_max)) if is_by_position else (len(column_max),)
        settings = settings.with_whole_start(len(column_max), shape[0] if is_by_position else None)
        if settings.start == LEAST_SQUARES:
            settings = settings.model_copy(update={"start": least_squares(samples).tolist()})
        self.samples, self.settings, self.room = samples, settings, room
        self.order, self.update = ORDERS[settings.order], UPDATES[settings.update]
        self.limit, self.epochs = min(room, settings.limit(len(samples))), settings.epochs
        self.rate, self.margin = Decimal(repr(settings.rate)), Decimal(repr(settings.margin))
        self.float_start: Floats = np.zeros(shape) if settings.start is None else np.array(settings.start)
        self.start: Exact = as_decimals(self.float_start) if settings.start else np.zeros(shape, object)
        self.rates: Exact = np.full(len(column_max), self.rate)
        self.float_rates: Floats = np.full(len(column_max), settings.rate)
        if not settings.learn_bias:
            self.rates[0] = self.float_rates[0] = 0
        self.first_picks = settings.first_picks or []
        for position, n in enumerate(self.first_picks, 1):
            if not 0 <= n < len(samples):
                raise refuse("pick_not_a_row", "first_picks", position=position, count=len(samples))

        # Upper bounds on Σ|wᵢxᵢ|: for the starting weights, and for what one added row contributes.
        with np.errstate(over="ignore"):
            self.start_size = float((np.abs(self.float_start) @ column_max).max())
            self.step_size = settings.rate * float(column_max @ column_max)
        most_added = self.limit * (len(samples) if self.update.is_batch else 1)
        if not self.start_size + (most_added + 1) * self.step_size < LARGEST_SCORE:
            raise refuse("overflow", "x")

    def limited_to(self, updates: int, epochs: int | None = None) -> "Problem":
        """Return a copy with another limit on updates and, if given, on epochs."""
        other = copy(self)
        other.limit, other.epochs = min(self.room, updates), epochs or self.epochs
        return other

    def with_settings(self, **changes: object) -> "Problem":
        """For a change that affects only how a model labels points."""
        other = copy(self)
        other.settings = self.settings.model_copy(update=changes)
        return other

    @cached_property
    def wrong_on_boundary(self) -> Flags:
        """For each sample, is a score of exactly 0 a mistake? It is unless sign(0) is the sample's label."""
        return np.not_equal(self.samples.y, self.settings.sign_of_zero)

    @property
    def has_passes(self) -> bool:
        return self.order.has_passes and not self.first_picks

    def turns(self) -> Iterator[Ints]:
        """Yield the sequence of rows for each pass. Yields nothing if the order picks mistakes at random."""
        return self.order.turns(len(self.samples), self.settings.seed) if self.order.turns else iter([])

    def chooser(self) -> Choose:
        settings, last = self.settings, self.first_picks[-1] if self.first_picks else None
        then = self.order.chooser(len(self.samples), settings.seed, settings.patience, self.epochs, last)
        return self.update.chooser(beginning_with(self.first_picks, then), self.epochs)

    def needs_correcting(self, w: Exact) -> Flags:
        """Return a mask of the rows that `w` gets wrong, or that do not clear the required margin."""
        signs = signs_under(self.samples, w[None], level=self.margin)[0]
        return np.asarray(signs <= 0 if self.margin else signs < self.wrong_on_boundary)
