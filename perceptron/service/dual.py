"""Requests about the dual form: w told by how often each row was added. Replies keep every digit."""

from decimal import Decimal
from typing import Annotated

import numpy as np
from pydantic import Field

from ..arrays import Exact
from ..errors import refuse
from ..learners.problem import Problem
from ..numerics.decimals import exactly
from ..validation import Whole
from . import limits
from .learning import RunRequest
from .messages import Json

GRAM_ROWS = 12


class CountsRequest(RunRequest):
    counts: list[Annotated[Whole, Field(ge=0, le=2**53)]]


def weights(request: Json) -> Json:
    """start + η·Σ countsₙ·yₙ·xₙ"""
    asked = CountsRequest.read(request)
    problem = _problem(asked)
    if len(asked.counts) != len(problem.samples):
        raise refuse("counts_length", "counts", found=len(asked.counts), expected=len(problem.samples))
    counts = np.array(asked.counts, dtype=object)
    with exactly():
        return {"weights": _written(problem.start + problem.rates * (counts @ problem.samples.exact()))}


def gram(request: Json) -> Json:
    """xₘᵀxₙ for each two rows, without x₀."""
    asked = RunRequest.read(request)
    limits.at_most(GRAM_ROWS, len(asked.x), "too_many_samples", "x")
    samples = _problem(asked).samples
    with exactly():
        x = samples.exact()[:, 1:] * samples.y.astype(int)[:, None]
        return {"gram": [_written(row) for row in x @ x.T]}


def _problem(asked: RunRequest) -> Problem:
    limits.check_table(asked.x)
    return Problem(asked.samples(asked.x, asked.y), asked)


def _written(values: Exact) -> list[str]:
    # + 0 turns −0 into 0. The format "z" would too, but for a Decimal it needs a module that Pyodide lacks.
    return [f"{Decimal(value).normalize() + 0:f}" for value in values]
