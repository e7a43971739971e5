"""The settings, declared once. The flags and the page's form are built from this class.

Each one's label and line of help are in the catalogue, under `setting.<name>`.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from numpy.typing import ArrayLike
from pydantic import Field

from ..errors import refuse
from ..exact.samples import Samples
from ..exact.transforms import TRANSFORMS
from ..validation import Fields, Number, Whole, one_of
from .algorithms import ALGORITHMS
from .orders import ORDERS

SIGN_OF_ZERO = {"mistake": 0, "negative": -1, "positive": 1}

TransformName = Annotated[str, one_of(TRANSFORMS)]


class Settings(Fields):
    algorithm: Annotated[str, one_of(ALGORITHMS)] = "pla"
    order: Annotated[str, one_of(ORDERS)] = "cyclic"
    zero: Annotated[str, one_of(SIGN_OF_ZERO)] = "mistake"
    x0: Number = 1.0
    rate: Annotated[Number, Field(gt=0)] = 1.0
    start: list[Number] | None = None
    max_updates: Annotated[Whole, Field(ge=0, le=10**18)] = 1000
    patience: Annotated[Whole, Field(ge=1, le=10**18)] | None = None
    seed: Annotated[Whole, Field(ge=0)] = 0
    transform: TransformName = "none"
    first_picks: list[Whole] | None = None

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        settings = super().read(values)
        if settings.patience is not None and ORDERS[settings.order].turn:
            raise refuse("patience_needs_random", "patience")
        if settings.x0 == 0 and settings.start and settings.start[0] != 0:
            raise refuse("bias_without_x0", "start")
        return settings

    def samples(self, x: ArrayLike, y: ArrayLike) -> Samples:
        return Samples(x, y, self.x0, self.transform)

    @property
    def is_random(self) -> bool:
        return ORDERS[self.order].is_random

    @property
    def sign_of_zero(self) -> int:
        return SIGN_OF_ZERO[self.zero]
