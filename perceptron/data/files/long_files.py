"""A file with more rows than the page takes: all its classes, and the rows of a pair wherever they lie."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np

from ...arrays import Ints
from ...errors import InputError, quoted, refuse
from . import preview
from .classes import class_key, class_names
from .column import Column, is_missing
from .grid import Grid
from .label_scan import LabelScan, bare
from .libsvm import SparseRows
from .options import listed
from .rows import HEAD_ROWS
from .table import Reading, Table

TOO_LARGE = ("too_many_samples", "too_many_cells", "file_too_large", "file_too_wide")
MOST_SPELLINGS = 10_000  # more are not classes, and the search for them ends
SHORT_LINE = 11  # characters: a file can hold many millions of such lines, but they repeat
SURVEYED_WORKBOOK = 8 * 2**20  # bytes, unpacked: about a second's reading


@dataclass
class Excerpt(Reading):
    """Some lines of a file. Its messages give their numbers in the whole."""

    numbers: Ints = field(kw_only=True)

    def parse(self, rows: int | None) -> Grid | SparseRows:
        try:
            found = super().parse(rows)
        except InputError as error:
            if not isinstance(line := error._values.get("line"), int):
                raise
            raise refuse(
                error.code, error.field, **error._values | {"line": self.numbers[line - 1]}
            ) from None
        self.guesses.clear()
        return replace(found, lines=self.numbers[np.asarray(found.lines) - 1].tolist())


@dataclass
class LongReading(Reading):
    """It reads the file's beginning for the layout, and only the labels of the rest."""

    has_unseen_classes: bool = False
    """Were the later rows too many to look through?"""
    _start: Grid | SparseRows | None = None
    _pattern: re.Pattern[str] | None = None

    def table(self) -> Table:
        is_pair = None not in (self.options.positive, self.options.negative)
        try:
            self._start = self.parse(self.most)
            if (table := self.if_enough(self._start)) is not None:
                return table
        except InputError as error:
            if error.code == "many_classes" and self._start and self.is_cut:
                self.find_all_classes()
                self.if_enough(self._start)  # which refuses again, and names them all
            if error.code not in TOO_LARGE or error._values.get("rows") == "1":  # no fewer rows will do
                raise
            self._glance()
            if not (is_pair and self._can_scan()):
                raise
        if is_pair and self._can_scan():
            return self._pair()
        if self.options.names_a_class:
            self.find_all_classes()
        survey = self.survey
        try:
            return super().table()
        finally:
            self.survey = survey | self.survey

    def find_all_classes(self) -> None:
        """A file that is sorted by class does not show them all in its first rows."""
        is_done = self.further_classes or self.has_unseen_classes
        if is_done or not self.is_cut or "classes" not in self.survey or self.options.like:
            return
        self.has_unseen_classes = True
        with suppress(InputError):  # those that were met until then are still of use
            if self._can_scan():
                for _ in self._labelled_blocks(needs_every_line=False):
                    pass
                self.has_unseen_classes = False
            else:
                self._read_for_classes()
        self._list_classes()

    def _read_for_classes(self) -> None:
        rows: int | None = self.limits.cells // self.survey["width"]
        limits = self.limits
        if "encoding" not in self.survey["format"]:  # a workbook, whose size is known at once
            rows, limits = None, replace(limits, bytes=min(limits.bytes, SURVEYED_WORKBOOK))
        whole = Reading(self.file, replace(self.options, label=self.survey.get("label"), rows=rows), limits)
        found = whole.parse(rows)
        with suppress(InputError):
            whole.if_enough(found)
        self.further_classes = whole.survey.get("classes", [])
        self.has_unseen_classes = found.is_cut or not self.further_classes

    def _list_classes(self) -> None:
        names = class_names([*self.survey.get("classes", []), *self.further_classes], ".")
        self.survey["classes"] = list(names.values())[: preview.CLASSES]

    def _glance(self) -> None:
        """Survey as many rows as are allowed, of a file that is very wide."""
        for rows in (HEAD_ROWS, preview.ROWS):
            with suppress(InputError):
                self._start = self.parse(rows)
                self.if_enough(self._start)
            if self._start:
                return

    def _scan(self) -> LabelScan:
        return LabelScan(self.file, self.survey["format"]["encoding"], self.limits)

    def _can_scan(self) -> bool:
        """A workbook cannot be scanned, nor brackets or ARFF, where a sample need not be one line."""
        start, form = self._start, self.survey["format"]
        is_by_line = "delimiter" in form or isinstance(start, SparseRows)
        if not self._pattern and start and is_by_line and "encoding" in form and "classes" in self.survey:
            at, rows = self.survey.get("label", 0), range(min(len(start.lines), HEAD_ROWS))
            labels = map(Column(start, at).cell, rows) if isinstance(start, Grid) else start.labels
            known = {int(start.lines[row]): label for row, label in zip(rows, labels, strict=False)}
            self._pattern = self._scan().find_pattern(form.get("delimiter", " "), at, known)
        return self._pattern is not None

    def _labelled_blocks(
        self, needs_every_line: bool = True
    ) -> Iterator[tuple[str, list[str], dict[str, str]]]:
        """Each block of text, its lines' labels, and the class that each spelling stands for, if any."""
        assert self._start
        assert self._pattern
        label = Column(self._start, self.survey["label"]) if isinstance(self._start, Grid) else None
        mark, above = self.survey["format"].get("decimal", "."), int(self._start.lines[0]) - 1
        names: dict[str, str] = {}
        for block in self._scan().blocks():
            if not (needs_every_line or above) and block.count("\n") > len(block) / SHORT_LINE:
                block = "\n".join(dict.fromkeys(block.split("\n"))) + "\n"
            labels = self._pattern.findall(block)
            labels[:above], above = [""] * min(above, len(labels)), max(0, above - len(labels))
            for spelling in [new for new in dict.fromkeys(labels) if new not in names][:MOST_SPELLINGS]:
                ((key, name),) = class_names([bare(spelling)], mark).items()
                is_word = label and label.kind == "text" and not is_missing(name) and name != label.name
                names[spelling] = name if is_word or math.isfinite(key[0]) else ""
            if len(names) >= MOST_SPELLINGS:
                raise refuse("quantity", "label", column=label.title if label else 1)
            self.further_classes = list(filter(None, names.values()))
            yield block, labels, names

    def _lines_of_pair(self) -> tuple[str, Ints]:
        """And their numbers. A line without a class is among them, so that a damaged one is reported."""
        pair = {class_key(self.options.positive), class_key(self.options.negative)}
        room = self.limits.cells // max(1, self.survey["width"] - 1) + 2 * HEAD_ROWS
        texts, numbers, passed, count = [], [], 0, 0
        try:
            for block, labels, names in self._labelled_blocks():
                wanted = {spelling for spelling, name in names.items() if not name or class_key(name) in pair}
                if count < room and not wanted.isdisjoint(labels):
                    lines = block.split("\n")[:-1]
                    kept = np.fromiter(map(wanted.__contains__, labels), bool)
                    kept &= np.fromiter(map(bool, lines), bool)
                    texts.append("\n".join([*compress(lines, kept.tolist()), ""]))
                    numbers.append(passed + 1 + np.flatnonzero(kept))
                    count += len(numbers[-1])
                passed += len(labels)
        except InputError as error:
            if error.code != "file_too_large" or count < (self.most or room) + HEAD_ROWS:
                raise
        finally:
            self._list_classes()
        return "".join(texts), np.concatenate([*numbers, [passed + 1]])

    def _pair(self) -> Table:
        text, numbers = self._lines_of_pair()
        for side in ("negative", "positive"):
            if class_key(name := getattr(self.options, side)) not in map(class_key, self.further_classes):
                raise refuse("no_class", side, value=quoted(name), classes=listed(self.survey["classes"], 30))
        form = self.survey["format"]
        options = replace(  # what was guessed from the beginning holds, though the excerpt may look otherwise
            self.options,
            label=self.survey.get("label"),
            columns=self.survey["features"] if isinstance(self._start, Grid) else self.options.columns,
            encoding="utf-8",
            delimiter=form.get("delimiter"),
            header=self.options.header if form.get("header", True) else False,
        )
        excerpt = Excerpt(io.BytesIO(text.encode()), options, self.limits, numbers=numbers)
        excerpt.further_classes = self.further_classes
        try:
            table = excerpt.table()
        finally:
            self.survey["incomplete"] = excerpt.survey.get("incomplete", 0)
        layout = table._layout.model_copy(update={"format": self.options.given_format})
        return replace(table, notices=self.guesses + table.notices, _layout=layout)
