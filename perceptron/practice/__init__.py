"""Exercises without end, from a seed. A released seed must give the same ones, so never change a draw."""

from .bound import the_bound
from .building import build_it
from .dice import Dice
from .exercise import Exercise
from .mistakes import which_are_wrong
from .pocket import the_pocket
from .updates import a_whole_run, one_update

KINDS = {
    "wrong": which_are_wrong,
    "update": one_update,
    "run": a_whole_run,
    "bound": the_bound,
    "pocket": the_pocket,
    "build": build_it,
}
MIX = "mix"


def exercise(seed: int, kind: str, n: int) -> tuple[str, Exercise]:
    """Exercise n of a set, counted from 1, and its kind. A mix takes the kinds in turn."""
    names = list(KINDS)
    earlier, place = divmod(n - 1, len(names)) if kind == MIX else (n - 1, names.index(kind))
    return names[place], KINDS[names[place]](Dice(seed << 64 | earlier << 8 | place), earlier)
