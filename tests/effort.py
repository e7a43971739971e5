"""`make quick` runs every test, but on a seventh of a long list of cases. `make test` takes them all."""

import os

STRIDE = 7 if os.environ.get("QUICK") else 1


def few(count):
    return max(2, count // STRIDE)


def some(cases):
    return list(cases)[::STRIDE]
