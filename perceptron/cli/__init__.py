"""The `perceptron` command."""

import io
import sys

from ..errors import InputError
from .flags import parse


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(
            stream, io.TextIOWrapper
        ):  # on Windows a pipe is otherwise in a code page without ρ or −
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    options = parse(sys.argv[1:])
    try:
        options.command(options)
    except InputError as error:
        print(f"perceptron: {error}", file=sys.stderr)
        sys.exit(2)
    except MemoryError:
        sys.exit("perceptron: There is not enough memory. Try fewer --rows, --runs or --max-updates.")
    except KeyboardInterrupt:
        sys.exit(130)
