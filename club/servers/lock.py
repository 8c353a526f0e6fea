"""The lock on what a server keeps as a whole, such as its ratings and seasons."""

import asyncio

from club.club import Club


def server_lock(club: Club, guild_id: int) -> asyncio.Lock:
    """Return the lock under which those records are changed, or purged.

    No change to a table, an event, a queue or a pad takes it, and no server waits for another's.
    """
    return club.locks[f"ratings and seasons of {guild_id}"]
