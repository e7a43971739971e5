"""A time limit that long loops check. The service sets one for each request; elsewhere there is none."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

from .errors import refuse

_limit = ContextVar("limit", default=(math.inf, math.inf))  # when the time ends, and how long it was
# Called by every check. The server and the site's Web Worker set it, to stop work that nobody waits for.
is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=lambda: False)


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Limit the work in this block to `seconds`."""
    token = _limit.set((monotonic() + seconds, seconds))
    try:
        yield
    finally:
        _limit.reset(token)


@contextmanager
def share(fraction: float) -> Iterator[None]:
    """Limit the work in this block to a fraction of the time that is left."""
    with within(fraction * (_limit.get()[0] - monotonic())):
        yield


def check() -> None:
    """Raise an InputError if the time is up or the request was cancelled."""
    end, seconds = _limit.get()
    if monotonic() >= end or is_cancelled.get()():
        raise refuse("too_slow", seconds=seconds)
