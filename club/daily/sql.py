"""The daily deal, and who has played it."""

from collections.abc import Iterator
from typing import NamedTuple

from club.hooks import NUMBERS_ONLY
from club.people.names import told_apart
from club.servers.sql import STILL_HERE
from club.store.database import Database, Statement, insert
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
        "SELECT day, seed, ends_at FROM daily_deals WHERE guild_id = ? ORDER BY day DESC LIMIT 1",
        guild_id,
    )
    return DailyDeal(*rows[0]) if rows and rows[0]["ends_at"] > now else None


async def add(db: Database, guild_id: int, deal: DailyDeal) -> None:
    begin = "INSERT INTO daily_deals VALUES (?, ?, ?, ?)"
    tear_up = "UPDATE daily_runs SET ticket = NULL WHERE guild_id = ? AND day < ? AND ticket NOTNULL"
    await db.write([(begin, (guild_id, *deal)), (tear_up, (guild_id, deal.day))])


def add_run(table: Table, ticket: str) -> Iterator[Statement]:
    return insert(
        "daily_runs", [(table.id, table.guild_id, table.origin.key, table.host, ticket)]
    )


async def latest_day(db: Database, guild_id: int) -> str:
    return (
        await db.value("SELECT max(day) FROM daily_deals WHERE guild_id = ?", guild_id)
        or ""
    )


async def table_for(db: Database, ticket: str) -> str | None:
    return await db.value("SELECT table_id FROM daily_runs WHERE ticket = ?", ticket)


async def finished_runs(db: Database, guild_id: int, day: str) -> list[Run]:
    """Best first, without those who have erased their data or left the server."""
    rows = await db.read(
        f"""SELECT player_id, name, total FROM daily_runs JOIN people USING (table_id, player_id)
           JOIN results USING (table_id) JOIN players ON id = player_id
           WHERE guild_id = ?1 AND day = ?2 AND seat = 0 AND user_id NOTNULL AND {STILL_HERE}
           ORDER BY total DESC, player_id""",
        *(guild_id, day),
    )
    names = told_apart(dict(sorted((row[0], row[1]) for row in rows)))
    return [Run(player_id, names[player_id], total) for player_id, _name, total in rows]


async def days_finished(db: Database, guild_id: int, player_id: int) -> list[str]:
    """Latest first."""
    return await db.column(
        """SELECT day FROM daily_runs JOIN results USING (table_id)
           WHERE guild_id = ? AND player_id = ? AND seat = 0 ORDER BY day DESC""",
        *(guild_id, player_id),
    )
