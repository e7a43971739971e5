"""The exercise "Build it": some points are given, and the student adds more so as to meet a goal."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..catalogue import say
from ..proof.verdict import analyze
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip
from .formatting import comma_separated, format_rows, format_vector
from .sheet import Sheet, Vector

MAX_COORDINATE = 5
SLOW_UPDATES = 20  # a run is slow if it takes more updates than this
ENOUGH_UPDATES = 100_000  # more than R²/ρ² for any few separable points of the grid


def separator(sheet: Sheet, x0: int) -> Vector | None:
    """Return the weights at which PLA stops, or None if no line separates the points."""
    if not analyze(sheet.x, sheet.y, x0).separable:
        return None
    return [int(weight) for weight in Sheet(sheet.x, sheet.y, x0).run(max_updates=ENOUGH_UPDATES).answer]


def judge_no_line(sheet: Sheet) -> Reply:
    if w := separator(sheet, 1):
        return slip("separable", Picture(w), w=sheet.format_vector(w))
    rows = inseparable_rows(sheet)
    return Reply(say("practice.build.no_line.met", rows=format_rows(rows)), picture=Picture(lit=rows))


def inseparable_rows(sheet: Sheet) -> list[int]:
    """Return a few rows that no line separates even when the others are removed."""
    witness = analyze(sheet.x, sheet.y).witness
    return [] if witness is None else [int(n) for n in witness]


def judge_needs_bias(sheet: Sheet) -> Reply:
    if w := separator(sheet, 0):
        return slip("no_need", Picture(w), w=format_vector(w[1:]))
    if w := separator(sheet, 1):
        return Reply(say("practice.build.needs_bias.met", w=sheet.format_vector(w)), picture=Picture(w))
    return slip("inseparable")


def judge_slow(sheet: Sheet) -> Reply:
    run = sheet.run(max_updates=ENOUGH_UPDATES)
    picture = Picture([int(weight) for weight in run.answer])
    if run.updates > SLOW_UPDATES:
        return Reply(say("practice.build.slow.met", n=run.updates), picture=picture)
    return slip("quick", picture, n=run.updates, long=SLOW_UPDATES)


class Goal(NamedTuple):
    """How many points are given, how many the student adds, and the judge of the complete set."""

    name: str
    given: int
    points_to_add: int
    judge: Callable[[Sheet], Reply]


GOALS = [
    Goal("no_line", 2, 2, judge_no_line),
    Goal("needs_bias", 2, 1, judge_needs_bias),
    Goal("slow", 1, 1, judge_slow),
]


def build_it(dice: Dice, index: int) -> Exercise:
    goal = GOALS[index % len(GOALS)]
    while True:  # draw until a complete set meets the goal, so that the task is known to have a solution
        example = dice.sheet(goal.given + goal.points_to_add, 1)
        sheet = Sheet(example.x[: goal.given], example.y[: goal.given], 1)
        if len(set(sheet.y)) != goal.given:  # two given points must be of different classes
            continue
        met = goal.judge(example)
        if not met.slip and separator(sheet, 0):
            break

    def judge(numbers: Numbers) -> Reply:
        if len(numbers) != 3 * goal.points_to_add:
            return slip("add", n=goal.points_to_add)
        whole = [int(number) for number in numbers]
        x, y = sheet.x + [whole[i : i + 2] for i in range(0, len(whole), 3)], sheet.y + whole[2::3]
        if whole != numbers or max(map(abs, whole)) > MAX_COORDINATE or not set(y) <= {-1, 1}:
            return slip("off_grid", reach=MAX_COORDINATE)
        if len(set(map(tuple, x))) < len(x):
            return slip("same_place")
        return goal.judge(Sheet(x, y, 1))

    rest = example.rows[goal.given :]
    points = comma_separated(
        f"{example.placeholders(n)['label']} {format_vector(example.x[n])}" for n in rest
    )
    lines = [
        say(f"practice.build.{goal.name}.idea"),
        say("practice.build.example", points=points, why=met.reason),
    ]
    picture = replace(met.picture or Picture(), added=[[*example.x[n], example.y[n]] for n in rest])
    task = say(f"practice.build.{goal.name}.task", long=SLOW_UPDATES)
    question = Question("points", task, judge, Solution(lines, picture))
    conventions = sheet.conventions(has_updates=goal.judge is judge_slow)
    given = say("practice.build.given", n=goal.given, reach=MAX_COORDINATE)
    return Exercise(
        sheet, given, conventions, sheet.table(), task, question, points_to_add=goal.points_to_add
    )
