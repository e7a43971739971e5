"""A search's results in plain words, for the page and the command line."""

from typing import Any

from ..catalogue import say
from ..data.files.options import listed
from .search import EACH_PASS, PASSES, Match, Search

SHOWN = 5


def explained(search: Search) -> dict[str, Any]:
    """Beside an exact match, one that needs rounding is only a coincidence, and is not shown."""
    best = search.best()
    best = [match for match in best if match.is_exact == best[0].is_exact]
    kind = (
        "none" if not best else "same" if not best[0].changes else "exact" if best[0].is_exact else "rounded"
    )
    return {
        "headline": say(f"match.found.{kind}", n=len(best)),
        "matches": [_described(match) for match in best[:SHOWN]],
        "more": say("match.more", n=len(best) - SHOWN) if len(best) > SHOWN else None,
        "tried": [] if best else _tried(search),
    }


def _described(match: Match) -> dict[str, Any]:
    changes = dict(match.changes)
    weights = listed([f"{weight:.10g}" for weight in match.answer[:13]], 12)
    return {
        "differences": [_difference(name, value) for name, value in changes.items()],
        "result": say("match.result", weights=weights, n=match.updates),
        "exact": match.is_exact,
        "swapped": changes.pop("swapped", False),
        "bias_last": changes.pop("bias_last", False),
        "settings": changes,
    }


def _difference(name: str, value: Any) -> str:
    if value is None:
        return say(f"match.without.{name}")
    if isinstance(value, str) or name == "x0":
        return say(f"match.{name}.{value}")
    return say(f"match.with.{name}", n=value[0] + 1 if name == "first_picks" else value)


def _tried(search: Search) -> list[str]:
    choices = search.choices

    def named(name: str) -> str:
        words = (say(f"setting.{name}.{v}") if isinstance(v, str) else f"{v:g}" for v in choices[name])
        return say("match.tried.values", label=say(f"setting.{name}.label"), values=" · ".join(words))

    also = {
        "passes": EACH_PASS in choices["epochs"],
        "rates": search.scales and search.readings,
        "rows": "first_picks" in search.free,
        "layout": len(search.readings) > 1,
        "classes": True,
    }
    several = [
        name for name in ["zero", "order", "x0", "update", "algorithm", "rate"] if len(choices[name]) > 1
    ]
    return [*map(named, several), *(say(f"match.tried.{key}", n=PASSES) for key in also if also[key])]
