"""The service as a static site's Web Worker calls it, under Pyodide: text in, text out."""

import json
from io import BytesIO

from .. import catalogue
from ..errors import InputError
from . import limits, respond
from .messages import failure


def warm_up() -> None:
    """Import what a run needs now, and not at the first click."""
    answer("run", "en", '{"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}')


def answer(route: str, language: str, text: str, file: bytes | None = None) -> str:
    """`text` is the request's JSON, and `file` the content of the file that goes with it.

    >>> json.loads(answer("import", "en", '{"label": null}', b"1 2 1\\n2 1 -1"))["y"]
    [1, -1]
    """
    token = catalogue.language.set(language)
    try:
        limits.check_json(text.encode())
        request = json.loads(text)
        if file is not None:  # as in a form, an option that is left empty is not given
            request = {name: value for name, value in request.items() if value not in (None, "")}
            request["file"] = BytesIO(file)
        reply = respond(route, request)
    except InputError as error:
        reply = failure(error)
    finally:
        catalogue.language.reset(token)
    return json.dumps(reply, separators=(",", ":"), sort_keys=True)
