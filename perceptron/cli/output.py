"""The files that a command writes. Each appears complete or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import IO

from ..data.spreadsheets import Row, write_csv
from ..errors import refuse


def check_path(path: str | None, inputs: list[str | None]) -> None:
    """Before the work starts, so that neither it nor a data file is lost."""
    if path is None:
        return
    if os.path.realpath(path) in [os.path.realpath(name) for name in inputs if name]:
        raise refuse("would_overwrite", path=path)
    if not Path(path).parent.is_dir():
        raise refuse("cannot_write", path=path, reason="there is no such folder")


def save(path: str, table: Iterable[Row]) -> None:
    try:
        with _opened(Path(path)) as file:
            write_csv(file, table)
    except BrokenPipeError:
        raise  # its reader has left, which is no fault
    except OSError as error:
        raise refuse("cannot_write", path=path, reason=error.strerror) from None


def _opened(path: Path) -> AbstractContextManager[IO[str]]:
    """Only a file can be replaced. A pipe, a device or this command's own output is written as it goes."""
    for output in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(output)):
                return _text(os.dup(output), "w")
    target = Path(os.path.realpath(path))  # a symbolic link stays, and its file changes
    return _text(path, "w") if path.exists() and not target.is_file() else _replacing(target)


@contextmanager
def _replacing(target: Path) -> Iterator[IO[str]]:
    draft = target.with_name(f".perceptron-{token_hex(4)}.part")
    try:
        with _text(draft, "x") as file:
            if os.path.lexists(target):
                target.open("a").close()  # a file that may not be written may not be replaced either
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _text(file: Path | int, mode: str) -> IO[str]:
    return open(file, mode, encoding="utf-8", newline="")
