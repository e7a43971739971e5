"""More classes as two (Kesler's construction).

A sample and a wrong class make one long row, with x in the true class's place and −x in the other's. All the
classes' weights side by side give that row a positive score exactly when the true class scores higher. The
multiclass update adds such a row, so the two-class proof carries over.
"""

import numpy as np

from ..arrays import Floats, Ints
from ..numerics.samples import Samples


def pairs_of(samples: Samples) -> Ints:
    """Each sample n with each wrong class k, as the number n·K + k."""
    return np.flatnonzero(samples.labels[:, None] != np.arange(len(samples.classes.labels)))


def long_rows(samples: Samples, pairs: Ints) -> Samples:
    """As two-class samples with no bias, whose weights therefore begin with one more 0."""
    classes = len(samples.classes.labels)
    rows, wrong = np.divmod(pairs, classes)
    x, at = samples.exact(rows).astype(float), np.arange(len(pairs))
    long = np.zeros((len(pairs), classes, x.shape[1]))
    long[at, samples.labels[rows]], long[at, wrong] = x, -x
    return Samples(long.reshape(len(pairs), -1), None, 0, "none")


def margins(samples: Samples, pairs: Ints, w: Floats) -> Floats:
    """The long rows' scores, without making the rows."""
    scores = samples.scores(w).T
    own = np.take_along_axis(scores, samples.labels[:, None], axis=1)
    return np.asarray((own - scores).ravel()[pairs])
