"""When tables are due to be woken, and when the bot was down."""

from club.clocks.timeline import Span
from club.store.database import Database, Statement
from club.tables.pace import DAY, MINUTE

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


async def last_heartbeat(db: Database) -> float | None:
    rows = await db.read("SELECT value FROM meta WHERE key = 'heartbeat'")
    return rows[0][0] if rows else None


async def record_outage(db: Database, outage: Span) -> None:
    now = outage.end
    statements = [heartbeat(now), ("DELETE FROM outages WHERE ended_at < ?", (now - OUTAGES_KEPT,))]
    if outage.start < now:
        statements.append(("INSERT INTO outages VALUES (?, ?)", outage))
    if now - outage.start > LONG_OUTAGE:
        # Spread out, so that thousands of them do not hold up the tables that are really due.
        sooner = "min(wake_at, ?1 + (rowid - 1) % 10000 * 0.06)"
        statements.append((f"UPDATE tables SET wake_at = {sooner} WHERE wake_at > ?1", (now,)))
    await db.write(statements)


async def outages(db: Database) -> tuple[Span, ...]:
    return tuple(Span(*row) for row in await db.read("SELECT began_at, ended_at FROM outages"))
