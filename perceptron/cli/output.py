"""The files that a command writes."""

from collections.abc import Iterable
from pathlib import Path

from ..data.spreadsheets import Row, write_csv
from ..errors import refuse


def check_path(path: str | None, inputs: list[str | None]) -> None:
    """Before the work starts, so that neither it nor a data file is lost."""
    if path is None:
        return
    if Path(path).resolve() in [Path(name).resolve() for name in inputs if name]:
        raise refuse("would_overwrite", path=path)
    if not Path(path).parent.is_dir():
        raise refuse("cannot_write", path=path, reason="there is no such folder")


def save(path: str, table: Iterable[Row]) -> None:
    try:
        with open(path, "w", encoding="utf-8", newline="") as file:
            write_csv(file, table)
    except OSError as error:
        raise refuse("cannot_write", path=path, reason=error.strerror) from None
