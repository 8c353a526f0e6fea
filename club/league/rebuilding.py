"""Rebuilds, which count all of a server's games again.

A rebuild runs in steps, each of which is a short transaction. The profiles, which hold
the players' ratings and totals, stay in memory until the last game is counted, and are
then written once. The request for the rebuild stays stored until the last step, so
after a crash the rebuild starts over.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import NamedTuple

from club.changes.commits import Write
from club.club import Club
from club.league.profiles import Profile
from club.league.sql import outcomes as outcomes_sql
from club.league.sql import profiles as profiles_sql
from club.league.sql.profiles import ProfileKey
from club.league.tally import BatchCounter

GAMES_PER_STEP = 500
PROFILES_PER_STEP = 400


class _RunningRebuild(NamedTuple):
    request: object
    """The random value that identifies the request for which the rebuild began."""
    steps: AsyncIterator[bool]
    """The steps that are left."""


class Rebuilds:
    """The service that keeps each server's rebuild in memory between its steps."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._running_by_server: dict[int, _RunningRebuild] = {}

    async def step(self, guild_id: int) -> bool:
        """Take one step of the server's rebuild, or return False if it needs none.

        A newer request starts the rebuild over, and so does a step that fails.
        """
        # Popping it means that a rebuild whose step raises is forgotten.
        rebuild = self._running_by_server.pop(guild_id, None)
        request = await outcomes_sql.find_rebuild_request(self._club.db, guild_id)
        if request is None:
            return False
        if rebuild is None or rebuild.request != request:
            rebuild = _RunningRebuild(request, self._run_steps(guild_id))

        has_more_steps = await anext(rebuild.steps, False)
        if has_more_steps:
            self._running_by_server[guild_id] = rebuild
        return True

    async def _run_steps(self, guild_id: int) -> AsyncIterator[bool]:
        """Rebuild a server's league, and yield True after each step but the last."""
        club = self._club
        profiles: defaultdict[ProfileKey, Profile] = defaultdict(Profile)

        # Count every game into new profiles.
        last_outcome_id = 0
        unsaved_writes: list[Write] = []
        while True:
            batch = await outcomes_sql.load_after(
                club.db, guild_id, last_outcome_id, limit=GAMES_PER_STEP
            )
            if not batch:
                break
            last_outcome_id = batch[-1].id
            counter = BatchCounter(club, guild_id, batch)
            await counter.summarise()
            # The disk works on the previous batch while we add up this one.
            await asyncio.gather(club.commit(unsaved_writes), counter.add_to(profiles))
            unsaved_writes = counter.writes
            yield True
        await club.commit(unsaved_writes)

        # Delete the old profiles and leaderboards.
        while True:
            deleted_any = await profiles_sql.delete_batch(club.db, guild_id)
            if not deleted_any:
                break
            yield True

        # Save the new ones, and free their memory as we go.
        keys = sorted(profiles)
        for start in range(0, len(keys), PROFILES_PER_STEP):
            keys_to_save = keys[start : start + PROFILES_PER_STEP]
            to_save = [(key, profiles.pop(key)) for key in keys_to_save]
            await club.commit(profiles_sql.save_profiles(guild_id, to_save))
            yield True
        await club.commit([outcomes_sql.delete_rebuild_request(guild_id)])
