"""What the league does by itself on each server's timer: count games, close seasons."""

from collections.abc import Iterator

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.league import counting
from club.league.calendar import SEASON_GRACE_SECONDS, Season
from club.league.sql import outcomes as outcomes_sql
from club.league.sql import seasons as seasons_sql
from club.league.timer import timer_due_now
from club.outbox import MessageUpdate, Purpose
from club.servers.lock import server_lock
from club.tables.status import Status
from club.tables.table import Table

PODIUM = Purpose("podium")
"""The message that announces the winners of a season."""


def writes_for_ended_table(table: Table) -> Iterator[Write]:
    """Yield the writes that wake the league, and queue a finished game for counting."""
    if not table.origin.rated:
        return
    # Even if the game was not finished, a season may have been waiting for it.
    yield timer_due_now(table.guild_id)
    if table.status is Status.FINISHED:
        yield outcomes_sql.add_outcome(table)


async def run_upkeep(club: Club, key: str) -> float | None:
    """Count a batch of games, or else close the seasons that are over.

    This is the handler of the league's timer, whose key is the server's id. Return
    when to call again, if at all.
    """
    guild_id = int(key)
    counted_some = await counting.count_batch(club, guild_id)
    if counted_some:
        return club.clock()  # Other servers get their turn before the next batch.

    wake_times = []
    async with server_lock(club, guild_id):
        newest_first = await seasons_sql.load_seasons(club.db, guild_id)
        for season in reversed(newest_first):
            if season.closed:
                continue
            wake_at = await _close_if_over(club, season)
            if wake_at:
                wake_times.append(wake_at)
    return min(wake_times, default=None)


async def _close_if_over(club: Club, season: Season) -> float | None:
    """Close a season if it has ended and its games are counted.

    Otherwise return when to look again, or None if the season has no set end.
    """
    now = club.clock()
    if season.ends_at is None:
        return None
    if season.ends_at > now:
        return season.ends_at

    grace_ends_at = season.ends_at + SEASON_GRACE_SECONDS
    # For a while, the season waits for the games that began in it to finish.
    if now < grace_ends_at and await seasons_sql.has_games_running(club.db, season):
        return grace_ends_at
    if await outcomes_sql.has_counting_to_do(club.db, season.guild_id):
        return now

    post_podium = MessageUpdate(season.owner, PODIUM)
    # The handler of a season's own timer awards the title.
    award_title = Timer(season.owner, due=now)
    await club.commit([seasons_sql.close_season(season), post_podium, award_title])
    return None
