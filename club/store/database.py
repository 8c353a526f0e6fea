"""The SQLite file: opening it, and its connections."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

from club.store.backups import back_up_in_turn, check_in_use, ledger_of
from club.store.errors import StoreError, as_store_error
from club.store.files import migrations, read_only
from club.store.library import DURABLE, why_sqlite_is_unfit
from club.store.writer import Statement as Statement
from club.store.writer import Writer

Row = sqlite3.Row

# Seconds. A whole check grows with the file, so a start does what fits; backups and `doctor` do the rest.
CHECK_AT_START = 0.25
# Seconds. Taps queue behind a write that waits, and are better told soon that it failed.
WAIT_FOR_LOCK = 0.5
# Well below SQLite's limit on the values in one statement.
_ROWS_A_STATEMENT = 1000


def insert(
    name: str, rows: Sequence[Sequence[object]], *, replace: bool = False
) -> Iterator[Statement]:
    """Many rows to a statement, which is quicker than one each."""
    for first in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[first : first + _ROWS_A_STATEMENT]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        verb = "INSERT OR REPLACE" if replace else "INSERT"
        yield (
            f"{verb} INTO {name} VALUES {marks}",
            [value for row in some for value in row],
        )


def keep(key: str, value: object) -> Statement:
    """A single value for the installation to `recall`."""
    return "INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value)


def forget(key: str) -> Statement:
    return "DELETE FROM meta WHERE key = ?", (key,)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Database:
    """Reads have connections of their own, so that they never wait for a commit or see half of one."""

    def __init__(
        self,
        path: Path,
        writer: Writer,
        reader: aiosqlite.Connection,
        at_hand: sqlite3.Connection,
    ) -> None:
        self.ledger = ledger_of(path)
        self._writer, self._reader, self._at_hand = writer, reader, at_hand
        reader.row_factory = at_hand.row_factory = Row

    def look_up(self, sql: str, *parameters: Any) -> list[Row]:
        """Only for a few rows, by key. It runs at once: a trip to a thread would cost four times as much."""
        with as_store_error():
            return self._at_hand.execute(sql, parameters).fetchall()

    async def read(self, sql: str, *parameters: Any) -> list[Row]:
        with as_store_error():
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in await self.read(sql, *parameters)]

    async def value(self, sql: str, *parameters: Any) -> Any | None:
        """None if there is no row."""
        return next(iter(await self.column(sql, *parameters)), None)

    async def recall(self, key: str) -> Any | None:
        return await self.value("SELECT value FROM meta WHERE key = ?", key)

    async def write(self, statements: Iterable[Statement]) -> None:
        """All of the statements, or none."""
        with as_store_error():
            await self._writer.write(list(statements))

    async def empty_the_log(self) -> bool:
        """False if a reader, such as a backup, still needs it."""
        with as_store_error():
            return await self._writer.run(_truncate_log)

    async def execute(self, sql: str, *parameters: Any) -> None:
        await self.write([(sql, parameters)])


def _truncate_log(connection: sqlite3.Connection) -> bool:
    ((busy, _pages, _copied),) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not busy


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates the file if need be, and brings its schema up to date. A refused file is not touched."""
    if problem := why_sqlite_is_unfit():
        raise StoreError(problem)
    async with AsyncExitStack() as stack:
        with as_store_error():
            path.parent.mkdir(parents=True, exist_ok=True)
            version, scripts = check_in_use(path, CHECK_AT_START), migrations()
            if 0 < version < len(scripts):
                back_up_in_turn(path, f"before-v{len(scripts)}")
            if not path.exists():
                path.touch(0o600)  # It holds the seeds of games in progress.
            writer = Writer(
                sqlite3.connect(
                    path,
                    isolation_level=None,
                    timeout=WAIT_FOR_LOCK,
                    check_same_thread=False,
                )
            )
            stack.push_async_callback(writer.close)
            await writer.executescript(DURABLE)
            # Early, because the journal that a kill would otherwise leave cannot be checked without writing.
            await writer.executescript("PRAGMA journal_mode=WAL")
            for number, script in enumerate(scripts[version:], start=version + 1):
                await writer.executescript(
                    f"BEGIN; {script}; PRAGMA user_version={number}; COMMIT;"
                )
            await writer.executescript(
                "PRAGMA foreign_keys=ON; PRAGMA temp_store=MEMORY;"
                # Erased names must not linger in the file's free pages.
                "PRAGMA secure_delete=ON;"
            )
            reader = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None)
            )
            at_hand = stack.enter_context(
                closing(sqlite3.connect(path, timeout=WAIT_FOR_LOCK))
            )
        yield Database(path, writer, reader, at_hand)


@asynccontextmanager
async def open_to_read(path: Path) -> AsyncIterator[Database]:
    """For a look at a database that a running bot may be using."""
    async with aiosqlite.connect(read_only(path), uri=True) as reader:
        with closing(sqlite3.connect(read_only(path), uri=True)) as at_hand:
            yield Database(path, Writer(at_hand), reader, at_hand)
