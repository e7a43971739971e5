"""The parts of an exercise: its questions, the replies to a student's answers, and the worked solution.

Their text uses the same markup as the sentences in `locales/`, such as *w* and **bold**.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from ..catalogue import say
from ..errors import InputError
from ..numerals import read_number, read_vector
from .sheet import Sheet, Vector

Numbers = list[Fraction]
"""A student's answer, once parsed: weights, row numbers, or the x₁, x₂ and y of each new point."""


@dataclass(frozen=True)
class Picture:
    """What the plot shows besides the exercise's points.

    `w`, `old` and `pocket` are the current, previous and pocket weights. `ringed` lists the rows to mark
    as mistakes, and `lit` the rows to highlight.
    """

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
    """The steps of the working. The last line gives the answer."""
    picture: Picture


@dataclass(frozen=True)
class Question:
    form: Literal["rows", "row", "typed", "weights", "points"]
    """How the student answers: by choosing several points, by choosing one, by typing, by choosing
    weights from the table, or by adding points.
    """
    prompt: str
    judge: Callable[[Numbers], "Reply"]
    solution: Solution
    label: str = ""
    """The text in front of the answer's field, such as "R² ="."""
    picture: Picture = Picture()
    wants_one_number: bool = False
    """If true, "0,5" is read as one half instead of as two numbers."""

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
    """The feedback on one answer."""

    reason: str
    slip: str | None = None
    """The name of the student's error, a key under `practice.slip`. None if the answer is right."""
    then: Question | None = None
    """What a right answer leads to. None at the end."""
    picture: Picture | None = None


@dataclass(frozen=True)
class Exercise:
    sheet: Sheet
    given: str
    """The sentence that states what is given."""
    conventions: list[str]
    table: list[list[str]]
    """The rows of the table to show. The first row holds the headings."""
    task: str
    """The whole task in one piece, for a printed worksheet. The page asks one question at a time."""
    question: Question
    settings: dict[str, object] = field(default_factory=dict)
    """Settings for opening the exercise in the Playground, in addition to the sheet's x0 and rate."""
    points_to_add: int = 0

    def check(self, answers: list[str]) -> Reply:
        """Judge the answers in order, stopping at one that is wrong or final. Return the last reply."""
        reply = Reply("", then=self.question)
        for answer in answers:
            if reply.then is None:
                break
            reply = reply.then.reply_to(answer)
        return reply


def slip(name: str, picture: Picture | None = None, /, **values: object) -> Reply:
    """Return the reply to a wrong answer. `values` fill in the sentence that explains the error."""
    return Reply(say(f"practice.slip.{name}", **values), name, picture=picture)
