"""Requests for the settings that give someone else's answer."""

from typing import Any

from .. import deadline
from ..catalogue import say
from ..errors import InputError
from ..learners.settings import Settings
from ..matching.explaining import explained
from ..matching.search import CONVENTIONS, Search
from ..validation import Start, Whole
from . import limits
from .messages import Data, Json

QUICK_SECONDS, LONG_SECONDS = 1.7, limits.SECONDS - 2


class MatchRequest(Settings, Data):
    answer: Any = None
    updates: Any = None


class ExplainRequest(MatchRequest):
    longer: bool = False
    carried: Start | None = None
    """The weights from which the run on screen began, after an edit."""
    carried_picks: list[Whole] | None = None


def match(request: Json) -> Json:
    """`find_settings`. Where time or memory ran out, `untried` says what was left."""
    asked = MatchRequest.read(request)
    known = asked.model_dump(include=asked.model_fields_set & set(Settings.setting_names()))
    search, untried = _search(asked, known, None, LONG_SECONDS)
    best = search.best()
    matches, marks = [known | found.settings for found in best], [search.marks(found) for found in best]
    return {"matches": matches, "marks": marks, "untried": untried}


def explain(request: Json) -> Json:
    """For the page, whose settings are the present ones: any convention among them may change."""
    asked = ExplainRequest.read(request)
    present = asked.model_dump(include=set(Settings.setting_names()))
    if asked.carried is not None:
        on_screen = present | {"start": asked.carried, "first_picks": asked.carried_picks}
        search, _ = _search(asked, on_screen, None, QUICK_SECONDS)
        if search.best():
            return explained(search) | {"untried": None}
    known = {name: value for name, value in present.items() if name not in CONVENTIONS}
    search, untried = _search(asked, known, present, LONG_SECONDS if asked.longer else QUICK_SECONDS)
    return explained(search, asked.carried is not None) | {"untried": untried}


def _search(
    asked: MatchRequest, known: Json, present: Json | None, seconds: float
) -> tuple[Search, str | None]:
    limits.check_table(asked.x)
    limits.checked_limit(asked, len(asked.x), 1)
    search = Search(asked.x, asked.y, asked.answer, asked.updates, known, present, limits.WEIGHTS)
    trials, reached = search.combinations, 0
    try:
        with deadline.within(seconds):
            for changes in trials:
                search.run([changes])
                reached += 1
            search.run(search.starting_rows())
    except InputError as error:
        if error.code != "too_slow":
            raise
        left = "rows" if reached == len(trials) else "combinations"
        return search, say(f"match.untried.{left}", n=reached, total=len(trials))
    return search, say("match.untried.long") if search.runs.were_cut_short else None
