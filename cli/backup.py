"""`skullking backup`: copy the database, also while the bot is running."""

import argparse
from pathlib import Path

from cli import Failed
from cli.settings import current_settings
from club.store.backups import back_up, check_in_use
from club.store.errors import StoreError, as_store_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, help="where to write the copy; it must not exist yet"
    )


def run(file: Path) -> int:
    database = current_settings().database
    try:
        with as_store_error():
            if file.exists():
                raise Failed(
                    f"{file} exists, and is left as it is. Choose a new file name.", 2
                )
        if not check_in_use(database):
            raise Failed(
                f"There is no database at {database}, or it is empty. Check SKULLKING_DB."
            )
        back_up(database, file)
    except StoreError as error:
        raise Failed(f"Cannot back up {database} to {file}: {error}.") from error
    print(f"{database} is backed up to {file}.")
    return 0
