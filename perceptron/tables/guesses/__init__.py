"""Every guess that the reader makes about a table, in one list.

For each subject the rules are tried in order, and the first that has an answer decides. A rule that finds two
likely readings asks which is meant. Each example is a file that is read otherwise without its rule.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from . import cells, roles, top


class Guess(NamedTuple):
    subject: str
    rule: Callable[..., Any]
    example: str
    """⏎ is a line break."""


EIGHT_ROWS = "⏎".join(f"{n},0.{n},{n % 2}" for n in range(1, 9))
GUESSES = [
    Guess("comments", cells.numbered_names, "name,a,y⏎#1,3,1⏎#2,4,1⏎C,1,-1"),
    Guess("delimiter", cells.pair_beside_label, "3,3 +1⏎4,3 +1⏎1,1 -1"),
    Guess("delimiter", cells.most_samples, "0,5 -1,25 1⏎2,5 3 -1"),
    Guess("delimiter", cells.most_lines, "wind,play⏎weak,no⏎strong,yes"),
    Guess("cells", cells.spaces_inside_cells, "3 3\t1⏎1 1\t-1"),
    Guess("cells", cells.sign_apart_from_label, "3 3 + 1⏎1 1 - 1"),
    Guess("row of labels", top.row_of_labels, "x1,0,0,1,1⏎x2,0,1,0,1⏎y,-1,-1,-1,1"),
    Guess("first sample", top.first_row_of_numbers, "Homework 1⏎3,3,1⏎1,1,-1"),
    Guess("first sample", top.first_row_of_words, "wind,play⏎weak,no⏎strong,yes"),
    Guess("header", top.row_of_names, "Fruit,,⏎size,weight,ripe⏎3,3,1⏎1,1,0"),
    Guess("header", top.names_of_a_frame, "   a  ok⏎0  3   1⏎1  5  -1"),
    Guess("header", top.names_that_count, "0,1,0⏎0.52,1.37,1⏎2.41,0.18,0"),
    Guess("header", top.names_in_a_comment, "# label a b⏎1 3 0⏎0 1 1"),
    Guess("header", top.names_of_another_width, "a,b,y⏎0,5,1,25,1⏎2,5,3,75,-1"),
    Guess("decimal mark", cells.most_cells, "0,5;1⏎2,25;-1"),
    Guess("decimal mark", cells.comma_or_thousands, "1,234;1⏎5,678;-1"),
    Guess("decimal mark", cells.point_or_thousands, "1.500;1⏎950;-1"),
    Guess("fractions", cells.fractions_not_dates, "1/2,1⏎-3/4,-1"),
    Guess("identifier", roles.named_as_identifier, "UID,a,y⏎17,3,1⏎12,1,-1"),
    Guess("identifier", roles.index_of_a_frame, ",a,y⏎51,3,1⏎7,1,-1"),
    Guess("identifier", roles.counts_the_rows, EIGHT_ROWS),
    Guess("identifier", roles.serial_numbers, "842302,17.5,M⏎915041,11.2,B"),
    Guess("label", roles.named_as_label, "a,target,b⏎0,1,0⏎1,0,1"),
    Guess("label", roles.emptied_label, "a,b,ok⏎0,0,⏎0,1,⏎1,1,"),
    Guess("label", roles.only_column_of_two_classes, "1.5,cat,2.5⏎2.5,dog,0.5⏎3.5,cat,1.5"),
    Guess("label", roles.words_at_the_end, "1.5,2.5,rose⏎2.5,0.5,iris⏎3.5,1.5,lily"),
    Guess("label", roles.first_column, "M,0.5,3⏎B,0.7,4"),
    Guess("label", roles.first_or_last, "⏎".join(["0 0.5 1⏎1 0.2 2⏎1 0.3 3"] * 3)),
    Guess("label", roles.last_column, "3,3,1⏎1,1,0"),
    Guess("twin", roles.twin_of_the_label, "a,target,species⏎3,0,setosa⏎4,0,setosa⏎1,1,versicolor"),
]


def guess(subject: str, *evidence: object) -> Any:
    """The first answer, or None. A rule has none if it returns None, False or an empty list."""
    answers = (entry.rule(*evidence) for entry in GUESSES if entry.subject == subject)
    return next(
        (answer for answer in answers if not (answer is None or answer is False or answer == [])), None
    )
