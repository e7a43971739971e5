"""Requests for exercises, and for checks of their answers. Each makes its exercises anew from the seed."""

from dataclasses import asdict
from typing import Annotated

from pydantic import Field

from ..errors import refuse
from ..practice import KINDS, MIX, exercise
from ..practice.exercise import Question
from ..validation import Fields, Whole, one_of
from .messages import Json

PAGE = 12  # exercises in one reply, and on one worksheet
LONGEST = 200  # characters in an answer


class Place(Fields):
    seed: Annotated[Whole, Field(ge=0, le=10**15)]
    kind: Annotated[str, one_of([MIX, *KINDS])] = MIX
    n: Annotated[Whole, Field(ge=1, le=10**15)] = 1


class Answers(Place):
    answers: list[str]
    """The right ones so far, and then the one to be checked."""


def _asked(question: Question) -> Json:
    words = {"form": question.form, "prompt": question.prompt, "label": question.label}
    return words | {"picture": asdict(question.picture), "solution": asdict(question.solution)}


def _set_out(place: Place, n: int) -> Json:
    kind, made = exercise(place.seed, place.kind, n)
    return vars(made) | {"n": n, "kind": kind, "sheet": asdict(made.sheet), "question": _asked(made.question)}


def exercises(request: Json) -> Json:
    """The page of the set on which exercise n stands."""
    place = Place.read(request)
    first = place.n - (place.n - 1) % PAGE
    return {"exercises": [_set_out(place, n) for n in range(first, first + PAGE)]}


def check(request: Json) -> Json:
    asked = Answers.read(request)
    if not asked.answers:
        raise refuse("missing_field", "answers")
    if max(map(len, asked.answers)) > LONGEST:
        raise refuse("long_answer", "answers", limit=LONGEST)
    reply = exercise(asked.seed, asked.kind, asked.n)[1].check(asked.answers)
    return {
        "slip": reply.slip,
        "reason": reply.reason,
        "then": reply.then and _asked(reply.then),
        "picture": reply.picture and asdict(reply.picture),
    }
