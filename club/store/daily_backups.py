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
    ledger_of,
    own_folder,
    take_automatic_backup,
    writing_whole,
)
from club.store.errors import StoreError, as_store_error
from club.store.ledger import Ledger
from club.store.ownership import make_folder

DAY = 24 * 60 * 60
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
    if outside_folder is None or _is_own_folder(outside_folder, database):
        return _take_and_rotate(database, keep, stop, outside_folder=None)

    try:
        check_outside_folder(database, outside_folder)
    except StoreError:
        # The day still gets its backup, but nothing in that folder is touched.
        _take_and_rotate(database, keep, stop, outside_folder=None)
        raise

    wait_seconds = _take_and_rotate(database, keep, stop, outside_folder)
    if keep:
        _move_outside(database, outside_folder, stop)
    return wait_seconds


def check_outside_folder(database: Path, folder: Path) -> None:
    """Raise `StoreError` unless the database's backups may be put in this folder."""
    with as_store_error():
        # Only the last part of the path is ever made. Otherwise the backups for a drive
        # that is not mounted would land on the local disk, and nobody would know.
        if not folder.parent.is_dir():
            raise StoreError(f"there is no folder {folder.parent}")
        if folder.exists() and not folder.is_dir():
            raise StoreError(f"{folder} is not a folder")
    # Two bots would each take the other's backup for their own, and delete it in turn.
    if not ledger_of(database).can_replace(Ledger(folder)):
        raise StoreError(
            f"{folder} holds the backups of another database, so choose an empty folder"
        )


def _is_own_folder(folder: Path, database: Path) -> bool:
    with as_store_error():
        return folder.resolve() == own_folder(database).resolve()


def _take_and_rotate(
    database: Path, keep: int, stop: Event | None, outside_folder: Path | None
) -> float:
    with as_store_error():
        daily_backups = _daily_backups(database, outside_folder)
        age = time.time() - daily_backups[-1].taken_at if daily_backups else DAY
        if keep and age >= DAY:
            take_automatic_backup(database, DAILY, stop)
            for old_backup in _daily_backups(database, outside_folder)[:-keep]:
                old_backup.path.unlink()
        _delete_expired_copies(database, outside_folder, has_daily_rotation=bool(keep))

    if age < DAY:
        return DAY - age
    return DAY


def _daily_backups(database: Path, outside_folder: Path | None = None) -> list[Backup]:
    backups = automatic_backups(database, outside_folder)
    return [backup for backup in backups if backup.reason == DAILY]


def _delete_expired_copies(
    database: Path, outside_folder: Path | None, *, has_daily_rotation: bool
) -> None:
    """Delete old backups that do not rotate, and old files that a restore put aside."""
    expired_before = time.time() - KEEP_OTHER_COPIES_SECONDS
    for backup in automatic_backups(database, outside_folder):
        rotates = has_daily_rotation and backup.reason == DAILY
        if not rotates and backup.taken_at < expired_before:
            backup.path.unlink()
    for replaced in database.parent.glob(f"{glob.escape(database.name)}.replaced-*"):
        if replaced.stat().st_mtime < expired_before:
            replaced.unlink()


def _move_outside(database: Path, folder: Path, stop: Event | None) -> None:
    """Bring the folder's copy of the ledger up to date, and move the backups there."""
    try:
        with as_store_error():
            make_folder(folder)
            _copy_ledger(database, folder, stop)
            for backup in _daily_backups(database):
                _copy_file(backup.path, folder / backup.path.name, stop)
                backup.path.unlink()
    except StoreError as error:
        raise StoreError(
            f"it stays beside the database, as moving it to {folder} failed ({error})"
        ) from error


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
