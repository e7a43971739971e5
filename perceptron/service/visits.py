"""Requests for the table of every visit: to show, and as text to paste."""

from typing import Annotated

from pydantic import StrictBool

from ..arrays import as_json
from ..data import spreadsheets
from ..data.table_text import FORMATS
from ..runs import Run
from ..validation import one_of
from .exports import StepsRequest
from .learning import RunRequest, run_within_limits, visits_within_limits
from .messages import Json


def _run_with_visits(asked: RunRequest) -> Run:
    run = run_within_limits(asked)
    visits_within_limits(run)
    return run


def table(request: Json) -> Json:
    run = _run_with_visits(RunRequest.read(request))
    return as_json(spreadsheets.visits_in(run)) | {"wrong": spreadsheets.wrong_on_arrival(run).tolist()}


class TextRequest(StepsRequest):
    format: Annotated[str, one_of(FORMATS)]
    bias_last: StrictBool = False
    with_start: StrictBool = False


def text(request: Json) -> Json:
    asked = TextRequest.read(request)
    run = _run_with_visits(asked)
    names = asked.names(run.problem.samples.features)
    return {"text": FORMATS[asked.format](spreadsheets.visits(run, names, asked.bias_last, asked.with_start))}
