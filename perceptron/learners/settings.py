"""The settings, declared once. The flags and the page's form are built from this class.

Each one's label and line of help are in the catalogue, under `setting.<name>`.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from numpy.typing import ArrayLike
from pydantic import Field

from ..errors import refuse, refuse_as
from ..numerics.samples import Samples
from ..numerics.transforms import TRANSFORMS
from ..validation import Fields, Number, Switch, Vector, Whole, one_of
from .algorithms import ALGORITHMS
from .conflicts import CONFLICTS
from .orders import ORDERS
from .updates import UPDATES

USUAL_LIMIT = 1000
SIGN_OF_ZERO = {"mistake": 0, "negative": -1, "positive": 1}
ZERO_OF_SIGN = {sign: name for name, sign in SIGN_OF_ZERO.items()}
OWN_SETTINGS = {
    "perceptron": [
        "algorithm", "zero", "rate", "start", "transform", "first_picks", "update", "margin", "learn_bias"
    ],
}  # fmt: skip
"""Each learner's settings. One that is listed for no learner belongs to them all."""

TransformName = Annotated[str, one_of(TRANSFORMS)]


class Settings(Fields):
    algorithm: Annotated[str, one_of(ALGORITHMS)] = "pla"
    order: Annotated[str, one_of(ORDERS)] = "cyclic"
    zero: Annotated[str, one_of(SIGN_OF_ZERO)] = "mistake"
    x0: Number = 1.0
    rate: Annotated[Number, Field(gt=0)] = 1.0
    start: Vector | None = None
    max_updates: Annotated[Whole, Field(ge=0, le=10**18)] | None = None
    patience: Annotated[Whole, Field(ge=1, le=10**18)] | None = None
    seed: Annotated[Whole, Field(ge=0)] = 0
    transform: TransformName = "none"
    first_picks: list[Whole] | None = None
    epochs: Annotated[Whole, Field(ge=1, le=10**9)] | None = None
    update: Annotated[str, one_of(UPDATES)] = "single"
    margin: Annotated[Number, Field(ge=0)] = 0.0
    learn_bias: Switch = True
    learner: Annotated[str, one_of(OWN_SETTINGS)] | None = None

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        settings = super().read(values)
        for conflict in CONFLICTS:
            if conflict.applies_to(vars(settings)):
                raise refuse(conflict.code, conflict.setting)
        return settings

    def with_whole_start(self, size: int) -> Self:
        """With a start of `size` weights, if it has one. A bias that is off may have been left out."""
        if self.start is None:
            return self
        if self.x0 == 0 and len(self.start) == size - 1:
            return self.model_copy(update={"start": [0.0, *self.start]})
        if len(self.start) != size:
            if self.x0 == 0:
                raise refuse_as(
                    "start_length", "start_no_bias", "start", expected=size - 1, found=len(self.start)
                )
            raise refuse("start_length", "start", expected=size, found=len(self.start))
        if self.x0 == 0 and self.start[0] != 0:
            raise refuse("bias_without_x0", "start")
        return self

    def limit(self, samples: int) -> int:
        """The most updates at first; limit.py may lift it. Epochs add room for an update at every visit."""
        return USUAL_LIMIT + (self.epochs or 0) * samples if self.max_updates is None else self.max_updates

    def samples(self, x: ArrayLike, y: ArrayLike) -> Samples:
        return Samples(x, y, self.x0, self.transform)

    @property
    def has_limit(self) -> bool:
        """Has the caller said how far to go?"""
        return self.max_updates is not None or self.epochs is not None

    @property
    def is_random(self) -> bool:
        return ORDERS[self.order].is_random

    @property
    def sign_of_zero(self) -> int:
        return SIGN_OF_ZERO[self.zero]
