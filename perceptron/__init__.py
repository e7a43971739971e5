"""Perceptron Lab. The names below are the whole public interface; the rule itself is in rule.py."""

from .analysis import analyze
from .errors import InputError
from .reading.table import read_table
from .run import train
from .trials import experiment

__all__ = ["InputError", "analyze", "experiment", "read_table", "train"]
