"""The one exception that bad input raises."""

import reprlib

from .catalogue import language, say, sentences


class InputError(ValueError):
    """Input that cannot be used. `code` names the kind of fault, and `field` the argument at fault.

    `plain` is the message for a reader of the page, who has seen labels and no argument's name.
    """

    def __init__(self, message: str, code: str = "invalid", field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.field = field
        self.plain = message
        self.values: dict[str, object] = {}
        """What was filled into the message."""
        self.choices: list[dict[str, object]] = []
        """Where the input has two readings: the `option` and `value` that choose each `reading`."""


def refuse(code: str, field: str | None = None, /, **values: object) -> InputError:
    """The InputError whose message is the catalogue's `error.<code>`."""
    error = InputError(say(f"error.{code}", field=field, **values), code, field)
    name = (field or "").partition(".")[0]
    label = say(_first_known(f"field.{name}", f"setting.{name}.label", "field.other"))
    error.plain = say(_first_known(f"plain.{code}", f"error.{code}"), field=label, **values)
    error.values = values
    return error


def refuse_as(code: str, wording: str, field: str | None = None, /, **values: object) -> InputError:
    """A fault of the kind `code`, in the more exact words of the catalogue's `error.<wording>`."""
    error = refuse(wording, field, **values)
    error.code = code
    return error


def _first_known(*keys: str) -> str:
    return next(key for key in keys if key in sentences(language.get()))


def quoted(value: object) -> str:
    """A user's value, cut short enough to stand in a message."""
    return reprlib.repr(value)


def listed(names: list[str], most: int = 12) -> str:
    """A user's names, few and short enough to stand in a message."""
    return ", ".join([name[:60] for name in names[:most]] + ["…"] * (len(names) > most))
