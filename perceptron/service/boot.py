"""What the page needs before its first request: its sentences, declarations, limits and first scene."""

from dataclasses import asdict
from functools import cache

from .. import catalogue
from ..data.scenes import NEW_POINTS_OF, SCENES
from ..data.targets import PROBES
from ..experiments import UPDATE_BUDGET
from ..learners.algorithms import ALGORITHMS
from ..learners.conflicts import CONFLICTS
from ..learners.orders import ORDERS
from ..learners.settings import OWN_DEFAULTS, OWN_SETTINGS, USUAL_LIMIT, Settings
from ..learners.updates import UPDATES
from ..numerics.transforms import TRANSFORMS
from ..practice.updates import SLIPS
from . import learning, limits
from .messages import Json

TABS = ["step", "proof", "weights", "history", "points"]


def boot_data() -> Json:
    sentences = catalogue.sentences(catalogue.language.get(), "*")
    return {"words": sentences, "opening": _opening()} | _declarations()


def words(part: str, _request: Json) -> Json:
    """The sentences of a part that is loaded when it is first used."""
    return {"words": catalogue.sentences(catalogue.language.get(), f"on-demand/{part}")}


@cache
def _opening() -> Json:
    """By route, the first two requests of a first visit, with their replies."""
    scene = SCENES["first"]()
    asked = {"x": scene["x"], "y": scene["y"]} | Settings().model_dump() | scene["settings"]
    asked["beginning"] = True
    return {
        "scenes/first": {"request": {}, "reply": scene},
        "run": {"request": asked, "reply": learning.run(asked)},
    }


@cache
def _declarations() -> Json:
    return {
        "defaults": Settings().model_dump(),
        "algorithms": {
            name: {"pocket": algorithm.has_pocket, "average": algorithm.is_average}
            for name, algorithm in ALGORITHMS.items()
        },
        "orders": {
            name: {"random": order.is_random, "passes": order.has_passes} for name, order in ORDERS.items()
        },
        "updates": {name: {"batch": kind.is_batch, "stays": kind.stays} for name, kind in UPDATES.items()},
        "conflicts": [asdict(conflict) for conflict in CONFLICTS],
        "learners": OWN_SETTINGS,
        "learner_defaults": OWN_DEFAULTS,
        "slips": {name: asdict(slip) for name, slip in SLIPS.items()},
        "usual_limit": USUAL_LIMIT,
        "transforms": {name: asdict(transform) for name, transform in TRANSFORMS.items()},
        "scenes": {name: make()["settings"] for name, make in SCENES.items()},
        "generated_scenes": list(NEW_POINTS_OF),
        "tabs": TABS,
        "probes": PROBES,
        "limits": {
            "bytes": limits.BYTES,
            "samples": limits.SAMPLES,
            "cells": limits.CELLS,
            "updates": limits.UPDATES,
            "epochs": limits.EPOCHS,
            "weights": limits.WEIGHTS,
            "runs": limits.RUNS,
            "experiment_updates": UPDATE_BUDGET,
        },
    }
