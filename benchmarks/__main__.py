"""`make bench`, or `make bench ARGS=page` for one group."""

import importlib
import sys

for group in sys.argv[1:] or [
    "engine",
    "learners",
    "files",
    "real_data",
    "matching",
    "watching",
    "memory",
    "server",
    "page",
    "pictures",
    "site",
]:
    importlib.import_module(f"benchmarks.{group}").main()
