"""Which class is +1, which is −1, and which rows belong to neither."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from ...arrays import Ints
from ...catalogue import say
from ...errors import quoted, refuse
from .number_formats import parse_number
from .options import Options, listed

ClassKey = tuple[float, str]

# As people mean them, −1 first. Of any other two, the one that sorts last is +1.
CLASS_PAIRS = [
    pair.split("/")
    for pair in [
        "-1/1", "0/1", "no/yes", "n/y", "false/true", "f/t", "negative/positive", "neg/pos", "-/+",
        "否/是", "负/正", "假/真", "nein/ja", "✕/○", "x/o",
    ]
]  # fmt: skip


def class_key(name: object, mark: str = ".") -> ClassKey:
    """Numbers compare as numbers, and words without regard to case."""
    text = str(name).strip()
    number = parse_number(text, mark)
    return (math.inf, text.casefold()) if math.isnan(number) else (number, "")


@dataclass(frozen=True, eq=False)
class Classes:
    names: dict[ClassKey, str]
    """In sorted order."""
    keys: list[ClassKey]
    """One for each row."""
    lines: list[int]

    @classmethod
    def of(cls, cells: list[str], lines: list[int], mark: str) -> "Classes":
        keys = {cell: class_key(cell, mark) for cell in dict.fromkeys(reversed(cells))}
        names = {
            found: cell if found[1] else repr(found[0] + 0).removesuffix(".0") for cell, found in keys.items()
        }
        return cls(dict(sorted(names.items())), [keys[cell] for cell in cells], lines)

    def choose(self, options: Options, notices: list[str]) -> tuple[str | None, str | None, str]:
        """The negative class, the positive class, and what becomes of any other."""
        if like := options.like:
            return like.negative, like.positive, like.others
        negative, positive = (
            self._named(options.negative, "negative"),
            self._named(options.positive, "positive"),
        )
        rest = [name for name in self.names.values() if name not in (negative, positive)]
        if negative is not None and positive is not None:
            if negative == positive:
                raise refuse("same_class", "negative")
            return negative, positive, "skipped"
        if negative is not None or positive is not None:
            other = rest[0] if len(rest) == 1 else None
            others = "refused" if other else "positive" if negative else "negative"
            return negative or other, positive or other, others
        if len(rest) > 2:
            raise refuse("many_classes", "positive", n=len(rest), classes=self._list_for_message())
        pair = next((pair for pair in CLASS_PAIRS if set(self.names) <= set(map(class_key, pair))), None)
        negative, positive = (
            [self.names.get(class_key(name)) for name in pair] if pair else [None, *rest][-2:]
        )
        if not set(rest) <= {"-1", "1"}:
            notices.append(say("table.classes", negative=negative or "…", positive=positive or "…"))
        return (
            negative,
            positive,
            "refused" if negative and positive else "positive" if negative else "negative",
        )

    def signs(self, negative: str | None, positive: str | None, others: str) -> Ints:
        """−1 or +1 for each row, or 0 for one that is skipped."""
        known = {class_key(name): sign for name, sign in [(negative, -1), (positive, 1)] if name is not None}
        if others == "refused" and (strangers := self.names.keys() - known.keys()):
            row = min(map(self.keys.index, sorted(strangers)[:100]))
            value = quoted(self.names[self.keys[row]])
            raise refuse(
                "unlike_class",
                "like",
                line=self.lines[row],
                value=value,
                negative=negative,
                positive=positive,
            )
        otherwise = {"negative": -1, "positive": 1}.get(others, 0)
        return np.array([known.get(found, otherwise) for found in self.keys])

    def _named(self, name: object, field: str) -> str | None:
        if name is not None and class_key(name) not in self.names:
            raise refuse("no_class", field, value=quoted(name), classes=self._list_for_message())
        return None if name is None else self.names[class_key(name)]

    def _list_for_message(self) -> str:
        """A class with one row is often a slip of the finger, so its line is given."""
        counts = Counter(self.keys)
        return listed(
            [
                name
                if counts[found] > 1
                else say("table.only_on", name=name[:30], line=self.lines[self.keys.index(found)])
                for found, name in list(self.names.items())[:31]
            ],
            30,
        )
