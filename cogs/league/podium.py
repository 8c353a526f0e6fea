"""Posting a closed season's podium, in the first channel that takes it."""

import logging

import discord

from club.clocks.units import DAY
from club.club import Club
from club.league import standings, titles
from club.league.calendar import SEASON_GRACE_SECONDS
from club.outbox import PendingMessage, Purpose
from cogs.delivery.api import DiscordApi, OutgoingMessage
from cogs.delivery.errors import RATE_LIMIT_CODES, is_refusal
from cogs.delivery.workers import Sender
from cogs.league.screens import boards
from cogs.ui.locales import own_locale
from presentation.i18n import using_language

log = logging.getLogger(__name__)

GIVE_UP_AFTER_SECONDS = SEASON_GRACE_SECONDS + 7 * DAY
"""How long after a season's end its podium is retried, if every channel refuses it."""

ChannelsBySeason = dict[int, set[int]]
"""The ids of some channels, by the id of a season."""


class PodiumSender(Sender):
    """Tells delivery what one season's podium says, and which channel to try next.

    `refusing_channels` is shared by all attempts. It holds the channels that have
    refused a podium, and a season's entry is cleared once all of them have refused.
    """

    def __init__(
        self,
        api: DiscordApi,
        club: Club,
        refusing_channels: ChannelsBySeason,
        season_id: str,
    ) -> None:
        self._api = api
        self._club = club
        self._refusing_channels = refusing_channels
        self._season_id = int(season_id)

    async def prepare(self) -> bool:
        """Load the podium and the channels left to try.

        Return whether loading changed the season, which it never does.
        """
        # The server's language is known only once the client is ready.
        await self._api.client.wait_until_ready()
        self._podium = await titles.podium_of_members(
            self._club, self._api.is_member, self._season_id
        )
        self.guild_id = self._podium.season.guild_id

        all_ids = self._podium.channel_ids
        refusing_ids = self._refusing_channels.get(self._season_id, set())
        untried_ids = [
            channel_id for channel_id in all_ids if channel_id not in refusing_ids
        ]
        # If no channel is left untried, start again with the first.
        self._channels_to_try = untried_ids or all_ids
        return False

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        """Return the podium's message, or None if nobody played in the season.

        A season also counts as unplayed once all its games are voided. If its podium
        was posted before that, a message is still returned, to correct it.
        """
        podium = self._podium
        if not podium.channel_ids:  # Nobody played.
            was_posted = await titles.has_posted_podium(self._club, podium.season)
            if not was_posted:
                return None

        with using_language(await self._choose_language()):
            return OutgoingMessage(
                boards.podium(podium.season, podium.best, podium.terms)
            )

    async def _choose_language(self) -> discord.Locale | str | None:
        """Return the language that is set for the bot in this server.

        Failing that, use the server's language in Discord, or else its latest game's.
        """
        if self._podium.settings.language:
            return self._podium.settings.language
        guild = self._api.client.get_guild(self.guild_id)
        servers_locale = own_locale(guild, guild.preferred_locale) if guild else None
        if servers_locale:
            return servers_locale
        return await standings.find_last_language(self._club, self._podium.season)

    async def destination(self, purpose: Purpose) -> int:
        return self._channels_to_try[0]

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Move on to the next channel, and return whether the error is dealt with.

        After the last channel this returns False, so that the delivery worker waits and
        then starts again with the first. A podium that is too old is dropped instead.
        """
        # The codes in `RATE_LIMIT_CODES` are rate limits, so the same channel may work
        # later.
        if not is_refusal(error) or error.code in RATE_LIMIT_CODES:
            return False
        log.warning(
            "Server %s: a channel refused the podium (%s)", self.guild_id, error
        )

        is_correction = bool(pending.message_id)
        if is_correction:
            # Count the edit as done: a second podium elsewhere would only confuse.
            await self._club.outbox.record_edited(pending)
            return True

        if len(self._channels_to_try) > 1:
            refusing_ids = self._refusing_channels.setdefault(self._season_id, set())
            refusing_ids.add(self._channels_to_try[0])
            return True

        self._refusing_channels.pop(self._season_id, None)
        give_up_at = (self._podium.season.ends_at or 0) + GIVE_UP_AFTER_SECONDS
        if self._club.clock() < give_up_at:
            return False
        await self._club.outbox.drop(pending)
        return True
