"""The request for a verdict, or for the margin and bound of a supplied separator."""

from ..arrays import as_json
from ..proof.verdict import analyze
from ..rules.settings import TransformName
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
    return as_json(analyze(asked.x, asked.y, asked.x0, asked.transform, asked.target))
