"""`skullking backup`: copy the database, also while the bot is running."""

import argparse
from pathlib import Path

from cli import EXIT_BAD_ARGUMENTS, Failed
from cli.arguments import file_path
from cli.settings import current_settings, print_hints
from club.store.backups import back_up, check_own_database
from club.store.errors import StoreError, as_store_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=file_path, help="where to write the copy; it must not exist yet"
    )


def run(file: Path) -> int:
    """Copy the database to a new file."""
    settings = current_settings()
    print_hints(settings)
    database = settings.database
    try:
        _require_new_file(file)
        _require_database(database)
        back_up(database, file)
    except StoreError as error:
        raise Failed(f"Cannot back up {database} to {file}: {error}.") from error
    print(f"{database} is backed up to {file}.")
    return 0


def _require_new_file(file: Path) -> None:
    with as_store_error():
        file_exists = file.exists()
    if file_exists:
        raise Failed(
            f"{file} exists, and is left as it is. Choose a new file name.",
            EXIT_BAD_ARGUMENTS,
        )


def _require_database(database: Path) -> None:
    # The version is 0 if the database is missing or empty.
    schema_version = check_own_database(database)
    if not schema_version:
        raise Failed(
            f"There is no database at {database}, or it is empty. Check SKULLKING_DB."
        )
