"""Numbers, vectors and lists as they are written in an exercise."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction

from ..catalogue import say


def three_figures(value: Fraction) -> Fraction:
    return Fraction(Context(prec=3, rounding=ROUND_HALF_UP).divide(value.numerator, value.denominator))


def format_number(value: int | Fraction | str) -> str:
    """Write a number with a true minus sign."""
    return str(value).replace("-", "−")


def format_fraction(value: Fraction) -> str:
    """Write a fraction, followed by its decimal value.

    >>> [format_fraction(Fraction(*pair)) for pair in [(4, 2), (1, 4), (2, 3)]]
    ['2', '1/4 = 0.25', '2/3 ≈ 0.667']
    """
    if value.denominator == 1:
        return format_number(value)
    rounded = three_figures(value)
    return (
        f"{value} = {float(value):g}" if rounded == value else f"{value} ≈ {float(rounded):#.3g}".rstrip(".")
    )


def format_factor(value: int) -> str:
    """Write a number for use in a product: in brackets if it is negative."""
    return f"({format_number(value)})" if value < 0 else format_number(value)


def format_vector(values: Iterable[int | Fraction]) -> str:
    """Write a vector with no-break spaces, so that it stays on one line."""
    return "(" + ",\N{NO-BREAK SPACE}".join(map(format_number, values)) + ")"


def comma_separated(items: Iterable[object]) -> str:
    """Join the items with the comma of the reader's language."""
    return say("practice.comma").join(map(str, items))


def format_rows(rows: list[int]) -> str:
    """List rows by the numbers that the student sees, which count from 1."""
    return comma_separated(n + 1 for n in rows)
