"""Judging someone else's run from its weights. Start at verdict.py.

log.py, log_text.py   their weights, and how far each number can be trusted
task.py               the points, and what the exercise fixes
conventions.py        the ways to lay out a right run, and the log as each of them reads it
following.py          which row and rate explain each update
faults.py, slips.py   what is said of the first update that none explains
other_rules.py        rules that are not wrong, but are not this one
endings.py            the order of the updates, and whether the run should have stopped where it did
answers.py            the pocket and the average
remarks.py            what is said of a run that is right
watching/             recording the weights of running code
"""
