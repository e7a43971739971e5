"""The algorithms. All make the same updates, and differ in the weights that they answer with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from .perceptron import pocket


@dataclass(frozen=True)
class Algorithm:
    keep: Callable[[Sequence[int]], Iterator[int]] | None = None
    """From each step's mistakes, the step that is in the pocket by then. The last of these is the answer."""
    is_average: bool = False
    """Does it answer with a mean over visits? Then it needs passes."""

    @property
    def has_pocket(self) -> bool:
        return self.keep is not None


ALGORITHMS = {"pla": Algorithm(), "pocket": Algorithm(keep=pocket), "averaged": Algorithm(is_average=True)}
