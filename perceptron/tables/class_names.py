"""The names of classes: when two are the same, and what they say about which is +1."""

import math
import re
import unicodedata

from .numbers import MINUSES, parse_number

ClassKey = tuple[float, str]

# Each is −1, then +1. The first kind can be a feature too, and the second is a class even where it is alone.
_YES_OR_NO = "no/yes n/y false/true 否/是 假/真 nein/ja"
_ANSWERS = "-1/1 0/1 f/t negative/positive neg/pos -/+ 负/正 ✕/○ x/o"
_OPPOSITES = """
    bad/good fail/pass failed/passed failure/success lose/win loss/win lost/won absent/present off/on
    reject/accept rejected/accepted rejected/admitted rejected/approved denied/approved died/survived
    declined/approved declined/accepted -1/+1 ×/○ ×/√ ✗/✓ ✘/✔
    minus/plus non/oui no/sí no/si 負/正 反/正 坏/好 壞/好 阴/阳 陰/陽 错/对 无/有 無/有 失败/成功 拒绝/通过
"""
YES_OR_NO = [pair.split("/") for pair in _YES_OR_NO.split()]
ANSWERS = YES_OR_NO + [pair.split("/") for pair in _ANSWERS.split()]
OPPOSITES = ANSWERS + [pair.split("/") for pair in _OPPOSITES.split()]
NEGATION = re.compile(r"(?<![a-z])(?:not(?: an? )?|non|no|un|i[nmlr]|dis|ab|a)|[不未非无無没沒]有?")


def class_key(name: object, mark: str = ".") -> ClassKey:
    """Numbers compare as numbers, and words without regard to case or to a full stop."""
    text = str(name).strip()
    if math.isnan(number := parse_number(text, mark)):
        number = parse_number(text)  # a class's name is looked up with a point, whatever the file has
    word = unicodedata.normalize("NFKC", text).translate(MINUSES).casefold()
    return (math.inf, word.removesuffix(".") or word) if math.isnan(number) else (number, "")


def class_names(spellings: list[str], mark: str) -> dict[ClassKey, str]:
    """A word keeps its first spelling, and a number is written plainly."""
    keys = {class_key(cell, mark): cell for cell in reversed(spellings)}
    return {
        key: cell if key[0] == math.inf else repr(key[0] + 0).removesuffix(".0") for key, cell in keys.items()
    }


def is_opposite(negative: str, positive: str) -> bool:
    """Is the first name the negation of the second, or its opposite? Both are in lower case.

    >>> is_opposite("not admitted", "admitted"), is_opposite("负类", "正类"), is_opposite("cat", "dog")
    (True, True, False)
    """
    stem = _letters(positive)
    if len(stem) > 2 or not stem.isascii():  # "ab" is not the negation of "b"
        for start in range(min(len(negative), 100)):
            for end in range(start + 1, start + 8):
                if NEGATION.fullmatch(negative, start, end) and (
                    _letters(negative[:start] + negative[end:]) == stem
                ):
                    return True
    return any(
        re.sub(rf"(?<![a-z\d]){re.escape(yes)}(?![a-z\d])", no, positive) == negative
        if yes.isascii()
        else positive.replace(yes, no) == negative
        for no, yes in OPPOSITES
    )


def sign_alone(name: str) -> int:
    """The sign of a class that has no other beside it, or 0 if its name does not tell."""
    if name in (no for no, _ in OPPOSITES) or re.match(r"no[nt]?[ _-]|[不未负負]", name):
        return -1
    return int(name in (yes for _, yes in OPPOSITES))


def _letters(name: str) -> str:
    return re.sub(r"[ _-]", "", name)
