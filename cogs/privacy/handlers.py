"""Showing, exporting and deleting what is stored about the caller."""

import msgspec

from club.privacy import my_data
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.privacy import screens, verbs
from cogs.ui.parts import download, note


@verbs.privacy.handler
async def overview(tap: Tap) -> None:
    stored = await my_data.export(tap.club, tap.caller.user_id, tap.interaction.guild_id)
    in_server = tap.interaction.guild_id is not None
    shown = screens.overview(stored, in_server) if stored else note(_("Nothing is stored about you."))
    await tap.update(shown)


@verbs.export.handler
async def export(tap: Tap) -> None:
    stored = await my_data.export(tap.club, tap.caller.user_id, tap.interaction.guild_id)
    document = msgspec.json.format(msgspec.json.encode(stored), indent=1)
    await tap.reply(download(_("Your data"), "skullking-my-data.json", document))


@verbs.erase.handler
async def erase(tap: Tap, confirmed: int = 0) -> None:
    if confirmed:
        await my_data.erase(tap.club, tap.caller.user_id)
    await tap.update(note(_("Your data is deleted.")) if confirmed else screens.confirm_erasure())
