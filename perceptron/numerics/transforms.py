"""The transforms. Each adds products of the given features, so that the boundary can curve."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Transform:
    products: tuple[tuple[int, int], ...] = ()
    """The pairs of features that are multiplied. rounding.py allows for two factors, and no more."""
    features: int | None = None
    """The number of features that it requires, or None if any number will do."""

    def names(self, given: list[str]) -> list[str]:
        """Return the given feature names, followed by a name for each added product."""
        return given + [f"{given[i]}²" if i == j else f"{given[i]}·{given[j]}" for i, j in self.products]


TRANSFORMS = {
    "none": Transform(),
    "quadratic": Transform(products=((0, 0), (0, 1), (1, 1)), features=2),
}
