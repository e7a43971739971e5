"""How far a run goes when neither `max_updates` nor `epochs` is given.

Every such run first makes up to 1,000 updates. If that cuts it, it goes on where the proof promises an
end. Where nothing does, it still finishes its first pass, so that every sample has been seen.
"""

from weakref import WeakKeyDictionary

import numpy as np

from . import deadline
from .accelerators.probe import accelerated
from .arrays import Ints
from .errors import InputError
from .learners.algorithms import ALGORITHMS
from .learners.passes import schedule_of
from .learners.problem import Problem
from .learners.settings import USUAL_LIMIT, Settings
from .numerics.decimals import as_decimals
from .numerics.samples import Samples
from .numerics.signs import signs_under
from .proof.verdict import facts_of, facts_of_classes

SEPARABLE_LIMIT = 100_000
MANY_WEIGHTS = 64  # from here on, the verdict costs more than a trial of the rule itself
TRIAL_PASSES = 100  # for each class beyond the first
MOST_CELLS = 20_000_000  # in the rows that a verdict is sought for

_verdicts: WeakKeyDictionary[Samples, bool] = WeakKeyDictionary()  # many runs can share their samples


def lifted(problem: Problem, picks: Ints) -> Problem | None:
    """The problem with room to go on, for a run that was cut after `picks`. None if it ends there."""
    settings, count = problem.settings, len(problem.samples)
    if settings.has_limit or problem.room <= problem.limit:
        return None
    if _proof_applies(problem) and is_separable(problem.samples, np.unique(picks)):
        return problem.limited_to(SEPARABLE_LIMIT)
    if ALGORITHMS[settings.algorithm].has_pocket or problem.update.is_batch:
        return None
    if (schedule := schedule_of(problem, picks, None)) and schedule.passes == 1:
        # A pass has one update for each row at most, unless the rule stays on a row, which may never end.
        return problem.limited_to(max(count + 1, SEPARABLE_LIMIT), epochs=1)
    return None


def _proof_applies(problem: Problem) -> bool:
    settings = problem.settings
    is_plain = settings.learn_bias and settings.lower == "predicted" and not settings.functions
    return is_plain and problem.learner in ("perceptron", "multiclass")


def beyond_usual(updates: int) -> int:
    """Many runs share a budget of these, since each one may take a hundred times the usual limit."""
    return max(0, updates - USUAL_LIMIT)


def is_separable(samples: Samples, corrected: Ints) -> bool:
    """False also where that cannot be decided, or not in a third of the time that a request has left."""
    if samples not in _verdicts:
        try:
            with deadline.share(1 / 3):
                is_wide = len(samples.column_max) * (len(samples.classes.labels) - 1) >= MANY_WEIGHTS
                _verdicts[samples] = (is_wide and _trial_converges(samples)) or _verdict(samples, corrected)
        except InputError:
            deadline.check()  # the request's own time may be up too
            _verdicts[samples] = False
    return _verdicts[samples]


def _trial_converges(samples: Samples) -> bool:
    """Where a tie is a mistake, weights with no mistake are a separator."""
    tie = "mistake" if samples.classes.by_position else "first"
    passes = TRIAL_PASSES * max(1, len(samples.classes.labels) - 1)
    trial = Problem(samples, Settings(epochs=passes, max_updates=SEPARABLE_LIMIT // 5, tie=tie))
    return accelerated(trial).converged


def _verdict(samples: Samples, rows: Ints) -> bool:
    """If some rows are inseparable, all are. So begin with few, and add those that their separator fails."""
    if samples.classes.by_position:
        return bool(facts_of_classes(samples).separable)
    while len(rows) * len(samples.column_max) <= MOST_CELLS:
        facts = facts_of(samples.subset(rows))
        if not facts.separable or len(rows) == len(samples):
            return bool(facts.separable)
        if facts.target is None:  # floats cannot hold it
            rows = np.arange(len(samples))
            continue
        failed = np.flatnonzero(signs_under(samples, as_decimals(facts.target)[None])[0] <= 0)
        if not len(failed):
            return True
        rows = np.union1d(rows, failed[: len(rows)])
    return False
