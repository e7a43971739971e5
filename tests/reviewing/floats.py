"""The perceptron as a student writes it, in floats, under any convention and with any slip."""

import random
from dataclasses import dataclass, field

import numpy as np

SLIPS = ["wrong_sign", "overwrites", "doubles", "already_right", "bias_everywhere", "arithmetic"]


@dataclass
class Program:
    x: list
    y: list
    x0: float = 1
    bias: str = "first"  # or "last", "fixed" or "absent"
    zero: int = 0
    halves: bool = False
    swapped: bool = False
    order: str = "cyclic"
    rate: float = 1
    start: list | None = None
    limit: int = 40
    every_visit: bool = False
    dtype: type = np.float64
    seed: int = 0
    picks: list = field(default_factory=list)

    def rows(self):
        x = np.array(self.x, dtype=self.dtype)
        return x if self.bias == "absent" else np.c_[np.full(len(x), self.x0, self.dtype), x]

    def labels(self):
        return [-label if self.swapped else label for label in self.y]

    def guess(self, w, row):
        score = sum(a * b for a, b in zip(w, row, strict=True))
        return 1 if score > 0 else -1 if score < 0 else self.zero

    def wrong(self, w):
        return [
            n
            for n, (row, y) in enumerate(zip(self.rows(), self.labels(), strict=True))
            if self.guess(w, row) != y
        ]

    def step(self, w, n):
        row, y = self.rows()[n], self.labels()[n]
        step = self.dtype(self.rate * ((y - self.guess(w, row)) / 2 if self.halves else y)) * row
        step[0] *= self.bias != "fixed"
        return step

    def run(self, slip=None, at=None):
        """The states, bias first. Update `at` is made with the slip."""
        draws, count = random.Random(self.seed), len(self.y)
        w = np.array(self.start or [0] * self.rows().shape[1], dtype=self.dtype)
        states, self.picks, visit = [w], [], 0
        while len(self.picks) < self.limit and (wrong := self.wrong(w)):
            n = {"cyclic": visit % count, "restart": wrong[0], "random": draws.choice(wrong)}[self.order]
            visit += 1
            if n in wrong:
                self.picks.append(n)
                w = self.slipped(slip, w, n) if len(self.picks) == at else w + self.step(w, n)
            if n in wrong or self.every_visit:
                states.append(w)
        return np.array(states)

    def slipped(self, slip, w, n):
        step = self.step(w, n)
        if slip == "already_right":
            rows, labels = self.rows(), self.labels()
            clearest = max(range(len(rows)), key=lambda k: labels[k] * (rows[k] @ w))
            return (
                w
                + self.rate
                * labels[clearest]
                * rows[clearest]
                * np.r_[self.bias != "fixed", np.ones(len(w) - 1)]
            )
        return {
            "wrong_sign": w - step,
            "overwrites": step,
            "doubles": w + w + step,
            "bias_everywhere": w + step + np.r_[0, np.full(len(w) - 1, step[0])],
            "arithmetic": w + step + np.eye(len(w))[-1] * 7.31 * self.rate,
        }[slip]

    def written(self, states):
        return np.roll(states, -1, axis=1) if self.bias == "last" else states


def drawn(seed, is_on_grid=None):
    """A program under conventions that the seed chooses."""
    draws = random.Random(seed)
    features, count = draws.choice([1, 2, 2, 2, 3, 5]), draws.choice([3, 4, 8, 20, 50])
    places = draws.choice([0, 0, 1, 2, 6]) if is_on_grid is None else 0 if is_on_grid else 4
    x = [[round(draws.uniform(-4, 4), places) for _ in range(features)] for _ in range(count)]
    line = [draws.gauss(0, 1) for _ in range(features + 1)]
    noise = draws.choice([0, 0, 0.15])
    y = [
        (1 if line[0] + np.dot(line[1:], row) > 0 else -1) * (-1 if draws.random() < noise else 1)
        for row in x
    ]
    bias = draws.choice(["first", "first", "last", "last", "fixed", "absent"])
    size = features + (bias != "absent")
    start = draws.choice(
        [
            None,
            None,
            [draws.uniform(-1, 1) for _ in range(size)],
            [draws.randint(-9, 9) / 10 for _ in range(size)],
        ]
    )
    radius = float(np.linalg.norm(x, axis=1).max()) or 1
    halves = draws.random() < 0.2
    return Program(
        x,
        y,
        x0=draws.choice([1, -1] if bias == "fixed" else [1, 1, -1, radius]),
        bias=bias,
        zero=0 if halves else draws.choice([0, -1, 1]),
        halves=halves,
        swapped=draws.random() < 0.25,
        order=draws.choice(["cyclic", "restart", "random"]),
        rate=draws.choice([1, 1, 0.1, 0.5, 0.2, 2, round(draws.uniform(0.05, 3), 3)]),
        start=start,
        every_visit=draws.random() < 0.3,
        dtype=draws.choice([np.float64] * 4 + [np.float32]),
        seed=seed,
    )
