"""Numbers as a learner types them, and as a solution writes them."""

import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction

FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
PLAIN = FULL_WIDTH | {ord(typed): ord(meant) for typed, meant in zip("−–—、。÷【】", "---,./[]", strict=True)}
DECIMAL = r"(\d{1,12}(\.\d{0,20})?|\.\d{1,20})"


def read(text: str) -> list[Fraction] | None:
    """The numbers in `text`, or None if it holds anything else.

    >>> [str(number) for number in read("（−1，3 / 2; .25）")]
    ['-1', '3/2', '1/4']
    """
    tight = re.sub(r"(?<=[-+/])\s+|\s+(?=/)", "", text.translate(PLAIN))
    numbers = []
    for word in re.findall(r"[^\s,;()\[\]]+", tight):
        above, _, below = word.partition("/")
        if not re.fullmatch(rf"[-+]?{DECIMAL}(/{DECIMAL})?", word) or not Fraction(below or 1):
            return None
        numbers.append(Fraction(above) / Fraction(below or 1))
    return numbers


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
