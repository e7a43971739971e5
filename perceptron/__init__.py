"""Perceptron Lab. The names below are the whole public interface; the rule itself is in rule.py."""

from .analysis import analyze
from .data.files.table import read_table
from .errors import InputError
from .run import train
from .trials import experiment

__all__ = ["InputError", "analyze", "experiment", "read_table", "train"]
