"""The SQL for each server's daily deals, who has played them, and their posts.

A run is one player's game of one deal, in which they always have seat 0. Its ticket is
a hash of the deal's seed and their Discord id, which keeps them from a second try.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from club.hooks import NUMBERS_ONLY
from club.people.names import make_distinct
from club.servers.sql import STILL_HERE
from club.store.database import Database, Statement, insert
from club.tables.table import Table

ERASE = {"daily_runs": NUMBERS_ONLY}
"""What erasing a player's data does here: nothing, since a run holds no name."""
POST_KIND = "daily post"
PURGE = [
    "DELETE FROM daily_deals WHERE guild_id = ?1",
    f"DELETE FROM messages WHERE kind = '{POST_KIND}' AND key = ?1",
    f"DELETE FROM timers WHERE kind = '{POST_KIND}' AND key = ?1",
]
"""The SQL that runs when a server's data is deleted."""


class DailyRun(NamedTuple):
    """One player's result in one daily deal."""

    player_id: int
    name: str
    total: int


class DailyDeal(NamedTuple):
    day: str
    """The ISO date, in the server's time zone."""
    seed: str
    ends_at: float


class PostState(Enum):
    UNSENT = auto()
    POSTED = auto()
    ABSENT = auto()
    """The post was never asked for, was given up, or has been found to be deleted."""


async def find_current_deal(
    db: Database, guild_id: int, now: float
) -> DailyDeal | None:
    """Return the server's latest deal, or None if it has none or that one has ended."""
    rows = await db.read(
        """SELECT day, seed, ends_at
           FROM daily_deals
           WHERE guild_id = ?
           ORDER BY day DESC
           LIMIT 1""",
        guild_id,
    )
    if rows and rows[0]["ends_at"] > now:
        return DailyDeal(*rows[0])
    return None


async def find_latest_day(db: Database, guild_id: int) -> str | None:
    """Return the day of the server's latest deal, or None if it has had no deal."""
    return await db.value(
        "SELECT max(day) FROM daily_deals WHERE guild_id = ?", guild_id
    )


async def add_deal(db: Database, guild_id: int, deal: DailyDeal) -> None:
    """Save a new deal, and wipe earlier days' tickets, which are no longer needed."""
    insert_deal = (
        "INSERT INTO daily_deals VALUES (?, ?, ?, ?)",
        (guild_id, deal.day, deal.seed, deal.ends_at),
    )
    wipe_old_tickets = (
        """UPDATE daily_runs
           SET ticket = NULL
           WHERE guild_id = ? AND day < ? AND ticket NOTNULL""",
        (guild_id, deal.day),
    )
    await db.write([insert_deal, wipe_old_tickets])


def add_run(table: Table, ticket: str) -> Iterator[Statement]:
    """Return the write which records that the table's host has had their try."""
    day = table.origin.key
    return insert("daily_runs", [(table.id, table.guild_id, day, table.host, ticket)])


async def find_table_id(db: Database, ticket: str) -> str | None:
    """Return the id of the table that was opened with this ticket, if there is one."""
    return await db.value("SELECT table_id FROM daily_runs WHERE ticket = ?", ticket)


async def load_finished_runs(db: Database, guild_id: int, day: str) -> list[DailyRun]:
    """Return a day's results, best first.

    Players who have erased their data or left the server are left out.
    """
    rows = await db.read(
        f"""SELECT player_id, name, total
            FROM daily_runs
            JOIN people USING (table_id, player_id)
            JOIN results USING (table_id)
            JOIN players ON id = player_id
            WHERE guild_id = ?1 AND day = ?2 AND seat = 0
                AND user_id NOTNULL AND {STILL_HERE}
            ORDER BY total DESC, player_id""",
        guild_id,
        day,
    )
    # Players who share a name get a number, as in "Robin (2)", in order of player id.
    ids_and_names = sorted((row["player_id"], row["name"]) for row in rows)
    names = make_distinct(dict(ids_and_names))
    return [
        DailyRun(player_id, names[player_id], total) for player_id, _name, total in rows
    ]


async def load_finished_days(db: Database, guild_id: int, player_id: int) -> list[str]:
    """Return the days whose deal the player finished, latest first."""
    return await db.column(
        """SELECT day
           FROM daily_runs
           JOIN results USING (table_id)
           WHERE guild_id = ? AND player_id = ? AND seat = 0
           ORDER BY day DESC""",
        guild_id,
        player_id,
    )


async def load_days_played(db: Database, player_id: int) -> list[tuple[int, str]]:
    """Return the server and the day of each of the player's runs."""
    rows = await db.read(
        "SELECT guild_id, day FROM daily_runs WHERE player_id = ?", player_id
    )
    return [(row["guild_id"], row["day"]) for row in rows]


async def find_post_state(db: Database, guild_id: int, number: int) -> PostState:
    """Return how far the server's post with this number has got in the outbox."""
    rows = await db.read(
        """SELECT message_id, sent
           FROM messages
           WHERE kind = ?1 AND key = ?2 AND topic = ?1 AND number = ?3""",
        POST_KIND,
        str(guild_id),
        number,
    )
    if not rows:
        return PostState.ABSENT
    if rows[0]["message_id"]:
        return PostState.POSTED
    was_ever_sent = rows[0]["sent"] > 0
    return PostState.ABSENT if was_ever_sent else PostState.UNSENT
