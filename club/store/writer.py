"""Group commit: all changes that are waiting share one transaction and one disk sync.

A change is a list of statements that is saved whole or not at all. In a group, each
change has its own savepoint, so one that fails takes no other with it.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

Statement = tuple[str, Sequence[Any]]
"""A piece of SQL and its parameters."""
Result = TypeVar("Result")


class _QueuedChange(NamedTuple):
    statements: list[Statement]
    outcome: asyncio.Future[Exception | None]
    """This gets the error with which the change failed, or None once it is saved."""


class Writer:
    """The connection that writes, and the thread in which it runs.

    A whole transaction takes only one trip from the event loop to that thread.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._waiting: list[_QueuedChange] = []
        self._commit_task: asyncio.Task[None] | None = None

    async def write(self, statements: list[Statement]) -> None:
        """Save one change, and return once it is on the disk, or raise its error.

        If the caller is cancelled, the change is written all the same.
        """
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append(_QueuedChange(statements, outcome))
        if self._commit_task is None:
            self._commit_task = asyncio.create_task(self._commit_until_none_wait())

        error = await outcome
        if error:
            raise error

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Call `work` with the connection and the arguments, and return its result.

        The call runs in the writer's thread, between two transactions.
        """
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._thread, work, self._connection, *arguments
        )

    async def executescript(self, script: str) -> None:
        await self.run(_execute_script, script)

    async def close(self) -> None:
        """Commit the changes that are waiting, and then close the connection."""
        if self._commit_task:
            await asyncio.wait([self._commit_task])
        await self.run(sqlite3.Connection.close)
        self._thread.shutdown()

    async def _commit_until_none_wait(self) -> None:
        try:
            while self._waiting:
                group = self._waiting
                self._waiting = []
                await self._commit_group(group)
        finally:
            self._commit_task = None

    async def _commit_group(self, group: list[_QueuedChange]) -> None:
        """Commit the changes together, and give each of them its outcome."""
        try:
            errors = await self.run(transact, [change.statements for change in group])
        except Exception as group_error:
            errors = [group_error] * len(group)

        for change, error in zip(group, errors, strict=True):
            if not change.outcome.cancelled():
                change.outcome.set_result(error)


def transact(
    connection: sqlite3.Connection, changes: list[list[Statement]]
) -> list[Exception | None]:
    """Run the changes in one transaction, and return the error of each one, or None.

    Raise if the transaction as a whole fails, in which case nothing is saved.
    """
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if len(changes) == 1:
            # A lone change needs no savepoint, since it is the whole transaction.
            _execute(connection, changes[0])
            return [None]
        return [_try_in_savepoint(connection, statements) for statements in changes]


def _try_in_savepoint(
    connection: sqlite3.Connection, statements: list[Statement]
) -> Exception | None:
    """Run one change. If it fails, undo only that change, and return the error."""
    # The savepoint is left open. The next one has the same name and hides it, and the
    # commit releases them all.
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
