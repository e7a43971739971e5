"""One update, and a whole run: the next w, and the slips that are made on the way to it."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip
from .numerals import bracketed, written
from .sheet import ZERO, Sheet, Vector

FEWEST, MOST = 3, 6  # updates in a whole run, whichever mistakes are picked


@dataclass(frozen=True)
class Slip:
    """A wrong way to add η·y·x to w. The page gets SLIPS as data, to judge guesses without a request."""

    sign: int = 1
    uses_rate: bool = True
    moves_bias: bool = True


SLIPS = {"sign": Slip(sign=-1), "rate": Slip(uses_rate=False), "bias": Slip(moves_bias=False)}


def slips(sheet: Sheet, w: Vector, n: int) -> Iterator[tuple[str, int, Vector]]:
    """Each common slip in correcting row n, the row that it uses, and the weights that it gives."""

    def moved(step: Vector) -> Vector:
        return [weight + change for weight, change in zip(w, step, strict=True)]

    for name, kind in SLIPS.items():
        times = kind.sign * sheet.y[n] * (sheet.rate if kind.uses_rate else 1)
        bias, *rest = (times * value for value in sheet.features(n))
        step = [bias if kind.moves_bias else 0, *rest]
        if step != sheet.step(n):  # with no bias, or a rate of 1, there is nothing to forget
            yield name, n, moved(step)
    for other in sorted({*sheet.rows} - {*sheet.wrong(w)}):
        yield "right_point", other, moved(sheet.step(other))


def diagnose(sheet: Sheet, w: Vector, n: int, typed: Numbers) -> Reply | None:
    """What is wrong with `typed` as the weights after row n is corrected, if anything."""
    fresh = sheet.shown(sheet.corrected(w, n))
    if typed == fresh:
        return None
    if len(typed) != len(fresh):
        return slip("no_bias_weight") if len(typed) == 2 else slip("count", n=len(fresh))
    values = {
        "typed": bracketed(typed),
        "w": sheet.write(w),
        "step": sheet.write(sheet.step(n)),
        "rate": sheet.rate,
    }
    for name, row, result in slips(sheet, w, n):
        if typed == sheet.shown(result):
            return slip(name, **values, **sheet.name(row), bias=written(w[0]), why=sheet.judged(w, row))
    change = bracketed(new - old for new, old in zip(typed, sheet.shown(w), strict=True))
    times = "" if sheet.rate == 1 else f"{sheet.rate} × "
    return slip("other", **values, **sheet.name(n), times=times, change=change)


def worked(sheet: Sheet, w: Vector, n: int, name: str) -> str:
    """The update on row n, written out."""
    times = "" if sheet.rate == 1 else f"{sheet.rate}×"
    added = f"{'+' if sheet.y[n] > 0 else '−'} {times}{sheet.write(sheet.features(n))}"
    return f"{name} = {sheet.write(w)} {added} = **{sheet.write(sheet.corrected(w, n))}**"


def one_update(dice: Dice, earlier: int) -> Exercise:
    x0, rate = int(earlier % 4 > 0), dice.roll(2, 3) if earlier % 2 else 1
    while True:
        sheet, w = dice.sheet(3, x0, rate), dice.weights(x0)
        n, *others = sheet.wrong(w) or [0, 0]
        if others or not all(sheet.x[n]):
            continue
        fresh = sheet.corrected(w, n)
        results = [fresh, *(result for _, _, result in slips(sheet, w, n))]
        if any(fresh[1:]) and len(set(map(tuple, results))) == len(results):  # so each slip can be told
            break

    def judge(typed: Numbers) -> Reply:
        return diagnose(sheet, w, n, typed) or Reply(answer)

    answer = say("practice.update.answer", **sheet.name(n), sum=worked(sheet, w, n, "*w*"))
    lines = [*(sheet.judged(w, row) for row in sheet.rows), answer]
    solution = Solution(lines, Picture(fresh, w, ringed=sheet.wrong(fresh), lit=[n]))
    task = say("practice.update.task")
    question = Question("typed", task, judge, solution, say("practice.update.label"))
    given = say("practice.given", w=sheet.write(w))
    return Exercise(
        sheet, given, sheet.conventions(has_updates=True), sheet.table(), task, question, {"start": w}
    )


def suits_a_pencil(sheet: Sheet, w: Vector = ZERO, t: int = 0) -> bool:
    """Does every choice of picks from here end after FEWEST to MOST updates in all?"""
    wrong = sheet.wrong(w)
    if not wrong:
        return t >= FEWEST
    return t < MOST and all(suits_a_pencil(sheet, sheet.corrected(w, n), t + 1) for n in wrong)


def solved_run(sheet: Sheet, picks: list[int]) -> Solution:
    """The run that begins with these picks, and then always takes the first mistake."""
    w, t, lines = ZERO, 0, []
    while wrong := sheet.wrong(w):
        n = picks[t] if t < len(picks) else wrong[0]
        t += 1
        lines.append(f"{sheet.judged(w, n)} {worked(sheet, w, n, f'*w*_({t})')}")
        w = sheet.corrected(w, n)
    return Solution(
        [*lines, say("practice.run.answer", t=t, w=sheet.write(w), scores=scores(sheet, w))], Picture(w)
    )


def scores(sheet: Sheet, w: Vector) -> str:
    return say("practice.comma").join(written(sheet.score(w, n)) for n in sheet.rows)


def ask_for_pick(sheet: Sheet, w: Vector, picks: list[int]) -> Question:
    wrong, solution = sheet.wrong(w), solved_run(sheet, picks)

    def judge(numbers: Numbers) -> Reply:
        if not numbers:
            return slip("not_finished", why=sheet.judged(w, wrong[0])) if wrong else Reply(solution.lines[-1])
        if len(numbers) > 1 or numbers[0] - 1 not in sheet.rows:
            return slip("no_such_point", count=len(sheet.rows))
        n = int(numbers[0]) - 1
        if n not in wrong:
            return slip("right_point", why=sheet.judged(w, n))
        return Reply(sheet.judged(w, n), then=ask_for_weights(sheet, w, [*picks, n]))

    return Question("row", say("practice.run.pick", t=len(picks), w=sheet.write(w)), judge, solution)


def ask_for_weights(sheet: Sheet, w: Vector, picks: list[int]) -> Question:
    n, name = picks[-1], f"*w*_({len(picks)})"

    def judge(typed: Numbers) -> Reply:
        fault = diagnose(sheet, w, n, typed)
        return fault or Reply(
            worked(sheet, w, n, name), then=ask_for_pick(sheet, sheet.corrected(w, n), picks)
        )

    prompt = say("practice.run.correct", t=len(picks) - 1, w=sheet.write(w), row=n + 1)
    return Question("typed", prompt, judge, solved_run(sheet, picks), f"{name} =", Picture(w, lit=[n]))


def a_whole_run(dice: Dice, earlier: int) -> Exercise:
    x0, count = earlier % 2, 3 if earlier < 2 else dice.roll(3, 4)
    sheet = dice.sheet(count, x0, reach=3)
    while not (FEWEST <= sheet.run(max_updates=MOST).updates < MOST and suits_a_pencil(sheet)):
        sheet = dice.sheet(count, x0, reach=3)
    given, task = say("practice.run.given", w=sheet.write(ZERO)), say("practice.run.task")
    conventions = sheet.conventions(has_updates=True)
    return Exercise(sheet, given, conventions, sheet.table(), task, ask_for_pick(sheet, ZERO, []))
