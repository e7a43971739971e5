"""The readable output: a few titled lines. The conventions explain most differences from a book."""

from typing import Any

from ..arrays import Floats
from ..data.files.options import listed
from ..data.files.table import Table
from ..data.targets import PROBES, NewTargets
from ..experiments import Repeated, Trials
from ..proof.verdict import Facts
from ..rules.algorithms import ALGORITHMS
from ..rules.orders import ORDERS
from ..rules.settings import Settings
from ..training import Run

Lines = dict[str, str]

FIGURE = "mean {mean:.5g}, standard error {sem:.2g}, median {median:.6g}, from {min:.6g} to {max:.6g}"
ZEROS = {"mistake": "is 0, wrong for both classes", "negative": "is -1", "positive": "is +1"}
STOPS = {
    "converged": "converged",
    "limit": "stopped at the limit",
    "patience": "stopped when patience ran out",
}


def data(table: Table, is_standardized: bool) -> Lines:
    negative, positive = table.classes
    return {
        "Samples": f"{len(table.y):,}",
        "Classes": f"+1 is {positive} ({(table.y > 0).sum():,}), -1 is {negative} ({(table.y < 0).sum():,})",
        "Features": f"{len(table.columns):,}: {listed(table.columns)}" + " (standardized)" * is_standardized,
    }


def fresh(recipe: NewTargets) -> Lines:
    return {"Samples": f"{recipe.count:,} uniform on [-1, 1]^{recipe.features}, new with each target"}


def features(settings: Settings) -> Lines:
    bias = "the bias is the first weight" if settings.x0 else "no bias"
    return {"Constant": f"x0 = {settings.x0:g} ({bias}); transform {settings.transform}"}


def conventions(settings: Settings) -> Lines:
    start = "zeros" if settings.start is None else _vector(settings.start)
    patience = f", patience {settings.patience:,}" if settings.patience else ""
    first = listed([str(n + 1) for n in settings.first_picks or []], 20)
    return {
        "Algorithm": f"{settings.algorithm}, rate {settings.rate:g}, start {start}",
        "Limit": f"{settings.max_updates:,} updates{patience}",
        "Order": f"{settings.order} ({ORDERS[settings.order].summary})"
        + f", seed {settings.seed}" * settings.is_random
        + f"; first picks {first}" * bool(settings.first_picks),
        "Zero": f"{settings.zero} (sign(0) {ZEROS[settings.zero]})",
    } | features(settings)


def run(result: Run, figures: dict[str, Any], settings: Settings) -> Lines:
    last = f", the last on row {result.picks[-1] + 1:,}" if result.updates else ""
    pocket = f", from update {result.pocket_t[-1]:,}" if ALGORITHMS[settings.algorithm].has_pocket else ""
    lines = {
        "Updates": f"{result.updates:,}{last}; {STOPS[result.stop]}",
        "Answer": _vector(result.answer) + pocket,
        "Mistakes": f"{figures['answer_mistakes']:,} of {figures['samples']:,}",
    }
    return lines | ({"Test error": f"{figures['test_error']:.4g}"} if "test_error" in figures else {})


def verdict(facts: Facts) -> Lines:
    lines = {
        "Separable": {True: "yes", False: "no", None: "floating-point numbers cannot decide"}[facts.separable]
    }
    if facts.radius is not None:
        lines["Radius"] = f"R = {facts.radius:.7g}, R^2 = {facts.radius**2:.7g}"
    if facts.target is not None:
        lines["Margin"] = f"rho = {facts.margin:.7g}"
        lines["Bound"] = f"R^2/rho^2 = {facts.bound:.7g} updates"
        lines["Target"] = _vector(facts.target, 7)
    if facts.witness is not None:
        lines["Witness"] = (
            f"no boundary separates even rows {listed([str(n + 1) for n in facts.witness], 40)}"
        )
    return lines


def trials(results: Trials, figures: dict[str, Any], settings: Repeated, is_fresh: bool) -> Lines:
    stops = ", ".join(
        f"{(results.stops == stop).sum():,} {words}"
        for stop, words in STOPS.items()
        if stop != "patience" or settings.patience
    )
    lines = {"Runs": f"{settings.runs:,}: {stops}"}
    for name, title in [("updates", "Updates"), ("train_error", "Train error"), ("test_error", "Test error")]:
        if figures[name]:
            lines[title] = FIGURE.format(**figures[name])
    if is_fresh:
        lines["P[f != g]"] = lines.pop("Test error") + f", on {PROBES:,} further points"
    return lines


def _vector(values: Floats | list[float], digits: int = 12) -> str:
    return f"({listed([f'{value:.{digits}g}' for value in values[:65]], 64)})"
