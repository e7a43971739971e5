"""Answers "Why is my answer different?" by searching for the settings that give someone else's result.

search.py     chooses which settings to try, and ranks the matches. Start here.
written.py    compares weights with an answer that may have been rounded.
runs.py       makes the runs, reusing those that must come out the same.
endings.py    lists the answers that can be read from one run.
explaining.py puts the result into sentences.
"""
