"""Committing writes, and then setting off the timers and messages among them."""

from collections.abc import Iterable

from club.changes import sql
from club.clocks.timers import Timer, Timers
from club.outbox import MessageUpdate, Outbox
from club.store.database import Database, Statement
from club.store.errors import StoreError

Write = Statement | Timer | MessageUpdate
"""One part of a transaction: plain SQL, a timer to set, or a message to update."""


class StaleChange(Exception):
    """Something that a change relied on no longer holds.

    Nothing was saved, and the change can be tried again.
    """


class Commits:
    """Saves writes, then tells `Timers` of each timer and the outbox of each update."""

    def __init__(self, db: Database, timers: Timers, outbox: Outbox) -> None:
        self._db = db
        self._timers = timers
        self._outbox = outbox

    async def commit(self, writes: Iterable[Write]) -> None:
        """Save all of the writes or none.

        The writes may include an erasure guard, a statement that fails if one of the
        change's players has erased their data meanwhile. Raise `StaleChange` if it
        fails, and `StoreError` for any other failure.
        """
        writes = list(writes)
        try:
            await self._db.write(_as_statement(write) for write in writes)
        except StoreError as error:
            if sql.is_from_erasure_guard(error):
                raise StaleChange from None
            raise

        for write in writes:
            if isinstance(write, Timer):
                self._timers.note_committed(write)
            elif isinstance(write, MessageUpdate):
                for listener in self._outbox.listeners:
                    listener(write)


def _as_statement(write: Write) -> Statement:
    if isinstance(write, Timer | MessageUpdate):
        return write.statement
    return write
