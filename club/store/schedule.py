"""When tables are due to be woken, and when the bot was down."""

from club.pace import DAY, MINUTE
from club.store.database import Database, Statement
from club.timeline import Span

# No clock can have been running for longer than this.
OUTAGES_KEPT = 90 * DAY
# After an outage this long the deadlines on show are misleading, so every table is woken to redo them.
LONG_OUTAGE = 10 * MINUTE


async def earliest(db: Database, limit: int) -> list[tuple[str, float]]:
    rows = await db.read(
        "SELECT id, wake_at FROM tables WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT ?", limit
    )
    return [(row[0], row[1]) for row in rows]


async def postpone(db: Database, table_id: str, until: float) -> None:
    await db.execute("UPDATE tables SET wake_at = ? WHERE id = ?", until, table_id)


def heartbeat(now: float) -> Statement:
    return "INSERT OR REPLACE INTO meta VALUES ('heartbeat', ?)", (now,)


async def record_outage(db: Database, now: float) -> tuple[Span, ...]:
    """Count the time since the last heartbeat as an outage, and return all that still matter."""
    beats = await db.read("SELECT value FROM meta WHERE key = 'heartbeat'")
    last = beats[0][0] if beats else now
    statements = [heartbeat(now), ("DELETE FROM outages WHERE ended_at < ?", (now - OUTAGES_KEPT,))]
    if last < now:
        statements.append(("INSERT INTO outages VALUES (?, ?)", (last, now)))
    if now - last > LONG_OUTAGE:
        statements.append(("UPDATE tables SET wake_at = ?1 WHERE wake_at > ?1", (now,)))
    await db.write(statements)
    return tuple(Span(*row) for row in await db.read("SELECT began_at, ended_at FROM outages"))
