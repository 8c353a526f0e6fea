"""The daily deal. It is played on the ordinary hand."""

from club.daily import deal as daily
from club.tables.status import Status
from club.tables.table import Table
from cogs.core.router import Malformed, route
from cogs.core.tap import Tap
from cogs.daily import screens
from cogs.i18n import _, speaking
from cogs.table.hand import show_hand
from cogs.ui.focus import Focus
from cogs.ui.names import safe
from cogs.ui.parts import note


@route("daily")
async def todays_deal(tap: Tap, table: Table | None = None) -> None:
    table = table or await daily.todays_table(
        tap.club, tap.guild_id, tap.interaction.channel_id or 0, await tap.person()
    )
    if not table.daily:
        raise Malformed
    if table.status.over:
        await tap.update(
            screens.result(tap.view(table), await daily.board(tap.club, table), tap.club.clock())
        )
    else:
        await show_hand(tap, tap.view(table), Focus(), fresh=True)


@route("share")
async def share(tap: Tap, table: Table) -> None:
    if not table.daily or table.status is not Status.FINISHED:
        raise Malformed
    with speaking(await tap.public_language()):
        line = screens.share_line(tap.view(table), (await daily.board(tap.club, table)).streak)
    if not await tap.announce(note(f"**{safe(tap.interaction.user.display_name)}**: {line}")):
        await tap.say(_("That took me too long. Please try again."))
