"""`skullking doctor`: check the settings and the database, and say what to fix.

It changes nothing.
"""

import argparse
import asyncio
import logging
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cli import BadSettings
from cli.settings import Settings, current_settings, require_token
from cli.sqlite import require_fit_sqlite
from club.clocks.units import DAY
from club.club import Club
from club.store.backups import automatic_backups, check_own_database
from club.store.database import open_to_read
from club.store.errors import StoreError
from club.store.files import exclusive_use, load_migrations
from club.tables import sql as tables_sql
from club.tables.change import World

MEGABYTE = 2**20
MIN_FREE_BYTES = 100 * MEGABYTE
"""The disk should have this much free, besides room for two copies of the database."""
MAX_BACKUP_AGE_SECONDS = 2 * DAY


class _Diagnosis(NamedTuple):
    """One line of the report."""

    is_ok: bool
    text: str


def _ok(text: str) -> _Diagnosis:
    return _Diagnosis(is_ok=True, text=text)


def _to_fix(text: str) -> _Diagnosis:
    return _Diagnosis(is_ok=False, text=text)


def add_arguments(_parser: argparse.ArgumentParser) -> None:
    """Add nothing, since this subcommand has no options."""


def run() -> int:
    """Print the report, and return 1 if anything needs fixing."""
    logging.disable()  # The report says the same as the log would, in better words.
    try:
        report = list(_check_everything())
    finally:
        logging.disable(logging.NOTSET)

    for diagnosis in report:
        label = "ok " if diagnosis.is_ok else "FIX"
        print(f"{label}  {diagnosis.text}")
    return 0 if all(diagnosis.is_ok for diagnosis in report) else 1


def _check_everything() -> Iterator[_Diagnosis]:
    """Yield the lines of the report, up to any problem that stops further checks."""
    try:
        bad_settings: list[str] = []  # The next line fills this in.
        settings = current_settings(problems=bad_settings)
        yield _check_token(settings)
        for problem in bad_settings:
            yield _to_fix(problem)
        if settings.web_url:
            yield _describe_page(settings)
        yield from _check_disk(settings.database)
        require_fit_sqlite()
        yield from _check_database(settings)
    except BadSettings as error:
        yield _to_fix(str(error))
    except OSError as error:
        yield _to_fix(
            f"Cannot use {error.filename}: {error.strerror}. Change SKULLKING_DB."
        )


def _check_token(settings: Settings) -> _Diagnosis:
    try:
        require_token(settings)
    except BadSettings as error:
        return _to_fix(str(error))
    if settings.token.count(".") != 2:
        return _to_fix(
            "DISCORD_TOKEN lacks a token's two dots. "
            "Copy the one under Bot, not the client secret."
        )
    return _ok(
        "DISCORD_TOKEN looks like a token. Only Discord can say whether it is valid."
    )


def _describe_page(settings: Settings) -> _Diagnosis:
    text = (
        f"The card table is at {settings.web_url}, "
        f"and the bot listens for it on {settings.web_host}:{settings.web_port}."
    )
    if settings.web_url.startswith("https:"):
        text += " A proxy with TLS has to pass requests and WebSockets on to there."
    return _ok(text)


def _check_disk(database: Path) -> Iterator[_Diagnosis]:
    """Check that the database can be written, and that its backups have room."""
    # The bot makes missing folders, so it is the nearest existing one that matters.
    folder = next(parent for parent in database.resolve().parents if parent.exists())
    paths_to_write = [folder]
    bytes_needed = MIN_FREE_BYTES
    if database.exists():
        paths_to_write.append(database)
        bytes_needed += 2 * database.stat().st_size

    for path in paths_to_write:
        if not os.access(path, os.W_OK):
            yield _to_fix(
                f"{path} cannot be written. "
                "Give it to this user, or change SKULLKING_DB."
            )
    if not folder.is_dir():
        yield _to_fix(f"{folder} is not a folder. Change SKULLKING_DB.")

    free_bytes = shutil.disk_usage(folder).free
    free_space = f"The disk has {free_bytes // MEGABYTE} MB free."
    if free_bytes > bytes_needed:
        yield _ok(free_space)
    else:
        yield _to_fix(f"{free_space} Make room for the backups.")


def _check_database(settings: Settings) -> Iterator[_Diagnosis]:
    """Check the database file, its open tables and its backups."""
    database = settings.database
    backups = automatic_backups(database)
    try:
        schema_version = check_own_database(database)
    except StoreError as error:
        text = f"Cannot use the database {database}: {error}."
        if backups:
            text += f" To go back to the newest backup: skullking restore {backups[-1]}"
        yield _to_fix(text)
        return
    if not schema_version:
        yield _ok(
            f"There is no database at {database} yet, or it is empty; "
            "the first start makes one."
        )
        return

    bot_is_running = _is_bot_running_on(database)
    if bot_is_running:
        yield _ok(f"{database} is sound, and a bot is running on it.")
    else:
        yield _ok(f"{database} is sound, and no bot is running on it.")
    if schema_version < len(load_migrations()):
        yield _ok(
            "It is from an earlier version. The next start backs it up and migrates it."
        )
        return

    yield from asyncio.run(_check_open_tables(database))
    if bot_is_running and settings.backups and not _has_recent_backup(backups):
        yield _to_fix(
            "There is no backup from the last two days. The bot's log says why."
        )


def _is_bot_running_on(database: Path) -> bool:
    # A running bot holds the lock, so try to take it. But that must not create the lock
    # file: if root ran this command, the bot's own user could not open the file later.
    lock_file = Path(f"{database.resolve()}.lock")
    if not lock_file.exists():
        return False
    try:
        with exclusive_use(database):
            return False
    except StoreError:
        return True


async def _check_open_tables(database: Path) -> list[_Diagnosis]:
    """Load every open table, which replays its game, and report those that fail."""
    async with open_to_read(database) as db:
        club = Club(db, time.time, World())
        table_ids = await tables_sql.all_open(db)
        # They are loaded one at a time, so that they are not all kept in memory. For a
        # table that fails, `get_many` raises nothing, and its id is put in `set_aside`.
        for table_id in table_ids:
            await club.tables.get_many([table_id])
        broken_ids = sorted(club.tables.set_aside)

    report = [_ok(f"{len(table_ids) - len(broken_ids)} open tables load.")]
    for table_id in broken_ids:
        text = (
            f"Table {table_id} cannot be loaded. "
            "The others play on; to save it, restore a backup."
        )
        report.append(_to_fix(text))
    return report


def _has_recent_backup(oldest_first: Sequence[Path]) -> bool:
    if not oldest_first:
        return False
    age_seconds = time.time() - oldest_first[-1].stat().st_mtime
    return age_seconds < MAX_BACKUP_AGE_SECONDS
