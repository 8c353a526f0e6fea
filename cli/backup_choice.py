"""Listing the automatic backups, and asking the operator which one to restore."""

import time
from datetime import UTC, datetime
from pathlib import Path

from babel.dates import format_timedelta

from cli import EXIT_BAD_ARGUMENTS, Failed, terminal
from cli.disk import MEGABYTE
from cli.invocation import command_for
from cli.settings import Settings
from club.store.backups import DAILY, Backup, automatic_backups, own_folder
from club.store.errors import StoreError, as_store_error
from club.store.files import check_database


def list_backups(settings: Settings) -> list[Backup]:
    """Print the backups with their numbers, and return them with the newest first."""
    with as_store_error():
        backups = automatic_backups(settings.database, settings.backup_folder)
        backups.reverse()
        if not backups:
            raise Failed(
                f"There are no backups in {_places_searched(settings)}. "
                "To restore one from elsewhere, "
                f"run `{command_for('restore', 'FILE')}`."
            )
        print("These are the backups, with the newest first:")
        for number, backup in enumerate(backups, start=1):
            print(f"{number:>3}. {_describe(backup)}\n     {backup.path}")
    return backups


def find_newest_sound(backups: list[Backup]) -> int:
    """Return the number of the first backup that can be restored."""
    for number, backup in enumerate(backups, start=1):
        try:
            if check_database(backup.path):
                return number
            problem = "it is empty"
        except StoreError as error:
            problem = str(error)
        print(f"Number {number} cannot be restored: {problem}.")
    raise Failed("None of them can be restored. Nothing has changed.")


def ask_for_backup(backups: list[Backup], offered_number: int) -> Path:
    """Return the backup that the operator agrees to, or raise `Failed` if none."""
    path_by_answer: dict[str, Path | None] = dict.fromkeys(["", "n", "no"])
    for answer in ("y", "yes"):
        path_by_answer[answer] = backups[offered_number - 1].path
    for number, backup in enumerate(backups, start=1):
        path_by_answer[str(number)] = backup.path

    try:
        path = terminal.ask_choice(
            f"Restore number {offered_number}? Type yes, no, or another number: ",
            path_by_answer,
            reminder=f"That is not yes, no, or a number from 1 to {len(backups)}.",
        )
    except EOFError:
        raise Failed(
            "\nNothing has changed. To restore one without being asked, "
            f"run `{command_for('restore', 'FILE')}`.",
            EXIT_BAD_ARGUMENTS,
        ) from None
    if path is None:
        raise Failed("Nothing has changed.")
    return path


def _places_searched(settings: Settings) -> str:
    if settings.backup_folder:
        return f"{settings.backup_folder} or {own_folder(settings.database)}"
    return str(own_folder(settings.database))


def _describe(backup: Backup) -> str:
    local_time = datetime.fromtimestamp(backup.taken_at, UTC).astimezone()
    age = format_timedelta(
        round(backup.taken_at - time.time()), add_direction=True, locale="en"
    )
    occasion = "daily" if backup.reason == DAILY else "before an upgrade"
    megabytes = backup.path.stat().st_size / MEGABYTE
    return f"{local_time:%Y-%m-%d %H:%M %Z} ({age}), {occasion}, {megabytes:.1f} MB"
