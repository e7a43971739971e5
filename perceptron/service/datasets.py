"""Requests for samples: built in, random, from a file, or standardised."""

import io
from dataclasses import replace
from typing import Annotated, Any

from ..data.scaling import Scale, scaled, scaling_of
from ..data.scenes import NEW_POINTS_OF, SCENES, RandomData, new_points_by_line, random_scene
from ..data.targets import Target
from ..errors import InputError, quoted, refuse, refuse_as
from ..numerics.inputs import check_points
from ..tables.options import Layout, Limits, Options, Reading
from ..tables.table import read_file
from ..validation import Fields, Number, one_of
from . import limits
from .learning import NewTargetsRequest
from .messages import Json, failure

ALL_CLASSES = {"false": False, "true": None, "always": True}  # "true" asks where Python would
TOO_LARGE = ("too_many_samples", "too_many_cells", "file_too_wide")


def scene(name: str, _request: Json) -> Json:
    return SCENES[name]()


def random_points(request: Json) -> Json:
    return random_scene(RandomData.read(request))


class NewPointsRequest(Fields):
    scene: Annotated[str, one_of(NEW_POINTS_OF)] | None = None
    line: list[Number] | None = None


def new_points(request: Json) -> Json:
    """More points like a built-in scene's, or like those of random data that this line labelled."""
    asked = NewPointsRequest.read(request)
    if asked.line:
        if len(asked.line) != 3:
            raise refuse("start_length", "line", expected=3, found=len(asked.line))
        points = new_points_by_line(asked.line)
    elif asked.scene:
        points = NEW_POINTS_OF[asked.scene]()
    else:
        raise refuse("missing_field", "scene")
    return {"x": points["x"], "y": points["y"]}


def new_target(request: Json) -> Json:
    """The points of the first run that the same request makes as an experiment."""
    asked = NewTargetsRequest.read(request)
    limits.check_size(asked.count, asked.features, "count")
    target = Target(asked.features, asked.seed)
    x, y = target.sample(asked.count)
    return {"x": x.tolist(), "y": y.tolist(), "maker": target.w.tolist()}


def import_file(request: Json) -> Json:
    """`file` is an open binary file, the one thing in any request that is not JSON."""
    given = {name: value for name, value in request.items() if name != "file"}
    if "like" in given:
        given["like"] = Layout.read(given["like"])
    answer = str(given.get("all_classes", "false")).lower()
    if answer not in ALL_CLASSES:
        raise refuse("not_a_choice", "all_classes", value=quoted(answer), limit=", ".join(ALL_CLASSES))
    given["all_classes"] = ALL_CLASSES[answer]
    options = Options(**given, base=0)
    # One sample more than the page takes is enough to know that there are too many.
    rows = min(int(options.rows or limits.SAMPLES + 1), limits.SAMPLES + 1)
    reading = Reading(replace(options, rows=rows), Limits(limits.BYTES, limits.CELLS, limits.WORKBOOK_ROWS))
    try:
        table = read_file(io.BytesIO(request["file"].read()), reading)
        limits.check_size(len(table.y), len(table.columns), "file")
    except InputError as error:
        if reading.is_cut and not options.pair and error.code in ("many_classes", *TOO_LARGE):
            error = refuse_as(error.code, "unseen_classes", error.field, first=error.plain)
        return failure(error) | {"survey": _survey(reading)}
    return {
        "x": table.x.tolist(),
        "y": table.y.tolist(),
        "columns": table.columns,
        "classes": table.classes,
        "notices": table.notices,
        "layout": table.layout.model_dump(),
        "survey": _survey(reading),
    }


def _survey(reading: Reading) -> Json:
    return reading.survey | {"format": reading.format, "is_cut": reading.is_cut}


class StandardizeRequest(Fields):
    x: list[Any]
    scaling: list[Scale] | None = None
    """That of the training samples, when these are a test file's."""


def standardize(request: Json) -> Json:
    asked = StandardizeRequest.read(request)
    limits.check_table(asked.x)
    if not len(x := check_points(asked.x)):
        raise refuse("not_a_table", "x")
    scaling = asked.scaling or scaling_of(x)
    if len(scaling) != x.shape[1]:
        raise refuse("feature_count", "x", found=x.shape[1], expected=len(scaling))
    return {"x": check_points(scaled(x, scaling)).tolist(), "scaling": [dict(scale) for scale in scaling]}
