"""Scoring a game that is played with real cards, from what its players tell of it.

A score pad stores what was told of each round, and never any points. The points are
worked out by the same code as in an online game, so the two cannot disagree.

Start with `sheet.py`, which is a whole game. `entry.py` is one round, `feats.py` lists
what can happen in it besides tricks, and `checks.py` refuses what cannot have happened.
"""
