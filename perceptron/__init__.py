"""Perceptron Lab. The names below are the whole public interface; the rule itself is in rule.py."""

from .analysis import analyze
from .errors import InputError
from .run import train

__all__ = ["InputError", "analyze", "train"]
