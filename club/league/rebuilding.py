"""Counting all of a server's games again.

Profiles stay in memory until the last game is counted, and are written once. Each step is a short
transaction. The request stays until the last of them, so after a crash the rebuild starts over.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator

from club.changes.commits import Write
from club.club import Club
from club.league.profiles import Profile
from club.league.sql import outcomes
from club.league.sql.outcomes import ProfileKey
from club.league.tally import BatchCounter

GAMES_A_STEP = 500
PROFILES_A_STEP = 400


class Rebuilds:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._under_way: dict[int, tuple[object, AsyncIterator[bool]]] = {}
        """By server: the request, and the steps that are left."""

    async def step(self, guild_id: int) -> bool:
        """False if none is asked for. A newer request starts it over, as does a step that fails."""
        begun_for, steps = self._under_way.pop(guild_id, (None, None))
        if (request := await outcomes.rebuild_request(self._club.db, guild_id)) is None:
            return False
        steps = steps if steps and begun_for == request else self._steps(guild_id)
        if await anext(steps, False):
            self._under_way[guild_id] = request, steps
        return True

    async def _steps(self, guild_id: int) -> AsyncIterator[bool]:
        club, last_id = self._club, 0
        profiles: defaultdict[ProfileKey, Profile] = defaultdict(Profile)
        unsaved: list[Write] = []
        while batch := await outcomes.after(club.db, guild_id, last_id, GAMES_A_STEP):
            tally, last_id = BatchCounter(club, guild_id, batch), batch[-1].id
            await tally.summarise()
            # The disk works on the last batch while we add up this one.
            await asyncio.gather(club.commit(unsaved), tally.add_to(profiles))
            unsaved = tally.writes
            yield True
        await club.commit(unsaved)
        while await outcomes.clear_some(club.db, guild_id):
            yield True
        keys = sorted(profiles)
        for first in range(0, len(keys), PROFILES_A_STEP):
            some = [
                (key, profiles.pop(key))
                for key in keys[first : first + PROFILES_A_STEP]
            ]
            await club.commit(outcomes.save_profiles(guild_id, some))
            yield True
        await club.commit([outcomes.rebuilt(guild_id)])
