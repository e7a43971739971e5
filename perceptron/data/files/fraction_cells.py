"""Fractions such as -3/4, told from dates such as 3/14 and from readings such as 120/80."""

import math
from collections.abc import Iterable

import numpy as np

from ...catalogue import say
from .number_formats import FRACTION, Cells, is_number


def write_fractions_as_decimals(cells: Cells, mark: str, is_sure_by_format: bool, notices: list[str]) -> None:
    """A sign, or plain numbers in the same column, tell that a table has fractions."""
    columns, is_sure = [], is_sure_by_format
    for at in np.flatnonzero((np.strings.find(cells, "/") > 0).any(axis=0)):
        texts = set(cells[:, at].tolist())
        fractions = set(filter(FRACTION.fullmatch, texts))
        is_signed = any(text[0] in "+-−" for text in fractions)
        if fractions and (is_sure_by_format or is_signed or are_in_lowest_terms(fractions)):
            columns.append(cells[:, at])
            is_sure = is_sure or is_signed or any(map(is_number, texts))
    written: dict[str, str] = {}
    for column in columns if is_sure else []:
        texts = column.tolist()
        written |= {text: _decimal(text, mark) for text in texts if FRACTION.fullmatch(text)}
        column[:] = [written.get(text, text) for text in texts]
    if written:
        fraction = max(written, key=lambda text: len(written[text]))  # one that was rounded, if any was
        notices.append(say("table.fractions", fraction=fraction, decimal=written[fraction]))


def are_in_lowest_terms(texts: Iterable[str]) -> bool:
    """People reduce their fractions, and not their dates."""
    return all(
        FRACTION.fullmatch(text) and math.gcd(*_terms(text)) == 1 and not text.endswith("/1")
        for text in texts
    )


def _terms(fraction: str) -> tuple[int, int]:
    above, below = fraction.replace("−", "-").split("/")
    return int(above), int(below)


def _decimal(fraction: str, mark: str) -> str:
    above, below = _terms(fraction)
    return repr(above / below).replace(".", mark)
