"""The last step: which class is +1 and which is −1, or else that all are kept."""

from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..catalogue import say
from ..errors import listed, quoted, refuse, refuse_as
from ..numerics.labels import are_too_many
from .class_names import class_key, is_opposite, sign_alone
from .options import Reading
from .samples import Samples

MANY_ROWS = 50  # among which a class with one row is more likely a slip of the finger


class Sides(NamedTuple):
    negative: str | None
    positive: str | None
    others: str
    """What becomes of any other class, as in a Layout."""


def all_classes(samples: Samples, reading: Reading) -> list[str] | None:
    """Their names, if the table is to have more than two."""
    options, counts = reading.options, np.bincount(samples.y, minlength=len(samples.classes))
    if options.like:
        return options.like.classes
    if options.names_a_class or len(samples.classes) < 3 or options.all_classes is False:
        return None
    if options.all_classes is None:
        numbers = [class_key(name)[0] for name in samples.classes]
        has_fraction = any(number % 1 for number in numbers if number < np.inf)
        has_stray = counts.min() == 1 and len(samples.y) >= MANY_ROWS
        if has_fraction or has_stray or numbers == [-1, 0, 1] or are_too_many(counts):
            way = "--learner multiclass" if options.are_flags else "all_classes=True"
            raise refuse_as(
                "many_classes",
                "doubtful_classes",
                "positive",
                column=samples.label,
                n=len(counts),
                classes=_listed(samples),
                way=way,
            )
    if counts.min() == 1 and counts.max() > 1:
        reading.notify("lone_class", classes=_listed(samples))
    return samples.classes


def positions(samples: Samples, classes: list[str]) -> Ints:
    known = {class_key(name): at for at, name in enumerate(classes)}
    y: Ints = np.array([known.get(class_key(name), -1) for name in samples.classes])[samples.y]
    for row in np.flatnonzero(y < 0)[:1]:
        where = {"line": samples.lines[row], "value": quoted(samples.classes[samples.y[row]])}
        raise refuse_as("unlike_class", "unlike_classes", "like", classes=listed(classes), **where)
    return y


def choose_sides(samples: Samples, reading: Reading) -> Sides:
    options, names = reading.options, {class_key(name): name for name in samples.classes}
    if like := options.like:
        return Sides(like.negative, like.positive, like.others)
    negative, positive = (None if name is None else names[class_key(name)] for name in options.sides)
    rest = [name for name in samples.classes if name not in (negative, positive)]
    if negative and positive:
        return Sides(negative, positive, "skipped")
    if not (negative or positive):
        if len(rest) > 2:
            raise refuse(
                "many_classes", "positive", column=samples.label, n=len(rest), classes=_listed(samples)
            )
        negative, positive = _by_meaning(rest, reading)
    elif len(rest) == 1:
        negative, positive = negative or rest[0], positive or rest[0]
    return Sides(
        negative, positive, "refused" if negative and positive else "positive" if negative else "negative"
    )


def _by_meaning(names: list[str], reading: Reading) -> tuple[str | None, str | None]:
    """Where the names do not tell, the one that sorts last is +1."""
    words = [class_key(name)[1] or name for name in names]
    if len(names) == 1:
        if not (sign := sign_alone(words[0])):
            reading.notify("one_class", positive=names[0])
        return (names[0], None) if sign < 0 else (None, names[0])
    if is_opposite(words[1], words[0]):
        return names[1], names[0]
    if not is_opposite(words[0], words[1]):
        reading.notify("classes", negative=names[0], positive=names[1])
    return names[0], names[1]


def _listed(samples: Samples) -> str:
    """A class with one row is often a slip of the finger, so its line is given."""
    names = samples.classes[:31]
    for at, name in enumerate(names):
        if len(lines := samples.lines[samples.y == at]) == 1:
            names[at] = say("table.only_on", name=name[:30], line=lines[0])
    return listed(names, 30)


def signs(samples: Samples, sides: Sides) -> Ints:
    known = {class_key(name): sign for name, sign in [(sides.negative, -1), (sides.positive, 1)] if name}
    otherwise = {"negative": -1, "positive": 1}.get(sides.others, 0)
    y: Ints = np.array([known.get(class_key(name), otherwise) for name in samples.classes])[samples.y]
    for row in np.flatnonzero(y == 0)[:1]:
        where = {"line": samples.lines[row], "value": quoted(samples.classes[samples.y[row]])}
        raise refuse("unlike_class", "like", negative=sides.negative, positive=sides.positive, **where)
    return y
