"""Requests for files: CSV, the same as the command line writes, and the handout."""

import io
import math
from collections.abc import Iterable
from typing import Annotated

import numpy as np
from pydantic import Field

from ..data import spreadsheets
from ..errors import quoted, refuse
from ..experiments import Trials
from ..handout import page
from ..learners.settings import Settings
from ..learners.steps import Stop
from ..learners.varying_rate import VaryingRateSteps
from ..numerics.inputs import check_points
from ..numerics.labels import TWO_SIGNS
from ..numerics.transforms import TRANSFORMS
from ..runs import Run, run_to_limit
from ..validation import Fields, Start, Whole
from . import limits
from .boot import boot_data
from .learning import Measures, RunRequest, numbers_in_a_state, run_within_limits, to_json
from .messages import Data, Json

FEWEST_PIXELS = 25  # fewer features are never taken for a picture unasked


class Named(Fields):
    columns: list[str] | None = None

    def names(self, features: int) -> list[str]:
        if self.columns and len(self.columns) != features:
            raise refuse("feature_count", "columns", found=len(self.columns), expected=features)
        return self.columns or spreadsheets.numbered(features)


class PointsRequest(Named, Data):
    class_names: list[str] | None = None
    """For labels that are positions in this list."""


def points(request: Json) -> Json:
    asked = PointsRequest.read(request)
    limits.check_table(asked.x)
    x, names = check_points(asked.x), asked.class_names
    settings = Settings(learner="multiclass", classes=list(range(len(names)))) if names else Settings()
    samples = settings.samples(x, asked.y)
    labels = [names[at] for at in samples.labels] if names else spreadsheets.labels_of(samples)
    return _as_text(spreadsheets.points(x, labels, asked.names(x.shape[1])))


class StepsRequest(Named, RunRequest):
    pass


def steps(request: Json) -> Json:
    asked = StepsRequest.read(request)
    run = run_within_limits(asked)
    return _as_text(spreadsheets.steps(run, asked.names(run.problem.samples.features)))


class Pictured(Fields):
    picture_width: Annotated[Whole, Field(ge=0)] | None = None

    def width(self, features: int) -> int:
        """How wide the samples are as pictures, or 0 if they are shown as points."""
        if self.picture_width is None:
            side = math.isqrt(features)
            return side if side**2 == features >= FEWEST_PIXELS else 0
        if self.picture_width and features % self.picture_width:
            raise refuse("picture_width", "picture_width", features=features, width=self.picture_width)
        return self.picture_width


class HandoutRequest(Pictured, StepsRequest):
    class_names: list[str] | None = None
    """To be shown in place of the labels."""


def handout(request: Json) -> Json:
    asked = HandoutRequest.read(request)
    run = run_within_limits(asked)
    return {"text": handout_of(run, asked.columns, None, asked.picture_width, asked.class_names)}


def handout_of(
    run: Run,
    columns: Iterable[object] | None,
    more: Json | None = None,
    picture_width: int | None = 0,
    class_names: list[str] | None = None,
) -> str:
    """`more` goes to the page beside the run."""
    samples, settings = run.problem.samples, run.problem.settings
    if not len(samples):
        raise refuse("handout_empty", "x")
    limits.at_most(limits.SAMPLES, len(samples), "handout_samples", "x")
    if isinstance(columns, str) and samples.features == 1:
        columns = [columns]
    if isinstance(columns, str) or not isinstance(columns, Iterable | None):
        raise refuse("not_a_list", "columns", value=quoted(columns))
    given = None if columns is None else [str(name) for name in columns]
    if settings.function("kernel"):
        raise refuse("handout_kernel", "kernel")
    positions: Json = {}
    if samples.classes.by_position:
        positions = {"learner": run.problem.learner, "classes": list(range(len(run.classes)))}
    scene: Json = {
        "x": samples.points.tolist(),
        "y": samples.labels.tolist(),
        "settings": settings.model_dump(include=set(Settings.setting_names())) | positions,
        "source": {"columns": Named(columns=given).names(samples.features)}
        | ({} if samples.classes == TWO_SIGNS else {"classes": list(map(str, run.classes))}),
    }
    if class_names is not None:
        scene["source"]["classes"] = class_names[: len(run.classes)]
    width = Pictured.read({"picture_width": picture_width}).width(samples.features)
    if width and run.problem.learner != "kernel":  # which has no weights to show
        scene["picture_width"] = width
    held = _beginning(run)
    rates = {"rates": held.steps.rates} if isinstance(held.steps, VaryingRateSteps) else {}
    contents = {"scene": scene, "run": to_json(held) | rates, "updates": run.updates} | (more or {})
    return page(boot_data() | {"handout": contents}, run.problem.learner)


def _beginning(run: Run) -> Run:
    """As much of the run as a handout holds."""
    problem = run.problem
    # Each state has its weights, its step, its mistakes and its pocket, and names the rows that it added.
    rows_added = [0, *(len(rows) for rows in run.steps.batches or run.picks[:, None])]
    numbers = math.prod(problem.samples.rows.shape) + np.cumsum(
        np.add(rows_added, numbers_in_a_state(problem) + 3)
    )
    limits.at_most(limits.HANDOUT_NUMBERS, int(numbers[min(1, run.updates)]), "handout_numbers", "x")
    fitting = int((numbers <= limits.HANDOUT_NUMBERS).sum()) - 1
    if fitting == run.updates:
        return run
    if isinstance(run.steps, VaryingRateSteps):
        return Run(run.steps.beginning(fitting))
    return run_to_limit(problem.limited_to(fitting))


class RunsRequest(Named, Settings, Measures):
    stops: list[Stop]
    answers: list[Start]


def runs(request: Json) -> Json:
    asked = RunsRequest.read(request)
    if len({np.array(answer, object).shape for answer in asked.answers}) > 1:
        raise refuse("not_a_table", "answers")
    rows = [np.ravel(np.array(answer, object)).tolist() for answer in asked.answers]
    answers, transform = check_points(rows, "answers"), TRANSFORMS[asked.transform]
    answers = answers.reshape(np.shape(asked.answers)) if rows else answers
    for name in ("updates", "stops", "train_error", "test_error"):
        if len(values := getattr(asked, name) or []) != len(answers) and (values or name != "test_error"):
            raise refuse("label_count", name, count=len(answers))
    tested = np.array(asked.test_error) if asked.test_error else None
    trials = Trials(
        np.array(asked.updates), np.array(asked.stops), answers, np.array(asked.train_error), tested
    )
    names = [] if asked.learner == "kernel" else asked.names(transform.features or answers.shape[-1] - 1)
    return _as_text(spreadsheets.runs(trials, names, asked, asked.classes or range(answers.shape[1])))


def _as_text(table: Iterable[spreadsheets.Row]) -> Json:
    spreadsheets.write_csv(text := io.StringIO(), table)
    return {"text": text.getvalue()}
