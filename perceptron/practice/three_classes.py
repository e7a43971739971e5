"""The exercise "Three classes": score one point for each class, and then make the update."""

from ..catalogue import say
from .dice import Dice
from .exercise import Exercise, Numbers, Picture, Question, Reply, Solution, slip
from .formatting import comma_separated, format_number, format_vector
from .sheet import Sheet, Vector

SHAPES = "✕○△"
CLASSES = range(len(SHAPES))


def _drawn(dice: Dice, x0: int) -> tuple[Sheet, list[Vector], int, list[Vector]]:
    """Points, each class's weights, the first row that they get wrong, and the weights after its update."""
    while True:
        shift = dice.roll(0, 2)
        sheet = Sheet(dice.sheet(3, x0, reach=3).x, [(k + shift) % 3 for k in CLASSES], x0)
        weights = [dice.weights(x0) for _ in CLASSES]
        has_tie = any(len({sheet.score(w, n) for w in weights}) < len(weights) for n in sheet.rows)
        run = sheet.run(start=weights, max_updates=1)
        if run.updates and not has_tie:
            return sheet, weights, int(run.picks[0]), run.answer.astype(int).tolist()


def one_update_with_three_classes(dice: Dice, index: int) -> Exercise:
    sheet, old, n, new = _drawn(dice, index % 2)
    scores = [sheet.score(w, n) for w in old]
    own, winner = sheet.y[n], scores.index(max(scores))
    x = sheet.format_vector(sheet.features(n))
    values = {"row": n + 1, "x": x, "label": SHAPES[own], "winner": SHAPES[winner]}
    roles = ["gains" if k == own else "loses" if k == winner else "stays" for k in CLASSES]

    scored = [
        say("practice.classes.score", shape=SHAPES[k], sum=sheet.format_score(old[k], n)) for k in CLASSES
    ]
    outcome = say("practice.classes.winner", **values, scores=comma_separated(map(format_number, scores)))
    updates = [
        say(
            f"practice.classes.{roles[k]}",
            shape=SHAPES[k],
            old=sheet.format_vector(old[k]),
            new=sheet.format_vector(new[k]),
            x=x,
        )
        for k in CLASSES
    ]
    picture = Picture(lit=[n])
    solution = Solution([*scored, outcome, *updates], picture)

    def ask_for_weights(k: int) -> Question:
        right = sheet.visible_part(new[k])
        opposite = sheet.visible_part(
            [2 * before - after for before, after in zip(old[k], new[k], strict=True)]
        )

        def judge(typed: Numbers) -> Reply:
            if typed == right:
                return Reply(updates[k], then=ask_for_weights(k + 1) if k + 1 in CLASSES else None)
            if len(typed) != len(right):
                return slip("count", n=len(right))
            name = "classes_sign" if typed == opposite else f"classes_{roles[k]}"
            return slip(name, **values, typed=format_vector(typed), shape=SHAPES[k])

        prompt = say("practice.classes.correct", **values, shape=SHAPES[k])
        return Question(
            "typed", prompt, judge, solution, say("practice.classes.next", shape=SHAPES[k]), picture
        )

    def judge_scores(typed: Numbers) -> Reply:
        if typed == scores:
            return Reply(outcome, then=ask_for_weights(0))
        if len(typed) != len(scores):
            return slip("classes_count")
        k = next(k for k in CLASSES if typed[k] != scores[k])
        return slip("classes_score", typed=format_number(typed[k]), shape=SHAPES[k], why=scored[k])

    prompt, label = say("practice.classes.ask", **values), say("practice.classes.scores")
    question = Question("typed", prompt, judge_scores, solution, label, picture)
    given = comma_separated(
        f"*w*_({SHAPES[k]})\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{sheet.format_vector(old[k])}"
        for k in CLASSES
    )
    head = [say(f"practice.table.{name}") for name in ("point", "coordinates", "class")]
    table = [head, *([str(row + 1), format_vector(sheet.x[row]), SHAPES[sheet.y[row]]] for row in sheet.rows)]
    conventions = [sheet.conventions()[0], say("practice.classes.rule")]
    task = say("practice.classes.task", **values)
    settings: dict[str, object] = {"start": [weight for w in old for weight in w]}
    return Exercise(
        sheet, say("practice.classes.given", weights=given), conventions, table, task, question, settings
    )
