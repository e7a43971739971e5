"""The exercise "Which are wrong?": find the points that a given w misclassifies."""

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip
from .formatting import format_rows


def which_are_wrong(dice: Dice, index: int) -> Exercise:
    x0 = int(index % 3 > 0)
    on_boundary = index % 2  # every other exercise has one point with a score of 0
    while True:
        sheet, w = dice.sheet(5, x0), dice.weights(x0)
        if sum(sheet.score(w, n) == 0 for n in sheet.rows) != on_boundary:
            continue
        wrong = sheet.mistakes(w)
        if len(wrong) in (2, 3) and len({sheet.y[n] for n in wrong}) == 2:
            break

    def judge(numbers: Numbers) -> Reply:
        chosen = {int(number) - 1 for number in numbers}
        if not set(numbers) <= {n + 1 for n in sheet.rows}:
            return slip("no_such_point", count=len(sheet.rows))
        if extra := chosen - set(wrong):
            return slip("not_a_mistake", why=sheet.explain_score(w, min(extra)))
        if missed := set(wrong) - chosen:
            return slip("missed", n=len(missed), why=sheet.explain_score(w, min(missed)))
        return Reply(answer)

    answer = say("practice.wrong.answer", rows=format_rows(wrong))
    solution = Solution([*(sheet.explain_score(w, n) for n in sheet.rows), answer], Picture(w, ringed=wrong))
    question = Question("rows", say("practice.wrong.prompt"), judge, solution)
    given = say("practice.given", w=sheet.format_vector(w))
    return Exercise(
        sheet, given, sheet.conventions(), sheet.table(), say("practice.wrong.task"), question, {"start": w}
    )
