"""Looking up players, and noting that they have been seen."""

from collections.abc import Collection
from contextlib import suppress

from club.changes.commits import Commits
from club.hooks import Hooks
from club.people import sql
from club.people.players import Person, Preferences
from club.store.database import Database
from club.store.errors import StoreError

NO_PLAYER = -1
"""A player id that matches nothing."""


class People:
    def __init__(self, db: Database, commits: Commits, hooks: Hooks) -> None:
        self._db = db
        self._commits = commits
        self._hooks = hooks

    async def person(self, user_id: int, name: str) -> Person:
        """Return the user under that name. They are stored as a player if they are not one yet."""
        return Person(await sql.find_or_add(self._db, user_id), name)

    async def player_id(self, user_id: int) -> int:
        """Return the user's player id, or `NO_PLAYER` if they have none. Looking stores nothing."""
        player = await sql.find(self._db, user_id)
        return player.id if player else NO_PLAYER

    async def user_ids(self, player_ids: Collection[int]) -> dict[int, int]:
        """Return the Discord id of each of these players who still has one."""
        return await sql.user_ids(self._db, player_ids)

    async def preferences(self, user_id: int) -> Preferences:
        player = await sql.find(self._db, user_id)
        return player.preferences if player else Preferences()

    async def note_seen(self, guild_id: int, user_id: int, name: str) -> None:
        """Note that they have used the bot in that server, under that name. It seldom writes anything."""
        writes = [
            write
            for hook in self._hooks.seen
            for write in hook(self._db, guild_id, user_id, name)
        ]
        if writes:
            with suppress(StoreError):  # Their next tap will do it.
                await self._commits.commit(writes)
