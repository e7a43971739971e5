"""Turns an upload's multipart form into the service's request: the file and the reading options."""

import json
from typing import Any

from flask import Request

from ..errors import quoted, refuse
from ..tables.options import FORMAT_OPTIONS

FIELDS = [
    "file",
    "label",
    "positive",
    "negative",
    "columns",
    "rows",
    "like",
    "incomplete",
    "all_classes",
    *FORMAT_OPTIONS,
]


def read(request: Request) -> dict[str, Any]:
    """`columns` is a JSON list or names split by commas. `like` is the `layout` of an earlier reply."""
    for name in [*request.form, *request.files]:
        if name != "file" and (name not in FIELDS or name in request.files):
            raise refuse("unknown_field", name, known=", ".join(FIELDS))
    if "file" not in request.files:
        raise refuse("missing_field", "file")
    options: dict[str, Any] = {
        name: value for name, value in request.form.items() if value and name != "file"
    }
    if "columns" in options:
        text = ",".join(request.form.getlist("columns"))
        options["columns"] = _parse_json(text, "columns") if text.startswith("[") else text.split(",")
    if "like" in options:
        options["like"] = _parse_json(options["like"], "like")
    return options | {"file": request.files["file"].stream}


def _parse_json(text: str, field: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise refuse("not_json_field", field, value=quoted(text)) from None
