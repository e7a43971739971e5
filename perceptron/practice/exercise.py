"""What every kind of exercise is made of. Its sentences are in the catalogue's notation."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from ..catalogue import say
from ..errors import InputError
from ..numerals import read_number, read_vector
from .sheet import Sheet, Vector

Numbers = list[Fraction]
"""Every answer is some numbers: weights, the numbers of points, or the x₁, x₂ and y of each new point."""


@dataclass(frozen=True)
class Picture:
    """What the plot may show besides the points."""

    w: Vector | None = None
    old: Vector | None = None
    pocket: Vector | None = None
    ringed: list[int] = field(default_factory=list)
    lit: list[int] = field(default_factory=list)
    added: list[Vector] = field(default_factory=list)
    """Further points, each as x₁, x₂ and y."""


@dataclass(frozen=True)
class Solution:
    lines: list[str]
    """The last gives the answer."""
    picture: Picture


@dataclass(frozen=True)
class Question:
    form: Literal["rows", "row", "typed", "weights", "points"]
    """Answered by some of the points, by one, in writing, by a row of the table, or by new points."""
    prompt: str
    judge: Callable[[Numbers], "Reply"]
    solution: Solution
    label: str = ""
    """What stands before a written answer."""
    picture: Picture = Picture()
    wants_one_number: bool = False
    """Then 0,5 is a half, and not two numbers."""

    def reply_to(self, answer: str) -> "Reply":
        try:
            numerals = [read_number(answer)] if self.wants_one_number else read_vector(answer)
        except InputError as error:
            if error.code != "typed_number":
                return Reply(error.plain, "unreadable")
            return slip("one_number" if self.wants_one_number else "unreadable")
        return self.judge([numeral.value for numeral in numerals])


@dataclass(frozen=True)
class Reply:
    reason: str
    slip: str | None = None
    """The kind of fault. None if the answer is right."""
    then: Question | None = None
    """What a right answer leads to. None at the end."""
    picture: Picture | None = None


@dataclass(frozen=True)
class Exercise:
    sheet: Sheet
    given: str
    conventions: list[str]
    table: list[list[str]]
    """The headings come first."""
    task: str
    """The whole of it, as a worksheet asks it."""
    question: Question
    settings: dict[str, object] = field(default_factory=dict)
    """For the Playground, besides the sheet's."""
    wanted: int = 0
    """How many points are to be added."""

    def check(self, answers: list[str]) -> Reply:
        """The reply to the last answer, or to an earlier one that is wrong or ends the exercise."""
        reply = Reply("", then=self.question)
        for answer in answers:
            if reply.then is None:
                break
            reply = reply.then.reply_to(answer)
        return reply


def slip(name: str, /, **values: object) -> Reply:
    return Reply(say(f"practice.slip.{name}", **values), name)


def listed(rows: list[int]) -> str:
    return say("practice.comma").join(str(n + 1) for n in rows)
