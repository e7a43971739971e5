"""The one exception that bad input raises."""

import reprlib

from .catalogue import say


class InputError(ValueError):
    """Input that cannot be used. `code` names the kind of fault, and `field` the argument at fault."""

    def __init__(self, message: str, code: str = "invalid", field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.field = field


def refuse(code: str, field: str | None = None, /, **values: object) -> InputError:
    """The InputError whose message is the catalogue's `error.<code>`."""
    return InputError(say(f"error.{code}", field=field, **values), code, field)


def quoted(value: object) -> str:
    """A user's value, cut short enough to stand in a message."""
    return reprlib.repr(value)
