"""The exercise "The pocket": given each step's weights and mistakes, say which ones Pocket keeps."""

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip

UPDATES = 6


def the_pocket(dice: Dice, index: int) -> Exercise:
    wants_tie = index % 3 != 2
    settings = {"algorithm": "pocket", "max_updates": UPDATES}
    while True:
        sheet = dice.sheet(7, 1)
        run = sheet.run(**settings)
        counts, weights = run.mistakes.tolist(), run.weights.astype(int).tolist()
        held = run.pocket_t.tolist()  # for each step, the step whose weights are in the pocket
        best = held[-1]
        is_varied = len(set(map(tuple, weights))) == UPDATES + 1 and all(any(w[1:]) for w in weights[1:])
        is_tied = counts.count(counts[best]) > 1
        if is_varied and counts[best] > 0 and 1 < best < UPDATES and is_tied == wants_tie:
            break

    def judge(numbers: Numbers) -> Reply:
        if len(numbers) != 1 or numbers[0] not in range(UPDATES + 1):
            return slip("no_such_weights", last=UPDATES)
        t = int(numbers[0])
        if t == best:
            return Reply(answer)
        name = "tie" if counts[t] == counts[best] else "last" if t == UPDATES else "not_fewest"
        return slip(name, t=t, n=counts[t], fewest=counts[best])

    def explain_step(t: int) -> str:
        outcome = "first" if t == 0 else "taken" if held[t] == t else "kept"
        return say(f"practice.pocket.{outcome}", t=t, n=counts[t], fewest=counts[held[max(t - 1, 0)]])

    answer = say("practice.pocket.answer", t=best, w=sheet.format_vector(weights[best]), n=counts[best])
    picture = Picture(old=weights[-1], pocket=weights[best], ringed=sheet.mistakes(weights[best]))
    solution = Solution([*map(explain_step, range(UPDATES + 1)), answer], picture)
    head = ["t", say("practice.table.weights"), say("practice.table.mistakes")]
    table = [head, *([str(t), sheet.format_vector(w), str(counts[t])] for t, w in enumerate(weights))]
    task = say("practice.pocket.task", t=UPDATES)
    question = Question("weights", task, judge, solution, picture=Picture(old=weights[-1]))
    given = say("practice.pocket.given", t=UPDATES, count=len(sheet.rows))
    return Exercise(sheet, given, sheet.conventions(has_updates=True), table, task, question, settings)
