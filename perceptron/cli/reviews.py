"""`review` and `watch`: check a printed run, or a script as it runs."""

import json
import runpy
import sys
from argparse import Namespace
from contextlib import nullcontext, redirect_stdout
from pathlib import Path

from ..errors import refuse
from ..learners.settings import Settings
from ..reviewing.task import Task
from ..reviewing.watching.watch import Watch
from ..reviews import Review
from ..reviews import review as review_of
from ..tables.options import Options, Reading
from ..tables.text import read_text
from . import output
from .commands import given_flags, read_tables


def review(options: Namespace) -> None:
    table, _ = read_tables(options)
    output.check_path(options.html, [options.file, options.steps])
    known = given_flags(options, Settings.setting_names())
    found = review_of(table.x, table.y, _text_of(options.steps), options.answer, **known)
    _report(found, options, table.columns)


def _text_of(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return "".join(read_text(file, Reading(Options())))
    except OSError as error:
        raise refuse("cannot_read", "path", path=path, reason=error.strerror or error) from None


def watch(options: Namespace) -> None:
    known, script = given_flags(options, Settings.setting_names()), Path(options.script)
    if not script.is_file():
        raise refuse("no_script", "script", path=options.script)
    output.check_path(options.html, [options.file, options.script])
    points: Task | tuple[str, str]
    if options.file:
        table, _ = read_tables(options)
        points, columns = Task(table.x, table.y, known), table.columns
    else:
        Settings.read(known)
        x, _, y = options.points.replace(" ", "").partition(",")
        if not (x.isidentifier() and y.isidentifier()):
            raise refuse("not_two_names", "points")
        points, columns = (x, y), None

    def run_script() -> None:
        runpy.run_path(options.script, run_name="__main__")

    # As `python SCRIPT` has them.
    sys.argv = [options.script, *options.script_arguments]
    sys.path.insert(0, str(script.resolve().parent))
    with redirect_stdout(sys.stderr) if options.json else nullcontext():
        watched = Watch(points, known, options.weights, options.answer).run(run_script)
    _report(Review(watched), options, columns)


def _report(found: Review, options: Namespace, columns: list[str] | None) -> None:
    fields: dict[str, object] = {
        "verdict": found.verdict,
        "step": found.step,
        "line": found.line,
        "settings": found.settings,
    }
    fields |= {"weights": found.weights.tolist(), "message": str(found)}
    print(json.dumps(fields) if options.json else found, flush=True)
    if options.html and len(found.weights):
        with output.writing(options.html) as file:
            file.write(found.to_html(columns))
    if found.verdict != "right":
        sys.exit(1)
