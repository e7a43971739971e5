"""Accelerators. They give what rules/loop.py gives, sooner, and tests/test_accelerators.py holds them to it.

Set one to False, and the loop does its work.
"""

SCAN = True
"""For one large run: scan.py finds the picks in floats, and replay.py works out the rest from them."""

LOCKSTEP = True
"""For many seeds: lockstep.py makes all their runs at once."""
