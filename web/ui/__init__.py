"""The parts that the table and the replay are both made of. Nothing here does I/O.

`positions` steps through a round, and `felt` draws the table at one such step. `cards`
draws a card and a fan of them, and `sheets` the scores. Everything is drawn from views.
"""
