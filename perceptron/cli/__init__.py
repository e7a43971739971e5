"""The `perceptron` command."""

import io
import os
import sys

from ..errors import InputError, refuse
from .flags import parse
from .output import is_closed_pipe


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # On Windows a pipe would otherwise use a code page that lacks ρ and −.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        _run_command()
    except InputError as error:
        print(f"perceptron: {error}", file=sys.stderr)
        sys.exit(2)
    except MemoryError:
        sys.exit("perceptron: There is not enough memory. Try fewer --rows, --runs or --max-updates.")
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        if error.filename:  # it concerns a file, and not the standard output
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would fail to flush again as it exits
        if is_closed_pipe(error):
            sys.exit(141)
        sys.exit(f"perceptron: {refuse('cannot_write', path='the output', reason=error.strerror)}")


def _run_command() -> None:
    try:
        options = parse(sys.argv[1:])
        options.command(options)
    finally:
        print(end="", flush=True)  # a full disk may show only now
