"""Quicker ways to the perceptron's own results, for large jobs.

scan.py finds the picks of one run in floats, and lockstep.py those of many runs at once. replay.py works out
everything else from the picks. None is used unless probe.py has seen it agree with learners/perceptron.py.
"""
