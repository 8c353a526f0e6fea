"""Putting a backup in the database's place."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from club.store import undone
from club.store.backups import back_up, ledger_of, timestamp
from club.store.errors import StoreError, as_store_error
from club.store.files import exclusive_use
from club.store.ledger import Ledger
from club.store.library import DURABILITY_PRAGMAS, flush_to_disk
from club.store.ownership import hand_over

RESTORED = "restored"
"""A key in the `meta` table, which a restore sets and the next start deletes."""


def restore(
    backup: Path, database: Path, outside_folder: Path | None = None
) -> Path | None:
    """Replace the database with a backup that the caller has checked.

    Return where the old database has been put, or None if there was none. Raise
    `StoreError` on a failure.
    """
    incoming = Path(f"{database}.incoming")
    aside = Path(f"{database}.replaced-{timestamp()}")
    with exclusive_use(database), as_store_error():
        ledger = _gather_ledgers(backup, database, outside_folder)
        try:
            # The work is done on a copy, so that the backup itself stays as it is.
            back_up(backup, incoming)
            undone.carry_over(replaced=database, restored=incoming, ledger=ledger)
            _mark_as_restored(incoming)
            for path in (incoming, ledger.path.parent, ledger.path):
                hand_over(path, like=database)

            _move_aside(database, aside)
            incoming.replace(database)
            flush_to_disk(database.parent)
        finally:
            incoming.unlink(missing_ok=True)
    return aside if aside.exists() else None


def _gather_ledgers(
    backup: Path, database: Path, outside_folder: Path | None
) -> Ledger:
    """Return the database's ledger, after adding those that came with the backup.

    A ledger records what a restore must not undo, such as erasures.
    """
    ledger = ledger_of(database)
    folders = [backup.parent]
    # Anywhere but on a new machine, the outside ledger is a copy, or is another bot's.
    is_new_machine = not database.exists() and not ledger.path.exists()
    if outside_folder and is_new_machine:
        folders.append(outside_folder)

    for folder in folders:
        try:
            ledger.merge(Ledger(folder))
        except StoreError as error:
            raise StoreError(
                f"{error}; move it away to restore without the erasures in it"
            ) from error
    return ledger


def _mark_as_restored(database: Path) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executescript(DURABILITY_PRAGMAS)
        for key in (RESTORED, undone.EVER_RESTORED):
            connection.execute("INSERT OR REPLACE INTO meta VALUES (?, 1)", (key,))


def _move_aside(database: Path, aside: Path) -> None:
    """Move a database and its log, or SQLite would apply the log to the new file."""
    for suffix in ("-wal", "-shm", "-journal", ""):
        if Path(f"{database}{suffix}").exists():
            moved = shutil.move(f"{database}{suffix}", f"{aside}{suffix}")
            os.utime(moved)  # The time for which it is kept starts now.
