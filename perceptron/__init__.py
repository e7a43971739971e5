"""Perceptron Lab. These names are the whole public interface. The rule is in learners/perceptron.py."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Perceptron Lab needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

__all__ = ["InputError", "analyze", "experiment", "find_settings", "read_table", "review", "train", "watch"]

if TYPE_CHECKING:
    from .errors import InputError
    from .experiments import experiment
    from .matching.search import find_settings
    from .proof.verdict import analyze
    from .reviews import review, watch
    from .tables.table import read_table
    from .training import train
else:
    _HOMES = {
        "InputError": ".errors",
        "analyze": ".proof.verdict",
        "experiment": ".experiments",
        "find_settings": ".matching.search",
        "read_table": ".tables.table",
        "review": ".reviews",
        "train": ".training",
        "watch": ".reviews",
    }

    def __getattr__(name):
        """Each name is imported on first use, so that training loads no file reader."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__():
        return sorted({*globals(), *__all__})
