"""Closing the practice games that nobody came back to, and deleting old ones.

Nobody else has a part in a practice game, and nothing counts it. So once it is over, it
is kept only for its review and its replay. A player has one timer in each server.
"""

from club.clocks.timers import Timer
from club.clocks.units import DAY
from club.club import Club
from club.owners import Owner
from club.practice import sql
from club.tables.change import Change
from club.tables.status import Ending
from club.tables.table import Table

TIMER_KIND = "practice"
DAYS_KEPT = 30
"""How long a game waits after its last move, and how long it is kept once over."""
MAX_GAMES_KEPT = 5
"""The most games that are kept for one player in one server."""


def timer_due_now(guild_id: int, player_id: int) -> Timer:
    return Timer(Owner(TIMER_KIND, f"{guild_id}:{player_id}"), due=0)


async def tidy_up(club: Club, timer_key: str) -> float | None:
    """Close and delete what is due of one player's games, and return when more is."""
    guild_id, player_id = map(int, timer_key.split(":"))
    table_ids = await sql.find_table_ids(club.db, player_id, guild_id)
    unwanted_ids = table_ids[MAX_GAMES_KEPT:]

    due_times = []
    for table in await club.tables.get_many(table_ids[:MAX_GAMES_KEPT]):
        if _due_at(table) > club.clock():
            due_times.append(_due_at(table))
        elif table.status.is_over:
            unwanted_ids.append(table.id)
        else:
            closed_table = await club.tables.change(table.id, _close_if_still_due)
            due_times.append(_due_at(closed_table))

    if unwanted_ids:
        await club.tables.delete(unwanted_ids)
    return min(due_times, default=None)


async def delete_games_of(club: Club, player_id: int, _user_id: int) -> None:
    """Delete all the practice games of a player who is being erased."""
    table_ids = await sql.find_table_ids(club.db, player_id, guild_id=None)
    if table_ids:
        await club.tables.delete(table_ids)


def _due_at(table: Table) -> float:
    """Return when an open table is to be closed, or one that is over deleted."""
    last_activity = table.times.ended_at or table.times.touched_at
    return last_activity + DAYS_KEPT * DAY


def _close_if_still_due(change: Change) -> None:
    """Close the table, unless a move has been made since it was found to be due."""
    if _due_at(change.table) <= change.now:
        change.close(Ending.EXPIRED)
