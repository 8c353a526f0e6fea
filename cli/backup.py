"""`skullking backup`: copy the database, also while the bot is running."""

import argparse
import sys
from pathlib import Path

from cli.settings import current_settings
from club.store.backups import back_up
from club.store.errors import StoreError
from club.store.files import check


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="where to write the copy; it must not exist yet")


def run(file: Path) -> int:
    database = current_settings().database
    if file.exists():
        print(f"{file} exists, and is left as it is. Choose a new file name.", file=sys.stderr)
        return 2
    if not database.exists():
        print(f"There is no database at {database}. Check SKULLKING_DB.", file=sys.stderr)
        return 1
    try:
        check(database)
        back_up(database, file)
    except StoreError as error:
        print(f"Cannot back up {database} to {file}: {error}.", file=sys.stderr)
        return 1
    print(f"{database} is backed up to {file}.")
    return 0
