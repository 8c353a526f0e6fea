"""`skullking restore`: put a backup in the database's place.

The database that was there is kept beside it, under another name.
"""

import argparse
from pathlib import Path

from cli import Failed
from cli.settings import current_settings
from club.store.backups import restore
from club.store.errors import StoreError
from club.store.files import check_database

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
    parser.add_argument("file", type=Path, help="a backup")


def run(file: Path) -> int:
    """Check the backup, and replace the database with it."""
    database = current_settings().database
    _require_backup(file, database)
    print(WHAT_IT_UNDOES, flush=True)
    try:
        old_database = restore(file, database)
    except StoreError as error:
        raise Failed(f"Cannot replace {database}: {error}.") from error

    message = f"{database} is restored from {file}."
    if old_database:
        message += f" The old one is now {old_database}."
    print(message)
    return 0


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
