"""Faster ways to get exactly the results of the loop in learners/perceptron.py, for large jobs.

A run is determined by its "picks": the row that each update corrects. scan.py finds the picks of one run
in floats, and lockstep.py those of many runs at once. replay.py computes everything else from the picks.
class_scan.py and class_replay.py do the same for more than two classes.
They are used only if probe.py finds that scanning and replaying agree with the loop.
"""
