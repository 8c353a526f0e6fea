"""Taking each day's backup, moving it to the outside folder, and deleting old copies.

A backup is always taken and checked beside the database, since a synced folder or a
network drive may not give SQLite the locks that it needs. If it cannot be moved from
there, it stays, and is moved once that works again.
"""

import glob
import shutil
import time
from pathlib import Path
from threading import Event

from club.store.backups import (
    DAILY,
    Backup,
    automatic_backups,
    backups_in,
    is_own_folder,
    ledger_of,
    own_folder,
    take_automatic_backup,
    writing_whole,
)
from club.store.errors import StoreError, as_store_error
from club.store.ledger import Ledger

DAY = 24 * 60 * 60  # The store lies below club.clocks, and cannot import its units.
# Old copies hold names that have since been erased, so even those that are outside the
# daily rotation are deleted in the end.
KEEP_OTHER_COPIES_SECONDS = 30 * DAY


def back_up_daily(
    database: Path,
    keep: int,
    stop: Event | None = None,
    outside_folder: Path | None = None,
) -> float:
    """Take the daily backup if it is due, and return the seconds until the next one.

    Only the latest `keep` daily backups stay, and none is taken if `keep` is 0. Other
    copies that have grown too old are deleted as well. Raise `StoreError` on a failure.
    """
    if outside_folder and is_own_folder(outside_folder, database):
        outside_folder = None

    try:
        if outside_folder:
            check_outside_folder(database, outside_folder)
    except StoreError:
        # The day still gets its backup, but nothing in that folder is touched.
        back_up_daily(database, keep, stop)
        raise

    with as_store_error():
        wait_seconds = _take_if_due(database, keep, stop, outside_folder)
        # This comes first, so that trouble with the other folder cannot fill this one.
        _delete_old_backups(automatic_backups(database), keep)
        _delete_old_replaced_files(database)
    if outside_folder:
        _update_outside_folder(database, outside_folder, keep, stop)
    return wait_seconds


def check_outside_folder(database: Path, folder: Path) -> None:
    """Raise `StoreError` unless the database's backups may be put in this folder."""
    with as_store_error():
        # The folder is never made. Otherwise the backups for a drive that is not
        # mounted would land on the local disk, and nobody would know.
        if not folder.is_dir():
            raise StoreError(
                f"there is no folder {folder}, so make it, or connect its drive"
            )
    if holds_backups_of_others(folder, database):
        raise StoreError(
            f"{folder} holds backups that this bot has not put there, "
            "so choose an empty folder"
        )


def holds_backups_of_others(folder: Path, database: Path) -> bool:
    """Return whether a folder is another bot's, or is somebody's archive of backups.

    A bot knows its outside folder by the copy of its ledger, which it puts there first.
    """
    if is_own_folder(folder, database):
        return False
    ledger_there = Ledger(folder)
    with as_store_error():
        if ledger_there.path.exists():
            return not ledger_of(database).is_related_to(ledger_there)
        return bool(backups_in(folder))


def _take_if_due(
    database: Path, keep: int, stop: Event | None, outside_folder: Path | None
) -> float:
    """Take a backup if the last is a day old, and return the seconds until the next."""
    daily_backups = _rotating(automatic_backups(database, outside_folder))
    age = time.time() - daily_backups[-1].taken_at if daily_backups else DAY
    if age < DAY:
        return DAY - age
    if keep:
        take_automatic_backup(database, DAILY, stop)
    return DAY


def _rotating(backups: list[Backup]) -> list[Backup]:
    """Return the daily backups, but for any whose wrong date would hold up others."""
    return [
        backup
        for backup in backups
        if backup.reason == DAILY and not backup.is_dated_ahead
    ]


def _delete_old_backups(oldest_first: list[Backup], keep: int) -> None:
    if keep:
        for backup in _rotating(oldest_first)[:-keep]:
            backup.path.unlink()
    expired_before = time.time() - KEEP_OTHER_COPIES_SECONDS
    for backup in oldest_first:
        rotates = keep > 0 and backup.reason == DAILY
        if not rotates and backup.taken_at < expired_before:
            backup.path.unlink()


def _delete_old_replaced_files(database: Path) -> None:
    """Delete the files that a restore has put aside, once they are old."""
    expired_before = time.time() - KEEP_OTHER_COPIES_SECONDS
    for replaced in database.parent.glob(f"{glob.escape(database.name)}.replaced-*"):
        if replaced.stat().st_mtime < expired_before:
            replaced.unlink()


def _update_outside_folder(
    database: Path, folder: Path, keep: int, stop: Event | None
) -> None:
    """Renew the folder's copy of the ledger, and move and rotate the backups."""
    try:
        with as_store_error():
            if keep:
                _copy_ledger(database, folder, stop)
                _move_daily_backups(database, folder, stop)
            _delete_old_backups(sorted(backups_in(folder)), keep)
    except StoreError as error:
        raise StoreError(f"{folder} cannot be written ({error})") from error


def _move_daily_backups(database: Path, folder: Path, stop: Event | None) -> None:
    for backup in automatic_backups(database):
        if backup.reason == DAILY:
            _copy_file(backup.path, folder / backup.path.name, stop)
            backup.path.unlink()


def _copy_ledger(database: Path, folder: Path, stop: Event | None) -> None:
    """Copy the ledger only if it has changed, since each copy is synced."""
    snapshot = own_folder(database) / "ledger-snapshot"
    copy = Ledger(folder).path
    try:
        with writing_whole(snapshot) as partial:
            ledger_of(database).copy_to(partial)
        if not copy.exists() or copy.read_bytes() != snapshot.read_bytes():
            _copy_file(snapshot, copy, stop)
    finally:
        snapshot.unlink(missing_ok=True)


def _copy_file(source: Path, target: Path, stop: Event | None) -> None:
    if stop and stop.is_set():
        raise StoreError("the bot is stopping")
    with writing_whole(target) as partial:
        shutil.copyfile(source, partial)
