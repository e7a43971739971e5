"""Are the samples separable, and what does the convergence proof promise on them?

With zₙ = yₙxₙ, everything follows from the point p of the zₙ's convex hull that is nearest the
origin. If p ≠ 0, then w_f = p/‖p‖ and ρ = ‖p‖. If p = 0, the zₙ that average to it are the witness:
no w can make all of their scores positive.
"""

import math
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext

import numpy as np
from numpy.typing import ArrayLike

from .. import deadline
from ..arrays import Floats, Ints, brief
from ..learners.settings import Settings
from ..numerics.decimals import as_decimals
from ..numerics.rounding import EPSILON
from ..numerics.samples import Samples
from ..numerics.signs import signs_under
from .hull import Nearest, nearest_point
from .kesler import long_rows, margins, pairs_of
from .supplied import first_unseparated, margin_vector, separator, separators

FEW = 16  # up to this many supporting rows, fractions are as quick as floats
DUST = 1e-12  # a smaller coefficient is the solver's rounding error, so its row is left out of the witness
MOST_CELLS = 20_000_000  # in the long rows that stand for more than two classes
AGREEMENT = 1e-7  # a float ρ is reported only if its lower and upper bounds agree to this relative error


@dataclass(frozen=True, eq=False)
class Facts:
    separable: bool | None
    """Is there a w with ρ > 0? None when no evidence could be checked."""
    radius: float | None = None
    """R, which includes x₀."""
    margin: float | None = None
    """ρ."""
    bound: float | None = None
    """R²/ρ²."""
    target: Floats | None = None
    """w_f, of length 1, the bias first."""
    witness: Ints | None = None
    """Rows that no boundary separates, even by themselves."""

    def __repr__(self) -> str:
        return brief(
            self, **vars(self) | {"separable": "unknown" if self.separable is None else self.separable}
        )


def analyze(
    x: ArrayLike,
    y: ArrayLike,
    x0: float = 1,
    transform: str = "none",
    target: ArrayLike | None = None,
    classes: ArrayLike | None = None,
) -> Facts:
    """The verdict on samples `x` with labels `y`, and the numbers of the proof.

    They are for the widest margin, or for the separator `target`, whose bias comes first.
    With three labels or more, or with `classes`, they are those of the multiclass perceptron.

    >>> analyze([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).bound
    117.0
    >>> analyze([[3, 3], [4, 3], [1, 1]], [1, 1, -1], target=[-3, 1, 1]).bound
    286.0
    """
    learner = None if classes is None else "multiclass"
    settings = Settings.read({"x0": x0, "transform": transform, "classes": classes, "learner": learner})
    samples = settings.samples(x, y)
    if samples.classes.by_position:
        return facts_of_classes(samples, None if target is None else separators(samples, target, settings))
    if not len(samples):
        return Facts(True)
    return facts_of(samples, None if target is None else separator(samples, target, settings.x0))


def facts_of_classes(samples: Samples, supplied: Floats | None = None) -> Facts:
    """R² is 2·max‖x‖², and `target` has a row for each class.

    The long rows may be too many to take at once. So begin with few, add those that their separator leaves
    inside its margin, and drop those that it leaves far outside.
    """
    pairs, shape = pairs_of(samples), (len(samples.classes.labels), len(samples.column_max))
    if not len(pairs):
        return Facts(True)
    radius, size = math.sqrt(2 * (samples.x**2).sum(axis=1).max()), math.prod(shape)
    if supplied is None:
        used = pairs[:: 1 + len(pairs) // max(4 * size, 200)]
    else:
        used = pairs[np.argsort(margins(samples, pairs, supplied))[:FEW]]
    narrowest = math.inf
    while len(used) * size <= MOST_CELLS:
        facts = facts_of(long_rows(samples, used), None if supplied is None else np.r_[0, supplied.ravel()])
        if facts.witness is not None:
            return Facts(False, radius, witness=np.unique(used[facts.witness] // shape[0]))
        if facts.target is None or facts.margin is None:
            if not facts.separable or len(used) == len(pairs):
                return Facts(facts.separable, radius)
            used = pairs
            continue
        target = facts.target[1:].reshape(shape)
        shortfall = facts.margin * (1 - AGREEMENT) - margins(samples, pairs, target)
        nearer = np.setdiff1d(pairs[np.argsort(-shortfall)[: min(size, (shortfall > 0).sum())]], used)
        if not len(nearer):
            is_checked = first_unseparated(samples, target) is None
            bound = float(f"{(radius / facts.margin) ** 2:.13g}")
            return Facts(True, radius, facts.margin, bound, target) if is_checked else Facts(None, radius)
        if facts.margin < narrowest:  # dropping rows only after progress, so that the search cannot go round
            narrowest, used = facts.margin, used[margins(samples, used, target) <= 1.5 * facts.margin]
        used = np.r_[used, nearer]
    return Facts(None, radius)


def facts_of(samples: Samples, supplied: Floats | None = None) -> Facts:
    """Like `analyze`, for checked input: at least one sample, and a `supplied` that does separate them."""
    scale = np.abs(samples.yx).max() or 1.0
    z = samples.yx / scale
    lengths = np.linalg.norm(z, axis=1)
    if supplied is not None:
        along = margin_vector(samples, supplied)
        return _from_fractions(samples, Nearest(point=along, rows=[]), int(lengths.argmax()))
    mix = _nearest_mix(z)
    facts = Facts(None, float(lengths.max() * scale))
    if np.count_nonzero(mix) > FEW or min(z.shape) > FEW:
        facts = _from_floats(samples, z, mix, facts)
        if facts.margin or facts.separable is False:
            return facts
    nearest = nearest_point(samples, np.flatnonzero(mix).tolist())
    return facts if nearest is None else _from_fractions(samples, nearest, int(lengths.argmax()))


def _nearest_mix(z: Floats) -> Floats:
    """Estimate p in floats, as coefficients of the rows that sum to 1. The callers verify the result."""
    deadline.check()
    system = np.vstack([z.T[z.any(axis=0)], np.ones(len(z))])
    try:
        from scipy.optimize import nnls  # only here, since importing it takes a third of a second

        mix: Floats = nnls(system, np.eye(1, len(system), len(system) - 1)[0])[0]
    except (ImportError, RuntimeError):  # a browser has no SciPy, and the solver may run out of iterations
        mix = np.eye(1, len(z))[0]
    return mix / float(mix.sum())


def _from_fractions(samples: Samples, nearest: Nearest, longest: int) -> Facts:
    with localcontext(Context(prec=40)):
        point = [Decimal(value.numerator) / value.denominator for value in nearest.point]
        margin2 = sum((value**2 for value in point), Decimal(0))
        radius2 = sum((value**2 for value in samples.exact([longest])[0]), Decimal(0))
        radius = float(radius2.sqrt())
        if not margin2:
            return Facts(False, radius, witness=np.array(sorted(nearest.rows)))
        margin, bound = float(margin2.sqrt()), float(radius2 / margin2)
        target = np.array([float(value / margin2.sqrt()) for value in point])
    # Separability is proved. The numbers are given only if floats can hold them.
    if margin > 0 and math.isfinite(bound) and _separates(samples, target):
        return Facts(True, radius, margin, bound, target)
    return Facts(True, radius)


def _from_floats(samples: Samples, z: Floats, mix: Floats, unknown: Facts) -> Facts:
    point, radius = mix @ z, unknown.radius or 0.0
    if (length := float(np.linalg.norm(point))) and _separates(samples, target := point / length):
        # ρ lies between the margin that this w_f has and the distance to this point of the hull.
        margin = float((z @ target).min())
        if length - margin + len(point) * EPSILON <= AGREEMENT * length:
            share = margin / float(np.linalg.norm(z, axis=1).max())
            return Facts(True, radius, share * radius, share**-2, target)
        return Facts(True, radius)

    centred, centre, spread = _centred(samples.yx)
    mix = _nearest_mix(centred)
    w = mix @ centred / spread
    w /= np.abs(w).max() or 1
    w[0] -= w @ centre
    if _separates(samples, w):
        return Facts(True, radius)
    rows = np.flatnonzero(mix > DUST)
    return Facts(False, radius, witness=rows) if _surround_origin(samples.yx[rows]) else unknown


def _centred(yx: Floats) -> tuple[Floats, Floats, Floats]:
    """Scale each column and, if there is a bias, move the first sample to the origin.

    Returns the new rows, the shift and the scales. This preserves separability, but not R or ρ.
    """
    bias = yx[:, :1]
    centre = np.r_[0, yx[0, 1:] / bias[0]] if abs(bias[0, 0]) > 1e-100 else 0 * yx[0]
    moved = yx - bias * centre
    spread = np.maximum(np.abs(moved).max(axis=0), 1e-100)
    return moved / spread, centre, spread


def _separates(samples: Samples, w: Floats) -> bool:
    return bool((signs_under(samples, as_decimals(w)[None]) > 0).all())


def _surround_origin(yx: Floats) -> bool:
    """Are these the corners of a simplex that holds the origin, by more than rounding could explain?"""
    z, _, spread = _centred(yx)
    used = z.any(axis=0)
    system = np.vstack([z.T[used], np.ones(len(z))])
    if len(system) != len(z):
        return False
    goal = np.eye(len(z))[-1]
    mix, _, _, singular = np.linalg.lstsq(system, goal)
    uncentred = np.sqrt(len(z)) * np.linalg.norm((np.abs(yx).max(axis=0) / spread)[used])
    rounding = 8 * EPSILON * (len(z) * np.linalg.norm(system) + uncentred)
    residual = np.linalg.norm(system @ mix - goal) + rounding * np.linalg.norm(mix)
    return bool(singular[-1] > rounding and mix.min() * (singular[-1] - rounding) > residual)
