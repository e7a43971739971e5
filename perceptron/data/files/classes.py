"""Which class is +1, which is −1, and which rows belong to neither."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...arrays import Ints
from ...catalogue import say
from ...errors import quoted, refuse
from .class_names import is_opposite, sign_alone
from .number_formats import MINUSES, parse_number
from .options import Options, listed

ClassKey = tuple[float, str]


def class_key(name: object, mark: str = ".") -> ClassKey:
    """Numbers compare as numbers, and words without regard to case or to a full stop."""
    text = str(name).strip()
    if math.isnan(number := parse_number(text, mark)):
        number = parse_number(text)  # a class's name is looked up with a point, whatever the file has
    word = unicodedata.normalize("NFKC", text).translate(MINUSES).casefold()
    return (math.inf, word.removesuffix(".") or word) if math.isnan(number) else (number, "")


def class_names(spellings: Sequence[str], mark: str) -> dict[ClassKey, str]:
    """In sorted order. A word keeps its first spelling, and a number is written plainly."""
    keys = {class_key(cell, mark): cell for cell in reversed(spellings)}
    return {
        key: keys[key] if key[0] == math.inf else repr(key[0] + 0).removesuffix(".0") for key in sorted(keys)
    }


@dataclass(frozen=True, eq=False)
class Classes:
    names: dict[ClassKey, str]
    places: Ints
    """For each row, the place of its class among the names, or −1 if it has none."""
    lines: Sequence[int]

    @classmethod
    def of(
        cls, spellings: list[str], places: Ints, lines: Sequence[int], mark: str, further: Sequence[str]
    ) -> "Classes":
        """`places` says which of the spellings each row has, or is −1. No row has the `further` ones yet."""
        used = np.flatnonzero(np.bincount(places + 1)[1:]).tolist()
        names = class_names([*(spellings[place] for place in used), *further], mark)
        order = {key: place for place, key in enumerate(names)}
        merged = np.full(len(spellings) + 1, -1)
        merged[used] = [order[class_key(spellings[place], mark)] for place in used]
        return cls(names, merged[places], lines)

    def choose(self, options: Options, column: str, notices: list[str]) -> tuple[str | None, str | None, str]:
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
        if negative is None and positive is None:
            if len(rest) > 2:
                raise refuse(
                    "many_classes", "positive", column=column, n=len(rest), classes=self._list_for_message()
                )
            negative, positive = self._by_meaning(notices)
        elif len(rest) == 1:
            negative, positive = negative or rest[0], positive or rest[0]
        others = "refused" if negative and positive else "positive" if negative else "negative"
        return negative, positive, others

    def _by_meaning(self, notices: list[str]) -> tuple[str | None, str | None]:
        """Where the names do not tell, the one that sorts last is +1."""
        words = {name: key[1] or name for key, name in self.names.items()}
        negative, positive = [None, None, *words][-2:]
        if negative and positive:
            if is_opposite(words[positive], words[negative]):
                return positive, negative
            if not is_opposite(words[negative], words[positive]):
                notices.append(say("table.classes", negative=negative, positive=positive))
        elif positive and sign_alone(words[positive]) < 0:
            return positive, None
        elif positive and not sign_alone(words[positive]):
            notices.append(say("table.one_class", positive=positive))
        return negative, positive

    def signs(self, negative: str | None, positive: str | None, others: str) -> Ints:
        """−1 or +1 for each row, or 0 for one that is skipped or has no class."""
        known = {class_key(name): sign for name, sign in [(negative, -1), (positive, 1)] if name is not None}
        otherwise = {"negative": -1, "positive": 1}.get(others, 0)
        signs: Ints = np.array([*(known.get(key, otherwise) for key in self.names), 0])[self.places]
        if others == "refused":
            for row in np.flatnonzero((signs == 0) & (self.places >= 0))[:1]:
                where = {"line": self.lines[row], "value": quoted([*self.names.values()][self.places[row]])}
                raise refuse("unlike_class", "like", negative=negative, positive=positive, **where)
        return signs

    def _named(self, name: object, field: str) -> str | None:
        if name is not None and class_key(name) not in self.names:
            raise refuse("no_class", field, value=quoted(name), classes=self._list_for_message())
        return None if name is None else self.names[class_key(name)]

    def _list_for_message(self) -> str:
        """A class with one row is often a slip of the finger, so its line is given."""
        names = list(self.names.values())[:31]
        for place, name in enumerate(names):
            if len(rows := np.flatnonzero(self.places == place)) == 1:
                names[place] = say("table.only_on", name=name[:30], line=self.lines[rows[0]])
        return listed(names, 30)
