"""A search's results in plain words, for the page and the command line."""

from typing import Any

from ..arrays import Floats
from ..catalogue import say
from ..errors import listed
from .search import CONVENTIONS, EACH_PASS, PASSES, Match, Search

SHOWN = 5


def explained(search: Search, is_afresh: bool = False) -> dict[str, Any]:
    """`is_afresh` says that the run on the page carries on from an edit, unlike those of the search."""
    best, headline = search.best(), [say("match.afresh.search")] * is_afresh
    if search.slip:
        place, weights = search.slip
        headline.append(say("match.found.slip", weights=_listed(weights), n=place + 1))
    headline.append(say(f"match.found.{_kind(search, best, is_afresh)}", n=len(best)))
    return {
        "headline": " ".join(headline),
        "matches": [_described(search, match, is_afresh) for match in best[:SHOWN]],
        "more": say("match.more", n=len(best) - SHOWN) if len(best) > SHOWN else None,
        "tried": [] if best else _tried(search),
    }


def _kind(search: Search, best: list[Match], is_afresh: bool) -> str:
    if not best:
        return "none"
    if not (best[0].changes or is_afresh):
        return "same" if best[0].is_exact else "same_rounded"
    return search.doubt(best[0]) or "exact"


def _described(search: Search, match: Match, is_afresh: bool) -> dict[str, Any]:
    differences = [_difference(name, value) for name, value in match.changes.items()]
    return {
        "differences": [say("match.afresh.difference")] * is_afresh + differences,
        "result": say("match.result", weights=_listed(match.answer), n=match.updates),
        "exact": match.is_exact,
        "marks": search.marks(match),
        "swapped": "swapped" in match.changes,
        "bias_last": "bias_last" in match.changes,
        "afresh": is_afresh,
        "settings": match.settings,
    }


def _listed(weights: Floats) -> str:
    return listed([f"{weight:.10g}" for weight in weights[:13]], 12)


def _difference(name: str, value: Any) -> str:
    if value is None or value is False:
        return say(f"match.without.{name}")
    if name == "x0" and value not in CONVENTIONS["x0"]:
        return say("match.x0.radius", n=f"{value:.6g}")
    if isinstance(value, str) or name == "x0":
        return say(f"match.{name}.{value}")
    number = value[0] + 1 if name == "first_picks" else value
    return say(f"match.with.{name}", n=str(number).removesuffix(".0") if name == "rate" else number)


def _tried(search: Search) -> list[str]:
    choices = search.choices

    def named(name: str) -> str:
        words = (say(f"setting.{name}.{v}") if isinstance(v, str) else f"{v:g}" for v in choices[name])
        return say("match.tried.values", label=say(f"setting.{name}.label"), values=" · ".join(words))

    also = {
        "passes": EACH_PASS in choices["epochs"],
        "rates": search.scales and search.readings and not search.slip,
        "rows": "first_picks" in search.free and not search.slip,
        "threshold": len(choices["learn_bias"]) > 1,
        "layout": any("bias_last" in how for how, _ in search.readings),
        "classes": True,
    }
    names = ["zero", "order", "x0", "update", "algorithm", *["rate"] * (not search.slip)]
    lines = [named(name) for name in names if len(choices[name]) > 1]
    lines += [say(f"match.tried.{key}", n=PASSES) for key in also if also[key]]
    return lines + [say("match.tried.few", n=search.most_changes)] * (search.most_changes < len(choices))
