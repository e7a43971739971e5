"""The bound: R², ρ² and R²/ρ², for a given separator of whole numbers."""

from collections.abc import Callable
from fractions import Fraction
from itertools import count
from math import floor, log10

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip
from .numerals import factor, three_figures, with_decimal
from .sheet import Sheet, Vector


def squared(vector: Vector) -> int:
    return sum(value**2 for value in vector)


def agrees(typed: Fraction, value: Fraction | float) -> bool:
    """To three significant figures, whichever way a half is rounded."""
    third_figure = Fraction(10) ** (floor(log10(value)) - 2)
    return abs(typed - Fraction(value)) <= third_figure / 2


def written_bound(bound: Fraction) -> str:
    """Its whole part is the most updates, so it is never rounded up to the next whole number.

    >>> [written_bound(Fraction(*pair)) for pair in [(85, 3), (551, 4), (1007, 36)]]
    ['85/3 ≈ 28.3', '551/4 ≈ 137.8', '1007/36 ≈ 27.97']
    """
    if int(three_figures(bound)) == int(bound):
        return with_decimal(bound)
    rounded = next(near for places in count(1) if int(near := round(bound, places)) == int(bound))
    return f"{bound} {'=' if rounded == bound else '≈'} {float(rounded)}"


def judging(
    right: list[Fraction], slips: dict[str, Fraction | float], other: str, reply: Reply, **values: object
) -> Callable[[Numbers], Reply]:
    """A judge of one number. It gives `reply` for any of `right`, and names any of the `slips`."""

    def judge(numbers: Numbers) -> Reply:
        (typed,) = numbers
        if any(agrees(typed, value) for value in right):
            return reply
        name = next((name for name, value in slips.items() if agrees(typed, value)), other)
        is_rounded = name == other and right[0].denominator > 1 and abs(typed / right[0] - 1) < 0.05
        return slip("figures" if is_rounded else name, typed=f"{float(typed):g}".replace("-", "−"), **values)

    return judge


def drawn(dice: Dice, x0: int) -> tuple[Sheet, Vector]:
    """Points that w separates. One alone is the longest, and another alone is the nearest."""
    while True:
        sheet, w = dice.sheet(4, x0), dice.weights(x0)
        scores = [sheet.score(w, n) for n in sheet.rows]
        sheet = Sheet(sheet.x, [1 if score > 0 else -1 for score in scores], x0)
        gaps, lengths = [abs(score) for score in scores], [squared(point) for point in sheet.x]
        is_clear = gaps.count(min(gaps)) == 1 == lengths.count(max(lengths))
        is_apart = gaps.index(min(gaps)) != lengths.index(max(lengths))
        if (
            len(set(sheet.y)) == 2
            and min(gaps) > 1
            and min(gaps) ** 2 != squared(w)
            and is_clear
            and is_apart
        ):
            return sheet, w


def the_bound(dice: Dice, earlier: int) -> Exercise:
    sheet, w = drawn(dice, earlier % 2)
    lengths = [squared(sheet.features(n)) for n in sheet.rows]
    gaps = [sheet.y[n] * sheet.score(w, n) for n in sheet.rows]
    far, near, norm2 = lengths.index(max(lengths)), gaps.index(min(gaps)), squared(w)
    radius2, margin2 = Fraction(lengths[far]), Fraction(gaps[near] ** 2, norm2)
    bound = radius2 / margin2

    def squares(vector: Vector) -> str:
        return " + ".join(f"{factor(value)}²" for value in sheet.shown(vector))

    comma = say("practice.comma")
    values = {
        "far": far + 1,
        "near": near + 1,
        "lengths": comma.join(map(str, lengths)),
        "gaps": comma.join(map(str, gaps)),
        "gap": gaps[near],
        "x_squares": squares(sheet.features(far)),
        "w_squares": squares(w),
        "norm2": norm2,
        "radius2": radius2,
        "margin2": margin2 if margin2.denominator == 1 else f"({margin2})",
        "margin2_long": with_decimal(margin2),
        "bound": written_bound(bound),
        "most": int(bound),
    }
    lines = [say(f"practice.bound.{name}_is", **values) for name in ("radius", "margin", "bound")]
    solution = Solution(lines, Picture(w, lit=[far, near]))

    last = Question(
        "typed",
        say("practice.bound.bound"),
        judging(
            # A learner may go on from a rounded ρ², or give the whole number of updates.
            [bound, radius2 / three_figures(margin2), Fraction(int(bound))],
            {"upside_down": 1 / bound, "root": float(bound) ** 0.5},
            "bound",
            Reply(lines[2]),
            **values,
        ),
        solution,
        "R²/ρ² =",
        solution.picture,
        wants_one_number=True,
    )
    margin_slips: dict[str, Fraction | float] = {"root": float(margin2) ** 0.5, "not_unit": gaps[near] ** 2}
    margin_slips |= {"margin_bias": Fraction(gaps[near] ** 2, squared(w[1:]))}
    second = Question(
        "typed",
        say("practice.bound.margin"),
        judging([margin2], margin_slips, "margin", Reply(lines[1], then=last), **values),
        solution,
        "ρ² =",
        Picture(w, lit=[far]),
        wants_one_number=True,
    )
    radius_slips = {"radius_bias": squared(sheet.x[far]), "root": float(radius2) ** 0.5}
    first = Question(
        "typed",
        say("practice.bound.radius"),
        judging([radius2], {**radius_slips}, "radius", Reply(lines[0], then=second), **values),
        solution,
        "R² =",
        Picture(w),
        wants_one_number=True,
    )
    conventions = [sheet.conventions()[0], say("practice.rule.bound")]
    given = say("practice.bound.given", w=sheet.write(w))
    return Exercise(sheet, given, conventions, sheet.table(), say("practice.bound.task"), first)
