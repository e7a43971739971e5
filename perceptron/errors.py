"""The one exception that bad input raises."""

import reprlib

from .catalogue import language, say, sentences


class InputError(ValueError):
    """Input that cannot be used. `code` names the kind of fault, and `field` the argument at fault.

    `plain` is the same message for the page. It names the field by its label there, not by its argument.
    """

    def __init__(self, message: str, code: str = "invalid", field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.field = field
        self.plain = message
        self.values: dict[str, object] = {}
        """The values of the message's placeholders."""
        self.choices: list[dict[str, object]] = []
        """For ambiguous input: each possible `reading`, with the `option` and `value` that select it."""


def refuse(code: str, field: str | None = None, /, **values: object) -> InputError:
    """Return an InputError to raise. Its message is the catalogue's `error.<code>`, filled with `values`."""
    error = InputError(say(f"error.{code}", field=field, **values), code, field)
    name = (field or "").partition(".")[0]
    label = say(_first_existing_key(f"field.{name}", f"setting.{name}.label", "field.other"))
    error.plain = say(_first_existing_key(f"plain.{code}", f"error.{code}"), field=label, **values)
    error.values = values
    return error


def refuse_as(code: str, wording: str, field: str | None = None, /, **values: object) -> InputError:
    """Like `refuse`, but with the more specific message `error.<wording>` under the same `code`."""
    error = refuse(wording, field, **values)
    error.code = code
    return error


def _first_existing_key(*keys: str) -> str:
    return next(key for key in keys if key in sentences(language.get()))


def quoted(value: object) -> str:
    """The repr of a user's value, shortened to fit in a message."""
    return reprlib.repr(value)


def listed(names: list[str], most: int = 12) -> str:
    """The first `most` of `names`, shortened and joined with commas to fit in a message."""
    return ", ".join([name[:60] for name in names[:most]] + ["…"] * (len(names) > most))
