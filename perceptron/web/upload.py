"""The file and the reading options in a multipart form."""

import json
from typing import IO, Any

from flask import Request

from ..data.files.options import Layout, Options
from ..errors import quoted, refuse

FIELDS = ["file", "label", "positive", "negative", "columns", "rows", "like"]


def read(request: Request) -> tuple[IO[bytes], Options]:
    """`columns` is a JSON list or names split by commas. `like` is the `layout` of an earlier reply."""
    for name in [*request.form, *request.files]:
        if name != "file" and (name not in FIELDS or name in request.files):
            raise refuse("unknown_field", name, known=", ".join(FIELDS))
    if "file" not in request.files:
        raise refuse("missing_field", "file")
    given: dict[str, Any] = {name: value for name, value in request.form.items() if value and name != "file"}
    if "columns" in given:
        text = ",".join(request.form.getlist("columns"))
        given["columns"] = _decoded(text, "columns") if text.startswith("[") else text.split(",")
    if "like" in given:
        given["like"] = Layout.read(_decoded(given["like"], "like"))
    return request.files["file"].stream, Options(**given, base=0)


def _decoded(text: str, field: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise refuse("not_json_field", field, value=quoted(text)) from None
