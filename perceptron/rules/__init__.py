"""The textbook, in exact numbers. It defines every result. Start at loop.py."""
