"""`skullking restore`: put a backup in the database's place.

The database that was there is kept beside it, under another name.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from cli import Failed
from cli.arguments import file_path
from cli.backup_choice import ask_for_backup, check_until_one_is_sound, list_backups
from cli.settings import Settings, current_settings, print_hints
from club.store.errors import StoreError, as_store_error
from club.store.files import check_database, is_in_use
from club.store.restore import restore

WHAT_IT_UNDOES = (
    "A restore undoes all that has happened since the backup was taken, "
    "but for two things:\n"
    "  - A game that has finished since then reopens, but is not rated, "
    "because its seed has been shown.\n"
    "  - Someone who has erased their data since then is erased again, "
    "as the bot starts."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = WHAT_IT_UNDOES
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument(
        "file",
        type=file_path,
        nargs="?",
        help="a backup; with a folder or nothing, the backups are listed to pick from",
    )


def run(file: Path | None) -> int:
    """Check the backup, and replace the database with it."""
    settings = current_settings()
    print_hints(settings)
    database = settings.database
    try:
        if file and _is_folder(file):
            settings = replace(settings, backup_folder=file.absolute())
            file = None
        if file is None:
            file = _choose_backup(settings)
            _require_backup(file, database)
        else:
            _require_backup(file, database)
            print(WHAT_IT_UNDOES, flush=True)
        old_database = restore(file, database, settings.backup_folder)
    except StoreError as error:
        raise Failed(f"Cannot replace {database}: {error}.") from error

    message = f"{database} is restored from {file}."
    if old_database:
        message += f" The old one is now {old_database}."
    print(message)
    return 0


def _is_folder(path: Path) -> bool:
    with as_store_error():
        return path.is_dir()


def _choose_backup(settings: Settings) -> Path:
    backups = list_backups(settings)
    offered = check_until_one_is_sound(backups)
    if is_in_use(settings.database):
        raise Failed("To restore one, stop the bot first, and then run this again.")
    print(f"\n{WHAT_IT_UNDOES}\n")
    return ask_for_backup(backups, offered)


def _require_backup(file: Path, database: Path) -> None:
    """Raise `Failed` unless the file is a sound database, and not the one in use."""
    try:
        schema_version = check_database(file)
        if not schema_version or file.resolve() == database.resolve():
            raise StoreError("it is empty, or the database itself")
    except StoreError as error:
        raise Failed(
            f"{file} is not a backup: {error}. Nothing has changed."
        ) from error
