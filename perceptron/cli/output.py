"""The files that a command writes. Each appears complete or not at all."""

import errno
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import IO

from ..data.spreadsheets import Row, write_csv
from ..errors import refuse


def is_closed_pipe(error: OSError) -> bool:
    """Has the reader left, as `| head` does? Windows may report that as an invalid argument."""
    is_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_on_windows


def check_path(path: str | None, inputs: list[str | None]) -> None:
    """Refuse a path that is in no folder or names an input. Call this before the work, so none is wasted."""
    if path is None:
        return
    if os.path.realpath(path) in [os.path.realpath(name) for name in inputs if name]:
        raise refuse("would_overwrite", path=path)
    if not Path(path).parent.is_dir():
        raise refuse("cannot_write", path=path, reason="there is no such folder")


def save(path: str, table: Iterable[Row]) -> None:
    with writing(path) as file:
        write_csv(file, table)


@contextmanager
def writing(path: str) -> Iterator[IO[str]]:
    try:
        with _open_output(Path(path)) as file:
            yield file
    except OSError as error:
        if is_closed_pipe(error):
            raise  # main() exits quietly
        raise refuse("cannot_write", path=path, reason=error.strerror) from None


def _open_output(path: Path) -> AbstractContextManager[IO[str]]:
    """A regular file is replaced in one step. A pipe, a device, stdout or stderr is written to directly."""
    for output in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(output)):
                return _open_text(os.dup(output), "w")
    target = Path(os.path.realpath(path))  # keep a symbolic link, and replace the file that it names
    return _open_text(path, "w") if path.exists() and not target.is_file() else _replace_atomically(target)


@contextmanager
def _replace_atomically(target: Path) -> Iterator[IO[str]]:
    draft = target.with_name(f".perceptron-{token_hex(4)}.part")
    try:
        with _open_text(draft, "x") as file:
            if os.path.lexists(target):
                target.open("a").close()  # fails on a read-only file, which must not be replaced
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _open_text(file: Path | int, mode: str) -> IO[str]:
    return open(file, mode, encoding="utf-8", newline="")
