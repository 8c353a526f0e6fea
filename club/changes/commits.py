"""Committing writes, and setting going the timers and messages among them."""

from collections.abc import Iterable

from club.changes import sql
from club.clocks.timers import Timer, Timers
from club.outbox import Outbox, OwedMessage
from club.store.database import Database, Statement
from club.store.errors import StoreError

Write = Statement | Timer | OwedMessage


class StaleChange(Exception):
    """Something that a change relied on no longer holds. Nothing was saved, and it can be made again."""


class Commits:
    def __init__(self, db: Database, timers: Timers, outbox: Outbox) -> None:
        self._db = db
        self._timers = timers
        self._outbox = outbox

    async def commit(self, writes: Iterable[Write]) -> None:
        """Save all of the writes or none. Raise `StaleChange` if an erasure guard among them fails."""
        writes = list(writes)
        try:
            await self._db.write(map(_as_statement, writes))
        except StoreError as error:
            if sql.is_from_the_guard(error):
                raise StaleChange from None
            raise
        for write in writes:
            if isinstance(write, Timer):
                self._timers.note_committed(write)
            elif isinstance(write, OwedMessage):
                for listener in self._outbox.listeners:
                    listener(write)


def _as_statement(write: Write) -> Statement:
    return write.statement if isinstance(write, Timer | OwedMessage) else write
