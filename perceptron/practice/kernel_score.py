"""The exercise "One kernel score": given each point's count, score a point with the kernel (1 + x·z)²."""

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip
from .formatting import format_factor, format_number, format_vector

UPDATES = 4


def one_kernel_score(dice: Dice, _index: int) -> Exercise:
    settings: dict[str, object] = {"learner": "kernel", "max_updates": UPDATES}
    while True:
        sheet = dice.sheet(4, 0, reach=2)
        counts = sheet.run(**settings).counts.tolist()
        if sorted(counts) != [0, 1, 1, 2]:
            continue
        asked, used = counts.index(0), [n for n in sheet.rows if counts[n]]
        dots = {n: sheet.score(sheet.features(n), asked) for n in used}
        terms = {n: counts[n] * sheet.y[n] * (1 + dots[n]) ** 2 for n in used}
        score = sum(terms.values())
        slips = {
            "kernel_labels": sum(counts[n] * (1 + dots[n]) ** 2 for n in used),
            "kernel_counts": sum(sheet.y[n] * (1 + dots[n]) ** 2 for n in used),
            "kernel_square": sum(counts[n] * sheet.y[n] * (1 + dots[n]) for n in used),
            "kernel_one": sum(counts[n] * sheet.y[n] * dots[n] ** 2 for n in used),
        }
        if score and len({score, *slips.values()}) == 1 + len(slips):  # so that each slip can be named
            break

    def explain_term(n: int) -> str:
        dot, value = dots[n], (1 + dots[n]) ** 2
        term = f"{counts[n]}×{format_factor(sheet.y[n])}×{value} = {format_number(terms[n])}"
        products = sheet.format_score(sheet.features(n), asked)
        kernel = f"(1 + {format_factor(dot)})² = {value}"
        return say("practice.kernel.term", row=n + 1, products=products, kernel=kernel, term=term)

    def judge(numbers: Numbers) -> Reply:
        if numbers[0] == score:
            return Reply(answer)
        name = next((name for name, value in slips.items() if value == numbers[0]), "kernel_other")
        return slip(name, typed=format_number(numbers[0]), first=explain_term(used[0]))

    total = " + ".join(map(format_factor, terms.values()))
    guess = "○" if score > 0 else "✕"
    answer = say("practice.kernel.answer", sum=total, score=format_number(score), guess=guess)
    picture = Picture(lit=[asked])
    solution = Solution([*map(explain_term, used), answer], picture)
    task = say("practice.kernel.task", row=asked + 1, z=format_vector(sheet.x[asked]))
    question = Question(
        "typed", task, judge, solution, say("practice.kernel.label"), picture, wants_one_number=True
    )
    count_column = [say("practice.kernel.count"), *map(str, counts)]
    table = [[*row, count] for row, count in zip(sheet.table(), count_column, strict=True)]
    conventions = [say("practice.kernel.kernel"), say("practice.kernel.score")]
    return Exercise(sheet, say("practice.kernel.given"), conventions, table, task, question, settings)
