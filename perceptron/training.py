"""`train`, and the run that it returns."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from itertools import islice
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import fast
from .arrays import Exact, Floats, Ints, brief
from .catalogue import say
from .errors import refuse
from .exact.signs import signs_under
from .fast.replay import Replay
from .fast.scan import scan
from .inputs import as_signs, check_rows, column_names, in_order_of
from .limit import lifted
from .rules.algorithms import ALGORITHMS
from .rules.loop import learn
from .rules.passes import Visits, visits_of
from .rules.problem import Problem, count_mistakes
from .rules.record import Record
from .rules.settings import Settings
from .rules.trail import Trail

Stop = Literal["converged", "epochs", "limit", "patience"]
Watch = Callable[[Iterator[int]], Iterable[int]]

# A run within these is small: the loop makes it before anyone could notice.
SMALL_ROWS, SMALL_WEIGHTS, SMALL_SCORES = 64, 8, 10_000


def train(x: ArrayLike, y: ArrayLike, **settings: Any) -> "Run":
    """Run the perceptron on samples `x`, of shape (N, d), with labels `y`: ±1, or 0 and 1, or booleans.

    >>> run = train([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
    >>> run.updates, run.stop, run.answer
    (7, 'converged', array([-3.,  1.,  1.]))
    """
    checked = Settings.read(settings)
    signs, kind = as_signs(y)
    run = run_on(Problem(checked.samples(x, signs), checked))
    return replace(run, _kind=kind, _columns=column_names(x))


def run_on(problem: Problem, watch: Watch = iter) -> "Run":
    """`watch` passes on each pick of a large run, and may show progress as it does."""
    return continued(run_to_limit(problem, watch), watch)


def continued(run: "Run", watch: Watch = iter) -> "Run":
    """The run to its real end, if only the usual limit has cut it."""
    longer = lifted(run._problem, run.picks) if run.is_cut else None
    return run_to_limit(longer, watch) if longer else run


def run_to_limit(problem: Problem, watch: Watch = iter) -> "Run":
    if fast.SCAN and not problem.update.is_batch and not _is_small(problem, problem.limit):
        picks = np.fromiter(watch(islice(scan(problem), problem.limit)), dtype=np.intp)
        if not _is_small(problem, len(picks)):
            return Run.along(problem, Replay(problem, picks))
    return Run.along(problem, Record(problem, learn(problem, problem.limit)))


def _is_small(problem: Problem, updates: int) -> bool:
    rows, weights = len(problem.samples), len(problem.start)
    return rows <= SMALL_ROWS and weights <= SMALL_WEIGHTS and rows * updates <= SMALL_SCORES


@dataclass(frozen=True, eq=False)
class Run:
    """What a run did. All but `updates` and `picks` is worked out on first use."""

    updates: int
    picks: Ints
    """(updates,): the row behind each update."""
    _problem: Problem = field(repr=False)
    _trail: Trail = field(repr=False)
    _kind: type | None = field(default=None, repr=False)
    """Of the labels, if they were not ±1."""
    _columns: list[Any] | None = field(default=None, repr=False)
    """The names of the features, if they came in a data frame."""

    def __repr__(self) -> str:
        return brief(
            self,
            updates=self.updates,
            stop=self.stop,
            answer=self.answer,
            answer_mistakes=self.answer_mistakes or None,
            note=say("python.cut") if self.is_cut else None,
        )

    @classmethod
    def along(cls, problem: Problem, trail: Trail) -> "Run":
        updates = len(trail.picks)
        if updates < min(len(problem.first_picks), problem.limit):
            raise refuse("pick_is_right", "first_picks", position=updates + 1)
        return cls(updates, trail.picks, problem, trail)

    @property
    def stop(self) -> Stop:
        """Why it ended. Where several reasons hold, "converged" outranks "epochs", which outranks "limit"."""
        problem, epochs = self._problem, self._problem.settings.epochs
        if self._trail.converged:
            return "converged"
        if self.updates < problem.limit:
            return "epochs" if epochs else "limit" if problem.epochs else "patience"
        schedule = self._trail.schedule if epochs else None
        if not (epochs and schedule and schedule.visits == epochs * len(problem.samples)):
            return "limit"
        is_in_a_stay = problem.update.stays and problem.due(self._trail.exact(self.updates))[self.picks[-1]]
        return "limit" if is_in_a_stay else "epochs"

    @property
    def is_cut(self) -> bool:
        """Did a limit on the updates end it?"""
        problem = self._problem
        return (self.updates == problem.limit or problem.epochs is not None) and self.stop == "limit"

    @property
    def weights(self) -> Floats:
        """(updates + 1, d + 1): row t is w after t updates, the bias first."""
        return self._trail.weights

    @property
    def mistakes(self) -> Ints:
        """(updates + 1,): how many samples each row of `weights` gets wrong."""
        return self._trail.mistakes

    @property
    def pocket_t(self) -> Ints:
        """(updates + 1,): the t of the best weights so far."""
        return self._trail.pocket_t

    @cached_property
    def counts(self) -> Ints:
        """(N,): how often each row was added. So w = start + η·Σ countsₙ·yₙ·xₙ, but for a fixed bias."""
        added = np.concatenate(self._trail.batches or [self.picks])
        return np.bincount(added, minlength=len(self._problem.samples))

    @cached_property
    def per_epoch(self) -> Ints | None:
        """How many rows were added in each pass. None where the rows are not visited in passes."""
        schedule, count = self._trail.schedule, max(1, len(self._problem.samples))
        return np.bincount(schedule.added_at // count, minlength=schedule.passes) if schedule else None

    @cached_property
    def visits(self) -> Visits | None:
        """What happened at each row in each of those passes."""
        schedule = self._trail.schedule
        return visits_of(self._problem, schedule, self._trail.path()) if schedule else None

    @cached_property
    def answer(self) -> Floats:
        """(d + 1,): the last weights for PLA, the pocket's for Pocket, or the average."""
        return self._exact_answer.astype(float)

    @cached_property
    def answer_mistakes(self) -> int:
        """How many samples the answer gets wrong. An average can have some after the run has converged."""
        return int(count_mistakes(self._problem.samples, self._problem.settings, self._exact_answer[None])[0])

    def predict(self, x: ArrayLike) -> NDArray[Any]:
        """The answer's label for each row of `x`, of the kind that was learnt; on the boundary, sign(0)."""
        points, signs = check_rows(in_order_of(self._columns, x)), np.empty(0, dtype=np.intp)
        if len(points):
            samples = self._problem.samples.alike(points, np.ones(len(points)))
            signs = signs_under(samples, self._exact_answer[None])[0].astype(np.intp)
            signs[signs == 0] = self._problem.settings.sign_of_zero
        return (signs > 0).astype(self._kind) if self._kind else signs

    def to_html(self, columns: Iterable[object] | None = None) -> str:
        """One self-contained page that plays this run. `columns` names the features."""
        # The service stands on this module, so it is loaded only now, by name.
        return str(import_module(".service.exports", __package__).handout_of(self, columns))

    def show(self, columns: Iterable[object] | None = None) -> None:
        """Play this run in a notebook's cell or, outside a notebook, in the browser."""
        from .handout.showing import show

        show(self.to_html(columns), repr(self))

    @cached_property
    def _exact_answer(self) -> Exact:
        return ALGORITHMS[self._problem.settings.algorithm].answer(self._trail)


def summary(run: Run) -> dict[str, Any]:
    """The figures with which the server's reply and the command line's JSON begin."""
    return {
        "samples": len(run._problem.samples),
        "updates": run.updates,
        "stop": run.stop,
        "answer": run.answer.tolist(),
        "answer_mistakes": run.answer_mistakes,
    }
