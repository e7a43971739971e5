"""`match`: which conventions give the book's answer?"""

import json
import shlex
from argparse import Namespace
from typing import Any

from tqdm import tqdm

from ..catalogue import say
from ..learners.settings import Settings
from ..matching.explaining import explained
from ..matching.search import Search
from .commands import PROGRESS, given_flags, labels_of, read_tables, settings_for


def match(options: Namespace) -> None:
    table, _ = read_tables(options)
    known, settings = given_flags(options, Settings.setting_names()), settings_for(table, options)
    search = Search(table.x, labels_of(table), options.answer, options.updates, settings, present={})
    search.run(tqdm(search.trials(), unit=" runs", **PROGRESS))
    result = explained(search)
    matches = [found | {"settings": known | found["settings"]} for found in result["matches"]]
    untried = say("match.untried.long") if search.runs.were_cut_short else None
    if options.json:
        print(json.dumps({"matches": matches, "tried": result["tried"], "untried": untried}))
        return
    classes = {"positive": table.layout.negative, "negative": table.layout.positive}
    swap = " ".join(f"--{flag} {shlex.quote(name)}" for flag, name in classes.items() if name is not None)
    print(result["headline"])
    for found in matches:
        flags = [_flag(name, value) for name, value in found["settings"].items()] + [swap] * found["swapped"]
        lines = [*found["differences"], found["result"], f"Flags for train: {' '.join(flags) or 'none'}"]
        print("", *lines, sep="\n  ")
    if result["more"]:
        print(f"\n{result['more']}")
    if result["tried"]:
        print("".join(f"  {line}\n" for line in result["tried"]) + say("match.advice"))
    if untried:
        print(f"\n{untried}")


def _flag(name: str, value: Any) -> str:
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    if isinstance(value, list):
        value = ",".join(str(number + 1 if name == "first_picks" else number) for number in value)
    return f"--{flag} {value}"
