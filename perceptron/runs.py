"""Making a run, by the textbook's loop or by an accelerator, and all that can be asked of it afterwards."""

from functools import cached_property
from typing import Any

import numpy as np

from .accelerators.probe import accelerated, can_accelerate
from .accelerators.scan import Progress
from .arrays import Exact, Floats, Ints, brief
from .catalogue import say
from .errors import refuse
from .learners.adaline import AdalineSteps
from .learners.answers import answer, kept_steps
from .learners.passes import Visits, visits_of
from .learners.problem import Problem
from .learners.steps import Steps, Stop
from .learners.table import LEARNERS, count_mistakes, learnt
from .limit import lifted
from .numerics.labels import TWO_SIGNS
from .numerics.samples import Samples

# A run within these is small: the loop makes it before anyone could notice.
SMALL_ROWS, SMALL_WEIGHTS, SMALL_SCORES = 64, 8, 10_000


def run_on(problem: Problem, progress: Progress = iter) -> "Run":
    return continued(run_to_limit(problem, progress), progress)


def continued(run: "Run", progress: Progress = iter) -> "Run":
    """The run to its real end, if only the usual limit has cut it."""
    longer = lifted(run.problem, run.picks) if run.is_cut else None
    return run_to_limit(longer, progress) if longer else run


def run_to_limit(problem: Problem, progress: Progress = iter) -> "Run":
    if not _is_small(problem, problem.limit) and can_accelerate(problem):
        steps = accelerated(problem, progress)
        if not _is_small(problem, len(steps.picks)):
            return Run(steps)
    return Run(learnt(problem))


def _is_small(problem: Problem, updates: int) -> bool:
    rows, weights = len(problem.samples), problem.start.size
    return rows <= SMALL_ROWS and weights <= SMALL_WEIGHTS and rows * updates <= SMALL_SCORES


class Run:
    """What a run did. All but `updates` and `picks` is worked out on first use."""

    picks: Ints
    """(updates,): the row behind each update."""

    def __init__(self, steps: Steps) -> None:
        self.steps, self.problem = steps, steps.problem
        self.picks, self.updates = steps.picks, len(steps.picks)
        if self.updates < min(len(self.problem.first_picks), self.problem.limit):
            raise refuse("pick_is_right", "first_picks", position=self.updates + 1)

    def __repr__(self) -> str:
        return brief(
            self,
            updates=self.updates,
            stop=self.stop,
            answer=self.answer,
            answer_mistakes=self.answer_mistakes or None,
            note=self.note,
        )

    @property
    def note(self) -> str | None:
        """What to do about a run that did not end well."""
        if rate := self.smaller_rate:
            return say("python.diverges", rate=f"{rate:g}")
        return say("python.cut") if self.is_cut else None

    @property
    def classes(self) -> list[Any]:
        """The labels. With two, the later one is +1. With more, each has its row of weights."""
        return list(self.problem.samples.classes.labels)

    @property
    def squared_error(self) -> Floats | None:
        """Adaline's Σ(y − wᵀx)² for each pass."""
        return self.steps.squared_error if isinstance(self.steps, AdalineSteps) else None

    @property
    def smaller_rate(self) -> float | None:
        """One to try, if Adaline's error is growing without bound."""
        return self.steps.smaller_rate if isinstance(self.steps, AdalineSteps) else None

    @property
    def stop(self) -> Stop:
        """Why it ended. Where several reasons hold, "converged" outranks "epochs", which outranks "limit"."""
        problem, epochs = self.problem, self.problem.settings.epochs
        if self.steps.own_stop:
            return self.steps.own_stop
        if self.steps.converged:
            return "converged"
        if self.updates < problem.limit:
            return "epochs" if epochs else "limit" if problem.epochs else "patience"
        schedule = self.steps.schedule if epochs else None
        if not (epochs and schedule and schedule.visits == epochs * len(problem.samples)):
            return "limit"
        is_in_a_stay = (
            problem.update.stays and problem.needs_correcting(self.steps.exact(self.updates))[self.picks[-1]]
        )
        return "limit" if is_in_a_stay else "epochs"

    @property
    def is_cut(self) -> bool:
        """Did a limit on the updates end it?"""
        problem = self.problem
        return (self.updates == problem.limit or problem.epochs is not None) and self.stop == "limit"

    @property
    def weights(self) -> Floats:
        """(updates + 1, d + 1): row t is w after t updates, the bias first."""
        return self.steps.weights

    @property
    def mistakes(self) -> Ints:
        """(updates + 1,): how many samples each row of `weights` gets wrong."""
        return self.steps.mistakes

    @cached_property
    def pocket_t(self) -> Ints:
        """(updates + 1,): the t of the best weights so far."""
        return kept_steps(self.steps, self.problem.settings.algorithm)

    @cached_property
    def counts(self) -> Ints:
        """(N,): how often each row was added. So w = start + η·Σ countsₙ·yₙ·xₙ, but for a fixed bias."""
        added = np.concatenate(self.steps.batches or [self.picks])
        return np.bincount(added, minlength=len(self.problem.samples))

    @cached_property
    def per_epoch(self) -> Ints | None:
        """How many rows were added in each pass. None where the rows are not visited in passes."""
        schedule, count = self.steps.schedule, max(1, len(self.problem.samples))
        return np.bincount(schedule.added_at // count, minlength=schedule.passes) if schedule else None

    @cached_property
    def visits(self) -> Visits | None:
        """What happened at each row in each of those passes."""
        schedule = self.steps.schedule
        scores_of = LEARNERS[self.problem.learner].scores_on_the_way
        return visits_of(self.problem, schedule, self.steps.path(), scores_of) if schedule else None

    @cached_property
    def answer(self) -> Floats:
        """(d + 1,): the last weights for PLA, the pocket's for Pocket, or the average."""
        return self.exact_answer.astype(float)

    @cached_property
    def answer_mistakes(self) -> int:
        """How many samples the answer gets wrong. An average can have some after the run has converged."""
        return int(count_mistakes(self.exact_answer[None], self.problem.samples, self.problem)[0])

    @cached_property
    def exact_answer(self) -> Exact:
        return answer(self.steps, self.problem.settings.algorithm)

    def guesses(self, samples: Samples, **rules: str) -> Ints:
        """The answer's label for each of these samples. `rules` may overrule how a tie is decided."""
        problem = self.problem.with_settings(**rules) if rules else self.problem
        return np.asarray(
            LEARNERS[problem.learner].guesses(self.exact_answer[None], samples, problem)[0], np.intp
        )


def summary(run: Run) -> dict[str, Any]:
    """The figures with which the server's reply and the command line's JSON begin."""
    figures = {
        "samples": len(run.problem.samples),
        "updates": run.updates,
        "stop": run.stop,
        "answer": run.answer.tolist(),
        "answer_mistakes": run.answer_mistakes,
    }
    if run.problem.samples.classes != TWO_SIGNS:
        figures["classes"] = run.classes
    if run.squared_error is not None:
        figures |= {"squared_error": run.squared_error.tolist(), "smaller_rate": run.smaller_rate}
    return figures
