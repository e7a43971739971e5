"""A time limit that long loops look at. The server sets one for each request; elsewhere there is none."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .errors import refuse

_limit = ContextVar("limit", default=(math.inf, math.inf))


@contextmanager
def within(seconds: float) -> Iterator[None]:
    token = _limit.set((time.monotonic() + seconds, seconds))
    try:
        yield
    finally:
        _limit.reset(token)


def check() -> None:
    end, seconds = _limit.get()
    if time.monotonic() >= end:
        raise refuse("too_slow", seconds=seconds)
