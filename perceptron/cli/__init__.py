"""The `perceptron` command."""

import argparse
import sys

from ..errors import InputError
from .serve import serve


def main() -> None:
    parser = argparse.ArgumentParser(prog="perceptron")
    parser.add_argument("command", nargs="?", choices=["serve"])
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int)
    parser.add_argument("--no-browser", action="store_true")
    try:
        serve(parser.parse_args())
    except InputError as error:
        print(f"perceptron: {error}", file=sys.stderr)
        sys.exit(2)
