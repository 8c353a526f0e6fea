"""Single values that the installation remembers."""

from club.store.database import Database


async def get(db: Database, key: str) -> str | None:
    rows = await db.read("SELECT value FROM meta WHERE key = ?", key)
    return rows[0][0] if rows else None


async def put(db: Database, key: str, value: str) -> None:
    await db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)
