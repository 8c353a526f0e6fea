"""The SQLite file: opening it, migrating it, and its two connections."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

Row = sqlite3.Row
Statement = tuple[str, Sequence[Any]]


# Well below SQLite's limit on the values in one statement.
_ROWS_A_STATEMENT = 1000


def insert(name: str, rows: Sequence[Sequence[object]], *, replace: bool = False) -> Iterator[Statement]:
    """Many rows to a statement, because each statement is a trip to the database's thread."""
    for first in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[first : first + _ROWS_A_STATEMENT]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        verb = "INSERT OR REPLACE" if replace else "INSERT"
        yield f"{verb} INTO {name} VALUES {marks}", [value for row in some for value in row]


class StoreError(Exception):
    """The database could not be opened, read or written. The message says why."""


class Database:
    """Coroutines on one connection share its transaction, so writes take turns and reads have their own."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._write_lock = asyncio.Lock()

    async def read(self, sql: str, *parameters: Any) -> list[Row]:
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def write(self, statements: Iterable[Statement]) -> None:
        """All of the statements, or none."""
        async with self._write_lock:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                for sql, parameters in statements:
                    await self._writer.execute_fetchall(sql, parameters)
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if isinstance(error, sqlite3.Error):
                    raise StoreError(str(error)) from error
                raise

    async def execute(self, sql: str, *parameters: Any) -> None:
        await self.write([(sql, parameters)])


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates the file if need be, and brings its schema up to date."""
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await _migrate(writer)
            await writer.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
                # Erased names must not linger in the file's free pages.
                "PRAGMA secure_delete=ON;"
            )
            reader = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        except (sqlite3.Error, OSError) as error:
            raise StoreError(str(error)) from error
        reader.row_factory = Row
        yield Database(writer, reader)


def migrations() -> list[str]:
    folder = files("club.store").joinpath("migrations")
    return [file.read_text(encoding="utf-8") for file in sorted(folder.iterdir(), key=lambda file: file.name)]


async def _migrate(connection: aiosqlite.Connection) -> None:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    scripts = migrations()
    if version > len(scripts):
        raise StoreError("a newer version of skullking wrote it")
    for number, script in enumerate(scripts[version:], start=version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version={number}; COMMIT;")
