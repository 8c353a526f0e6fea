"""Asking whether a user is barred from playing in a server.

The core bars nobody. A feature that does adds itself to `club.hooks.bars`, saves each
bar under `lock_of`, and then calls the hooks in `club.hooks.barred`.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from club.club import Club
from club.refusals import Barred


def find_bar(club: Club, guild_id: int, user_id: int) -> Barred | None:
    """Return the refusal for a user who is barred in a server, or else None.

    This reads one row by its key, so it is quick enough for every tap.
    """
    for find in club.hooks.bars:
        bar = find(guild_id, user_id)
        if bar:
            return bar
    return None


def require_not_barred(club: Club, guild_id: int, user_id: int) -> None:
    """Raise `Barred` if the user may not play in that server now."""
    bar = find_bar(club, guild_id, user_id)
    if bar:
        raise bar


@asynccontextmanager
async def admitting(club: Club, guild_id: int, user_id: int) -> AsyncIterator[None]:
    """Raise `Barred` for a barred user, or else hold off a new bar during the context.

    Save a user's entry to something within this context. A bar then either refuses the
    entry, or comes after it and undoes it. It cannot be nested for one user.
    """
    async with lock_of(club, guild_id, user_id):
        require_not_barred(club, guild_id, user_id)
        yield


def lock_of(club: Club, guild_id: int, user_id: int) -> asyncio.Lock:
    """Return the lock under which a user is barred in a server, or is admitted."""
    return club.locks[f"bar of {user_id} in {guild_id}"]
