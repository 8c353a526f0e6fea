"""Handlers for showing, downloading and deleting what is stored about the caller."""

from functools import partial

from club.privacy import erasure, my_data
from cogs.core.downloads import send_download
from cogs.core.tap import Tap
from cogs.privacy import packing, routes, screens
from cogs.ui.parts import Screen, download
from presentation.i18n import _
from presentation.text import join_lines

FILE_STEM = "skullking-my-data"

MAX_UNZIPPED_BYTES = 8_000_000
"""A larger file is zipped. Discord's limit is 10 MB, which holds about 1,000 games."""


@routes.privacy.handler
async def show_overview(tap: Tap) -> None:
    user_id = tap.caller.user_id
    guild_id = tap.interaction.guild_id
    # This comes first, so that "nothing is stored" is true if we say it below.
    await erasure.complete_interrupted_erasures(tap.club, user_id)

    table_count = await my_data.count_tables(tap.club, user_id, guild_id)
    if table_count is None:
        # The caller is no player. They may still hold something in Discord, such as a
        # role, that an earlier erasure could not take back.
        failure_notes = await _take_back_what_was_given(tap)
        await tap.answer.edit_or_send(screens.nothing_stored(failure_notes))
        return

    overview = screens.overview(
        table_count,
        in_server=guild_id is not None,
        page_is_on=bool(tap.services.runtime.web_url),
    )
    await tap.answer.edit_or_send(overview)


@routes.export.handler
async def send_my_data(tap: Tap) -> None:
    await send_download(tap, partial(_build_download, tap))


async def _build_download(tap: Tap) -> Screen:
    pieces = my_data.export(tap.club, tap.caller.user_id, tap.interaction.guild_id)
    file = await packing.pack_json(
        FILE_STEM, pieces, max_plain_bytes=MAX_UNZIPPED_BYTES
    )
    return download(_("Your data"), file.name, file.content)


@routes.erase.handler
async def erase_my_data(tap: Tap, confirmed: int = 0) -> None:
    if not confirmed:
        await tap.answer.edit_or_send(screens.confirm_erasure())
        return

    failure_notes = await _take_back_what_was_given(tap)
    await erasure.erase(tap.club, tap.caller.user_id)
    await tap.answer.edit_or_send(join_lines(_("Your data is deleted."), failure_notes))


async def _take_back_what_was_given(tap: Tap) -> str:
    """Have each feature take back what it gave the caller in Discord, such as a role.

    Return their notes on whatever they could not take back, or "".
    """
    notes = []
    for take_back in tap.services.slots.erasing:
        notes.append(await take_back(tap.caller.user_id))
    return join_lines(*notes)
