"""The SQL for timers, and for the times when the bot was down."""

from club.clocks.timeline import Span
from club.clocks.units import DAY, MINUTE
from club.owners import Owner
from club.store.database import Database, Row, Statement, set_meta

# No clock can have been running for longer than this, so older outages are deleted.
KEEP_OUTAGES_SECONDS = 90 * DAY
# After an outage this long the deadlines on show are misleading, so every timer goes
# off to have them worked out again.
LONG_OUTAGE_SECONDS = 10 * MINUTE
HEARTBEAT = "heartbeat"
"""The key in `meta` for the last time at which the bot was known to be up."""

# The timers are spread over the ten minutes after time ?1, in 10,000 steps of 0.06
# seconds, so that thousands of them do not hold up those that are really due.
_BRING_TIMERS_FORWARD = """
    UPDATE timers SET due = min(due, ?1 + (rowid - 1) % 10000 * 0.06)
    WHERE due > ?1
"""


def set_timer(owner: Owner, due: float | None) -> Statement:
    """Return a statement that sets the owner's timer, or clears it if `due` is None.

    Each setting gives the timer a new random `stamp`, which for a new row is the
    column's default. By that, `reschedule` can tell whether the timer has been set
    again while its handler ran.
    """
    if due is None:
        return "DELETE FROM timers WHERE kind = ? AND key = ?", owner
    sql = """
        INSERT INTO timers (kind, key, due) VALUES (?1, ?2, ?3)
        ON CONFLICT DO UPDATE SET due = ?3, stamp = random(), failed = 0
    """
    return sql, (owner.kind, owner.key, due)


async def earliest_timers(db: Database, kind: str, limit: int) -> list[Row]:
    return await db.read(
        "SELECT * FROM timers WHERE kind = ? ORDER BY due LIMIT ?", kind, limit
    )


async def reschedule(
    db: Database, timer: Row, due: float | None, *, failed: bool = False
) -> None:
    """Give a timer that has gone off its next time, or delete it if `due` is None.

    A timer that has been set again since its row was read is left as it is. `failed`
    marks a timer whose handler failed, for `retry_failed_timers`.
    """
    if due is None:
        await db.execute(
            "DELETE FROM timers WHERE kind = ? AND key = ? AND stamp = ?",
            timer["kind"],
            timer["key"],
            timer["stamp"],
        )
        return
    await db.execute(
        """
        UPDATE timers SET due = ?, failed = ?
        WHERE kind = ? AND key = ? AND stamp = ?
        """,
        due,
        failed,
        timer["kind"],
        timer["key"],
        timer["stamp"],
    )


def retry_failed_timers(now: float) -> Statement:
    """Return a statement that makes every timer whose handler failed due now."""
    return "UPDATE timers SET due = ? WHERE failed", (now,)


async def record_outage(db: Database, outage: Span) -> None:
    """Save an outage that has just ended, and delete those that no longer matter."""
    now = outage.end
    statements = [
        set_meta(HEARTBEAT, now),
        ("DELETE FROM outages WHERE ended_at < ?", (now - KEEP_OUTAGES_SECONDS,)),
    ]
    duration = now - outage.start
    if duration > 0:
        statements.append(("INSERT INTO outages VALUES (?, ?)", outage))
    if duration > LONG_OUTAGE_SECONDS:
        statements.append((_BRING_TIMERS_FORWARD, (now,)))
    await db.write(statements)


async def load_outages(db: Database) -> tuple[Span, ...]:
    rows = await db.read("SELECT began_at, ended_at FROM outages")
    return tuple(Span(row["began_at"], row["ended_at"]) for row in rows)
