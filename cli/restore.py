"""`skullking restore`: put a backup in the database's place. What was there is kept beside it."""

import argparse
from pathlib import Path

from cli import Failed
from cli.settings import current_settings
from club.store.backups import restore
from club.store.errors import StoreError
from club.store.files import check

WHAT_IT_UNDOES = """\
A restore undoes all that has happened since the backup was taken, but for two things:
  - A game that has finished since then reopens, but is not rated, because its seed has been shown.
  - Someone who has erased their data since then is erased again, as the bot starts.\
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = (
        WHAT_IT_UNDOES,
        argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", type=Path, help="a backup")


def run(file: Path) -> int:
    database = current_settings().database
    try:
        if not check(file) or file.resolve() == database.resolve():
            raise StoreError("it is empty, or the database itself")
    except StoreError as error:
        raise Failed(
            f"{file} is not a backup: {error}. Nothing has changed."
        ) from error
    print(WHAT_IT_UNDOES, flush=True)
    try:
        aside = restore(file, database)
    except StoreError as error:
        raise Failed(f"Cannot replace {database}: {error}.") from error
    print(
        f"{database} is restored from {file}."
        + (f" The old one is now {aside}." if aside else "")
    )
    return 0
