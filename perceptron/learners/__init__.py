"""The textbook, in exact numbers. Start at perceptron.py; table.py lists the learners."""
