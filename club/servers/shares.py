"""Remembering what members have had the bot post, so that nothing is posted twice."""

from collections.abc import Awaitable, Callable

from club.club import Club
from club.servers import sql


async def share_once(
    club: Club,
    guild_id: int,
    subject: str,
    state: str,
    post: Callable[[], Awaitable[bool]],
) -> bool:
    """Call `post`, unless the subject was last shared in this same state.

    `subject` is a key for the thing to share, and `state` stands for its content.

    Return whether `post` was called. If it returns false or raises, the share is
    forgotten, so that it can be tried again.
    """
    async with club.locks[f"share of {subject}"]:
        previous_state = await sql.last_shared_state(club.db, guild_id, subject)
        if previous_state == state:
            return False
        await club.commit([sql.set_shared_state(guild_id, subject, state)])

    was_posted = False
    try:
        was_posted = await post()
    finally:
        if not was_posted:
            await club.commit([sql.set_shared_state(guild_id, subject, previous_state)])
    return True
