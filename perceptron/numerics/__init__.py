"""Arithmetic on the numbers as they were typed, and when a float may stand in for it."""
