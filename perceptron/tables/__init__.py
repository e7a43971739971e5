"""Reading samples from files, as people really save them. Every file takes one path:

bytes to text      text.py, or workbook.py
text to rows       formats.py chooses rows.py and framing.py, or brackets.py, arff.py or libsvm.py
rows to columns    columns.py, with numbers.py for a cell
columns to samples roles.py finds the label and the features, and samples.py reads as many rows as are wanted
two classes        classes.py says which is +1, and table.py returns the result

Whatever a file does not say for itself is guessed by a rule in the table in guesses/__init__.py.
"""
