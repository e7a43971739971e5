"""Exact arithmetic on the decimals that the user typed, and error bounds that say when floats suffice."""
