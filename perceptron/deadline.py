"""A time limit that long loops look at. The server sets one for each request; elsewhere there is none."""

import math
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import TypeVar, cast

from .errors import refuse

T = TypeVar("T")
CHILD = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)"

_limit = ContextVar("limit", default=(math.inf, math.inf))
# Asked at each look. A Web Worker drops a request that the page no longer wants, and the server moves one
# that has turned out large.
is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=lambda: False)


@contextmanager
def within(seconds: float) -> Iterator[None]:
    token = _limit.set((monotonic() + seconds, seconds))
    try:
        yield
    finally:
        _limit.reset(token)


@contextmanager
def share(fraction: float) -> Iterator[None]:
    """Give a part of the work that much of the time that is left."""
    with within(fraction * (_limit.get()[0] - monotonic())):
        yield


def check() -> None:
    end, seconds = _limit.get()
    if monotonic() >= end or is_cancelled.get()():
        raise refuse("too_slow", seconds=seconds)


def apart(job: Callable[[], T]) -> T:
    """For a long library call that holds Python's lock, and so would stop every other request.

    Under a limit it runs in a child process, which can be killed. If it fails there, that is a RuntimeError.
    """
    end, seconds = _limit.get()
    if math.isinf(end):
        return job()
    command, left = [sys.executable, "-P", "-c", CHILD], end - monotonic()
    try:
        child = subprocess.run(
            command, input=pickle.dumps(job), capture_output=True, timeout=left, check=False
        )
    except subprocess.TimeoutExpired:
        raise refuse("too_slow", seconds=seconds) from None
    if child.returncode:
        raise RuntimeError(child.stderr)
    return cast(T, pickle.loads(child.stdout))
