"""Small whole numbers, at random."""

from ..learners.draws import Draws
from .sheet import Sheet, Vector


class Dice:
    def __init__(self, seed: int) -> None:
        self._draw = Draws(seed).one

    def roll(self, least: int, most: int) -> int:
        return least + int(self._draw() * (most - least + 1))

    def weights(self, x0: int) -> Vector:
        """None is 0, but for the bias weight where there is no bias."""
        bias, first, second = (self.roll(1, 3) * (2 * self.roll(0, 1) - 1) for _ in range(3))
        return [x0 * bias, first, second]

    def sheet(self, count: int, x0: int, rate: int = 1, reach: int = 4) -> Sheet:
        """Points of both classes, none at the origin, and no two equal or opposite."""
        x: list[Vector] = []
        while len(x) < count:
            point = [self.roll(-reach, reach), self.roll(-reach, reach)]
            if any(point) and point not in x and [-point[0], -point[1]] not in x:
                x.append(point)
        y: list[int] = []
        while len(set(y)) < 2:
            y = [2 * self.roll(0, 1) - 1 for _ in x]
        return Sheet(x, y, x0, rate)
