"""The rules of Skull King, as immutable values.

Nothing here does I/O, reads a clock or uses hidden randomness. A move gives a new
value, or raises an error that names the rule that it breaks.

Start with `game.py`, which is a whole game, and `round.py`, which is one round of it.
`following.py` says which cards may be played, `tricks.py` who takes a trick, and
`scoring.py` what a round is worth. `views.py` holds what one seat may know, and is the
only way in which the cards of a round leave this package.

    options/   the optional rules, one in each file
    notation/  reading the cards that people type
    computer/  the computer players
    coach/     hints and reviews
    batch/     the rules again, on arrays, for the `hard` player's neural network
    pad/       scoring a game that is played with real cards
"""
