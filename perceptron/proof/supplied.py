"""A separator that somebody supplies, checked exactly. The proof holds for any one, not only the widest."""

from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Exact, Floats
from ..errors import InputError, refuse
from ..learners.multiclass import guesses_under
from ..learners.settings import Settings
from ..numerics.decimals import as_decimals, exactly
from ..numerics.ranking import Ranking
from ..numerics.rounding import error_bound_when_rounded
from ..numerics.samples import Samples
from ..numerics.signs import signs_under, slices
from ..validation import Fields, Vector


class Supplied(Fields):
    target: Vector


def separator(samples: Samples, target: ArrayLike, x0: float) -> Floats:
    """Check that `target` separates the samples, and return it. If x₀ = 0, a missing bias is added."""
    w = np.array(Supplied.read({"target": target}).target)
    width = samples.yx.shape[1]
    if x0 == 0 and len(w) == width - 1:
        w = np.r_[0.0, w]
    if len(w) != width:
        if x0 == 0:
            raise refuse("target_length_no_bias", "target", expected=width - 1, found=len(w))
        raise refuse("target_length", "target", expected=width, found=len(w))
    if not w.any():
        raise refuse("target_zero", "target")
    if x0 == 0 and w[0]:
        raise refuse("target_bias", "target")
    signs = signs_under(samples, as_decimals(w)[None])[0]
    if failed := np.flatnonzero(signs <= 0).tolist():
        code = "target_wrong_side" if signs[failed[0]] else "target_on_boundary"
        raise refuse(code, "target", row=failed[0] + 1)
    return w


def separators(samples: Samples, target: ArrayLike, settings: Settings) -> Floats:
    """`target` as a row for each class. It is refused unless every sample's own class scores highest."""
    try:
        as_start = Settings.read({"x0": settings.x0, "start": target})
        w = np.array(as_start.with_whole_start(len(samples.column_max), len(samples.classes.labels)).start)
    except InputError:
        shape = {"classes": len(samples.classes.labels), "expected": len(samples.column_max)}
        raise refuse("start_rows", "target", **shape) from None
    if (row := first_unseparated(samples, w)) is not None:
        raise refuse("target_wrong_side", "target", row=row + 1)
    return w


def first_unseparated(samples: Samples, w: Floats) -> int | None:
    """The first sample whose own class does not score strictly highest."""
    guesses = guesses_under(*Ranking.under(samples, as_decimals(w)), samples.labels, "mistake")
    return next(iter(np.flatnonzero(guesses != samples.labels).tolist()), None)


def margin_vector(samples: Samples, w: Floats) -> Exact:
    """The vector along the separator `w` that is as long as its margin."""
    scores, exact = samples.yx @ w, as_decimals(w)
    error_bound = error_bound_when_rounded(float(np.abs(w) @ samples.column_max), samples.column_max)
    nearest = np.flatnonzero(scores <= scores.min() + 2 * error_bound)
    with exactly():
        least = min((samples.exact(nearest[some]) @ exact).min() for some in slices(len(nearest), len(w)))
        share = Fraction(least) / Fraction(exact @ exact)
    return np.array([share * Fraction(value) for value in exact])
