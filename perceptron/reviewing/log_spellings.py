"""The ways in which programs and people write numbers in a log, each rewritten to the plain one."""

import re
import unicodedata
from collections.abc import Callable

from ..numerals import PLAIN, SUBSCRIPTS

WRAPPERS = r"np\.\w+\(([^()]*)\)|\b(?:array|matrix|tensor)(?=\()|,? *(?:dtype|requires_grad)=[\w.]+"
MATLAB_NUMBER = r"-?\d[\d.e+-]*+"
TERM = r"(?:[\w.^/]|\([^()\n]*\)|\[[^\[\]\n]*\])++"
WORKING = rf"(?m)(?:(?<==)|^(?=[(\[])) *-?{TERM}(?: *[-+*×·] *{TERM})++ *="  # of w = (0, 0) + (3, 3) = (3, 3)


def _matlab_vector(found: re.Match[str]) -> str:
    """MATLAB puts the name on one line, then perhaps a power of ten for all the numbers, then the numbers."""
    name, power, block = found.groups(default="")
    rows = [[number + power for number in line.split()] for line in block.splitlines()]
    if len(rows) > 1 and len(rows[0]) > 1:  # a matrix, with a state in each row
        return "".join(" ".join(row) + "\n" for row in rows)
    return f"{name} = [{' '.join(number for row in rows for number in row)}]\n"


CERTAIN: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\x1b\[[\d;]*m|\r(?=\n)", ""),  # a terminal's colours, and Windows' line ends
    (WRAPPERS, r"\1"),  # np.float64(3.0)
    (WORKING, ""),
    (r"\[,\d+\]|\[\d+,\]", ""),  # R's names for the columns and rows of a matrix
    (
        rf"(?m)^(\w+) =\n\n?(?: +1\.0(e[-+]\d+) \*\n\n?)?((?:(?: +{MATLAB_NUMBER})+ *(?:\n|\Z))+)",
        _matlab_vector,
    ),
    (r"(?<=\d)D(?=[-+]\d)|(?<=\d) ?[×x*] ?10\^(?=[-+]?\d)", "e"),  # Fortran's 1.5D+00, and 1.5×10^-3
    (r"\\[dt]?frac\{(-?\d+)\}\{(\d+)\}", r"\1/\2"),
    (r"(?<!\d)(\d*)([¼½¾])", lambda found: f"{found[1] or 0}{str(unicodedata.numeric(found[2]))[1:]}"),
    (r"(?:(?<=[(\[,=])|(?<=x\d))(\s*-) (?=\d)", r"\1"),  # w = - 3, and the line 2x1 - 3
    (r"(?i)(?<![a-z])(w|b|theta|θ|weights?)(?:\^?[(\[]|[_ ]\{?)(\d+)[)\]}]?(?=\s*[=:])", r"\1\2"),  # w[1] = 3
]

DOUBTFUL = [
    (r"(?<=\d),(?=\d{3}(?!\d))", ""),  # 1,500 may be one number or two
    (r"- +(?=\d)", "-"),  # the dash in "step 2 - 3" may be a sign
    (r"\(([\d.]+)\)|(?<![\w.])([\d.]+)-(?![^\s,;])", r"-\1\2"),  # a spreadsheet may write −3 as (3) or 3-
]
DECIMAL_COMMA = (r"(?<=\d),(?=\d)", ".")
STATES_ON_ONE_LINE = (r"(?<=\)), *(?=\()|\[(?=[^\[\]]*;)|;", "\n")  # (0, 0), (3, 3) and [0 0; 3 3]


def spellings(text: str) -> list[str]:
    """The text with its numbers written plainly. Of several readings, the likeliest is first."""
    text = text.translate(PLAIN).translate(SUBSCRIPTS)
    for pattern, plain in CERTAIN:
        text = re.sub(pattern, plain, text)
    doubtful = (
        [DECIMAL_COMMA] * ("." not in text) + [STATES_ON_ONE_LINE] * ("\n" not in text.strip()) + DOUBTFUL
    )
    return list(dict.fromkeys([text, *(re.sub(pattern, plain, text) for pattern, plain in doubtful)]))
