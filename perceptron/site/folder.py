"""Writes a site into its folder. It replaces only what an earlier build wrote, never the user's files."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import refuse

Files = dict[str, bytes]  # by their addresses, relative to the page

MARKER = ".perceptron-site"  # lists what the build wrote at the top of the folder, one name on each line
SCRATCH = ".perceptron-building"  # ends the name of the folder in which a build is written


def replaceable_names(folder: Path) -> set[str]:
    """The names that an earlier build wrote. Any other folder is refused, unless it is empty or missing."""
    if (folder / MARKER).is_file():
        return set((folder / MARKER).read_text("utf-8", "replace").splitlines())
    if folder.exists() and (not folder.is_dir() or _names_in(folder)):
        raise refuse("foreign_folder", folder=folder)
    return set()


def write(folder: Path, files: Files) -> None:
    """Write to a scratch folder and then move the files in, so a full disk leaves the old site intact."""
    old, new = replaceable_names(folder), {name.partition("/")[0] for name in files}
    folder.mkdir(parents=True, exist_ok=True)
    present = _names_in(folder)
    if taken := sorted(present & new - old):
        raise refuse("foreign_file", file=folder / taken[0])
    with _scratch_for(folder.resolve()) as scratch:
        fresh, stale = scratch / "fresh", scratch / "stale"
        for name, content in files.items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            (fresh / name).write_bytes(content)
        stale.mkdir()
        (fresh / MARKER).write_text("".join(f"{name}\n" for name in sorted(new)), "utf-8")
        moves = [(folder / name, stale / name) for name in sorted(present & (old | {MARKER}))]
        moves += [(fresh / name, folder / name) for name in [MARKER, *sorted(new)]]
        _move_all(moves)


def _names_in(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir() if not path.name.endswith(SCRATCH)}


@contextmanager
def _scratch_for(folder: Path) -> Iterator[Path]:
    """An empty folder beside this one if possible, so that even a killed build leaves nothing to publish.

    It is no TemporaryDirectory: on Windows, files keep its owner-only permissions when they are moved out.
    """
    can_be_beside = os.access(folder.parent, os.W_OK) and not os.path.ismount(folder)
    scratch = (folder.parent if can_be_beside else folder) / f".{folder.name}{SCRATCH}"
    shutil.rmtree(scratch, ignore_errors=True)  # which a killed build left
    try:
        scratch.mkdir()
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Make every move, or undo them all if one fails. Windows, for example, cannot move an open file."""
    started = []
    try:
        for source, target in moves:
            started.append((source, target))  # first, since Ctrl-C may come between these two lines
            source.rename(target)
    except BaseException:
        for source, target in reversed(started):
            if not os.path.lexists(source):
                target.rename(source)
        raise
