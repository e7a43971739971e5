"""An exercise's points and conventions: what the engine makes of them, and how they are written down."""

from dataclasses import dataclass
from typing import Any

from ..catalogue import say
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..runs import Run, run_on
from .numerals import bracketed, factor, written

Vector = list[int]
"""A point, or weights with the bias first. Without a bias that weight is 0."""

ZERO = [0, 0, 0]


@dataclass(frozen=True)
class Sheet:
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

    def wrong(self, w: Vector) -> list[int]:
        run = self.run(start=w, max_updates=0)
        said = run.guesses(run.problem.samples)
        return [n for n in self.rows if said[n] != self.y[n]]

    def corrected(self, w: Vector, n: int) -> Vector:
        """The weights after an update on row n, which w gets wrong."""
        alone = Sheet([self.x[n]], [self.y[n]], self.x0, self.rate)
        return [int(weight) for weight in alone.run(start=w, max_updates=1).answer]

    def step(self, n: int) -> Vector:
        """What an update on row n adds."""
        return self.corrected(ZERO, n)

    def features(self, n: int) -> Vector:
        return [self.x0, *self.x[n]]

    def score(self, w: Vector, n: int) -> int:
        return sum(weight * value for weight, value in zip(w, self.features(n), strict=True))

    def shown(self, vector: Vector) -> Vector:
        """Without a bias the first number is left out."""
        return vector[1 - self.x0 :]

    def write(self, vector: Vector) -> str:
        return bracketed(self.shown(vector))

    def name(self, n: int) -> dict[str, object]:
        """What a sentence may say of row n."""
        label, x = "○" if self.y[n] > 0 else "✕", self.write(self.features(n))
        return {"row": n + 1, "label": label, "y": f"{self.y[n]:+}".replace("-", "−"), "x": x}

    def multiplied_out(self, w: Vector, n: int) -> str:
        pairs = zip(self.shown(w), self.shown(self.features(n)), strict=True)
        return f"{' + '.join(f'{factor(a)}×{factor(b)}' for a, b in pairs)} = {written(self.score(w, n))}"

    def judged(self, w: Vector, n: int) -> str:
        """Row n's score, and why that is right or wrong."""
        why = "right" if n not in self.wrong(w) else "wrong" if self.score(w, n) else "zero"
        return say(f"practice.score.{why}", **self.name(n), sum=self.multiplied_out(w, n))

    def table(self) -> list[list[str]]:
        head = [say(f"practice.table.{name}") for name in ("point", "coordinates", "label")]
        return [
            head,
            *([str(n + 1), bracketed(self.x[n]), "{label} {y}".format(**self.name(n))] for n in self.rows),
        ]

    def conventions(self, has_updates: bool = False) -> list[str]:
        update = say("practice.rule.update" if self.rate == 1 else "practice.rule.rate", rate=self.rate)
        return [
            say("practice.rule.bias" if self.x0 else "practice.rule.no_bias"),
            say("practice.rule.zero"),
            *([update] if has_updates else []),
        ]
