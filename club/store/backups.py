"""Backing up the database, and finding its backups.

A backup is safe to take while the bot runs, and is checked before it counts. Automatic
backups are taken into a folder beside the database. The operator may name an "outside
folder", such as a synced one, to which the daily ones are then moved. Its setting is
SKULLKING_BACKUP_FOLDER.

These functions raise `StoreError` when they fail. Setting their `stop` event, from
another thread, cuts a backup short.
"""

import math
import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Event
from typing import NamedTuple

from club.store.errors import StoreError, as_store_error
from club.store.files import (
    STEPS_BETWEEN_PROGRESS_CALLS,
    check_database,
    read_only_uri,
)
from club.store.ledger import Ledger
from club.store.library import flush_to_disk
from club.store.ownership import create_private_file, make_folder

DAILY = "daily"

_TIME_FORMAT = "%Y%m%dT%H%M%SZ"
_AUTOMATIC_NAME = re.compile(
    r"(?P<time>\d{8}T\d{6}Z)-(?P<reason>daily|before-v\d+)\.db"
)


class Backup(NamedTuple):
    """An automatic backup."""

    taken_at: float
    """The time in its name. A program that syncs it may change the file's own time."""
    reason: str
    """Either `DAILY`, or a text such as "before-v3" for one before a migration."""
    path: Path

    @property
    def is_dated_ahead(self) -> bool:
        """Whether its time is yet to come, because the clock was or is wrong."""
        return self.taken_at > time.time()


def back_up(database: Path, target: Path, stop: Event | None = None) -> None:
    """Copy the database to the target, which appears whole or not at all."""
    with writing_whole(target) as partial:
        _copy_database(database, partial, stop)
        schema_version = check_database(partial, stop=stop)
        if schema_version == 0:
            raise StoreError("it is empty")


@contextmanager
def writing_whole(target: Path) -> Iterator[Path]:
    """Yield an empty, private file, which becomes the target if the block ends well."""
    partial = target.with_name(f"{target.name}.partial")
    with as_store_error():
        try:
            make_folder(target.parent)
            partial.unlink(missing_ok=True)
            create_private_file(partial)
            yield partial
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
) -> None:
    """Back up to a file that is named for the time and the reason."""
    back_up(database, own_folder(database) / f"{timestamp()}-{reason}.db", stop)


def automatic_backups(
    database: Path, outside_folder: Path | None = None
) -> list[Backup]:
    """Return the automatic backups in both folders, oldest first."""
    backups = backups_in(own_folder(database))
    if outside_folder and not is_own_folder(outside_folder, database):
        # A drive that is away must not keep the bot from starting.
        with suppress(OSError):
            backups += backups_in(outside_folder)
    return sorted(backups)


def backups_in(folder: Path) -> list[Backup]:
    """Return the automatic backups in one folder, in any order."""
    backups = []
    for path in folder.glob("*.db"):
        name = _AUTOMATIC_NAME.fullmatch(path.name)
        if not name:
            continue
        with suppress(ValueError):  # The digits may be no date.
            taken_at = datetime.fromisoformat(name["time"]).timestamp()
            backups.append(Backup(taken_at, name["reason"], path))
    return backups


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
        if not version:
            _refuse_to_start_afresh(database, _possible_backups(database))
    return version


def refuse_if_only_backups_are_left(
    database: Path, outside_folder: Path | None
) -> None:
    """Raise `StoreError` if the database is missing or empty, but has backups there.

    So it is on a new machine, where a fresh start would rotate the old backups away.
    """
    with as_store_error():
        if outside_folder and _is_missing_or_empty(database):
            backups = automatic_backups(database, outside_folder)
            _refuse_to_start_afresh(database, [backup.path for backup in backups])


def _refuse_to_start_afresh(database: Path, backups: list[Path]) -> None:
    if not backups:
        return
    state = "empty" if database.exists() else "missing"
    raise StoreError(
        f"it is {state}, but there are backups such as {backups[-1]},"
        " so use the `restore` command, or move them away to start afresh"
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
    files += sorted(own_folder(database).glob("*.db"))
    return [file for file in files if file != database]


def ledger_of(database: Path) -> Ledger:
    return Ledger(own_folder(database))


def own_folder(database: Path) -> Path:
    """Return the folder beside the database, for automatic backups and the ledger."""
    return Path(f"{database}.backups")


def is_own_folder(folder: Path, database: Path) -> bool:
    return os.path.realpath(folder) == os.path.realpath(own_folder(database))


def timestamp() -> str:
    """Return the present time as it is written in a file's name."""
    return datetime.now(UTC).strftime(_TIME_FORMAT)
