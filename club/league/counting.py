"""Counting finished games into ratings and statistics, off the way of a tap."""

from club.club import Club
from club.league.rebuilding import Rebuilds
from club.league.sql import outcomes
from club.league.tally import BatchCounter
from club.servers.lock import server_lock

BATCH = 25


async def count_some(club: Club, guild_id: int) -> bool:
    """A server's next few games, or a step of its rebuild. False if there was nothing to do."""
    async with server_lock(club, guild_id):
        if await club.features[Rebuilds].step(guild_id):
            return True
        batch = await outcomes.uncounted(club.db, guild_id, BATCH)
        if batch and batch[0].summary:
            # It was counted once: an earlier version stopped in the middle of a rebuild.
            await club.commit([outcomes.ask_for_rebuild(guild_id)])
        elif batch:
            await _count_batch(club, guild_id, batch)
    return bool(batch)


async def _count_batch(
    club: Club, guild_id: int, batch: list[outcomes.StoredOutcome]
) -> None:
    """In one transaction, so that each game counts exactly once."""
    tally = BatchCounter(club, guild_id, batch)
    profiles = await outcomes.profiles(club.db, guild_id, await tally.summarise())
    await tally.add_to(profiles)
    await club.commit(
        [*tally.writes, *outcomes.save_profiles(guild_id, [*profiles.items()])]
    )
