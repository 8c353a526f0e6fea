"""Posting something of one's own for the whole channel to see."""

from club.servers import shares
from cogs.core import permissions
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.ui.parts import Screen


async def share(tap: Tap, what: str, shown: Screen, state: str = "") -> None:
    """`what` is posted once, and again only in another `state`."""

    async def post() -> bool:
        tap.services.reposts.admit(tap.caller.user_id)
        message_id = await tap.answer.send_public(shown)
        if not message_id:
            await tap.answer.send_private(_("That took me too long. Please try again."))
        return bool(message_id)

    if allowed := permissions.allowed_instead(tap.interaction, await tap.settings()):
        await tap.answer.send_private(
            _(
                "In this server, I post only in {channels}. Ask me there, and share it.",
                channels=allowed,
            )
        )
    elif not await shares.once(tap.club, tap.guild_id, what, state, post):
        await tap.answer.send_private(_("That has been shared already."))
