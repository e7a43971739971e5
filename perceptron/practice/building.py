"""Build it: points that meet a goal. Some are given, and the learner adds the rest."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..catalogue import say
from ..proof.verdict import analyze
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, listed, slip
from .numerals import bracketed
from .sheet import Sheet, Vector

REACH = 5  # of the grid, on each side of the origin
LONG = 20  # updates
ENOUGH = 100_000  # updates: more than R²/ρ² for any few points of the grid


def separator(sheet: Sheet, x0: int) -> Vector | None:
    """The line that PLA ends on, if there is one."""
    if not analyze(sheet.x, sheet.y, x0).separable:
        return None
    return [int(weight) for weight in Sheet(sheet.x, sheet.y, x0).run(max_updates=ENOUGH).answer]


def no_line(sheet: Sheet) -> Reply:
    if w := separator(sheet, 1):
        return Reply(say("practice.slip.separable", w=sheet.write(w)), "separable", picture=Picture(w))
    rows = blamed(sheet)
    return Reply(say("practice.build.no_line.met", rows=listed(rows)), picture=Picture(lit=rows))


def blamed(sheet: Sheet) -> list[int]:
    witness = analyze(sheet.x, sheet.y).witness
    return [] if witness is None else [int(n) for n in witness]


def needs_bias(sheet: Sheet) -> Reply:
    if w := separator(sheet, 0):
        return Reply(say("practice.slip.no_need", w=bracketed(w[1:])), "no_need", picture=Picture(w))
    if w := separator(sheet, 1):
        return Reply(say("practice.build.needs_bias.met", w=sheet.write(w)), picture=Picture(w))
    return slip("inseparable")


def slow(sheet: Sheet) -> Reply:
    run = sheet.run(max_updates=ENOUGH)
    picture = Picture([int(weight) for weight in run.answer])
    if run.updates > LONG:
        return Reply(say("practice.build.slow.met", n=run.updates), picture=picture)
    return Reply(say("practice.slip.quick", n=run.updates, long=LONG), "quick", picture=picture)


class Goal(NamedTuple):
    name: str
    given: int
    wanted: int
    judge: Callable[[Sheet], Reply]


GOALS = [Goal("no_line", 2, 2, no_line), Goal("needs_bias", 2, 1, needs_bias), Goal("slow", 1, 1, slow)]


def build_it(dice: Dice, earlier: int) -> Exercise:
    goal = GOALS[earlier % len(GOALS)]
    while True:  # until an example turns up, which shows that the goal can be met
        example = dice.sheet(goal.given + goal.wanted, 1)
        sheet = Sheet(example.x[: goal.given], example.y[: goal.given], 1)
        if len(set(sheet.y)) == goal.given and not (met := goal.judge(example)).slip and separator(sheet, 0):
            break

    def judge(numbers: Numbers) -> Reply:
        if len(numbers) != 3 * goal.wanted:
            return slip("add", n=goal.wanted)
        whole = [int(number) for number in numbers]
        x, y = sheet.x + [whole[i : i + 2] for i in range(0, len(whole), 3)], sheet.y + whole[2::3]
        if whole != numbers or max(map(abs, whole)) > REACH or not set(y) <= {-1, 1}:
            return slip("off_grid", reach=REACH)
        if len(set(map(tuple, x))) < len(x):
            return slip("same_place")
        return goal.judge(Sheet(x, y, 1))

    rest = example.rows[goal.given :]
    points = say("practice.comma").join(f"{example.name(n)['label']} {bracketed(example.x[n])}" for n in rest)
    lines = [
        say(f"practice.build.{goal.name}.idea"),
        say("practice.build.example", points=points, why=met.reason),
    ]
    picture = replace(met.picture or Picture(), added=[[*example.x[n], example.y[n]] for n in rest])
    task = say(f"practice.build.{goal.name}.task", long=LONG)
    question = Question("points", task, judge, Solution(lines, picture))
    conventions = sheet.conventions(has_updates=goal.judge is slow)
    given = say("practice.build.given", n=goal.given, reach=REACH)
    return Exercise(sheet, given, conventions, sheet.table(), task, question, wanted=goal.wanted)
