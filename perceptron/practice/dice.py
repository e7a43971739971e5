"""Random points and weights, in whole numbers small enough to work with by hand."""

from ..learners.draws import Draws
from .sheet import Sheet, Vector


class Dice:
    def __init__(self, seed: int) -> None:
        self._draw = Draws(seed).one

    def roll(self, least: int, most: int) -> int:
        return least + int(self._draw() * (most - least + 1))

    def weights(self, x0: int) -> Vector:
        """Draw three weights from ±1, ±2 and ±3. Without a bias (x0 = 0), the first is 0."""
        bias, first, second = (self.roll(1, 3) * (2 * self.roll(0, 1) - 1) for _ in range(3))
        return [x0 * bias, first, second]

    def sheet(self, count: int, x0: int, rate: int = 1, reach: int = 4) -> Sheet:
        """Draw points of both classes. None is at the origin, and no two are equal or opposite."""
        x: list[Vector] = []
        while len(x) < count:
            point = [self.roll(-reach, reach), self.roll(-reach, reach)]
            if any(point) and point not in x and [-point[0], -point[1]] not in x:
                x.append(point)
        y: list[int] = []
        while len(set(y)) < 2:
            y = [2 * self.roll(0, 1) - 1 for _ in x]
        return Sheet(x, y, x0, rate)
