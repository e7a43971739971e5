"""Numbers and vectors as people type them. `math/typed-numbers.js` reads the page's fields by the same
rules, and `tests/numerals.json` holds the two equal.
"""

import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from .errors import refuse
from .validation import LARGEST

# Not Unicode's own normalisation, which would turn 5² into 52.
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
PLAIN = FULL_WIDTH | str.maketrans("−–—‐‑、。÷⁄【】", "-----,.//[]")
SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")

DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|[0-9]*,[0-9]+|\.[0-9]+)"
NUMBER = re.compile(rf"([-+]?{DECIMAL})(?:/({DECIMAL})|(e[-+]?[0-9]{{1,3}}))?", re.IGNORECASE)
THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[,\s][0-9]{3})+")
NAME = re.compile(r"(?:^|[\s,;])([^\s,;=0-9()\[\].+-][^\s,;=]*)\s*=")
BRACKET = re.compile(r"(?:array)?[(\[]|[)\]](?:\^?[Tᵀ⊤'])?")  # with a transpose sign, or NumPy's word


class Numeral(NamedTuple):
    value: Fraction
    places: int | None
    """The decimal places it was written to: 2 for 0.50, 0 for 3, −2 for 1e2, and None for a fraction."""


def read_number(text: str, field: str | None = None) -> Numeral:
    """One number. A comma is a decimal comma, except in 1,000, which could be either and is refused.

    >>> read_number("η = 0,50")
    Numeral(value=Fraction(1, 2), places=2)
    """
    return _numeral(_alone(text), field)


def read_whole(text: str, field: str | None = None) -> int:
    """A count, in which 2,000 and 2 000 can only be thousands. 2.000 could be too, so it is refused."""
    word = _alone(text)
    word = re.sub(r"[,\s]", "", word) if THOUSANDS.fullmatch(word) else word
    is_plain = NUMBER.fullmatch(word) and not THOUSANDS.fullmatch(word.replace(".", ","))
    if not is_plain or (value := _numeral(word, field).value).denominator != 1:
        raise refuse("typed_whole", field, value=text.strip())
    return int(value)


def read_vector(text: str, field: str | None = None) -> list[Numeral]:
    """Any number of numbers. Where they have names, the bias comes first and the others by their indexes.

    >>> [str(numeral.value) for numeral in read_vector("w = (1/2, 1)ᵀ, b = −3")]
    ['-3', '1/2', '1']
    """
    unnamed, *named = NAME.split(_plain(text))
    parts = [("", unnamed)] * bool(unnamed.strip()) + list(zip(named[::2], named[1::2], strict=True))
    if len(parts) == 1:
        return _listed(parts[0][1], field)
    placed = dict(_placed(name, part, field) for name, part in parts)
    first = 0 if 0 in placed else 1
    if sorted(placed) != list(range(first, first + len(parts))):
        raise refuse("typed_names", field, value=text.strip())
    return [numeral for index in sorted(placed) for numeral in placed[index]]


def _plain(text: str) -> str:
    """In ASCII where there is an equivalent, with no space after a sign or around a fraction's bar."""
    return re.sub(r" ?/ ?", "/", re.sub(r"([-+]) ", r"\1", " ".join(text.translate(PLAIN).split())))


def _alone(text: str) -> str:
    """Without the name before it, or brackets."""
    return BRACKET.sub(" ", NAME.sub(" ", _plain(text), count=1)).strip()


def _numeral(word: str, field: str | None) -> Numeral:
    if THOUSANDS.fullmatch(word) and "," in word:
        raise refuse("typed_comma", field, value=word)
    if match := NUMBER.fullmatch(word):
        above, below, exponent = (part.replace(",", ".") for part in match.groups(""))
        decimal, divisor = Decimal(above + exponent), Fraction(Decimal(below or 1))
        if divisor and abs(value := Fraction(decimal) / divisor) <= LARGEST:
            return Numeral(value, None if below else -int(decimal.as_tuple().exponent))
    raise refuse("typed_number", field, value=word)


def _listed(text: str, field: str | None) -> list[Numeral]:
    """Each pair of brackets holds a list of its own, so (1,2) (3,4) is four numbers."""
    return [
        _numeral(word, field) for part in BRACKET.split(text) for word in _words(part.strip(" ,;"), field)
    ]


def _words(text: str, field: str | None) -> list[str]:
    """Commas part the numbers, unless spaces or semicolons already do, as in 0,5; 1,5."""
    words = re.findall(r"[^ ;]+", text)
    if len(words) > 1 and all(NUMBER.fullmatch(word) and word[0] != "," for word in words):
        return words
    if re.search(r"[0-9],0[0-9]", text):  # 1,000 or 0,05, since no number of a list begins so
        raise refuse("typed_comma", field, value=text)
    for word in (word.strip(",") for word in words):
        if len(words) > 1 and "," in word and NUMBER.fullmatch(word):  # as in 1,5, 2
            raise refuse("typed_pair", field, value=word)
    return re.findall(r"[^ ;,]+", text)


def _placed(name: str, text: str, field: str | None) -> tuple[int, list[Numeral]]:
    """Where a named part belongs, and its numbers: b and w₀ at 0, w and w₁ at 1, w₂ at 2."""
    word = text.strip(" ,;")
    if re.fullmatch(r"(b|bias)[^a-z]*", name):
        return 0, [read_number(word, field)]
    index = re.search(r"[0-9]{1,9}$", name.translate(SUBSCRIPTS))
    numerals = [_numeral(word, field)] if index and NUMBER.fullmatch(word) else _listed(text, field)
    return int(index[0]) if index and len(numerals) == 1 else 1, numerals
