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
from club.store.daily_backups import holds_backups_of_others
from club.store.errors import StoreError, as_store_error
from club.store.files import check_database


def list_backups(settings: Settings) -> list[Backup]:
    """Print the backups with their numbers, and return them in that order.

    The newest comes first, but doubtful ones come after all the others.
    """
    with as_store_error():
        backups = automatic_backups(settings.database, settings.backup_folder)
        if not backups:
            raise Failed(
                f"There are no backups in {_places_searched(settings)}. "
                "If they are elsewhere, name their folder or one of them: "
                f"{command_for('restore', 'PLACE')}"
            )
        foreign_folder = _find_foreign_folder(settings)
        doubts = {backup: _doubt_about(backup, foreign_folder) for backup in backups}
        backups.sort(key=lambda backup: (bool(doubts[backup]), -backup.taken_at))

        print("These are the backups, with the newest first:")
        for number, backup in enumerate(backups, start=1):
            print(f"{number:>3}. {_describe(backup)}{doubts[backup]}")
            print(f"     {backup.path}")
    return backups


def check_until_one_is_sound(backups: list[Backup]) -> Backup:
    """Return the first backup that can be restored, and say why those before cannot."""
    for number, backup in enumerate(backups, start=1):
        try:
            if check_database(backup.path):
                return backup
            problem = "it is empty"
        except StoreError as error:
            problem = str(error)
        print(f"Number {number} cannot be restored: {problem}.")
    raise Failed("None of them can be restored. Nothing has changed.")


def ask_for_backup(backups: list[Backup], offered: Backup) -> Path:
    """Return the backup that the operator agrees to, or raise `Failed` if none."""
    path_by_answer: dict[str, Path | None] = dict.fromkeys(["", "n", "no"])
    for answer in ("y", "yes"):
        path_by_answer[answer] = offered.path
    for number, backup in enumerate(backups, start=1):
        path_by_answer[str(number)] = backup.path

    offered_number = backups.index(offered) + 1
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


def _find_foreign_folder(settings: Settings) -> Path | None:
    """Return the outside folder if its backups are not known to be this database's."""
    folder = settings.backup_folder
    # On a new machine, there is no database that they could be foreign to.
    if folder is None or not settings.database.exists():
        return None
    try:
        is_foreign = holds_backups_of_others(folder, settings.database)
    except StoreError:
        is_foreign = True
    return folder if is_foreign else None


def _doubt_about(backup: Backup, foreign_folder: Path | None) -> str:
    if backup.path.parent == foreign_folder:
        return ", MAY BE ANOTHER BOT'S"
    if backup.is_dated_ahead:
        return ", DATED WRONGLY"
    return ""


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
