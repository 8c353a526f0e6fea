"""`skullking doctor`: check the settings and the database, and say what to fix.

It changes nothing.
"""

import argparse
import asyncio
import logging
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from cli import BadSettings
from cli.disk import measure_room
from cli.file_access import (
    bots_uid,
    find_database_problems,
    find_problem,
)
from cli.invocation import command_for
from cli.settings import Settings, current_settings, require_token
from cli.sqlite import require_fit_sqlite
from cli.web_address import port_reached_directly
from club.clocks.units import DAY
from club.club import Club
from club.store.backups import (
    automatic_backups,
    check_own_database,
    refuse_if_only_backups_are_left,
)
from club.store.daily_backups import check_outside_folder
from club.store.database import open_to_read
from club.store.errors import StoreError
from club.store.files import is_in_use, load_migrations
from club.store.ownership import ROOT_UID
from club.tables import sql as tables_sql
from club.tables.change import World

MAX_BACKUP_AGE_SECONDS = 2 * DAY

_THIS_MACHINE = ("127.0.0.1", "::1", "localhost")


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
        if settings.env_file:
            yield _ok(f"Settings are read from {settings.env_file}.")
        # A hint comes first, since it may say where a missing token is.
        for problem in [*settings.hints, *bad_settings]:
            yield _to_fix(problem)
        yield _check_token(settings)
        if settings.web_url:
            yield _check_page(settings)
        require_fit_sqlite()

        access_problems = list(find_database_problems(settings.database))
        for problem in access_problems:
            yield _to_fix(problem)
        if access_problems:
            return  # Whatever else could be said of the database would mislead.
        yield from _check_for_root(settings.database)
        yield from _check_backup_folder(settings)
        for room in measure_room(settings):
            yield _Diagnosis(room.is_enough, room.describe())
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


def _check_page(settings: Settings) -> _Diagnosis:
    text = (
        f"The card table is at {settings.web_url}, "
        f"and the bot listens for it on {settings.web_host}:{settings.web_port}."
    )
    needs_no_proxy = port_reached_directly(settings.web_url) == settings.web_port
    is_for_other_machines = urlsplit(settings.web_url).hostname not in _THIS_MACHINE
    if needs_no_proxy and is_for_other_machines and settings.web_host in _THIS_MACHINE:
        return _to_fix(
            f"{text} No other machine can reach that. Set SKULLKING_WEB_HOST=0.0.0.0."
        )
    if settings.web_url.startswith("https:"):
        text += " A proxy with TLS has to pass requests and WebSockets on to there."
    return _ok(text)


def _check_for_root(database: Path) -> Iterator[_Diagnosis]:
    """Warn root, who can write anywhere, if nothing shows who the bot's user is."""
    if bots_uid(database) == ROOT_UID:
        yield _ok(
            f"Only root was tried on {database.parent}. If the bot runs as another "
            f"user, run this as that user: sudo -u USER {command_for('doctor')}"
        )


def _check_backup_folder(settings: Settings) -> Iterator[_Diagnosis]:
    folder = settings.backup_folder
    if folder is None:
        return
    uid = bots_uid(settings.database)
    problem = None
    if os.path.isdir(folder):  # noqa: PTH112
        problem = find_problem(folder, uid, "SKULLKING_BACKUP_FOLDER")
    if problem:
        yield _to_fix(problem)
        return
    try:
        check_outside_folder(settings.database, folder)
    except StoreError as error:
        yield _to_fix(f"SKULLKING_BACKUP_FOLDER cannot be used: {error}.")
    else:
        yield _ok(f"The daily backups go to {folder}.")


def _check_database(settings: Settings) -> Iterator[_Diagnosis]:
    """Check the database file, its open tables and its backups."""
    database = settings.database
    backups = automatic_backups(database, settings.backup_folder)
    try:
        refuse_if_only_backups_are_left(database, settings.backup_folder)
        schema_version = check_own_database(database)
        bot_is_running = is_in_use(database)
    except StoreError as error:
        text = f"Cannot use the database {database}: {error}."
        if backups:
            text += f" To go back to a backup, run `{command_for('restore')}`."
        yield _to_fix(text)
        return
    if not schema_version:
        yield _ok(
            f"There is no database at {database} yet, or it is empty; "
            "the first start makes one."
        )
        return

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
    backup_times = [backup.taken_at for backup in backups if not backup.is_dated_ahead]
    newest_backup_at = max(backup_times, default=0)
    is_overdue = time.time() - newest_backup_at > MAX_BACKUP_AGE_SECONDS
    if bot_is_running and settings.backups and is_overdue:
        yield _to_fix(
            "There is no backup from the last two days. The bot's log says why."
        )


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
