"""The commands' readable output. Each function returns some of its lines, as {title: text}."""

from typing import Any

import numpy as np

from ..arrays import Floats, Ints
from ..data.targets import PROBES, NewTargets
from ..errors import listed
from ..experiments import Repeated, Trials
from ..learners.algorithms import ALGORITHMS
from ..learners.orders import ORDERS
from ..learners.settings import USUAL_LIMIT, Settings
from ..learners.updates import UPDATES
from ..limit import SEPARABLE_LIMIT
from ..proof.verdict import Facts
from ..runs import Run
from ..tables.table import Table

Lines = dict[str, str]

TITLE_WIDTH = 13
FIGURE = "mean {mean:.5g}, standard error {sem:.2g}, median {median:.6g}, from {min:.6g} to {max:.6g}"
ZEROS = {"mistake": "is 0, wrong for both classes", "negative": "is -1", "positive": "is +1"}
STOPS = {
    "converged": "converged",
    "epochs": "stopped after the last pass",
    "limit": "stopped at the limit",
    "patience": "stopped when patience ran out",
    "diverged": "stopped before the numbers overflowed",
}


def data(table: Table, is_standardized: bool) -> Lines:
    if table.layout.classes:
        counts = zip(table.classes, np.bincount(table.y, minlength=len(table.classes)), strict=True)
        classes = listed([f"{name} ({count:,})" for name, count in counts], 20)
    else:
        negative, positive = table.classes
        classes = f"+1 is {positive} ({(table.y > 0).sum():,}), -1 is {negative} ({(table.y < 0).sum():,})"
    return {
        "Samples": f"{len(table.y):,}",
        "Classes": classes,
        "Features": f"{len(table.columns):,}: {listed(table.columns)}" + " (standardized)" * is_standardized,
    }


def fresh(recipe: NewTargets) -> Lines:
    return {"Samples": f"{recipe.count:,} uniform on [-1, 1]^{recipe.features}, new with each target"}


def features(settings: Settings) -> Lines:
    bias = "the bias is the first weight" if settings.x0 else "no bias"
    return {"Constant": f"x0 = {settings.x0:g} ({bias}); transform {settings.transform}"}


def conventions(settings: Settings) -> Lines:
    """The settings are always printed, because they explain most differences from a book's answer."""
    start = (
        "zeros"
        if settings.start is None
        else "least squares"
        if isinstance(settings.start, str)
        else _vector(np.ravel(settings.start))
    )
    patience = f", patience {settings.patience:,}" if settings.patience else ""
    limits = [f"{settings.epochs:,} pass" + "es" * (settings.epochs > 1)] if settings.epochs else []
    if settings.max_updates is not None:
        limits.append(f"{settings.max_updates:,} updates")
    if not settings.has_limit:
        if_separable = f"{SEPARABLE_LIMIT:,} updates on separable points, and otherwise "
        can_be_lifted = settings.learner != "kernel" and settings.lower == Settings().lower
        limits.append(f"{if_separable}{USUAL_LIMIT:,}" if can_be_lifted else f"{USUAL_LIMIT:,} updates")
    rule = "least mean squares" if settings.learner == "adaline" else settings.algorithm
    first = listed([str(n + 1) for n in settings.first_picks or []], 20)
    lines = {
        "Algorithm": f"{rule}, rate {settings.rate:g}, start {start}"
        + f", {UPDATES[settings.update].summary}" * (settings.update != Settings().update)
        + f", margin {settings.margin:g}" * bool(settings.margin)
        + ", the bias fixed" * (not settings.learn_bias),
        "Limit": ", ".join(limits) + patience,
        "Order": f"{settings.order} ({ORDERS[settings.order].summary})"
        + f", seed {settings.seed}" * settings.is_random
        + f"; first picks {first}" * bool(settings.first_picks),
    }
    return lines | _learners_own(settings) | features(settings)


def _learners_own(settings: Settings) -> Lines:
    zero = {"Zero": f"{settings.zero} (sign(0) {ZEROS[settings.zero]})"}
    if settings.learner == "multiclass":
        return {"Learner": f"multiclass, tie {settings.tie}, lower {settings.lower}"}
    if settings.learner == "kernel":
        formulas = {
            "polynomial": f"({settings.coef0:g} + x.z)^{settings.degree}",
            "gaussian": f"exp(-{settings.gamma:g} |x - z|^2)",
        }
        return {
            "Learner": f"kernel {formulas[settings.kernel]}; the answer is a count for each sample"
        } | zero
    return {"Learner": "adaline"} if settings.learner == "adaline" else zero


def run(result: Run, figures: dict[str, Any], settings: Settings) -> Lines:
    last = f", the last on row {result.picks[-1] + 1:,}" if result.updates else ""
    pocket = f", from update {result.pocket_t[-1]:,}" if ALGORITHMS[settings.algorithm].has_pocket else ""
    lines = {
        "Updates": f"{result.updates:,}{last}; {STOPS[result.stop]}",
        "Answer": _model(result.answer, result.classes) + pocket,
        "Mistakes": f"{figures['answer_mistakes']:,} of {figures['samples']:,}",
    }
    if result.is_cut:
        lines["Unfinished"] = "the run was cut short. A larger --max-updates lets it go on"
    if result.smaller_rate:
        lines["Diverging"] = f"the error grows without bound. Try --rate {result.smaller_rate:g}"
    if result.squared_error is not None:
        errors = [f"{error:.6g}" for error in result.squared_error]
        shown = errors if len(errors) <= 12 else [*errors[:8], "...", *errors[-3:]]
        lines["Sq. error"] = f"in each pass: {', '.join(shown)}"
    elif result.per_epoch is not None and len(result.per_epoch):
        lines["Passes"] = _passes(result.per_epoch, result.stop == "converged")
    return lines | ({"Test error": f"{figures['test_error']:.4g}"} if "test_error" in figures else {})


def _passes(per_epoch: Ints, converged: bool) -> str:
    """Both counts are given, since courses differ on whether the last pass, with no mistakes, counts."""
    used, added = np.count_nonzero(per_epoch), listed([str(count) for count in per_epoch[:31]], 30)
    return (
        f"converged after {used:,}, or {used + 1:,} with the clean one; " * converged
        + f"rows added in each: {added}"
    )


def widest(facts: Facts) -> Lines:
    """The widest margin and its bound, for comparison with those of the user's own separator."""
    if facts.bound is None:
        return {}
    return {"Widest": f"rho = {facts.margin:.7g}, R^2/rho^2 = {facts.bound:.7g} updates"}


def verdict(facts: Facts) -> Lines:
    lines = {
        "Separable": {True: "yes", False: "no", None: "floating-point numbers cannot decide"}[facts.separable]
    }
    if facts.radius is not None:
        lines["Radius"] = f"R = {facts.radius:.7g}, R^2 = {facts.radius**2:.7g}"
    if facts.target is not None:
        lines["Margin"] = f"rho = {facts.margin:.7g}"
        lines["Bound"] = f"R^2/rho^2 = {facts.bound:.7g} updates"
        lines["Target"] = _model(facts.target, None, 7)
    if facts.witness is not None:
        lines["Witness"] = (
            f"no boundary separates even rows {listed([str(n + 1) for n in facts.witness], 40)}"
        )
    return lines


def trials(results: Trials, figures: dict[str, Any], settings: Repeated, is_fresh: bool) -> Lines:
    stops = ", ".join(
        f"{(results.stops == stop).sum():,} {words}"
        for stop, words in STOPS.items()
        if stop in ("converged", "limit") or getattr(settings, stop, None) or stop in results.stops
    )
    lines = {"Runs": f"{settings.runs:,}: {stops}"}
    if results.cut:
        lines["Unfinished"] = (
            "these figures count the cut runs as they stood. A larger --max-updates lets them go on"
        )
    for name, title in [("updates", "Updates"), ("train_error", "Train error"), ("test_error", "Test error")]:
        if figures[name]:
            lines[title] = FIGURE.format(**figures[name])
    if is_fresh:
        lines["P[f != g]"] = lines.pop("Test error") + f", on {PROBES:,} further points"
    return lines


def _model(weights: Floats, classes: list[Any] | None, digits: int = 12) -> str:
    """With more than two classes, a line for each."""
    if weights.ndim == 1:
        return _vector(weights, digits)
    names = [f"{name}: " for name in classes] if classes else [""] * len(weights)
    return f"\n{'':<{TITLE_WIDTH}}".join(
        name + _vector(w, digits) for name, w in zip(names, weights, strict=True)
    )


def _vector(values: Floats | list[float], digits: int = 12) -> str:
    return f"({listed([f'{value:.{digits}g}' for value in values[:65]], 64)})"
