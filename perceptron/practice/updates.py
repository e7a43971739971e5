"""The exercises "One update" and "A whole run", and the common errors in working out the next w."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip
from .formatting import comma_separated, format_number, format_vector
from .sheet import ZERO, Sheet, Vector

FEWEST, MOST = 3, 6  # the number of updates in "A whole run", whichever mistakes the student picks


@dataclass(frozen=True)
class Slip:
    """A wrong way to add η·y·x to w. The page gets SLIPS as data, to judge guesses without a request."""

    sign: int = 1
    uses_rate: bool = True
    moves_bias: bool = True


SLIPS = {"sign": Slip(sign=-1), "rate": Slip(uses_rate=False), "bias": Slip(moves_bias=False)}


def common_slips(sheet: Sheet, w: Vector, n: int) -> Iterator[tuple[str, int, Vector]]:
    """For each common error in correcting row n, yield its name, the row used and the weights it gives."""

    def moved(step: Vector) -> Vector:
        return [weight + change for weight, change in zip(w, step, strict=True)]

    for name, kind in SLIPS.items():
        times = kind.sign * sheet.y[n] * (sheet.rate if kind.uses_rate else 1)
        bias, *rest = (times * value for value in sheet.features(n))
        step = [bias if kind.moves_bias else 0, *rest]
        if step != sheet.step(n):  # with no bias, or a rate of 1, there is nothing to forget
            yield name, n, moved(step)
    for other in sorted({*sheet.rows} - {*sheet.mistakes(w)}):
        yield "right_point", other, moved(sheet.step(other))


def diagnose(sheet: Sheet, w: Vector, n: int, typed: Numbers) -> Reply | None:
    """Return None if `typed` is w after an update on row n, or else a reply that names the error."""
    new_w = sheet.visible_part(sheet.corrected(w, n))
    if typed == new_w:
        return None
    if len(typed) != len(new_w):
        return slip("no_bias_weight") if len(typed) == 2 else slip("count", n=len(new_w))
    values = {
        "typed": format_vector(typed),
        "w": sheet.format_vector(w),
        "step": sheet.format_vector(sheet.step(n)),
        "rate": sheet.rate,
    }
    for name, row, result in common_slips(sheet, w, n):
        if typed == sheet.visible_part(result):
            return slip(
                name,
                **values,
                **sheet.placeholders(row),
                bias=format_number(w[0]),
                why=sheet.explain_score(w, row),
            )
    change = format_vector(new - old for new, old in zip(typed, sheet.visible_part(w), strict=True))
    times = "" if sheet.rate == 1 else f"{sheet.rate} × "
    return slip("other", **values, **sheet.placeholders(n), times=times, change=change)


def format_update(sheet: Sheet, w: Vector, n: int, name: str) -> str:
    """Write out the update on row n. `name` is the symbol for the new weights."""
    times = "" if sheet.rate == 1 else f"{sheet.rate}×"
    added = f"{'+' if sheet.y[n] > 0 else '−'} {times}{sheet.format_vector(sheet.features(n))}"
    return f"{name} = {sheet.format_vector(w)} {added} = **{sheet.format_vector(sheet.corrected(w, n))}**"


def one_update(dice: Dice, index: int) -> Exercise:
    x0 = int(index % 4 > 0)
    rate = dice.roll(2, 3) if index % 2 else 1
    while True:
        sheet, w = dice.sheet(3, x0, rate), dice.weights(x0)
        wrong = sheet.mistakes(w)
        if len(wrong) != 1 or 0 in sheet.x[wrong[0]]:
            continue
        n = wrong[0]
        new_w = sheet.corrected(w, n)
        results = [new_w, *(result for _, _, result in common_slips(sheet, w, n))]
        # Every error must give different weights, or we could not tell which one the student made.
        if any(new_w[1:]) and len(set(map(tuple, results))) == len(results):
            break

    def judge(typed: Numbers) -> Reply:
        return diagnose(sheet, w, n, typed) or Reply(answer)

    answer = say("practice.update.answer", **sheet.placeholders(n), sum=format_update(sheet, w, n, "*w*"))
    lines = [*(sheet.explain_score(w, row) for row in sheet.rows), answer]
    solution = Solution(lines, Picture(new_w, w, ringed=sheet.mistakes(new_w), lit=[n]))
    task = say("practice.update.task")
    question = Question("typed", task, judge, solution, say("practice.update.label"))
    given = say("practice.given", w=sheet.format_vector(w))
    return Exercise(
        sheet, given, sheet.conventions(has_updates=True), sheet.table(), task, question, {"start": w}
    )


def always_has_good_length(sheet: Sheet, w: Vector = ZERO, t: int = 0) -> bool:
    """From w after t updates, does the run take FEWEST to MOST in all, whichever mistakes are picked?"""
    wrong = sheet.mistakes(w)
    if not wrong:
        return t >= FEWEST
    return t < MOST and all(always_has_good_length(sheet, sheet.corrected(w, n), t + 1) for n in wrong)


def solved_run(sheet: Sheet, picks: list[int]) -> Solution:
    """Work out the run that begins with the student's picks and then always takes the first mistake."""
    w, t, lines = ZERO, 0, []
    while wrong := sheet.mistakes(w):
        n = picks[t] if t < len(picks) else wrong[0]
        t += 1
        lines.append(f"{sheet.explain_score(w, n)} {format_update(sheet, w, n, f'*w*_({t})')}")
        w = sheet.corrected(w, n)
    return Solution(
        [*lines, say("practice.run.answer", t=t, w=sheet.format_vector(w), scores=format_scores(sheet, w))],
        Picture(w),
    )


def format_scores(sheet: Sheet, w: Vector) -> str:
    return comma_separated(format_number(sheet.score(w, n)) for n in sheet.rows)


def ask_for_pick(sheet: Sheet, w: Vector, picks: list[int]) -> Question:
    wrong, solution = sheet.mistakes(w), solved_run(sheet, picks)

    def judge(numbers: Numbers) -> Reply:
        if not numbers:  # the student says that no point is wrong
            return (
                slip("not_finished", why=sheet.explain_score(w, wrong[0]))
                if wrong
                else Reply(solution.lines[-1])
            )
        if len(numbers) > 1 or numbers[0] - 1 not in sheet.rows:
            return slip("no_such_point", count=len(sheet.rows))
        n = int(numbers[0]) - 1
        if n not in wrong:
            return slip("right_point", why=sheet.explain_score(w, n))
        return Reply(sheet.explain_score(w, n), then=ask_for_weights(sheet, w, [*picks, n]))

    return Question("row", say("practice.run.pick", t=len(picks), w=sheet.format_vector(w)), judge, solution)


def ask_for_weights(sheet: Sheet, w: Vector, picks: list[int]) -> Question:
    n, name = picks[-1], f"*w*_({len(picks)})"

    def judge(typed: Numbers) -> Reply:
        fault = diagnose(sheet, w, n, typed)
        return fault or Reply(
            format_update(sheet, w, n, name), then=ask_for_pick(sheet, sheet.corrected(w, n), picks)
        )

    prompt = say("practice.run.correct", t=len(picks) - 1, w=sheet.format_vector(w), row=n + 1)
    return Question("typed", prompt, judge, solved_run(sheet, picks), f"{name} =", Picture(w, lit=[n]))


def a_whole_run(dice: Dice, index: int) -> Exercise:
    x0 = index % 2
    count = 3 if index < 2 else dice.roll(3, 4)
    sheet = dice.sheet(count, x0, reach=3)
    while not (FEWEST <= sheet.run(max_updates=MOST).updates < MOST and always_has_good_length(sheet)):
        sheet = dice.sheet(count, x0, reach=3)
    given, task = say("practice.run.given", w=sheet.format_vector(ZERO)), say("practice.run.task")
    conventions = sheet.conventions(has_updates=True)
    return Exercise(sheet, given, conventions, sheet.table(), task, ask_for_pick(sheet, ZERO, []))
