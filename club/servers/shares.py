"""What members have had the bot post for them, so that each thing is posted once."""

from collections.abc import Awaitable, Callable

from club.club import Club
from club.servers import sql


async def once(
    club: Club,
    guild_id: int,
    what: str,
    state: str,
    post: Callable[[], Awaitable[bool]],
) -> bool:
    """False if it has been shared in that state already. If it cannot be posted, it may be tried again."""
    async with club.locks[f"share of {what}"]:
        if (before := await sql.shared(club.db, guild_id, what)) == state:
            return False
        await club.commit([sql.set_shared(guild_id, what, state)])
    posted = False
    try:
        posted = await post()
    finally:
        if not posted:
            await club.commit([sql.set_shared(guild_id, what, before)])
    return True
