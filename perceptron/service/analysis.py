"""The request for a verdict, or for the margin and bound of a supplied separator."""

from dataclasses import replace
from functools import partial
from typing import Any

from ..arrays import as_json
from ..learners.settings import TransformName
from ..numerics.inputs import check_points
from ..numerics.transforms import TRANSFORMS
from ..proof.verdict import analyze
from ..validation import Number
from . import limits
from .messages import Data, Json


class AnalysisRequest(Data):
    x0: Number = 1.0
    transform: TransformName = "none"
    target: list[Any] | None = None
    classes: list[Any] | None = None
    find_remedy: bool = False
    """For the page: if the points are not separable, would a "bias" or a "curve" make them so?"""


def analysis(request: Json) -> Json:
    asked = AnalysisRequest.read(request)
    limits.check_table(asked.x)
    points = check_points(asked.x)
    analyze_with = partial(analyze, asked.x, asked.y, classes=asked.classes)
    facts = analyze_with(asked.x0, asked.transform, asked.target)
    if not asked.find_remedy:
        return as_json(facts)
    remedy = None
    if facts.separable is False:
        with_bias = facts if asked.x0 else analyze_with(1, asked.transform)
        if with_bias.separable:
            remedy = "bias"
        else:
            # Rows that defeat every line are clearer to show than rows that defeat lines through the origin.
            facts = replace(facts, witness=with_bias.witness)
            curve = _curving_transform(points.shape[1])
            if curve and not TRANSFORMS[asked.transform].products and analyze_with(1, curve).separable:
                remedy = "curve"
    return as_json(facts) | {"remedy": remedy}


def _curving_transform(features: int) -> str | None:
    """The first transform that lets the boundary curve, for points with this many features."""
    for name, transform in TRANSFORMS.items():
        if transform.products and transform.features in (None, features):
            return name
    return None
