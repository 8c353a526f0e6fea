"""Simulated games on a virtual clock, for `benchmarks.pace`.

`table.py` runs a table through the club's own code. `habits.py` says when people look
in, and `players.py` what they do then.
"""
