"""The commands' flags and help. The flags for settings are generated from the Settings class."""

import argparse
import re
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ..catalogue import say
from ..errors import InputError
from ..learners.settings import Settings
from ..numerals import read_number, read_vector, read_whole
from ..validation import LEAST_SQUARES
from . import commands
from .match import match

EXAMPLES = {
    "serve": ["perceptron", "perceptron --host 0.0.0.0 --port 8000 --no-browser"],
    "train": [
        "perceptron train hw1_15_train.dat --zero negative",
        "perceptron train iris.data --positive Iris-versicolor --negative Iris-setosa --steps steps.csv",
        "perceptron train train.csv --test test.csv --algorithm pocket --standardize",
    ],
    "analyze": ["perceptron analyze hw1_15_train.dat", "perceptron analyze ring.csv --transform quadratic"],
    "experiment": [
        "perceptron experiment hw1_15_train.dat --runs 2000 --order shuffled --zero negative",
        "perceptron experiment --fresh 100 --runs 1000 --order random",
    ],
    "match": [
        "perceptron match points.csv --answer -0.4,-0.68,1.82",
        "perceptron match hw1_15_train.dat --updates 60 --zero mistake",
    ],
    "review": [
        "perceptron review points.csv weights.txt",
        "perceptron review points.csv log.txt --algorithm pocket --answer -3,1,1",
    ],
    "watch": [
        "perceptron watch pla.py --data hw1_15_train.dat",
        "perceptron watch pocket.py --points X,y --algorithm pocket --html run.html -- 50",
    ],
    "site": ["perceptron site public", "perceptron site public --serve"],
}


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="perceptron",
        description="Watch a perceptron learn in the browser, or run it on a file.",
        epilog=_examples([examples[0] for examples in EXAMPLES.values()]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    subparsers = parser.add_subparsers(title="commands", required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], None], summary: str
    ) -> argparse.ArgumentParser:
        added = subparsers.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=_examples(EXAMPLES[name]),
            formatter_class=parser.formatter_class,
        )
        added.set_defaults(command=run)
        return added

    flags = command(
        "serve",
        _imported_on_use("serve"),
        "serve the page; the default, with --host, --port and --no-browser",
    )
    flags.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets others on your network in")
    flags.add_argument("--port", type=whole, help="default: 8000, or a free one if that is busy")
    flags.add_argument("--no-browser", action="store_true", help="do not open the page")

    flags = command("train", commands.train, "run PLA, Pocket or one of their relatives once")
    _add_data(flags, with_test=True)
    flags.add_argument("--steps", metavar="OUT.csv", help="write the weights after each update")
    flags.add_argument("--visits", metavar="OUT.csv", help="write every look at a row, right or wrong")
    _add_settings(flags, list(Settings.setting_names()))

    flags = command("analyze", commands.analyze, "is it separable, and what does the proof promise?")
    _add_data(flags)
    flags.add_argument("--target", type=numbers, metavar="W", help="a separator of your own, the bias first")
    _add_settings(flags, ["x0", "transform", "learner", "classes"])

    flags = command("experiment", commands.experiment, "train once for each of many seeds")
    _add_data(flags, with_test=True, file="?")
    flags.add_argument("--runs", type=whole, metavar="K", help="default: 2000")
    flags.add_argument(
        "--fresh", type=whole, metavar="N", help="in place of FILE: N new points and a new target each run"
    )
    flags.add_argument("--features", type=whole, metavar="D", help="of the fresh points (default: 2)")
    flags.add_argument("--each", metavar="OUT.csv", help="write every run with its final weights")
    _add_settings(flags, list(Settings.setting_names()))

    flags = command("match", match, "why is my answer different? Find the settings that give it")
    _add_data(flags)
    flags.add_argument("--answer", metavar="W", help="the weights, with the digits that you were given")
    flags.add_argument("--updates", type=whole, metavar="T", help="the number of updates")
    _add_settings(flags, list(Settings.setting_names()))

    flags = command(
        "review", _imported_on_use("review", "reviews"), "check a run of your own, from its weights"
    )
    _add_data(flags)
    flags.add_argument(
        "steps", metavar="STEPS", help="a text file with the weights at the start and after each update"
    )
    flags.add_argument("--answer", metavar="W", help="the weights that your program answers with")
    flags.add_argument("--html", metavar="OUT", help="write a page that plays your run")
    _add_settings(flags, list(Settings.setting_names()))

    flags = command(
        "watch",
        _imported_on_use("watch", "reviews"),
        "run your Python script, and check each update that it makes",
    )
    flags.add_argument("script", metavar="SCRIPT", help="its own arguments go last, after --")
    points = flags.add_mutually_exclusive_group(required=True)
    points.add_argument("--data", dest="file", metavar="FILE", help="the file that the script learns from")
    points.add_argument("--points", metavar="X,Y", help="or the script's variables for the points and labels")
    flags.add_argument("--weights", metavar="NAMES", help="its variables for the weights, such as w,b")
    flags.add_argument("--answer", metavar="NAME", help="its variable for the answer")
    flags.add_argument("--html", metavar="OUT", help="write a page that plays your run")
    _add_reading(flags)
    _add_settings(flags, list(Settings.setting_names()))

    flags = command(
        "site", _imported_on_use("site"), "write the page as plain files, which need no Python server"
    )
    flags.add_argument("folder", metavar="DIR", help="new, empty, or written by this command before")
    flags.add_argument("--serve", action="store_true", help="then serve it on this computer, to try it")
    # Not the server's port, where the browser would go on showing its offline copy of the site.
    flags.add_argument("--port", type=whole, default=8123, help="for --serve; default: 8123")

    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    end = arguments.index("--") if arguments[0] == "watch" and "--" in arguments else len(arguments)
    # argparse would mistake a value such as -1,0,2 for a flag. A leading space prevents that.
    own = [f" {word}" if re.match(r"-\.?\d", word) else word for word in arguments[:end]]
    return parser.parse_args(own, argparse.Namespace(script_arguments=arguments[end + 1 :]))


def _imported_on_use(name: str, module: str | None = None) -> Callable[[argparse.Namespace], None]:
    """Import a command only when it runs, so that the other commands do not wait for what it needs."""
    return lambda options: getattr(import_module(f".{module or name}", __package__), name)(options)


def _examples(lines: list[str]) -> str:
    return "\n  ".join(["examples:", *lines])


def _add_data(flags: argparse.ArgumentParser, with_test: bool = False, file: str | None = None) -> None:
    flags.add_argument(
        "file", metavar="FILE", nargs=file, help="a text table, LIBSVM or xlsx; text may be .gz or .bz2"
    )
    if with_test:
        flags.add_argument("--test", metavar="FILE", help="read with the training file's columns and classes")
    _add_reading(flags)


def _add_reading(flags: argparse.ArgumentParser) -> None:
    flags.add_argument("--json", action="store_true", help="print JSON")
    group = flags.add_argument_group("reading")
    group.add_argument("--label", metavar="COLUMN", help="its name, or its position from 1")
    group.add_argument(
        "--positive", metavar="CLASS", help="the class that is +1; alone, against all the rest"
    )
    group.add_argument("--negative", metavar="CLASS", help="the class that is -1")
    group.add_argument("--columns", metavar="A,B", type=lambda text: text.split(","), help="the features")
    group.add_argument("--rows", type=whole, metavar="N", help="keep the first N samples of FILE")
    group.add_argument(
        "--incomplete", choices=["refuse", "drop"], help="drop leaves out the rows that have a missing value"
    )
    group.add_argument("--encoding", metavar="NAME", help="such as gbk, big5 or shift-jis (default: guessed)")
    group.add_argument("--delimiter", metavar="SIGN", help="between cells: tab, space, comma or one sign")
    group.add_argument("--header", metavar="yes|no", help="whether the first row holds the columns' names")
    group.add_argument("--decimal", metavar="point|comma", help="the decimal mark")
    group.add_argument(
        "--standardize", action="store_true", help="give each feature mean 0 and spread 1 in FILE"
    )


def _flag_type(read: Callable[[str], object]) -> Callable[[str], object]:
    """Wrap `read` so that argparse shows its error message, instead of only "invalid value"."""

    def convert(text: str) -> object:
        try:
            return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


whole = _flag_type(read_whole)
number = _flag_type(lambda text: float(read_number(text).value))
numbers = _flag_type(lambda text: [float(value) for value, _ in read_vector(text)])
rows = _flag_type(lambda text: [read_whole(str(row)) - 1 for row, _ in read_vector(text)])  # counted from 1


def _add_settings(flags: argparse.ArgumentParser, names: list[str]) -> None:
    group = flags.add_argument_group("settings")
    kinds: dict[str, dict[str, Any]] = {
        "string": {"type": str},
        "integer": {"type": whole},
        "number": {"type": number},
        "array": {"type": numbers},
        "boolean": {"action": argparse.BooleanOptionalAction},
    }
    special: dict[str, dict[str, Any]] = {
        "first_picks": {"type": rows, "metavar": "ROWS"},
        "start": {"type": lambda text: text if text == LEAST_SQUARES else numbers(text)},
        "classes": {"type": lambda text: text.strip().split(","), "metavar": "A,B,C"},
    }
    for setting in Settings.describe():
        if (name := setting["name"]) in names:
            default = "" if setting["default"] is None else f" Default: {setting['default']}."
            kind = special.get(name) or kinds[setting["type"]]
            group.add_argument(
                f"--{name.replace('_', '-')}",
                default=argparse.SUPPRESS,
                help=say(f"setting.{name}.help") + default,
                **kind | ({"choices": setting["choices"]} if setting["choices"] else {}),
            )
