"""`skullking backup`: copy the database, also while the bot is running."""

import argparse
from pathlib import Path

from cli import EXIT_BAD_ARGUMENTS, Failed
from cli.arguments import file_path
from cli.settings import current_settings, print_hints
from club.store.backups import back_up, check_own_database, timestamp
from club.store.errors import StoreError, as_store_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=file_path,
        help="a new file for the copy, or a folder in which to make one",
    )


def run(file: Path) -> int:
    """Copy the database to a new file."""
    settings = current_settings()
    print_hints(settings)
    database = settings.database
    try:
        file = _choose_new_file(file)
        _require_database(database)
        back_up(database, file)
    except StoreError as error:
        raise Failed(f"Cannot back up {database} to {file}: {error}.") from error
    print(f"{database} is backed up to {file}.")
    return 0


def _choose_new_file(place: Path) -> Path:
    """Return the file that was named, or a dated one in the folder that was named."""
    with as_store_error():
        file = place / f"skullking-{timestamp()}.db" if place.is_dir() else place
        file_exists = file.exists()
    if file_exists:
        raise Failed(
            f"{file} exists, and is left as it is. Choose a new file name.",
            EXIT_BAD_ARGUMENTS,
        )
    return file


def _require_database(database: Path) -> None:
    # The version is 0 if the database is missing or empty.
    schema_version = check_own_database(database)
    if not schema_version:
        raise Failed(
            f"There is no database at {database}, or it is empty. Check SKULLKING_DB."
        )
