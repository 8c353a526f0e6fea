"""Copies of the database. They are safe to take while the bot runs, and are checked before they count."""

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
from club.store.files import check, read_only, sole_use
from club.store.ledger import Ledger
from club.store.library import DURABLE, flush_to_disk

DAY = 24 * 60 * 60
# Old copies hold names that have since been erased, so those that do not rotate go too.
OTHER_COPIES_KEPT = 30 * DAY
RESTORED = "restored"
"""A key in `meta`, from a restore until the next start."""


def check_in_use(database: Path, seconds: float = math.inf) -> int:
    """As `check`, with 0 for one that is yet to be made. One that has lost its data is not taken for that."""
    with as_store_error():
        is_empty = not database.exists() or (
            database.is_file() and not database.stat().st_size
        )
        version = 0 if is_empty else check(database, seconds)
        if not version and (found := _copies_of(database)):
            raise StoreError(
                f"it is {'empty' if database.exists() else 'missing'}, but there are backups such as"
                f" {found[-1]}, so use `skullking restore`, or move them away to start afresh"
            )
    return version


def _copies_of(database: Path) -> list[Path]:
    """Beside a file that was never made, other databases may be those of other bots."""
    beside = database.parent.glob("*.db") if database.exists() else ()
    return [
        each
        for each in (*beside, *sorted(_folder(database).glob("*.db")))
        if each != database
    ]


def back_up(database: Path, target: Path, stop: Event | None = None) -> None:
    """The target appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    with as_store_error():
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            partial.touch(0o600)  # It holds the seeds of games in progress.
            with closing(sqlite3.connect(read_only(database), uri=True)) as source:
                source.set_progress_handler(stop.is_set if stop else None, 1000)
                source.execute("VACUUM INTO ?", (str(partial),))
            if not check(partial, stop=stop):
                raise StoreError("it is empty")
            flush_to_disk(partial)
            partial.replace(target)
            flush_to_disk(target.parent)
        finally:
            partial.unlink(missing_ok=True)


def back_up_in_turn(database: Path, reason: str, stop: Event | None = None) -> Path:
    target = _folder(database) / f"{_stamp()}-{reason}.db"
    back_up(database, target, stop)
    return target


def automatic_backups(database: Path, reason: str = "*") -> list[Path]:
    """Oldest first."""
    return sorted(_folder(database).glob(f"*Z-{reason}.db"))


def back_up_daily(database: Path, keep: int, stop: Event | None = None) -> float:
    """Takes today's if it is due, and drops old ones. Returns the seconds until the next."""
    earlier = automatic_backups(database, "daily")
    with as_store_error():
        age = time.time() - earlier[-1].stat().st_mtime if earlier else DAY
        if keep and age >= DAY:
            back_up_in_turn(database, "daily", stop)
            for old in automatic_backups(database, "daily")[:-keep]:
                old.unlink()
        replaced = database.parent.glob(f"{glob.escape(database.name)}.replaced-*")
        for old in (
            *automatic_backups(database, "before-*" if keep else "*"),
            *replaced,
        ):
            if time.time() - old.stat().st_mtime > OTHER_COPIES_KEPT:
                old.unlink()
    return DAY - age if age < DAY else DAY


def restore(backup: Path, database: Path) -> Path | None:
    """Of a backup that has been checked. Returns where the database that was there has been put."""
    incoming, aside = (
        Path(f"{database}.incoming"),
        Path(f"{database}.replaced-{_stamp()}"),
    )
    with sole_use(database), as_store_error():
        back_up(backup, incoming)
        ledger_of(database).take_in(Ledger(backup.parent))
        undone.learn_from(database, incoming, ledger_of(database))
        with closing(sqlite3.connect(incoming)) as connection, connection:
            connection.executescript(DURABLE)
            for key in (RESTORED, undone.EVER_RESTORED):
                connection.execute("INSERT OR REPLACE INTO meta VALUES (?, 1)", (key,))
        # The old log must go with the old file, or SQLite would apply it to the new one.
        for suffix in ("-wal", "-shm", "-journal", ""):
            if Path(f"{database}{suffix}").exists():
                os.utime(shutil.move(f"{database}{suffix}", f"{aside}{suffix}"))
        incoming.replace(database)
        flush_to_disk(database.parent)
    return aside if aside.exists() else None


def ledger_of(database: Path) -> Ledger:
    return Ledger(_folder(database))


def _folder(database: Path) -> Path:
    return Path(f"{database}.backups")


def _stamp() -> str:
    return time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
