"""Help with learning the game.

`tutorial.py` has the lessons, which are played on stacked deals. `coaching.py` runs the
coach of `game.coach`, which gives hints during a game and reviews it afterwards.
Neither stores anything.
"""
