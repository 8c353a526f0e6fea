"""The daily post: a manager switches it on, and delivery is told what it says."""

import discord

from club.daily import post
from club.daily.post import PostSettings
from club.outbox import PendingMessage, Purpose
from cogs.admin import show_settings
from cogs.core.hosting import public_language
from cogs.core.server_settings import picked_channel_id
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.daily import routes, screens
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.errors import RATE_LIMIT_CODES, ErrorCode, is_refusal
from cogs.delivery.workers import Sender
from cogs.ui.parts import Part
from cogs.ui.settings_parts import cannot_write_in, warning
from presentation.i18n import using_language


async def settings_parts(services: Services, guild_id: int) -> list[Part]:
    """Return the daily post's parts of the managers' settings page."""
    settings = await PostSettings.load(services.club, guild_id)
    channel_id = settings.daily_channel
    if channel_id and services.api.is_channel_deleted(guild_id, channel_id):
        channel_id = None

    may_write = channel_id is None or services.api.may_write(channel_id)
    return screens.post_settings(channel_id, may_write)


@routes.daily_channel.handler
async def set_channel(tap: Tap) -> None:
    guild_id = tap.managed_guild_id
    channel_id = picked_channel_id(tap)
    if channel_id and not tap.services.api.may_write(channel_id):
        # The page is redrawn to reset its menu. Its top may be out of sight, so the
        # warning goes below it.
        await show_settings(tap)
        await tap.answer.send_private(warning(cannot_write_in(channel_id)))
        return

    language = await public_language(tap, tap.interaction.locale)
    await post.set_channel(tap.club, guild_id, channel_id, language)
    # Today's post may be waiting for another try, because the old channel refused it.
    tap.services.delivery.retry_now(post.owner_of_posts(guild_id))
    await show_settings(tap)


class PostSender(Sender):
    """Tells delivery what one server's daily posts say, and where a new one goes."""

    def __init__(self, services: Services, guild_id: str) -> None:
        self._club = services.club
        self.guild_id = int(guild_id)

    async def prepare(self) -> bool:
        """Load the settings, and return False since that changes nothing."""
        self._settings = await PostSettings.load(self._club, self.guild_id)
        return False

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        wanted_post = await post.find_wanted_post(self._club, self.guild_id, purpose)
        if wanted_post is None:
            return None
        with using_language(self._settings.language or self._settings.daily_language):
            return OutgoingMessage(screens.daily_post(wanted_post))

    async def destination(self, purpose: Purpose) -> int:
        return self._settings.daily_channel or 0

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Give up where trying again is no use, and return whether that was done.

        A new post that lacks a permission is tried again until its day is over.
        """
        if not is_refusal(error) or error.code in RATE_LIMIT_CODES:
            return False
        if pending.message_id:
            # An old post that cannot be edited must not hold up the coming ones.
            await self._club.outbox.record_edited(pending)
            return True
        if error.code == ErrorCode.CHANNEL_GONE:
            await self._club.outbox.drop(pending)
            return True
        return False
