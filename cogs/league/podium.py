"""Posting a closed season's podium, in the first channel that takes it."""

import logging

import discord

from club.clocks.units import DAY
from club.club import Club
from club.league import standings, titles
from club.league.calendar import SEASON_GRACE
from club.outbox import PendingMessage, Purpose
from cogs.delivery.errors import TOO_SOON, is_refusal
from cogs.delivery.post import Letter, Post
from cogs.delivery.workers import Sender
from cogs.i18n import own_locale, speaking
from cogs.league.screens import boards

log = logging.getLogger(__name__)

NEWS_FOR = SEASON_GRACE + 7 * DAY
"""A podium that every channel refuses is tried until this long after its season's end."""

Refusals = dict[int, set[int]]
"""By season, the channels that have refused its podium in the current round of tries."""


class PodiumSender(Sender):
    def __init__(
        self, post: Post, club: Club, refusals: Refusals, season_id: str
    ) -> None:
        self._post = post
        self._club = club
        self._refusals = refusals
        self._season_id = int(season_id)

    async def prepare(self) -> bool:
        await self._post.client.wait_until_ready()  # For the server's language.
        self._podium = await titles.podium_of_members(
            self._club, self._post.is_member, self._season_id
        )
        self.guild_id = self._podium.season.guild_id
        refused = self._refusals.get(self._season_id, set())
        channel_ids = self._podium.channel_ids
        self._untried = [
            channel_id for channel_id in channel_ids if channel_id not in refused
        ] or channel_ids
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        season, settings, best, channel_ids = self._podium
        if not channel_ids and not await titles.has_posted_podium(self._club, season):
            return None
        guild = self._post.client.get_guild(self.guild_id)
        servers = own_locale(guild, guild.preferred_locale) if guild else None
        with speaking(
            settings.language
            or servers
            or await standings.last_language(self._club, season)
        ):
            return Letter(boards.podium(season, best, settings))

    async def channel(self, purpose: Purpose) -> int:
        return self._untried[0]

    async def find_another_way(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Go on to the next channel. After the last one, the lane waits and then starts with the first."""
        if not is_refusal(error) or error.code in TOO_SOON:
            return False
        log.warning(
            "Server %s: a channel refused the podium (%s)", self.guild_id, error
        )
        if pending.message_id:
            # It was a correction. A second podium in another channel would only confuse.
            await self._club.outbox.edited(pending)
            return True
        if len(self._untried) > 1:
            self._refusals.setdefault(self._season_id, set()).add(self._untried[0])
            return True
        self._refusals.pop(self._season_id, None)
        if self._club.clock() < (self._podium.season.ends_at or 0) + NEWS_FOR:
            return False
        await self._club.outbox.drop(pending)
        return True
