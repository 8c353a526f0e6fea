"""Looking up players, and noting that they have used the bot."""

from collections.abc import Collection
from contextlib import suppress
from hashlib import sha256

from club.changes.commits import Commits, Write
from club.hooks import Hooks
from club.people import sql
from club.people.players import Person, Preferences
from club.store.database import Database
from club.store.errors import StoreError

NO_PLAYER = -1
"""A player id that matches nothing."""


class People:
    _hash_salt: str
    """The salt for `hash_of`, which `start` loads."""

    def __init__(self, db: Database, commits: Commits, hooks: Hooks) -> None:
        self._db = db
        self._commits = commits
        self._hooks = hooks

    async def start(self) -> None:
        self._hash_salt = await sql.load_or_make_hash_salt(self._db)

    async def find_or_add_person(self, user_id: int, name: str) -> Person:
        """Return a `Person` with that name. A new user is first stored as a player."""
        player = await sql.find_or_add(self._db, user_id)
        return Person(player, name)

    async def player_id(self, user_id: int) -> int:
        """Return the user's player id, or `NO_PLAYER`. This stores nothing."""
        player = await sql.find(self._db, user_id)
        return player.id if player else NO_PLAYER

    async def user_ids(self, player_ids: Collection[int]) -> dict[int, int]:
        """Return the Discord id of each of these players who has not been erased."""
        return await sql.user_ids(self._db, player_ids)

    def hash_of(self, user_id: int) -> bytes:
        """Return a hash by which a user is known without storing their Discord id.

        It is for the few things that erasing one's data must not undo.
        """
        return sha256(f"{self._hash_salt}:{user_id}".encode()).digest()

    async def preferences(self, user_id: int) -> Preferences:
        """Return the user's preferences, or the defaults if they are no player yet."""
        player = await sql.find(self._db, user_id)
        return player.preferences if player else Preferences()

    async def note_seen(self, guild_id: int, user_id: int, name: str) -> None:
        """Tell the features that the user has used the bot in a server, by that name.

        Usually no feature has anything to store, and then nothing is committed.
        """
        writes: list[Write] = []
        for hook in self._hooks.seen:
            writes += hook(self._db, guild_id, user_id, name)
        if writes:
            with suppress(StoreError):  # Their next use of the bot tries again.
                await self._commits.commit(writes)
