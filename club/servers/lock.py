"""The lock on a server's own records, such as its ratings and seasons."""

import asyncio

from club.club import Club


def server_lock(club: Club, guild_id: int) -> asyncio.Lock:
    """Return the lock under which a server's records are changed or purged.

    No change to a table, an event, a queue or a score pad takes it. Each server has its
    own lock, so that no server waits for another.
    """
    return club.locks[f"ratings and seasons of {guild_id}"]
