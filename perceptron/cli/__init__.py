"""The `perceptron` command."""

import io
import os
import sys

from ..errors import InputError, refuse
from .flags import parse


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(
            stream, io.TextIOWrapper
        ):  # on Windows a pipe is otherwise in a code page without ρ or −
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
        if error.filename:  # so it is not about the output
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try again as it exits, and complain
        if isinstance(error, BrokenPipeError):  # as after `| head`, which has all that it wants
            sys.exit(141)
        sys.exit(f"perceptron: {refuse('cannot_write', path='the output', reason=error.strerror)}")


def _run_command() -> None:
    try:
        options = parse(sys.argv[1:])
        options.command(options)
    finally:
        print(end="", flush=True)  # a full disk may show only now
