"""Commits in groups: all changes that are waiting share one transaction, and so one sync of the disk."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Statement = tuple[str, Sequence[Any]]
T = TypeVar("T")


class Writer:
    """Owns a connection and a thread, so that a whole transaction takes one trip from the event loop."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._waiting: list[
            tuple[list[Statement], asyncio.Future[Exception | None]]
        ] = []
        self._committing: asyncio.Task[None] | None = None

    async def write(self, statements: list[Statement]) -> None:
        """Returns once they are on the disk. If the caller is cancelled, they are written all the same."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, outcome))
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        if error := await outcome:
            raise error

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Call `work` with the connection and the arguments, on the writer's thread, between two groups."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._thread, work, self._connection, *arguments
        )

    async def executescript(self, script: str) -> None:
        await self.run(_execute_script, script)

    async def close(self) -> None:
        """Commit the changes that are waiting, and then close the connection."""
        if self._committing:
            await asyncio.wait([self._committing])
        await self.run(sqlite3.Connection.close)
        self._thread.shutdown()

    async def _commit_all(self) -> None:
        try:
            while self._waiting:
                group, self._waiting = self._waiting, []
                try:
                    errors = await self.run(
                        transact, [statements for statements, _outcome in group]
                    )
                except Exception as error:
                    errors = [error] * len(group)
                for (_statements, outcome), failure in zip(group, errors, strict=True):
                    if not outcome.cancelled():
                        outcome.set_result(failure)
        finally:
            self._committing = None


def transact(
    connection: sqlite3.Connection, changes: list[list[Statement]]
) -> list[Exception | None]:
    """Returns what each change failed with, if it did. Raises if none of them is saved."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if len(changes) > 1:
            return [_in_a_savepoint(connection, statements) for statements in changes]
        _execute(connection, changes[0])
        return [None]


def _in_a_savepoint(
    connection: sqlite3.Connection, statements: list[Statement]
) -> Exception | None:
    # It is left open: the next one has the same name and hides it, and the commit releases them all.
    connection.execute("SAVEPOINT change")
    try:
        _execute(connection, statements)
    except Exception as error:
        if not connection.in_transaction:
            raise  # SQLite has undone the whole group, as it may when the disk is full.
        connection.execute("ROLLBACK TO change")
        return error
    return None


def _execute_script(connection: sqlite3.Connection, script: str) -> None:
    connection.executescript(script)


def _execute(connection: sqlite3.Connection, statements: list[Statement]) -> None:
    for sql, parameters in statements:
        connection.execute(sql, parameters)
