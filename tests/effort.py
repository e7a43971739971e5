"""`make quick` takes every seventh case of a long list. `make test` takes them all."""

import os

STRIDE = 7 if os.environ.get("QUICK") else 1


def few(count):
    return max(2, count // STRIDE)


def some(cases):
    return list(cases)[::STRIDE]
