"""The league's SQL.

Start with `outcomes.py`, which has a row for each finished game. Counting those games
fills the tables of `profiles.py`, from which `boards.py` reads the leaderboards.
"""
