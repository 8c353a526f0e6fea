"""A table from its lobby to its result. This package imports no feature.

Start with `table.py` and `seat.py`, which hold the state, and then `change.py`, which
is the draft that an action alters. `service.py` is how other code reads and changes
tables.

What people do is in `lobby.py`, `play.py`, `orders.py`, `pauses.py` and `absence.py`.
At the end of every change, `upkeep.py` brings about whatever follows by itself, such as
computer players' moves, timeouts and pings, at the pace that `pacing.py` sets.
`messages.py` then says which messages the table should have, and `views.py` what each
person may know of it.

`kind.py`, `sql.py` and `stored.py` load and save a table. A game is stored as its
rules, its seed and its moves, and is loaded by replaying them.
"""
