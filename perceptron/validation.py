"""Named, checked values: what the settings and the server's requests are made of."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self

import numpy as np
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainSerializer,
    ValidationError,
    WrapValidator,
)
from pydantic_core import core_schema

from .errors import quoted, refuse

LARGEST = 1e100
LEAST_SQUARES = "least_squares"

# pydantic's name for a fault, and the catalogue's.
_CODES = {
    "extra_forbidden": "unknown_field",
    "missing": "missing_field",
    "literal_error": "not_a_choice",
    "greater_than": "not_above",
    "greater_than_equal": "too_small",
    "less_than_equal": "too_large",
    "int_from_float": "not_whole",
    "bool_type": "not_true_or_false",
    "list_type": "not_a_list",
    "model_type": "not_an_object",
    "dict_type": "not_an_object",
}


def _number(value: object) -> object:
    if isinstance(value, bool | str):  # which pydantic would quietly turn into numbers
        raise ValueError
    return float(str(value)) if isinstance(value, np.floating) else value


def _unless_column(value: object) -> object:
    """A column, of shape (n, 1), becomes the list of its numbers."""
    if isinstance(value, np.ndarray):
        return np.asarray(value)[:, 0] if value.shape[1:] == (1,) else value
    if isinstance(value, list) and all(isinstance(row, list) and len(row) == 1 for row in value):
        return [row[0] for row in value]
    return value


def _switch(value: object) -> object:
    return bool(value) if isinstance(value, np.bool_) else value


Switch = Annotated[bool, Field(strict=True), BeforeValidator(_switch)]
Whole = Annotated[int, BeforeValidator(_number)]
Number = Annotated[float, Field(ge=-LARGEST, le=LARGEST, allow_inf_nan=False), BeforeValidator(_number)]
Vector = Annotated[list[Number], BeforeValidator(_unless_column)]


def _vector_or_more(value: Any, as_vector: Callable[[Any], list[float]]) -> object:
    if isinstance(value, str) and value == LEAST_SQUARES:
        return value
    rows = (
        value.tolist() if isinstance(value, np.ndarray) and value.ndim == 2 and value.shape[1] > 1 else value
    )
    is_matrix = (
        isinstance(rows, list | tuple) and rows and all(np.ndim(np.array(row, object)) == 1 for row in rows)
    )
    return list(map(as_vector, value)) if is_matrix and max(map(len, rows)) > 1 else as_vector(value)


if TYPE_CHECKING:
    Start = Any
else:
    Start = Annotated[Vector, WrapValidator(_vector_or_more), PlainSerializer(lambda value: value)]
    """A vector, a row for each class, or LEAST_SQUARES."""


def one_of(names: Iterable[str]) -> GetPydanticSchema:
    """As `Literal`, for the keys of a table."""
    return GetPydanticSchema(lambda *_: core_schema.literal_schema(list(names)))


class Fields(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        """The checked values, or an InputError that names the first field at fault."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            fault = error.errors(include_url=False)[0]
            field = ".".join(part for part in fault["loc"] if isinstance(part, str))
            limit = str(next(iter(fault.get("ctx", {}).values()), "")).replace(" or ", ", ")
            code = _CODES.get(fault["type"], "not_a_number")
            known = ", ".join(cls.model_fields)
            raise refuse(code, field, value=quoted(fault["input"]), limit=limit, known=known) from None

    @classmethod
    def describe(cls) -> list[dict[str, Any]]:
        """Each field's name, default, JSON type and choices, from which forms and flags are made."""
        return [
            {
                "name": name,
                "default": schema.get("default"),
                "type": kind["type"],
                "choices": kind.get("enum"),
            }
            for name, schema in cls.model_json_schema()["properties"].items()
            for kind in schema.get("anyOf", [schema])[:1]
        ]
