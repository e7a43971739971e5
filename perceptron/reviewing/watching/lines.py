"""What each line of a function can change, and which loops it is in. The bytecode tells both."""

import dis
import site
import sysconfig
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import CodeType

VARIABLE = ("FAST", "NAME", "GLOBAL", "DEREF")  # the words in the names of opcodes that load or store one
NOT_THEIRS = [
    str(Path(__file__).parents[2]),
    *(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")),
    site.getusersitepackages(),
]


@cache
def is_students(filename: str) -> bool:
    """A file or a notebook's cell, and not Python itself, a library or this package."""
    path = Path(filename).resolve()
    is_library = any(path.is_relative_to(Path(folder).resolve()) for folder in NOT_THEIRS)
    return not (
        is_library or filename.startswith("<frozen") or {"site-packages", "dist-packages"} & {*path.parts}
    )


@dataclass(eq=False)
class Loop:
    first: int
    last: int
    """The offsets of its bytecode."""
    is_for: bool
    turns: int = 0
    """How often its first line has run, in all calls together."""
    time: int = 0
    """When that was last."""


@dataclass(eq=False)
class Line:
    filename: str
    number: int
    assigns: set[str] = field(default_factory=set)
    reads: set[str] = field(default_factory=set)
    attributes: set[str] = field(default_factory=set)
    targets: set[str] = field(default_factory=set)
    """The variables that it may change, by assigning them or by changing what they hold."""
    sets_element: bool = False
    loops: list[Loop] = field(default_factory=list)
    """Those around it, the innermost first."""
    begins: list[Loop] = field(default_factory=list)
    is_in_try: bool = False
    is_in_while: bool = False

    def builds_on(self, name: str) -> bool:
        """Is the variable's new value made from its old one?"""
        return name in self.reads or name in self.attributes


def lines_of(code: CodeType) -> dict[int, Line]:
    bytecode = dis.Bytecode(code)
    instructions: dict[int, list[dis.Instruction]] = defaultdict(list)
    for instruction in bytecode:
        if instruction.positions and instruction.positions.lineno:
            instructions[instruction.positions.lineno].append(instruction)
    lines = {number: _line(code.co_filename, number, own) for number, own in instructions.items()}

    loops: dict[int, Loop] = {}
    by_offset = {one.offset: (lines[number], one) for number, own in instructions.items() for one in own}
    for jump in bytecode:
        if jump.opcode in dis.hasjrel and jump.argval <= jump.offset and jump.argval in by_offset:
            if jump.opname.endswith("NO_INTERRUPT"):  # the way back from an exception's handler
                continue
            line, first = by_offset[jump.argval]
            if jump.argval not in loops:
                loops[jump.argval] = Loop(
                    jump.argval, jump.offset, first.opname in ("FOR_ITER", "EXTENDED_ARG")
                )
                line.begins.append(loops[jump.argval])
            loops[jump.argval].last = jump.offset

    handled = [range(entry.start, entry.end) for entry in bytecode.exception_entries]  # type: ignore[attr-defined]
    for number, own in instructions.items():
        # A comprehension on the line is a loop too, but has ended when the line stores its result.
        at = next((one.offset for one in reversed(own) if _is_own_store(one, own)), own[0].offset)
        around = (loop for loop in loops.values() if loop.first <= at <= loop.last)
        lines[number].loops = sorted(around, key=lambda loop: -loop.first)
        lines[number].is_in_try = any(one.offset in offsets for one in own for offsets in handled)
        whiles = [range(loop.first, loop.last + 1) for loop in loops.values() if not loop.is_for]
        lines[number].is_in_while = any(one.offset in offsets for one in own for offsets in whiles)
    return lines


def _is_own_store(store: dis.Instruction, own: list[dis.Instruction]) -> bool:
    """Python 3.12 and later put a comprehension's variable back with a store of their own."""
    is_put_back = any(one.opname == "LOAD_FAST_AND_CLEAR" and one.argval == store.argval for one in own)
    return store.opname.startswith("STORE") and not is_put_back


def _line(filename: str, number: int, instructions: list[dis.Instruction]) -> Line:
    line, opnames = Line(filename, number), [one.opname for one in instructions]
    for one in instructions:
        # Some opcodes do two things, such as STORE_FAST_LOAD_FAST, and then have two names.
        words = one.opname.split("_")
        actions = [action for action, kind in pairwise(words) if kind in VARIABLE]
        for action, name in zip(
            actions, one.argval if isinstance(one.argval, tuple) else [one.argval], strict=False
        ):
            (line.assigns if action == "STORE" else line.reads).add(name)
        if one.opname in ("LOAD_ATTR", "STORE_ATTR"):
            line.attributes.add(one.argval)
    line.sets_element = "STORE_SUBSCR" in opnames and "BUILD_SLICE" not in opnames
    is_bare_call = any(one.startswith("CALL") and then == "POP_TOP" for one, then in pairwise(opnames))
    if is_bare_call or {"STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR"} & {*opnames}:
        line.targets = line.assigns | line.reads
    elif "FOR_ITER" not in opnames or line.assigns & line.reads or "LIST_APPEND" in opnames:
        line.targets = line.assigns  # but a loop's own variable is no weight
    return line
