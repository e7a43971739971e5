"""The exercise "The bound": work out R², ρ² and R²/ρ² for a given separator."""

from collections.abc import Callable
from fractions import Fraction
from itertools import count
from math import floor, log10

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip
from .formatting import comma_separated, format_factor, format_fraction, format_number, three_figures
from .sheet import Sheet, Vector

Slips = dict[str, Fraction | float]
"""The name of each common error, with the number that it leads to."""


def squared_length(vector: Vector) -> int:
    return sum(value**2 for value in vector)


def agrees(typed: Fraction, value: Fraction | float) -> bool:
    """Do they agree to three significant figures? A half may have been rounded either way."""
    third_figure = Fraction(10) ** (floor(log10(value)) - 2)
    return abs(typed - Fraction(value)) <= third_figure / 2


def format_bound(bound: Fraction) -> str:
    """Write the bound with enough decimals that it is not rounded up to the next whole number.

    Its whole part is the largest possible number of updates, so rounding must not change that.

    >>> [format_bound(Fraction(*pair)) for pair in [(85, 3), (551, 4), (1007, 36)]]
    ['85/3 ≈ 28.3', '551/4 ≈ 137.8', '1007/36 ≈ 27.97']
    """
    if int(three_figures(bound)) == int(bound):
        return format_fraction(bound)
    rounded = next(near for places in count(1) if int(near := round(bound, places)) == int(bound))
    return f"{bound} {'=' if rounded == bound else '≈'} {float(rounded)}"


def number_judge(
    right: list[Fraction], slips: Slips, other: str, reply: Reply, **values: object
) -> Callable[[Numbers], Reply]:
    """Return a judge of a one-number answer.

    It gives `reply` for any number in `right`. A wrong number is explained by the error in `slips` that
    leads to it, by too few figures if it is close, or else by the sentence named `other`.
    """

    def judge(numbers: Numbers) -> Reply:
        (typed,) = numbers
        if any(agrees(typed, value) for value in right):
            return reply
        name = next((name for name, value in slips.items() if agrees(typed, value)), other)
        is_rounded = name == other and right[0].denominator > 1 and abs(typed / right[0] - 1) < 0.05
        return slip("figures" if is_rounded else name, typed=format_number(f"{float(typed):g}"), **values)

    return judge


def draw_separated_points(dice: Dice, x0: int) -> tuple[Sheet, Vector]:
    """Draw points and a separator w. One point is strictly the longest, and another strictly the nearest."""
    while True:
        sheet, w = dice.sheet(4, x0), dice.weights(x0)
        scores = [sheet.score(w, n) for n in sheet.rows]
        sheet = Sheet(sheet.x, [1 if score > 0 else -1 for score in scores], x0)
        gaps, lengths = [abs(score) for score in scores], [squared_length(point) for point in sheet.x]
        has_no_ties = gaps.count(min(gaps)) == 1 == lengths.count(max(lengths))
        are_different_points = gaps.index(min(gaps)) != lengths.index(max(lengths))
        if (
            len(set(sheet.y)) == 2
            and min(gaps) > 1
            and min(gaps) ** 2 != squared_length(w)  # with ρ = 1, a square root by mistake would go unnoticed
            and has_no_ties
            and are_different_points
        ):
            return sheet, w


def the_bound(dice: Dice, index: int) -> Exercise:
    sheet, w = draw_separated_points(dice, index % 2)
    lengths = [squared_length(sheet.features(n)) for n in sheet.rows]
    gaps = [sheet.y[n] * sheet.score(w, n) for n in sheet.rows]  # y·wᵀx, the distance times ‖w‖
    far, near, norm2 = lengths.index(max(lengths)), gaps.index(min(gaps)), squared_length(w)
    radius2, margin2 = Fraction(lengths[far]), Fraction(gaps[near] ** 2, norm2)
    bound = radius2 / margin2

    def squares(vector: Vector) -> str:
        return " + ".join(f"{format_factor(value)}²" for value in sheet.visible_part(vector))

    values = {
        "far": far + 1,
        "near": near + 1,
        "lengths": comma_separated(lengths),
        "gaps": comma_separated(gaps),
        "gap": gaps[near],
        "x_squares": squares(sheet.features(far)),
        "w_squares": squares(w),
        "norm2": norm2,
        "radius2": radius2,
        "margin2": margin2 if margin2.denominator == 1 else f"({margin2})",
        "margin2_long": format_fraction(margin2),
        "bound": format_bound(bound),
        "most": int(bound),
    }
    lines = [say(f"practice.bound.{name}_is", **values) for name in ("radius", "margin", "bound")]
    solution = Solution(lines, Picture(w, lit=[far, near]))

    def ask(
        name: str, label: str, picture: Picture, right: list[Fraction], slips: Slips, reply: Reply
    ) -> Question:
        judge = number_judge(right, slips, name, reply, **values)
        prompt = say(f"practice.bound.{name}")
        return Question("typed", prompt, judge, solution, label, picture, wants_one_number=True)

    # Each right answer leads to the next question, so the three are built from last to first.
    # The student may have gone on from a rounded ρ², or may give the whole number of updates.
    bounds = [bound, radius2 / three_figures(margin2), Fraction(int(bound))]
    slips: Slips = {"upside_down": 1 / bound, "root": float(bound) ** 0.5}
    last = ask("bound", "R²/ρ² =", solution.picture, bounds, slips, Reply(lines[2]))

    slips = {
        "root": float(margin2) ** 0.5,
        "not_unit": gaps[near] ** 2,
        "margin_bias": Fraction(gaps[near] ** 2, squared_length(w[1:])),
    }
    second = ask("margin", "ρ² =", Picture(w, lit=[far]), [margin2], slips, Reply(lines[1], then=last))

    slips = {"radius_bias": squared_length(sheet.x[far]), "root": float(radius2) ** 0.5}
    first = ask("radius", "R² =", Picture(w), [radius2], slips, Reply(lines[0], then=second))

    conventions = [sheet.conventions()[0], say("practice.rule.bound")]
    given = say("practice.bound.given", w=sheet.format_vector(w))
    return Exercise(sheet, given, conventions, sheet.table(), say("practice.bound.task"), first)
