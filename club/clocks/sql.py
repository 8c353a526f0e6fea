"""Timers, and when the bot was down."""

from club.clocks.timeline import Span
from club.clocks.units import DAY, MINUTE
from club.owners import Owner
from club.store.database import Database, Row, Statement, keep

# No clock can have been running for longer than this.
OUTAGES_KEPT = 90 * DAY
# After an outage this long the deadlines on show are misleading, so every timer goes off to redo them.
LONG_OUTAGE = 10 * MINUTE
HEARTBEAT = "heartbeat"


def set_timer(owner: Owner, due: float | None) -> Statement:
    if due is None:
        return "DELETE FROM timers WHERE kind = ? AND key = ?", owner
    return (
        """INSERT INTO timers (kind, key, due) VALUES (?1, ?2, ?3)
           ON CONFLICT DO UPDATE SET due = ?3, stamp = random(), failed = 0""",
        (*owner, due),
    )


async def earliest(db: Database, kind: str, limit: int) -> list[Row]:
    return await db.read(
        "SELECT * FROM timers WHERE kind = ? ORDER BY due LIMIT ?", kind, limit
    )


async def move_on(
    db: Database, timer: Row, due: float | None, failed: bool = False
) -> None:
    """Unless it has been set again since it was read."""
    same, values = (
        "kind = ? AND key = ? AND stamp = ?",
        (timer["kind"], timer["key"], timer["stamp"]),
    )
    if due is None:
        await db.execute(f"DELETE FROM timers WHERE {same}", *values)
    else:
        await db.execute(
            f"UPDATE timers SET due = ?, failed = ? WHERE {same}", due, failed, *values
        )


def retry_failed(now: float) -> Statement:
    return "UPDATE timers SET due = ? WHERE failed", (now,)


async def record_outage(db: Database, outage: Span) -> None:
    now = outage.end
    statements = [
        keep(HEARTBEAT, now),
        ("DELETE FROM outages WHERE ended_at < ?", (now - OUTAGES_KEPT,)),
    ]
    if outage.start < now:
        statements.append(("INSERT INTO outages VALUES (?, ?)", outage))
    if now - outage.start > LONG_OUTAGE:
        # Spread out, so that thousands of them do not hold up those that are really due.
        sooner = "min(due, ?1 + (rowid - 1) % 10000 * 0.06)"
        statements.append((f"UPDATE timers SET due = {sooner} WHERE due > ?1", (now,)))
    await db.write(statements)


async def outages(db: Database) -> tuple[Span, ...]:
    return tuple(
        Span(*row) for row in await db.read("SELECT began_at, ended_at FROM outages")
    )
