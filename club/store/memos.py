"""Small texts that a front end keeps between runs, such as a digest of the commands that it registered."""

from club.store.database import Database, keep


class Memos:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def recall(self, key: str) -> str | None:
        return await self._db.recall(key)

    async def keep(self, key: str, text: str) -> None:
        await self._db.write([keep(key, text)])
