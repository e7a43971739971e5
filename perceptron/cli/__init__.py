"""The `perceptron` command."""

import io
import sys

from ..errors import InputError
from .flags import parse


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows cannot carry every name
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
