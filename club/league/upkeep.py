"""The league's background work: counting games, closing seasons and purging servers that removed the bot."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import replace

from club.clocks.timers import Idle, sleep_until
from club.league import counting
from club.league.calendar import SEASON_GRACE, Season
from club.league.sql import outcomes, seasons
from club.servers import sql as guilds
from club.tables.messages import Purpose, Topic
from club.tables.pace import DAY, MINUTE
from club.tables.service import Club
from club.tables.table import Table

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = 30 * DAY
RETRY = MINUTE
LEAGUE_LOCK = "league"


class Steward:
    def __init__(self, club: Club, idle: Idle, announce: Callable[[Season], None]) -> None:
        """`announce` is given each closed season. It must return at once, and see the announcing through."""
        self._club, self._idle, self._announce = club, idle, announce
        self._work = asyncio.Event()
        club.listeners.append(self._notice)

    def nudge(self) -> None:
        self._work.set()

    async def run(self) -> None:
        while True:
            self._work.clear()
            jobs = (self._count, self._tend_season, self._purge)
            wake_at = min([await self._guarded(job) for job in jobs])
            if wake_at > self._club.clock():
                await self._idle(sleep_until(wake_at, self._club.clock, self._work))

    async def _guarded(self, job: Callable[[], Awaitable[float]]) -> float:
        """Each job does one batch, and says when it next has work."""
        try:
            async with self._club.lock(LEAGUE_LOCK):
                return await job()
        except Exception:
            log.exception("The league's work failed, and will be tried again")
            return self._club.clock() + RETRY

    async def _count(self) -> float:
        db, wake_at = self._club.db, math.inf
        for guild_id in await outcomes.rebuilds(db):
            await outcomes.clear_for_rebuild(db, guild_id)
        for guild_id in await outcomes.guilds_to_count(db):
            try:
                await counting.count_some(self._club, guild_id)
                wake_at = 0
            except Exception:
                log.exception("Server %s: its games cannot be counted, and will be tried again", guild_id)
                wake_at = min(wake_at, self._club.clock() + RETRY)
        return wake_at

    async def _tend_season(self) -> float:
        db, now = self._club.db, self._club.clock()
        due = await seasons.next_due(db)
        if not due or due[1] > now:
            return due[1] if due else math.inf
        season, last_chance = due[0], (due[0].ends_at or now) + SEASON_GRACE
        if not season.closed and now < last_chance and await seasons.has_games_running(db, season):
            await seasons.progress(db, season, last_chance)
        elif await outcomes.uncounted(db, season.guild_id, 1):
            await seasons.progress(db, season, now + RETRY)
        else:
            season = replace(season, closed=True)
            # If the announcing is cut off, this brings it round again.
            await seasons.progress(db, season, now + 5 * MINUTE)
            self._announce(season)
        return 0

    async def _purge(self) -> float:
        removed = await guilds.first_removed(self._club.db)
        if not removed or removed[1] + KEPT_AFTER_REMOVAL > self._club.clock():
            return removed[1] + KEPT_AFTER_REMOVAL if removed else math.inf
        self._club.forget(await guilds.purge_some(self._club.db, removed[0]))
        return 0

    def _notice(self, table: Table, owed: list[Purpose]) -> None:
        if table.status.over and Purpose(Topic.FINAL) in owed:
            self.nudge()
