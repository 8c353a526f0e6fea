"""The SQLite database, with its migrations and its backups.

Start with `database.py`, which opens the file and runs queries. It hands writes to
`writer.py`, where all changes that are waiting share one transaction. SQLite runs in
WAL mode and syncs the disk at every commit, so a write that has returned is safe.

`files.py` checks and locks a database file, and `backups.py` copies and restores it.
What a restore must not undo is kept apart from the database, in `ledger.py`.

This package imports no feature. Each feature keeps its own SQL.
"""
