"""Small texts that a front end keeps between runs, without any SQL of its own.

One example is a digest of the commands that it has registered.
"""

from club.store.database import Database, set_meta


class Memos:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def recall(self, key: str) -> str | None:
        """Return the text that is kept under the key, or None."""
        return await self._db.read_meta(key)

    async def keep(self, key: str, text: str) -> None:
        """Store the text under the key, in place of any earlier one."""
        await self._db.write([set_meta(key, text)])
