"""A table's screens. Each is drawn from what one viewer may know, with no I/O.

Start with `hand.py`, the private hand, or `board.py`, the public table. `watching.py`
is an onlooker's private view. Most of the other modules draw parts of those three, such
as `felt.py` for the trick in play and `scores.py` for the totals.

`notices.py` has the notices that call people to a table, `final.py` the game's result,
and `menus.py` the small private screens.
"""
