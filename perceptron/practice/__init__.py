"""Practice exercises, generated from a seed.

Teachers hand out seeds in links, so a released seed must always give the same exercises. Never change
which random numbers are drawn, or in what order.

Each function in KINDS takes the dice and an index, which counts the earlier exercises of its kind in the
set. It uses the index to alternate between variants, such as with and without a bias.
"""

from .bound import the_bound
from .building import build_it
from .dice import Dice
from .exercise import Exercise
from .kernel_score import one_kernel_score
from .mistakes import which_are_wrong
from .pocket import the_pocket
from .three_classes import one_update_with_three_classes
from .updates import a_whole_run, one_update

KINDS = {
    "wrong": which_are_wrong,
    "update": one_update,
    "run": a_whole_run,
    "bound": the_bound,
    "pocket": the_pocket,
    "build": build_it,
    "kernel": one_kernel_score,
    "classes": one_update_with_three_classes,
}
MIX = "mix"
MIXED_KINDS = 6  # the first six. A later kind is chosen only by name, so that a released seed keeps its mix


def exercise(seed: int, kind: str, n: int) -> tuple[str, Exercise]:
    """Return the kind of the set's nth exercise (from 1), and the exercise. MIX takes the kinds in turn."""
    names = list(KINDS)
    index, kind_number = divmod(n - 1, MIXED_KINDS) if kind == MIX else (n - 1, names.index(kind))
    dice = Dice(seed << 64 | index << 8 | kind_number)  # each exercise has a random stream of its own
    name = names[kind_number]
    return name, KINDS[name](dice, index)
