"""The daily deal, and who has played it."""

from collections.abc import Iterator
from typing import NamedTuple

from club.store.database import Database, Statement, insert
from club.tables.hooks import NUMBERS_ONLY
from club.tables.table import Table

ERASE = {"daily_runs": NUMBERS_ONLY}
PURGE = "DELETE FROM daily_deals WHERE guild_id = ?1"


class Run(NamedTuple):
    """One player's daily deal."""

    player_id: int
    name: str
    total: int


class DailyDeal(NamedTuple):
    day: str
    seed: str
    ends_at: float


async def current(db: Database, guild_id: int, now: float) -> DailyDeal | None:
    rows = await db.read(
        "SELECT day, seed, ends_at FROM daily_deals WHERE guild_id = ? ORDER BY day DESC LIMIT 1", guild_id
    )
    return DailyDeal(*rows[0]) if rows and rows[0]["ends_at"] > now else None


async def add(db: Database, guild_id: int, deal: DailyDeal) -> None:
    # A change of zone can bring a date round again. It then keeps its deal and its tickets.
    begin = "INSERT INTO daily_deals VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET ends_at = ?4"
    tear_up = "UPDATE daily_runs SET ticket = NULL WHERE guild_id = ? AND day < ? AND ticket NOTNULL"
    await db.write([(begin, (guild_id, *deal)), (tear_up, (guild_id, deal.day))])


def add_run(table: Table, ticket: str) -> Iterator[Statement]:
    return insert("daily_runs", [(table.id, table.guild_id, table.origin.key, table.host, ticket)])


async def latest_day(db: Database, guild_id: int) -> str:
    return await db.value("SELECT max(day) FROM daily_deals WHERE guild_id = ?", guild_id) or ""


async def table_for(db: Database, ticket: str) -> str | None:
    return await db.value("SELECT table_id FROM daily_runs WHERE ticket = ?", ticket)


async def finished_runs(db: Database, guild_id: int, day: str) -> list[Run]:
    """Best first."""
    rows = await db.read(
        """SELECT player_id, name, total FROM daily_runs JOIN people USING (table_id, player_id)
           JOIN results USING (table_id) WHERE guild_id = ? AND day = ? AND seat = 0
           ORDER BY total DESC, player_id""",
        *(guild_id, day),
    )
    return [Run(*row) for row in rows]


async def days_finished(db: Database, guild_id: int, player_id: int) -> list[str]:
    """Latest first."""
    return await db.column(
        """SELECT day FROM daily_runs JOIN results USING (table_id)
           WHERE guild_id = ? AND player_id = ? AND seat = 0 ORDER BY day DESC""",
        *(guild_id, player_id),
    )
