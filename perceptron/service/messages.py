"""What requests and replies have in common."""

from typing import Any

from ..errors import InputError
from ..validation import Fields

Json = dict[str, Any]


class Data(Fields):
    x: list[Any]
    y: list[Any]


def failure(error: InputError) -> Json:
    reply: Json = {"code": error.code, "message": str(error), "field": error.field}
    if error.choices:
        reply["choices"] = error.choices
    return {"error": reply if error.plain == str(error) else reply | {"plain": error.plain}}
