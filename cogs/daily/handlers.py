"""Opening the daily deal, and showing and sharing its result.

The daily deal is a short game against computers. Everyone in a server gets the same
cards, each at a table of their own.
"""

from club.daily import deal
from club.tables.status import Status
from club.tables.table import Table
from cogs.core import sharing
from cogs.core.hands import show_hand
from cogs.core.hosting import public_language
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.daily import routes, screens
from cogs.ui.focus import Focus
from cogs.ui.members import display_name
from cogs.ui.parts import note
from presentation.i18n import using_language
from presentation.names import escaped_name


async def daily_command(tap: Tap) -> None:
    await show_deal(tap)


@routes.daily.handler
async def show_deal(tap: Tap, table_id: str = "") -> None:
    """Show the caller's hand in a daily deal, or the result if their game is over.

    Without a table's id, this is today's deal, which starts on the first visit.
    """
    if table_id:
        table = await tap.tables.load(table_id)
    else:
        # Reading `guild_id` raises `Refused` in a DM. It comes first, so that
        # `tap.person()` stores nothing about a caller who is refused.
        guild_id = tap.guild_id
        person = await tap.person()
        table = await deal.find_or_open_todays_table(
            tap.club, guild_id, tap.channel_id, person
        )
    if table.origin.kind != deal.KIND:
        raise MalformedId

    if table.status.is_over:
        leaderboard = await deal.load_daily_board(tap.club, table)
        result = screens.result(tap.tables.view(table), leaderboard, tap.club.clock())
        await tap.answer.edit_or_send(result)
    else:
        await show_hand(tap, tap.tables.view(table), Focus(), fresh=True)


@routes.share.handler
async def share_result(tap: Tap, table: Table) -> None:
    if table.origin.kind != deal.KIND or table.status is not Status.FINISHED:
        raise MalformedId

    language = await public_language(tap, tap.interaction.locale)
    with using_language(language):
        view = tap.tables.view(table)
        leaderboard = await deal.load_daily_board(tap.club, table)
        summary = screens.game_summary(view, leaderboard.streak)

    player_name = escaped_name(display_name(tap.interaction.user))
    message = note(f"**{player_name}**: {summary}")
    await sharing.share(tap, subject=f"table:{table.id}", screen=message)
