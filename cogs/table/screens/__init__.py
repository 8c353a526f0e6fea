"""A table's screens. Each is drawn from what one viewer may know, with no I/O.

Start with `hand.py`, the private hand, or `board.py`, the public table. Most of the
other modules draw parts of those two. `notices.py` has the notices that call people to
a table, `scores.py` the results, and `menus.py` the small private screens.
"""
