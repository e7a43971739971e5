"""The data of an exercise, with the calculations on it and the text that shows them."""

from dataclasses import dataclass
from typing import Any

from ..catalogue import say
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..runs import Run, run_on
from .formatting import format_factor, format_number, format_vector

Vector = list[int]
"""A point, or weights with the bias first. Without a bias that weight is 0."""

ZERO = [0, 0, 0]


@dataclass(frozen=True)
class Sheet:
    """Labelled points in the plane, with the constant x0 (1 for a bias, 0 for none) and the rate.

    Mistakes and updates come from the real learner, so an exercise always agrees with the Playground.
    """

    x: list[Vector]
    y: list[int]
    x0: int
    rate: int = 1

    @property
    def rows(self) -> range:
        return range(len(self.y))

    def run(self, **settings: Any) -> Run:
        checked = Settings.read(settings | {"x0": self.x0, "rate": self.rate})
        return run_on(Problem(checked.samples(self.x, self.y), checked))

    def mistakes(self, w: Vector) -> list[int]:
        """Return the rows that w gets wrong."""
        run = self.run(start=w, max_updates=0)
        predicted = run.guesses(run.problem.samples)
        return [n for n in self.rows if predicted[n] != self.y[n]]

    def corrected(self, w: Vector, n: int) -> Vector:
        """Return the weights after an update on row n, which w must get wrong."""
        alone = Sheet([self.x[n]], [self.y[n]], self.x0, self.rate)
        return [int(weight) for weight in alone.run(start=w, max_updates=1).answer]

    def step(self, n: int) -> Vector:
        """Return the vector that an update on row n adds to the weights."""
        return self.corrected(ZERO, n)

    def features(self, n: int) -> Vector:
        return [self.x0, *self.x[n]]

    def score(self, w: Vector, n: int) -> int:
        return sum(weight * value for weight, value in zip(w, self.features(n), strict=True))

    def visible_part(self, vector: Vector) -> Vector:
        """Return the numbers that the student sees: without a bias, the first is left out."""
        return vector[1 - self.x0 :]

    def format_vector(self, vector: Vector) -> str:
        return format_vector(self.visible_part(vector))

    def placeholders(self, n: int) -> dict[str, object]:
        """Return the values for a sentence's placeholders about row n."""
        label, x = "○" if self.y[n] > 0 else "✕", self.format_vector(self.features(n))
        return {"row": n + 1, "label": label, "y": format_number(f"{self.y[n]:+}"), "x": x}

    def format_score(self, w: Vector, n: int) -> str:
        pairs = zip(self.visible_part(w), self.visible_part(self.features(n)), strict=True)
        products = " + ".join(f"{format_factor(a)}×{format_factor(b)}" for a, b in pairs)
        return f"{products} = {format_number(self.score(w, n))}"

    def explain_score(self, w: Vector, n: int) -> str:
        """Write out row n's score, and say why the row is right or wrong."""
        why = "right" if n not in self.mistakes(w) else "wrong" if self.score(w, n) else "zero"
        return say(f"practice.score.{why}", **self.placeholders(n), sum=self.format_score(w, n))

    def table(self) -> list[list[str]]:
        head = [say(f"practice.table.{name}") for name in ("point", "coordinates", "label")]
        return [
            head,
            *(
                [str(n + 1), format_vector(self.x[n]), "{label} {y}".format(**self.placeholders(n))]
                for n in self.rows
            ),
        ]

    def conventions(self, has_updates: bool = False) -> list[str]:
        update = say("practice.rule.update" if self.rate == 1 else "practice.rule.rate", rate=self.rate)
        return [
            say("practice.rule.bias" if self.x0 else "practice.rule.no_bias"),
            say("practice.rule.zero"),
            *([update] if has_updates else []),
        ]
