"""Tables whose changes the database refuses. Nobody can move at one, so that time counts on no clock."""

import json
from contextlib import suppress

from club.store.database import Database, keep
from club.store.errors import StoreError

_KEY = "refused saves"


class RefusedSaves:
    """It is stored apart from the tables, since the cure may well take a restart."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.since: dict[str, float] = {}
        """By table id, when the first of its saves was refused."""

    async def load(self) -> None:
        self.since = json.loads(await self._db.recall(_KEY) or "{}")

    async def note_refusal(self, table_id: str, now: float) -> None:
        if table_id not in self.since:
            self.since[table_id] = now
            await self._store()

    async def note_success(self, table_id: str) -> None:
        if self.since.pop(table_id, None) is not None:
            await self._store()

    async def _store(self) -> None:
        with suppress(StoreError):  # Then it holds until the next restart.
            await self._db.write([keep(_KEY, json.dumps(self.since))])
