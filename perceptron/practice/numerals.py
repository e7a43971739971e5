"""Numbers as a solution writes them."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction


def three_figures(value: Fraction) -> Fraction:
    return Fraction(Context(prec=3, rounding=ROUND_HALF_UP).divide(value.numerator, value.denominator))


def written(value: int | Fraction) -> str:
    return str(value).replace("-", "−")


def with_decimal(value: Fraction) -> str:
    """
    >>> [with_decimal(Fraction(*pair)) for pair in [(4, 2), (1, 4), (2, 3)]]
    ['2', '1/4 = 0.25', '2/3 ≈ 0.667']
    """
    if value.denominator == 1:
        return written(value)
    rounded = three_figures(value)
    return (
        f"{value} = {float(value):g}" if rounded == value else f"{value} ≈ {float(rounded):#.3g}".rstrip(".")
    )


def factor(value: int) -> str:
    return f"({written(value)})" if value < 0 else written(value)


def bracketed(values: Iterable[int | Fraction]) -> str:
    """Its spaces do not break, so a vector stays on one line."""
    return "(" + ",\N{NO-BREAK SPACE}".join(map(written, values)) + ")"
