"""Counting finished games into ratings and statistics, a batch at a time.

This runs on a timer, so that the last move of a game need not wait for it. An outcome
is the stored row of one finished game. A rebuild counts all of a server's games again.
"""

from club.club import Club
from club.league.rebuilding import Rebuilds
from club.league.sql import outcomes as outcomes_sql
from club.league.sql import profiles as profiles_sql
from club.league.sql.outcomes import StoredOutcome
from club.league.tally import BatchCounter
from club.servers.lock import server_lock

GAMES_PER_BATCH = 25


async def count_batch(club: Club, guild_id: int) -> bool:
    """Take one step of a server's rebuild, or else count its next few games.

    Return whether there was anything to do.
    """
    async with server_lock(club, guild_id):
        is_rebuilding = await club.features[Rebuilds].step(guild_id)
        if is_rebuilding:
            return True

        batch = await outcomes_sql.load_uncounted(club.db, guild_id, GAMES_PER_BATCH)
        if not batch:
            return False
        if batch[0].summary:
            # This game is marked as uncounted, but its summary shows that it has been
            # counted before. Earlier versions of the bot left such games behind when
            # they stopped in the middle of a rebuild.
            await club.commit([outcomes_sql.request_rebuild(guild_id)])
        else:
            await _count_outcomes(club, guild_id, batch)
        return True


async def _count_outcomes(
    club: Club, guild_id: int, batch: list[StoredOutcome]
) -> None:
    """Count these games in one transaction, so that each counts exactly once."""
    counter = BatchCounter(club, guild_id, batch)
    # Summarising the games tells which players' profiles they change.
    profile_keys = await counter.summarise()
    profiles = await profiles_sql.load_profiles(club.db, guild_id, profile_keys)
    await counter.add_to(profiles)

    saves = profiles_sql.save_profiles(guild_id, list(profiles.items()))
    await club.commit([*counter.writes, *saves])
