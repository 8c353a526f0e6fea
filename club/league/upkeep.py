"""What the league does by itself, on one timer for each server: it counts games and closes seasons."""

from collections.abc import Iterator

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.league import counting
from club.league.calendar import SEASON_GRACE, Season
from club.league.sql import outcomes, seasons
from club.league.timer import soon
from club.outbox import OwedMessage, Purpose
from club.servers.lock import server_lock
from club.tables.status import Status
from club.tables.table import Table

PODIUM = Purpose("podium")


def table_ended(table: Table) -> Iterator[Write]:
    """Even if it was not finished, a season may have been waiting for it."""
    if table.origin.rated:
        yield soon(table.guild_id)
        if table.status is Status.FINISHED:
            yield outcomes.add(table)


async def tend(club: Club, key: str) -> float | None:
    guild_id = int(key)
    if await counting.count_some(club, guild_id):
        return club.clock()  # Other servers get their turn before the next batch.
    async with server_lock(club, guild_id):
        still_open = [
            each
            for each in reversed(await seasons.all_of(club.db, guild_id))
            if not each.closed
        ]
        wakes = [await _close_in_time(club, each) for each in still_open]
    return min(filter(None, wakes), default=None)


async def _close_in_time(club: Club, season: Season) -> float | None:
    now = club.clock()
    if season.ends_at is None or season.ends_at > now:
        return season.ends_at
    if now < season.ends_at + SEASON_GRACE and await seasons.has_games_running(
        club.db, season
    ):
        return season.ends_at + SEASON_GRACE
    if await outcomes.is_behind(club.db, season.guild_id):
        return now
    await club.commit(
        [
            seasons.close(season),
            OwedMessage(season.owner, PODIUM),
            Timer(season.owner, now),
        ]
    )
    return None
