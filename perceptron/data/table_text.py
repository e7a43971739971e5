"""Format a table as CSV, Markdown or LaTeX, to paste into homework. Column names are escaped."""

import io
import string
from collections.abc import Callable, Iterable

from .spreadsheets import Row, write_csv

_MARKDOWN = {sign: f"\\{sign}" for sign in string.punctuation}
_LATEX = {letter: f"\\{letter}" for letter in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}


def as_csv(table: Iterable[Row]) -> str:
    write_csv(text := io.StringIO(), table)
    return text.getvalue().removeprefix("\ufeff")


def as_markdown(table: Iterable[Row]) -> str:
    names, *rows = [list(map(_markdown_cell, row)) for row in table]
    return "".join(f"| {' | '.join(row)} |\n" for row in [names, ["--:"] * len(names), *rows])


def as_latex(table: Iterable[Row]) -> str:
    header, *rows = table
    names = [_one_line(name).translate(str.maketrans(_LATEX)) for name in header]
    top, *lines = [" & ".join(row) + r" \\" for row in [names, *(map(_latex_cell, row) for row in rows)]]
    return "\n".join(
        [rf"\begin{{tabular}}{{{'r' * len(names)}}}", top, r"\hline", *lines, "\\end{tabular}\n"]
    )


def _one_line(name: object) -> str:
    return " ".join(str(name).split())


def _markdown_cell(value: object) -> str:
    return _one_line(value).translate(str.maketrans(_MARKDOWN)) if isinstance(value, str) else str(value)


def _latex_cell(value: object) -> str:
    if isinstance(value, str):
        return _one_line(value).translate(str.maketrans(_LATEX))
    digits, _, exponent = str(value).partition("e")
    return rf"${digits}\times10^{{{int(exponent)}}}$" if exponent else f"${digits}$"


FORMATS: dict[str, Callable[[Iterable[Row]], str]] = {
    "csv": as_csv,
    "markdown": as_markdown,
    "latex": as_latex,
}
