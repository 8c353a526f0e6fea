"""Showing, exporting and deleting what is stored about the caller."""

import asyncio
import io
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from club.privacy import erasure, my_data
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.privacy import screens, verbs
from cogs.ui.parts import download, note

FILE = "skullking-my-data"
# Discord takes 10 MB, which is about a thousand games.
LARGEST_PLAIN_FILE = 8_000_000


@verbs.privacy.handler
async def overview(tap: Tap) -> None:
    tables = await my_data.count_tables(tap.club, tap.caller.user_id, tap.interaction.guild_id)
    in_server = tap.interaction.guild_id is not None
    shown = note(_("Nothing is stored about you.")) if tables is None else screens.overview(tables, in_server)
    await tap.update(shown)


@verbs.export.handler
async def export(tap: Tap) -> None:
    stored = await my_data.export(tap.club, tap.caller.user_id, tap.interaction.guild_id)
    await tap.reply(download(_("Your data"), *await asyncio.to_thread(_as_file, stored)))


def _as_file(stored: object) -> tuple[str, bytes]:
    document = msgspec.json.format(msgspec.json.encode(stored), indent=1)
    if len(document) <= LARGEST_PLAIN_FILE:
        return f"{FILE}.json", document
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{FILE}.json", document)
    return f"{FILE}.zip", packed.getvalue()


@verbs.erase.handler
async def erase(tap: Tap, confirmed: int = 0) -> None:
    if confirmed:
        await erasure.erase(tap.club, tap.caller.user_id)
    await tap.update(note(_("Your data is deleted.")) if confirmed else screens.confirm_erasure())
