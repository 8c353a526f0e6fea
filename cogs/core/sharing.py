"""Posting something at a member's request, for the whole channel to see."""

from club import bars
from club.servers import shares
from cogs.core import permissions
from cogs.core.tap import Tap
from cogs.ui.parts import Screen
from presentation.i18n import _


async def share(tap: Tap, subject: str, screen: Screen, state: str = "") -> None:
    """Post a screen in the caller's channel, unless it has been shared already.

    `subject` is a key for the thing that is shared, and `state` stands for its current
    version. The same subject can be shared again only once its state has changed.
    """
    bars.require_not_barred(tap.club, tap.guild_id, tap.caller.user_id)
    settings = await tap.settings()
    allowed_channels = permissions.channels_allowed_instead(tap.interaction, settings)
    if allowed_channels:  # This is empty if the caller's own channel is allowed.
        text = _(
            "In this server, I post only in {channels}. Ask me there, and share it.",
            channels=allowed_channels,
        )
        await tap.answer.send_private(text)
        return

    is_new = await shares.share_once(
        tap.club, tap.guild_id, subject, state, lambda: _post(tap, screen)
    )
    if not is_new:
        await tap.answer.send_private(_("That has been shared already."))


async def _post(tap: Tap, screen: Screen) -> bool:
    """Answer with the screen in public, and return whether that worked."""
    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    message_id = await tap.answer.send_public(screen)
    if not message_id:
        await tap.answer.send_private(_("That took me too long. Please try again."))
        return False
    return True
