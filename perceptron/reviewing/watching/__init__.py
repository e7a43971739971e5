"""Recording the weights of running code, without changing it. Start at watch.py.

lines.py        what each line of a function can change, and which loops it is in
recorder.py     the trace function, which notes each change of a small numeric variable
history.py      from those changes to whole updates
variables.py    which of the variables are the weights, the bias and the pocket
pocket.py       what the code means as its answer
"""
