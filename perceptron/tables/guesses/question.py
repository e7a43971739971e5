"""What a rule raises when two readings of a file are both likely, and give different samples."""

from typing import NamedTuple

from ...catalogue import say
from ...errors import InputError, refuse_as


class Choice(NamedTuple):
    option: str
    value: str | bool | int
    reading: str
    """What the file then says, in words."""

    def as_typed(self, is_flag: bool) -> str:
        if not is_flag:
            return f"{self.option}={self.value!r}".replace("'", '"')
        if isinstance(self.value, bool):
            return f"--{self.option} {'yes' if self.value else 'no'}"
        names = {",": "comma", ".": "point"}
        return f"--{self.option} {self.value + 1 if isinstance(self.value, int) else names[self.value]}"


class QuestionError(Exception):
    def __init__(self, code: str, field: str, question: str, *choices: Choice) -> None:
        self.code, self.field, self.question, self.choices = code, field, question, choices

    def refusal(self, is_flag: bool) -> InputError:
        """With both readings, and the option for each, as Python or the command line spells it."""
        ways = (say("ask.way", reading=one.reading, option=one.as_typed(is_flag)) for one in self.choices)
        error = refuse_as(self.code, "question", self.field, question=self.question, ways=" ".join(ways))
        error.choices = [choice._asdict() for choice in self.choices]
        return error
