"""Showing, exporting and deleting what is stored about the caller."""

from typing import Any

import msgspec

from club.people import sql as players
from club.privacy import erasure
from club.privacy import sql as privacy
from cogs.core.router import route
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.privacy import screens
from cogs.ui.parts import download, note


@route("privacy")
async def overview(tap: Tap) -> None:
    stored = await _stored(tap)
    in_server = tap.interaction.guild_id is not None
    await tap.update(
        screens.overview(stored, in_server) if stored else note(_("Nothing is stored about you."))
    )


@route("export")
async def export(tap: Tap) -> None:
    document = msgspec.json.format(msgspec.json.encode(await _stored(tap)), indent=1)
    await tap.reply(download(_("Your data"), "skullking-my-data.json", document))


@route("erase")
async def erase(tap: Tap, confirmed: int = 0) -> None:
    if confirmed:
        await erasure.erase(tap.club, tap.caller.user_id)
    await tap.update(note(_("Your data is deleted.")) if confirmed else screens.confirm_erasure())


async def _stored(tap: Tap) -> dict[str, Any]:
    if not (player := await players.find(tap.club.db, tap.caller.user_id)):
        return {}
    about = {"discord_id": str(player.user_id), "settings": player.preferences}
    return about | await privacy.export(tap.club.db, player.id, tap.interaction.guild_id)
