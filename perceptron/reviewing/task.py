"""The points of an exercise, and the settings that it fixes."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from ..errors import refuse
from ..learners.problem import Problem
from ..learners.settings import Settings
from ..numerics.samples import Samples
from ..proof.verdict import facts_of


class Task:
    x: Floats
    y: Floats
    yx: Floats
    """The rows y·(1, x), after any transform."""

    def __init__(self, x: ArrayLike, y: ArrayLike, known: Mapping[str, Any]) -> None:
        self.settings = Settings.read(known)
        if self.settings.learner not in (None, "perceptron") or self.settings.functions:
            raise refuse("review_learner", "learner")
        self.samples = Samples(x, y, 1, self.settings.transform)
        if not len(self.samples):
            raise refuse("nothing_to_learn", "x")
        self.x, self.y, self.yx = self.samples.points, self.samples.y, self.samples.yx
        self.features = self.yx.shape[1] - 1
        self.radius = float(np.linalg.norm(self.yx[:, 1:], axis=1).max()) or 1.0
        self.settings = Problem(self.settings.samples(self.x, self.y), self.settings, 0).settings
        self.known = {name: value for name, value in self.settings if name in known and value is not None}
        self.is_separable = cache(self._is_separable)

    def _is_separable(self, has_bias: bool) -> bool | None:
        return facts_of(Samples(self.x, self.y, int(has_bias), self.settings.transform)).separable

    def without_constant_column(self) -> "Task | None":
        """Many programs are handed x with a column of ones in it. Its weight is then the bias."""
        if self.features < 2 or {"start", "transform"} & self.known.keys() or self.known.get("x0") == 0:
            return None
        for column in (0, -1):
            if (x0 := self.x[0, column]) and (self.x[:, column] == x0).all():
                return Task(np.delete(self.x, column, axis=1), self.y, self.known | {"x0": x0})
        return None
