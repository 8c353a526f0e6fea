"""Keeping track of tables whose changes the database refuses.

Nobody can move at such a table, so that time must count on none of its clocks.
"""

import json
from contextlib import suppress

from club.store.database import Database, set_meta
from club.store.errors import StoreError

_META_KEY = "refused saves"


class RefusedSaves:
    """The tables that cannot be saved at present.

    Fixing the cause may well take a restart, so the list is stored. It goes in the
    database's `meta` table, since the tables' own rows cannot be written.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self.since: dict[str, float] = {}
        """When the first of each table's saves was refused, by table id."""

    async def load(self) -> None:
        stored_json = await self._db.read_meta(_META_KEY)
        self.since = json.loads(stored_json or "{}")

    async def note_refusal(self, table_id: str, now: float) -> None:
        if table_id not in self.since:
            self.since[table_id] = now
            await self._store()

    async def note_success(self, table_id: str) -> None:
        if table_id in self.since:
            del self.since[table_id]
            await self._store()

    async def _store(self) -> None:
        # If this fails too, what is in memory still holds until the next restart.
        with suppress(StoreError):
            await self._db.write([set_meta(_META_KEY, json.dumps(self.since))])
