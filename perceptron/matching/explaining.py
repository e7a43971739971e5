"""A search's results in plain words, for the page and the command line."""

from typing import Any

from ..arrays import Floats
from ..catalogue import say
from ..errors import listed
from .search import CONVENTIONS, EACH_PASS, PASSES, Match, Search

SHOWN = 5  # the most matches to describe


def explained(search: Search, is_afresh: bool = False) -> dict[str, Any]:
    """Describe the best matches, or what was tried if there are none.

    `is_afresh` is true if the run on the page continues from an edit. The search's runs all begin at the
    start, so that is one more difference to tell the user about.
    """
    best, headline = search.best(), [say("match.afresh.search")] * is_afresh
    if search.slip:
        place, weights = search.slip
        headline.append(say("match.found.slip", weights=_format_weights(weights), n=place + 1))
    headline.append(say(f"match.found.{_headline_key(search, best, is_afresh)}", n=len(best)))
    return {
        "headline": " ".join(headline),
        "matches": [_describe_match(search, match, is_afresh) for match in best[:SHOWN]],
        "more": say("match.more", n=len(best) - SHOWN) if len(best) > SHOWN else None,
        "tried": [] if best else _tried(search),
    }


def _headline_key(search: Search, best: list[Match], is_afresh: bool) -> str:
    if not best:
        return "none"
    if not (best[0].changes or is_afresh):
        return "same" if best[0].is_exact else "same_rounded"
    return search.reason_to_doubt(best[0]) or "exact"


def _describe_match(search: Search, match: Match, is_afresh: bool) -> dict[str, Any]:
    differences = [_describe_change(name, value) for name, value in match.changes.items()]
    return {
        "differences": [say("match.afresh.difference")] * is_afresh + differences,
        "result": say("match.result", weights=_format_weights(match.answer), n=match.updates),
        "exact": match.is_exact,
        "marks": search.marks(match),
        "swapped": "swapped" in match.changes,
        "bias_last": "bias_last" in match.changes,
        "afresh": is_afresh,
        "settings": match.settings,
    }


def _format_weights(weights: Floats) -> str:
    return listed([f"{weight:.10g}" for weight in weights[:13]], 12)


def _describe_change(name: str, value: Any) -> str:
    if value is None or value is False:
        return say(f"match.without.{name}")
    if name == "x0" and value not in CONVENTIONS["x0"]:
        return say("match.x0.radius", n=f"{value:.6g}")
    if isinstance(value, str) or name == "x0":
        return say(f"match.{name}.{value}")
    number = value[0] + 1 if name == "first_picks" else value
    return say(f"match.with.{name}", n=str(number).removesuffix(".0") if name == "rate" else number)


def _tried(search: Search) -> list[str]:
    """List what the search tried, one sentence for each convention."""
    choices = search.choices

    def values_tried(name: str) -> str:
        words = (say(f"setting.{name}.{v}") if isinstance(v, str) else f"{v:g}" for v in choices[name])
        return say("match.tried.values", label=say(f"setting.{name}.label"), values=" · ".join(words))

    also = {
        "passes": EACH_PASS in choices["epochs"],
        "rates": search.rate_only_scales and search.readings and not search.slip,
        "rows": "first_picks" in search.free and not search.slip,
        "threshold": len(choices["learn_bias"]) > 1,
        "layout": any("bias_last" in reading for reading, _ in search.readings),
        "classes": not search.class_count,
    }
    names = ["zero", "tie", "lower", "order", "x0", "update", "algorithm", *["rate"] * (not search.slip)]
    lines = [values_tried(name) for name in names if len(choices[name]) > 1]
    lines += [say(f"match.tried.{key}", n=PASSES) for key in also if also[key]]
    return lines + [say("match.tried.few", n=search.most_changes)] * (search.most_changes < len(choices))
