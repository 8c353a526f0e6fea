"""Opening the SQLite database, and reading and writing it."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

from club.store.backups import check_own_database, ledger_of, take_automatic_backup
from club.store.errors import StoreError, as_store_error
from club.store.files import load_migrations, read_only_uri
from club.store.library import DURABILITY_PRAGMAS, why_sqlite_is_unfit
from club.store.ownership import create_private_file, make_folder
from club.store.writer import Statement as Statement
from club.store.writer import Writer

Row = sqlite3.Row

# Checking the whole file for damage takes longer as it grows, so at start-up the check
# stops after this time. Backups and the `doctor` command check the whole file.
CHECK_AT_START_SECONDS = 0.25
# People's moves queue behind a write that waits for a lock. It is better to tell those
# people soon that the write failed.
LOCK_TIMEOUT_SECONDS = 0.5
# This keeps well below SQLite's limit on the number of values in one statement.
_MAX_ROWS_PER_INSERT = 1000


class Database:
    """An open database. Its methods raise `StoreError` when they fail.

    Reads have connections of their own, so that they never wait for a commit or see
    half of one.
    """

    def __init__(
        self,
        path: Path,
        writer: Writer,
        threaded_reader: aiosqlite.Connection,
        direct_reader: sqlite3.Connection,
    ) -> None:
        self.ledger = ledger_of(path)
        """A separate record of what a restore must not undo, such as erasures."""
        self._writer = writer
        self._threaded_reader = threaded_reader
        self._direct_reader = direct_reader
        threaded_reader.row_factory = Row
        direct_reader.row_factory = Row

    def look_up(self, sql: str, *parameters: Any) -> list[Row]:
        """Run a query on the event loop. Use this only for a few rows, found by key.

        For such a query, a trip to a thread would cost four times as much.
        """
        with as_store_error():
            return self._direct_reader.execute(sql, parameters).fetchall()

    async def read(self, sql: str, *parameters: Any) -> list[Row]:
        """Run a query in a thread, and return its rows."""
        with as_store_error():
            rows = await self._threaded_reader.execute_fetchall(sql, parameters)
            return list(rows)

    async def column(self, sql: str, *parameters: Any) -> list[Any]:
        """Return the first value of each of a query's rows."""
        rows = await self.read(sql, *parameters)
        return [row[0] for row in rows]

    async def value(self, sql: str, *parameters: Any) -> Any | None:
        """Return the first value of a query's first row, or None if it has no row."""
        values = await self.column(sql, *parameters)
        return values[0] if values else None

    async def read_meta(self, key: str) -> Any | None:
        """Return the value that `set_meta` has stored under the key, or None."""
        return await self.value("SELECT value FROM meta WHERE key = ?", key)

    async def write(self, statements: Iterable[Statement]) -> None:
        """Commit all of the statements, or none."""
        with as_store_error():
            await self._writer.write(list(statements))

    async def execute(self, sql: str, *parameters: Any) -> None:
        """Commit one statement."""
        await self.write([(sql, parameters)])

    async def empty_the_log(self) -> bool:
        """Try to empty the write-ahead log, and return whether that worked.

        It does not work while a reader, such as a backup, still needs the log.
        """
        with as_store_error():
            return await self._writer.run(_truncate_log)


def _truncate_log(connection: sqlite3.Connection) -> bool:
    rows = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    is_busy, _pages, _pages_copied = rows[0]
    return not is_busy


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Open the database, after creating it or bringing its schema up to date.

    Raise `StoreError` if it cannot be used. A file that is refused is not touched.
    """
    problem = why_sqlite_is_unfit()
    if problem:
        raise StoreError(problem)

    async with AsyncExitStack() as stack:
        with as_store_error():
            schema_version = _prepare_file(path)

            write_connection = sqlite3.connect(
                path,
                isolation_level=None,
                timeout=LOCK_TIMEOUT_SECONDS,
                check_same_thread=False,
            )
            writer = Writer(write_connection)
            stack.push_async_callback(writer.close)
            await _configure_and_migrate(writer, schema_version)

            threaded_reader = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None)
            )
            direct_reader = sqlite3.connect(path, timeout=LOCK_TIMEOUT_SECONDS)
            stack.callback(direct_reader.close)
        yield Database(path, writer, threaded_reader, direct_reader)


def _prepare_file(path: Path) -> int:
    """Check or create the file, and return its schema version.

    A database that is about to be migrated is backed up first.
    """
    make_folder(path.parent)
    schema_version = check_own_database(path, CHECK_AT_START_SECONDS)
    latest_version = len(load_migrations())
    if 0 < schema_version < latest_version:
        take_automatic_backup(path, f"before-v{latest_version}")
    create_private_file(path)
    return schema_version


async def _configure_and_migrate(writer: Writer, schema_version: int) -> None:
    await writer.executescript(DURABILITY_PRAGMAS)
    # WAL mode comes before the migrations. Otherwise a kill during one would leave a
    # rollback journal, and a file with such a journal cannot be checked read-only.
    await writer.executescript("PRAGMA journal_mode=WAL")

    scripts_to_run = load_migrations()[schema_version:]
    for new_version, script in enumerate(scripts_to_run, start=schema_version + 1):
        await writer.executescript(
            f"BEGIN; {script}; PRAGMA user_version={new_version}; COMMIT;"
        )

    await writer.executescript(
        "PRAGMA foreign_keys=ON; PRAGMA temp_store=MEMORY;"
        # Erased names must not linger in the file's free pages.
        "PRAGMA secure_delete=ON;"
    )


@asynccontextmanager
async def open_to_read(path: Path) -> AsyncIterator[Database]:
    """Open a database read-only, which is safe while a running bot uses it."""
    uri = read_only_uri(path)
    async with aiosqlite.connect(uri, uri=True) as threaded_reader:
        with closing(sqlite3.connect(uri, uri=True)) as direct_reader:
            # The writer's connection is read-only too, so any write fails.
            yield Database(path, Writer(direct_reader), threaded_reader, direct_reader)


def insert(
    table_name: str, rows: Sequence[Sequence[object]], *, replace: bool = False
) -> Iterator[Statement]:
    """Yield statements that insert the rows in batches, which beats one at a time."""
    command = "INSERT OR REPLACE" if replace else "INSERT"
    for start in range(0, len(rows), _MAX_ROWS_PER_INSERT):
        batch = rows[start : start + _MAX_ROWS_PER_INSERT]
        row_placeholders = ", ".join(["?"] * len(batch[0]))
        placeholders = ", ".join([f"({row_placeholders})"] * len(batch))
        values = [value for row in batch for value in row]
        yield f"{command} INTO {table_name} VALUES {placeholders}", values


def set_meta(key: str, value: object) -> Statement:
    """Return a statement that stores a value in `meta`, for `Database.read_meta`."""
    return "INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value)


def delete_meta(key: str) -> Statement:
    """Return a statement that deletes a value from `meta`."""
    return "DELETE FROM meta WHERE key = ?", (key,)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
