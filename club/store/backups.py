"""Backing up the database, and restoring it.

A backup is safe to take while the bot runs, and is checked before it counts. Automatic
backups are kept in a folder beside the database.

These functions raise `StoreError` when they fail. Setting their `stop` event, from
another thread, cuts a backup short.
"""

import glob
import math
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import Event

from club.store import undone
from club.store.errors import StoreError, as_store_error
from club.store.files import (
    OWNER_ONLY,
    STEPS_BETWEEN_PROGRESS_CALLS,
    check_database,
    exclusive_use,
    read_only_uri,
)
from club.store.ledger import Ledger
from club.store.library import DURABILITY_PRAGMAS, flush_to_disk

DAY = 24 * 60 * 60
# Old copies hold names that have since been erased, so even those that are outside the
# daily rotation are deleted in the end.
KEEP_OTHER_COPIES_SECONDS = 30 * DAY
RESTORED = "restored"
"""A key in the `meta` table, which a restore sets and the next start deletes."""


def back_up(database: Path, target: Path, stop: Event | None = None) -> None:
    """Copy the database to the target, which appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    with as_store_error():
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            partial.touch(OWNER_ONLY)
            _copy_database(database, partial, stop)

            schema_version = check_database(partial, stop=stop)
            if schema_version == 0:
                raise StoreError("it is empty")

            flush_to_disk(partial)
            partial.replace(target)
            flush_to_disk(target.parent)
        finally:
            partial.unlink(missing_ok=True)


def _copy_database(database: Path, target: Path, stop: Event | None) -> None:
    should_stop = stop.is_set if stop else None
    with closing(sqlite3.connect(read_only_uri(database), uri=True)) as source:
        source.set_progress_handler(should_stop, STEPS_BETWEEN_PROGRESS_CALLS)
        source.execute("VACUUM INTO ?", (str(target),))


def take_automatic_backup(
    database: Path, reason: str, stop: Event | None = None
) -> Path:
    """Back up to a file that is named for the time and the reason, and return it."""
    target = _backup_folder(database) / f"{_timestamp()}-{reason}.db"
    back_up(database, target, stop)
    return target


def automatic_backups(database: Path, reason: str = "*") -> list[Path]:
    """Return the automatic backups whose reason fits a glob pattern, oldest first."""
    return sorted(_backup_folder(database).glob(f"*Z-{reason}.db"))


def back_up_daily(database: Path, keep: int, stop: Event | None = None) -> float:
    """Take the daily backup if it is due, and return the seconds until the next one.

    Only the latest `keep` daily backups stay, and none is taken if `keep` is 0. Other
    copies that have grown too old are deleted as well.
    """
    daily_backups = automatic_backups(database, "daily")
    with as_store_error():
        age = _age_in_seconds(daily_backups[-1]) if daily_backups else DAY
        if keep and age >= DAY:
            take_automatic_backup(database, "daily", stop)
            for old_backup in automatic_backups(database, "daily")[:-keep]:
                old_backup.unlink()
        _delete_expired_copies(database, has_daily_rotation=bool(keep))

    if age < DAY:
        return DAY - age
    return DAY


def _delete_expired_copies(database: Path, *, has_daily_rotation: bool) -> None:
    """Delete old backups that do not rotate, and old files that a restore put aside."""
    # A backup that is taken before a schema upgrade has a reason such as "before-v3".
    reason = "before-*" if has_daily_rotation else "*"
    copies = automatic_backups(database, reason)
    copies += database.parent.glob(f"{glob.escape(database.name)}.replaced-*")
    for copy in copies:
        if _age_in_seconds(copy) > KEEP_OTHER_COPIES_SECONDS:
            copy.unlink()


def restore(backup: Path, database: Path) -> Path | None:
    """Replace the database with a backup that the caller has checked.

    Return where the old database has been put, or None if there was none.
    """
    incoming = Path(f"{database}.incoming")
    aside = Path(f"{database}.replaced-{_timestamp()}")
    with exclusive_use(database), as_store_error():
        # The work is done on a copy, so that the backup itself stays as it is.
        back_up(backup, incoming)

        # The ledger records what a restore must not undo, such as erasures. A backup
        # from another machine may have its own ledger beside it.
        ledger = ledger_of(database)
        ledger.merge(Ledger(backup.parent))
        undone.carry_over(replaced=database, restored=incoming, ledger=ledger)
        _mark_as_restored(incoming)

        _move_aside(database, aside)
        incoming.replace(database)
        flush_to_disk(database.parent)
    return aside if aside.exists() else None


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


def check_own_database(database: Path, seconds: float = math.inf) -> int:
    """Check the bot's own database for up to `seconds`, and return its schema version.

    Return 0 for a database that is yet to be made. If it is missing or empty although
    there are backups, it has lost its data, and that raises `StoreError`.
    """
    with as_store_error():
        if _is_missing_or_empty(database):
            version = 0
        else:
            version = check_database(database, seconds)
        if version:
            return version

        backups = _possible_backups(database)
        if not backups:
            return 0
        state = "empty" if database.exists() else "missing"
        raise StoreError(
            f"it is {state}, but there are backups such as {backups[-1]},"
            " so use `skullking restore`, or move them away to start afresh"
        )


def _is_missing_or_empty(database: Path) -> bool:
    if not database.exists():
        return True
    return database.is_file() and database.stat().st_size == 0


def _possible_backups(database: Path) -> list[Path]:
    """Return the files that may be its backups, with the newest automatic one last."""
    files: list[Path] = []
    # If the database was never made, the files beside it may belong to other bots.
    if database.exists():
        files += database.parent.glob("*.db")
    files += sorted(_backup_folder(database).glob("*.db"))
    return [file for file in files if file != database]


def ledger_of(database: Path) -> Ledger:
    return Ledger(_backup_folder(database))


def _backup_folder(database: Path) -> Path:
    return Path(f"{database}.backups")


def _timestamp() -> str:
    return time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())


def _age_in_seconds(file: Path) -> float:
    return time.time() - file.stat().st_mtime
