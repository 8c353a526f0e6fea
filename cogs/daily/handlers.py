"""The daily deal. It is played on the ordinary hand."""

from club.daily import deal
from club.tables.status import Status
from club.tables.table import Table
from cogs.core import sharing
from cogs.core.hands import show_hand
from cogs.core.hosting import public_language
from cogs.core.routes import Malformed
from cogs.core.tap import Tap
from cogs.daily import routes, screens
from cogs.i18n import speaking
from cogs.ui.focus import Focus
from cogs.ui.names import name_of, safe
from cogs.ui.parts import note


@routes.daily.handler
async def todays_deal(tap: Tap, table_id: str = "") -> None:
    if table_id:
        table = await tap.tables.load(table_id)
    else:
        table = await deal.todays_table(
            tap.club, tap.guild_id, tap.channel_id, await tap.person()
        )
    if table.origin.kind != deal.KIND:
        raise Malformed
    if table.status.over:
        board = await deal.board(tap.club, table)
        await tap.answer.edit_or_send(
            screens.result(tap.tables.view(table), board, tap.club.clock())
        )
    else:
        await show_hand(tap, tap.tables.view(table), Focus(), fresh=True)


@routes.share.handler
async def share(tap: Tap, table: Table) -> None:
    if table.origin.kind != deal.KIND or table.status is not Status.FINISHED:
        raise Malformed
    with speaking(await public_language(tap, tap.interaction.locale)):
        line = screens.share_line(
            tap.tables.view(table), (await deal.board(tap.club, table)).streak
        )
    await sharing.share(
        tap,
        f"table:{table.id}",
        note(f"**{safe(name_of(tap.interaction.user))}**: {line}"),
    )
