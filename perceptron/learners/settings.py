"""The settings, declared once. The flags and the page's form are built from this class.

Each one's label and line of help are in the catalogue, under `setting.<name>`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Self

from numpy.typing import ArrayLike
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from ..errors import listed, refuse, refuse_as
from ..numerics.labels import Classes
from ..numerics.samples import Samples
from ..numerics.transforms import TRANSFORMS
from ..validation import LEAST_SQUARES, Fields, Number, Start, Switch, Whole, one_of
from .algorithms import ALGORITHMS
from .conflicts import CONFLICTS
from .orders import ORDERS
from .updates import UPDATES

USUAL_LIMIT = 1000
SIGN_OF_ZERO = {"mistake": 0, "negative": -1, "positive": 1}
ZERO_OF_SIGN = {sign: name for name, sign in SIGN_OF_ZERO.items()}
OWN_SETTINGS = {
    "perceptron": [
        "algorithm",
        "zero",
        "rate",
        "start",
        "transform",
        "first_picks",
        "update",
        "margin",
        "learn_bias",
    ],
    "multiclass": ["algorithm", "rate", "start", "transform", "tie", "lower", "classes"],
    "kernel": ["algorithm", "zero", "kernel", "degree", "coef0", "gamma"],
    "adaline": ["rate", "start", "transform", "update"],
}
"""Each learner's settings. One that is listed for no learner belongs to them all."""
OWN_DEFAULTS: dict[str, dict[str, Any]] = {"adaline": {"rate": 0.01, "epochs": 50}}
TIES, LOWERINGS = ["first", "last", "mistake"], ["predicted", "rivals", "others"]
MAY_BE_FUNCTIONS = ["rate", "kernel"]

TransformName = Annotated[str, one_of(TRANSFORMS)]


class Settings(Fields):
    algorithm: Annotated[str, one_of(ALGORITHMS)] = "pla"
    order: Annotated[str, one_of(ORDERS)] = "cyclic"
    zero: Annotated[str, one_of(SIGN_OF_ZERO)] = "mistake"
    x0: Number = 1.0
    rate: Annotated[Number, Field(gt=0)] = 1.0
    start: Start | None = None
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
    tie: Annotated[str, one_of(TIES)] = "first"
    lower: Annotated[str, one_of(LOWERINGS)] = "predicted"
    classes: list[Any] | None = None
    kernel: Annotated[str, one_of(["polynomial", "gaussian"])] = "polynomial"
    degree: Annotated[Whole, Field(ge=1, le=100)] = 2
    coef0: Number = 1.0
    gamma: Annotated[Number, Field(gt=0)] = 1.0
    functions: SkipJsonSchema[dict[str, Callable[..., Any]] | None] = Field(
        default=None, exclude=True, repr=False
    )
    """What a Python caller gave in place of `rate` or `kernel`."""

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        functions = {name: values[name] for name in MAY_BE_FUNCTIONS if callable(values.get(name))}
        given = {name: value for name, value in values.items() if name not in functions}
        if given.get("rate", 1) is None:
            del given["rate"]
        own = OWN_DEFAULTS.get(str(given.get("learner")), {})
        given |= {name: value for name, value in own.items() if given.get(name) is None}
        settings = super().read(given | {"functions": functions} if functions else given)
        if settings.learner:
            settings.refuse_foreign(settings.learner)
        for conflict in CONFLICTS:
            if conflict.applies_to(vars(settings)):
                raise refuse(conflict.code, conflict.setting)
        return settings

    @classmethod
    def setting_names(cls) -> list[str]:
        return [name for name in cls.model_fields if name != "functions"]

    def refuse_foreign(self, learner: str) -> None:
        """A setting that the learner lacks must be at its default."""
        for name, default in foreign_to(learner).items():
            if getattr(self, name) != default or self.function(name):
                owners = [other for other, names in OWN_SETTINGS.items() if name in names]
                raise refuse("foreign_setting", name, learner=learner, owners=listed(owners))
        if self.function("rate") and (learner == "adaline" or self.update != "single"):
            raise refuse("rate_function", "rate")

    def function(self, name: str) -> Callable[..., Any] | None:
        return self.functions.get(name) if self.functions else None

    def with_whole_start(self, size: int, classes: int | None = None) -> Self:
        """With a start of `size` weights, or so many for each class. A bias that is off may be left out."""
        if self.start is None or (self.start == LEAST_SQUARES and not classes):
            return self
        is_matrix = bool(self.start) and isinstance(self.start[0], list)
        if classes is None:
            if is_matrix:
                raise refuse("start_has_rows", "start")
            return self.model_copy(update={"start": self._whole_row(self.start, size)})
        rows, length = self.start, len(self.start) // classes
        if not is_matrix and self.start != LEAST_SQUARES and length * classes == len(self.start):
            rows = [
                self.start[k * length : (k + 1) * length] for k in range(classes)
            ]  # as a flag or a link has it
        elif not is_matrix or len(rows) != classes:
            raise refuse("start_rows", "start", classes=classes, expected=size)
        return self.model_copy(update={"start": [self._whole_row(row, size) for row in rows]})

    def _whole_row(self, row: list[float], size: int) -> list[float]:
        if self.x0 == 0 and len(row) == size - 1:
            return [0.0, *row]
        if len(row) != size:
            if self.x0 == 0:
                raise refuse_as("start_length", "start_no_bias", "start", expected=size - 1, found=len(row))
            raise refuse("start_length", "start", expected=size, found=len(row))
        if self.x0 == 0 and row[0] != 0:
            raise refuse("bias_without_x0", "start")
        return row

    def limit(self, samples: int) -> int:
        """The most updates at first; limit.py may lift it. Epochs add room for an update at every visit."""
        return USUAL_LIMIT + (self.epochs or 0) * samples if self.max_updates is None else self.max_updates

    def samples(self, x: ArrayLike, y: ArrayLike) -> Samples:
        return Samples(x, y, self.x0, self.transform, classes=Classes.of(y, self.classes, self.learner))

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


@cache
def foreign_to(learner: str) -> dict[str, Any]:
    """The other learners' settings, with their defaults."""
    others = {name for names in OWN_SETTINGS.values() for name in names} - set(OWN_SETTINGS[learner])
    return {name: field.default for name, field in Settings.model_fields.items() if name in others}
