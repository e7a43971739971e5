"""The settings, declared once. The flags and the page's form are built from this class.

Each one's label and line of help are in the catalogue, under `setting.<name>`.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from .errors import refuse
from .validation import Fields, Number, Whole

Transform = Literal["none", "quadratic"]


class Settings(Fields):
    algorithm: Literal["pla", "pocket"] = "pla"
    order: Literal["cyclic", "restart", "shuffled", "random"] = "cyclic"
    zero: Literal["mistake", "negative", "positive"] = "mistake"
    x0: Number = 1.0
    rate: Annotated[Number, Field(gt=0)] = 1.0
    start: list[Number] | None = None
    max_updates: Annotated[Whole, Field(ge=0, le=10**18)] = 1000
    patience: Annotated[Whole, Field(ge=1, le=10**18)] | None = None
    seed: Annotated[Whole, Field(ge=0)] = 0
    transform: Transform = "none"

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        settings = super().read(values)
        if settings.patience is not None and settings.order != "random":
            raise refuse("patience_needs_random", "patience")
        if settings.x0 == 0 and settings.start and settings.start[0] != 0:
            raise refuse("bias_without_x0", "start")
        return settings

    @property
    def is_random(self) -> bool:
        return self.order in ("shuffled", "random")

    @property
    def sign_of_zero(self) -> int:
        return {"mistake": 0, "negative": -1, "positive": 1}[self.zero]


def describe(fields: type[Fields]) -> list[dict[str, Any]]:
    """Each field's name, default, JSON type and choices, from which forms and flags are made."""
    return [
        {"name": name, "default": schema.get("default"), "type": kind["type"], "choices": kind.get("enum")}
        for name, schema in fields.model_json_schema()["properties"].items()
        for kind in schema.get("anyOf", [schema])[:1]
    ]
