"""The pocket: which weights it holds, after a run whose mistakes have been counted."""

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip

UPDATES = 6


def the_pocket(dice: Dice, earlier: int) -> Exercise:
    has_tie = earlier % 3 != 2
    settings = {"algorithm": "pocket", "max_updates": UPDATES}
    while True:
        sheet = dice.sheet(7, 1)
        run = sheet.run(**settings)
        counts, held, weights = run.mistakes.tolist(), run.pocket_t.tolist(), run.weights.astype(int).tolist()
        best = held[-1]
        is_varied = len(set(map(tuple, weights))) == UPDATES + 1 and all(any(w[1:]) for w in weights[1:])
        if is_varied and counts[best] and 1 < best < UPDATES and (counts.count(counts[best]) > 1) == has_tie:
            break

    def judge(numbers: Numbers) -> Reply:
        if len(numbers) != 1 or numbers[0] not in range(UPDATES + 1):
            return slip("no_such_weights", last=UPDATES)
        t = int(numbers[0])
        if t == best:
            return Reply(answer)
        name = "tie" if counts[t] == counts[best] else "last" if t == UPDATES else "not_fewest"
        return slip(name, t=t, n=counts[t], fewest=counts[best])

    def told(t: int) -> str:
        outcome = "first" if t == 0 else "taken" if held[t] == t else "kept"
        return say(f"practice.pocket.{outcome}", t=t, n=counts[t], fewest=counts[held[max(t - 1, 0)]])

    answer = say("practice.pocket.answer", t=best, w=sheet.write(weights[best]), n=counts[best])
    picture = Picture(old=weights[-1], pocket=weights[best], ringed=sheet.wrong(weights[best]))
    solution = Solution([*map(told, range(UPDATES + 1)), answer], picture)
    head = ["t", say("practice.table.weights"), say("practice.table.mistakes")]
    table = [head, *([str(t), sheet.write(w), str(counts[t])] for t, w in enumerate(weights))]
    task = say("practice.pocket.task", t=UPDATES)
    question = Question("weights", task, judge, solution, picture=Picture(old=weights[-1]))
    given = say("practice.pocket.given", t=UPDATES, count=len(sheet.rows))
    return Exercise(sheet, given, sheet.conventions(has_updates=True), table, task, question, settings)
