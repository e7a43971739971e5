"""Points as a book or a program writes them: (3,3) +1, [[1,2,1],[2,0,-1]], [1 2 1; 2 0 -1].

Each innermost pair of brackets holds one point. What stands between two points is a gap, which may hold one
label. All gaps must have one shape, so that nothing is read in a text that follows no pattern.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from .. import deadline
from ..errors import InputError, quoted, refuse
from .columns import Source
from .framing import refuse_samples_in_columns
from .numbers import is_numeric
from .options import Reading
from .rows import COMMENT, HEAD_ROWS, Row

Point = tuple[int, list[str], list[str]]
"""Its line, its cells, and its label if that stands outside the brackets."""

LONGEST_POINT = 10**6  # characters
PLAIN_SIGNS = str.maketrans("（）⟨⟩［］【】｛｝，、；：＝＋－−–‘’“”。", "()()[][]{},,;:=+---''\"\" ")
SQUARED = str.maketrans("{}", "[]")
NUMBER = r"[+-]?\.?\d[\d./eE+%-]{0,40}+"
OPENING = r"(?:(?:np\.|numpy\.|torch\.)?(?:array|asarray|mat|matrix|tensor)(?=\())"
WORD = r"""(?:"[^"\n]*"|'[^'\n]*'|[^\s,;:=()\[\]{}]+)"""

# Two numbers in brackets, after one cell at most. But "(1,5);2;1", with two cells behind, is a table's row.
POINT_LINE = re.compile(
    rf"""(?!{NUMBER} +[\w".])[^\t,;(\[]*+[\t,;]?\s*+"?[(\[{{]"""
    rf"""(?:[^)\]]*?[\s,;(\[])?{NUMBER}[\s,;][\s,;(\[]*+{NUMBER}"""
    rf"""(?![^()\[\]]*+[)\]]"?[\s,;]+{NUMBER}[\s,;]+[\w.+-]+(?:[\s,;][^(\[]*)?$)"""
)
# Or the line opens a list, or a point with a word in it, or one that is no accountant's number.
LIST_LINE = re.compile(
    rf"""(?:[\w.]+\s*=\s*)?(?:{OPENING}\()?(?:\[\s*(?:$|[(\[]|{NUMBER}[^\]]*$)|[(\[]+{NUMBER},\s*['"a-z])"""
    rf"""|\({NUMBER}(?:, {NUMBER})+\) """
)
PLAIN_LINE = re.compile(rf"""(?:^|[\t,;|])"?{NUMBER}"?(?:[\s,;|]|$)|\s{NUMBER}\s+{NUMBER}""")
POINT = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
NOISE = [
    (re.compile(r"(?m)(?:(?<!['\"])#|[ \t]%|//).*$"), ""),
    (re.compile(r"(?m)^(?:```.*|Out\[\d+\]:)"), ""),  # copied from a web page or a notebook
    (re.compile(r"(?m)^ *(?:\d+[.)]|\(\d+\)|[*•]) +(?=\(|x)"), ""),  # the marks of a list
    # A point's name, if a label follows the point. Otherwise it is the label.
    (re.compile(r"(?m)^ *(?:[A-Z]|[A-Za-z]\d+)[ \t]+(?=\([^()\n]*\)[ \t,]+[\w+-]+[ \t]*$)"), ""),
    (re.compile(r"np\.(?:float|int)\d+\(([^()]*)\)"), r"\1"),
    (re.compile(r"\^[({](\w+)[)}]"), r"^\1"),  # x^(1)
    (re.compile(r"\b([A-Za-z])[(\[](\d+)[)\]](?= *=)"), r"\1\2"),  # x(1) =
    (re.compile(r"_\{(\w+)\}"), r"_\1"),
    (re.compile(r"dtype ?= ?[\w.'\"]+"), ""),
]
TRANSPOSED = re.compile(r"\^?[Tᵀ⊤]\b|⊤|'(?![\w+-])")
GAP_PIECE = re.compile(
    rf"""(?P<skipped>{OPENING}|[-=]>|→|"(?=[(\[]|[\s,;]|$)|\.(?=\s|$))|(?P<opening>[(\[{{])|(?P<closing>[)\]}}])"""
    rf"""|(?P<name>[^\W\d][\w^]{{0,40}}\s*(?:=(?!>)|:)|[A-Z]\d*(?=\())|(?P<label>{WORD})"""
)
CUT_POINT = re.compile(rf"[(\[{{<] *{NUMBER}(?:\n{NUMBER})++ *[)\]}}>]")
ASSIGNMENT = re.compile(rf"=\s*{OPENING}?[(\[]")
LABEL_LIST = re.compile(r"\b(?:y|(?:\w+_)?(?:y|labels?|targets?|classes)(?:_\w+)?|t|d)\s*$", re.I)


def first_point_line(lines: Iterable[str]) -> int | None:
    """Where the points begin, if they stand in brackets."""
    kept = ((at, line) for at, line in enumerate(islice(lines, 10 * HEAD_ROWS)) if not COMMENT.match(line))
    head = {at: _plain(line[:2000]).translate(SQUARED).strip() for at, line in islice(kept, HEAD_ROWS)}
    points = [at for at, line in head.items() if POINT_LINE.match(line) or LIST_LINE.match(line)]
    if not points:
        return None
    plain = [at for at, line in head.items() if PLAIN_LINE.search(line) and at not in points]
    is_open = head[points[0]].count("[") > head[points[0]].count("]")  # a list of many lines
    if len(points) < len(plain) and not is_open:
        return None
    damaged = re.compile(
        rf"{NUMBER}[\s,;]+\S+$|{NUMBER}[\s,;]+{NUMBER}|[(\[].*\b\d|.*=\s*[(\[]"
    )  # and so no title
    return next(at for at, line in head.items() if at == points[0] or damaged.match(line))


def refuse_cut_points(head: list[Row]) -> None:
    """Points in a form that is not known here would leave a table with cells such as `<1` and `2>`."""
    cut = [(line, cells) for line, cells in head if CUT_POINT.search("\n".join(cells[:2000]))]
    if cut and 2 * len(cut) >= len(head):
        raise refuse("unclear_points", "file", line=cut[0][0], value=quoted(", ".join(cut[0][1])))


def read_points(text: str, start: int, reading: Reading) -> Source:
    *above, text = text.split("\n", start)
    titles = [n for n, line in enumerate(above, 1) if _plain(line).strip() and not COMMENT.match(line)]
    text = "\n" * start + text
    if max(map(text.count, ",;\n")) > reading.limits.cells:
        raise refuse("too_many_points", "file", limit=f"{reading.limits.cells:,}")
    text = _plain(text)
    if not re.search(r"(?m)^ *\+", text):  # dashes mark a list then, and not a class
        text = re.sub(r"(?m)^ *- ", "", text)
    if cut := re.search(r"\.\.\.|…", text):
        raise refuse("points_left_out", "file", line=text.count("\n", 0, cut.start()) + 1)
    samples = _with_listed_labels(text) or _samples(text)
    head = list(islice(samples, HEAD_ROWS))
    (line, first, label), rows = head[0], [(line, cells + label) for line, cells, label in head]
    if label and all(other == label for *_, other in head) and (call := text.find(f"{label[0]}(")) >= 0:
        raise _unclear(text, call)  # c(1, 2, 1) calls a function, and names no class
    names = [*(f"x{n}" for n, _ in enumerate(first, 1)), "label"] if label else None
    if not label and len(rows) > 1 and not any(map(is_numeric, first)):
        _, names = rows.pop(0)
    elif not label:
        refuse_samples_in_columns(rows, reading.options)
        if len(first) < 3 and all(map(is_numeric, first)):
            raise refuse("points_without_labels", "file", line=line)
    rest = ((line, cells + label) for line, cells, label in samples)
    return Source(names, len(names or first), chain(rows, rest), None, titles)


def _plain(text: str) -> str:
    text = text if text.isascii() else text.translate(PLAIN_SIGNS)
    for noise, instead in NOISE:
        text = noise.sub(instead, text)
    return text


@dataclass(frozen=True)
class Gap:
    shape: str
    """Such as "=y•)(=x", where • is a label."""
    labels: list[str]

    @classmethod
    def of(cls, text: str, start: int, following: re.Match[str] | None) -> "Gap":
        shape, labels = "", []
        # The next point's bracket tells that the P of P(3,3) is a name.
        for piece in islice(
            GAP_PIECE.finditer(text, start, following.start() + 1 if following else len(text)), 1000
        ):
            if piece["label"]:
                labels.append(_unquoted(piece[0]))
            shape += {"opening": "(", "closing": ")", "label": "•", "name": "="}.get(str(piece.lastgroup), "")
            shape += piece[0][0] if piece["name"] and piece[0][0].islower() else ""
        return cls(shape.removesuffix("(") if following else shape, labels)


def _samples(text: str) -> Iterator[Point]:
    points = POINT.finditer(text)
    first, second = next(points, None), next(points, None)
    if not first:
        raise _unclear(text, len(text) - len(text.lstrip()))
    before, line = Gap.of(text, 0, first), text.count("\n", 0, first.start()) + 1
    if not second and not Gap.of(text, first.end(), None).labels + before.labels:
        yield from ((*row, []) for row in _matrix_rows(first[1], line))
        return
    is_label_first, usual = bool(before.labels), None
    for point, following in pairwise(chain([first], filter(None, [second]), points, [None])):
        assert point
        deadline.check()
        end = (TRANSPOSED.match(text, point.end()) or point).end()
        after = Gap.of(text, end, following)
        usual = usual or after
        if following:
            is_regular = after.shape == usual.shape and after.shape.count("(") == after.shape.count(")")
            is_regular &= len(after.labels) == 1 or not (after.shape or is_label_first)
        else:
            is_regular = usual.shape.startswith(after.shape.rstrip(")"))
            is_regular &= len(after.labels) == (not is_label_first and bool(usual.labels))
        if not is_regular or len(before.labels) > 1:
            raise _unclear(text, point.start())
        yield line, _cells(point[1], line), (before if is_label_first else after).labels
        before, line = after, line + text.count("\n", point.start(), (following or point).start())


def _matrix_rows(inside: str, line: int) -> Iterator[Row]:
    """In MATLAB, a semicolon or a line's end closes a row."""
    for piece in re.finditer(r"[^;\n]+|\n", inside):
        line += piece[0] == "\n"
        if piece[0].strip():
            yield line, _cells(piece[0], line)


def _cells(inside: str, line: int) -> list[str]:
    """Split by commas, by semicolons or by spaces. A mixture, as in (0,5; 1,5), has no sure reading."""
    if len(inside) > LONGEST_POINT:
        raise refuse("unclear_points", "file", line=line, value=quoted(inside[:200]))
    mark = next((mark for mark in ",;" if mark in inside), None)
    cells = (
        inside.strip().removesuffix(mark).split(mark)
        if mark
        else re.findall(r"""(?:"[^"]*"|'[^']*'|\S)+""", inside)
    )
    if not cells or not all(re.fullmatch(rf"\s*{WORD}?\s*", cell) for cell in cells):
        raise refuse("unclear_points", "file", line=line, value=quoted(inside.strip()))
    return [_unquoted(cell.strip()) for cell in cells]


def _with_listed_labels(text: str) -> Iterator[Point] | None:
    """The samples of a text such as X = [[3, 3], [1, 1]], y = [1, -1]."""
    lists = list(islice(ASSIGNMENT.finditer(text), 3))
    if len(lists) != 2 or not (
        name := LABEL_LIST.search(text, max(lists[1].start() - 50, 0), lists[1].start())
    ):
        return None
    labels = []
    for piece in GAP_PIECE.finditer(text, lists[1].start()):
        if piece["name"]:  # the program goes on
            raise _unclear(text, piece.start())
        if piece["label"]:
            labels.append(_unquoted(piece[0]))
    if labels[-1:] in (["'"], [".T"]):  # a row or a column: it is the same list
        labels.pop()
    points = list(islice(_samples(text[: name.start()]), len(labels) + 1))
    if len(points) != len(labels) or any(label for *_, label in points):
        raise refuse("label_list", "file", line=text.count("\n", 0, name.start()) + 1, n=len(labels))
    return ((line, cells, [label]) for (line, cells, _), label in zip(points, labels, strict=True))


def _unquoted(word: str) -> str:
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] in "'\"" else word


def _unclear(text: str, at: int) -> InputError:
    line = text.count("\n", 0, at) + 1
    return refuse(
        "unclear_points", "file", line=line, value=quoted(text[at : at + 200].strip().partition("\n")[0])
    )
