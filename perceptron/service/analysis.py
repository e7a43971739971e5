"""The request for a verdict, or for the margin and bound of a supplied separator."""

from ..arrays import as_json
from ..learners.settings import TransformName
from ..numerics.inputs import check_labels, check_points
from ..proof.verdict import analyze
from ..validation import Number
from . import limits
from .messages import Data, Json


class AnalysisRequest(Data):
    x0: Number = 1.0
    transform: TransformName = "none"
    target: list[Number] | None = None


def analysis(request: Json) -> Json:
    asked = AnalysisRequest.read(request)
    limits.check_table(asked.x)
    signs = check_labels(asked.y, len(check_points(asked.x)), "y")  # Python's 0 and 1 are not taken here
    return as_json(analyze(asked.x, signs, asked.x0, asked.transform, asked.target))
