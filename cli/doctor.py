"""`skullking doctor`: check the settings and the database, and say what to do. It changes nothing."""

import argparse
import asyncio
import logging
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from cli.settings import BadSettings, Settings, current_settings, require_token
from cli.sqlite import require_fit_sqlite
from club.clocks.units import DAY
from club.club import Club
from club.store.backups import automatic_backups, check_in_use
from club.store.database import open_to_read
from club.store.errors import StoreError
from club.store.files import migrations, sole_use
from club.tables import sql as tables
from club.tables.change import World

MEGABYTE = 2**20
LEAST_FREE = 100 * MEGABYTE
Finding = tuple[bool, str]
"""Whether all is well, and what to say."""


def add_arguments(_parser: argparse.ArgumentParser) -> None:
    pass


def run() -> int:
    logging.disable()  # The findings say the same, in better words.
    findings: list[Finding] = []
    try:
        problems: list[str] = []
        settings = current_settings(problems)
        findings += [_token(settings), *((False, each) for each in problems)]
        findings += _disk(settings.database)
        require_fit_sqlite()
        findings += _database(settings)
    except BadSettings as problem:
        findings.append((False, str(problem)))
    except OSError as error:
        findings.append(
            (
                False,
                f"Cannot use {error.filename}: {error.strerror}. Change SKULLKING_DB.",
            )
        )
    finally:
        logging.disable(logging.NOTSET)
    for well, text in findings:
        print(f"{'ok ' if well else 'FIX'}  {text}")
    return 0 if all(well for well, _text in findings) else 1


def _token(settings: Settings) -> Finding:
    try:
        require_token(settings)
    except BadSettings as problem:
        return False, str(problem)
    if settings.token.count(".") != 2:
        return (
            False,
            "DISCORD_TOKEN lacks a token's two dots. Copy the one under Bot, not the client secret.",
        )
    return (
        True,
        "DISCORD_TOKEN looks like a token. Only Discord can say whether it is valid.",
    )


def _disk(database: Path) -> Iterator[Finding]:
    folder = next(each for each in database.resolve().parents if each.exists())
    for path in (folder, database) if database.exists() else (folder,):
        if not os.access(path, os.W_OK):
            yield (
                False,
                f"{path} cannot be written. Give it to this user, or change SKULLKING_DB.",
            )
    if not folder.is_dir():
        yield False, f"{folder} is not a folder. Change SKULLKING_DB."
    free = shutil.disk_usage(folder).free
    enough = free > LEAST_FREE + (
        2 * database.stat().st_size if database.exists() else 0
    )
    advice = "" if enough else " Make room for the backups."
    yield enough, f"The disk has {free // MEGABYTE} MB free.{advice}"


def _database(settings: Settings) -> Iterator[Finding]:
    database = settings.database
    backups = automatic_backups(database)
    newest = (
        f" To go back to the newest backup: skullking restore {backups[-1]}"
        if backups
        else ""
    )
    try:
        version = check_in_use(database)
    except StoreError as error:
        yield False, f"Cannot use the database {database}: {error}.{newest}"
        return
    if not version:
        yield (
            True,
            f"There is no database at {database} yet, or it is empty; the first start makes one.",
        )
        return
    running = _is_in_use(database)
    yield (
        True,
        f"{database} is sound, and {'a' if running else 'no'} bot is running on it.",
    )
    if version < len(migrations()):
        yield (
            True,
            "It is from an earlier version. The next start backs it up and migrates it.",
        )
        return
    count, broken = asyncio.run(_load_every_table(database))
    yield True, f"{count - len(broken)} open tables load."
    for table_id in broken:
        yield (
            False,
            f"Table {table_id} cannot be loaded. The others play on; to save it, restore a backup.",
        )
    if (
        running
        and settings.backups
        and not (backups and time.time() - backups[-1].stat().st_mtime < 2 * DAY)
    ):
        yield (
            False,
            "There is no backup from the last two days. The bot's log says why.",
        )


def _is_in_use(database: Path) -> bool:
    # Where there is no lock file, making one as root would shut the bot's own user out.
    if not Path(f"{database.resolve()}.lock").exists():
        return False
    try:
        with sole_use(database):
            return False
    except StoreError:
        return True


async def _load_every_table(database: Path) -> tuple[int, list[str]]:
    async with open_to_read(database) as db:
        club = Club(db, time.time, World())
        table_ids = await tables.all_open(db)
        for table_id in table_ids:
            await club.tables.get_many(
                [table_id]
            )  # One at a time, so that they are not all kept.
        return len(table_ids), sorted(club.tables.set_aside)
