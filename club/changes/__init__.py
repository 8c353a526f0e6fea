"""The one routine by which a table, an event, a queue or a score pad is changed.

Start with `routine.py`. `kind.py` lists the steps that each of those kinds supplies,
and `commits.py` turns writes into a transaction. `sql.py` has the guard that keeps an
erased player from being written back.
"""
