"""What a review finds, and how its numbers are written."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ..arrays import Floats
from ..catalogue import say
from ..errors import listed

Verdict = Literal["right", "wrong", "unsure"]
VERDICTS: list[Verdict] = ["right", "unsure", "wrong"]  # from best to worst


@dataclass(frozen=True, eq=False)
class Finding:
    verdict: Verdict
    sentences: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)
    """The catalogue's key of each sentence."""
    move: int | None = None
    """The first one that breaks the rule."""
    right_step: tuple[int, Floats] | None = None
    """A row that could have been corrected in its place, and the weights after that."""

    @property
    def message(self) -> str:
        return "\n".join([say(f"review.verdict.{self.verdict}"), *self.sentences])

    def saying(self, code: str, /, **values: object) -> "Finding":
        return self + Finding("right", [say(f"review.{code}", **values)], [code])

    def __add__(self, other: "Finding") -> "Finding":
        """Both together, with the worse verdict."""
        return replace(
            self if self.move or not other.move else other,
            verdict=max(self.verdict, other.verdict, key=VERDICTS.index),
            sentences=self.sentences + other.sentences,
            codes=self.codes + other.codes,
        )


RIGHT, UNSURE, WRONG = Finding("right"), Finding("unsure"), Finding("wrong")


def number(value: float) -> str:
    return f"{value + 0.0:.8g}".replace("-", "−")


def vector(values: Floats) -> str:
    noise = 1e-12 * abs(values).max()
    return f"({listed([number(value if abs(value) > noise else 0) for value in values[:13]])})"
