"""What the names of two classes say about which of them is +1."""

import re

# Each is −1, then +1. The first kind means no and yes wherever it stands; the second only as a class.
_ANSWERS = (
    "-1/1 0/1 no/yes n/y false/true f/t negative/positive neg/pos -/+ 否/是 负/正 假/真 nein/ja ✕/○ x/o"
)
_OPPOSITES = """
    bad/good fail/pass failed/passed failure/success lose/win loss/win lost/won absent/present off/on
    reject/accept rejected/accepted rejected/admitted rejected/approved denied/approved died/survived
    declined/approved declined/accepted -1/+1 ×/○ ×/√ ✗/✓ ✘/✔
    minus/plus non/oui no/sí no/si 負/正 反/正 坏/好 壞/好 阴/阳 陰/陽 错/对 无/有 無/有 失败/成功 拒绝/通过
"""
ANSWERS = [pair.split("/") for pair in _ANSWERS.split()]
OPPOSITES = ANSWERS + [pair.split("/") for pair in _OPPOSITES.split()]
NEGATION = re.compile(r"(?<![a-z])(?:not(?: an? )?|non|no|un|i[nmlr]|dis|ab|a)|[不未非无無没沒]有?")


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
