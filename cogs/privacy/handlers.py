"""Showing, exporting and deleting what is stored about the caller."""

from functools import partial

from club.privacy import erasure, my_data
from cogs.core.downloads import send_download
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.privacy import packing, routes, screens
from cogs.ui.parts import Screen, download
from cogs.ui.text import lines

FILE = "skullking-my-data"
# Discord takes 10 MB, which is about a thousand games.
LARGEST_PLAIN_FILE = 8_000_000


@routes.privacy.handler
async def overview(tap: Tap) -> None:
    await erasure.complete_earlier(tap.club, tap.caller.user_id)
    tables = await my_data.count_tables(
        tap.club, tap.caller.user_id, tap.interaction.guild_id
    )
    if tables is None:
        # An earlier erasure may still be waiting for Discord.
        still_held = await _take_back_what_was_given(tap)
        await tap.answer.edit_or_send(still_held or _("Nothing is stored about you."))
        return
    in_server = tap.interaction.guild_id is not None
    await tap.answer.edit_or_send(screens.overview(tables, in_server))


@routes.export.handler
async def export(tap: Tap) -> None:
    await send_download(tap, partial(_my_data, tap))


async def _my_data(tap: Tap) -> Screen:
    pieces = my_data.export(tap.club, tap.caller.user_id, tap.interaction.guild_id)
    name, content = await packing.as_file(FILE, pieces, LARGEST_PLAIN_FILE)
    return download(_("Your data"), name, content)


@routes.erase.handler
async def erase(tap: Tap, confirmed: int = 0) -> None:
    if not confirmed:
        await tap.answer.edit_or_send(screens.confirm_erasure())
        return
    still_held = await _take_back_what_was_given(tap)
    await erasure.erase(tap.club, tap.caller.user_id)
    await tap.answer.edit_or_send(lines(_("Your data is deleted."), still_held))


async def _take_back_what_was_given(tap: Tap) -> str:
    """Take back what features gave the caller in Discord, and return what they say is left."""
    notes = [
        await take_back(tap.caller.user_id) for take_back in tap.services.slots.erasing
    ]
    return lines(*notes)
