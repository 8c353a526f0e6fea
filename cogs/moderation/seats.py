"""The handlers with which a manager hands one seat to a stand-in."""

from club.refusals import Reason, Refused
from club.tables import absence
from club.tables.table import Table
from cogs.core.routes import DiscordId
from cogs.core.tap import Tap
from cogs.moderation import routes
from cogs.moderation.members import show_member
from cogs.moderation.screens import seats as screens


@routes.whose_seat.handler
async def ask_whose_seat(tap: Tap, table: Table) -> None:
    absence.require_may_take_seats(table, tap.caller)
    await tap.answer.edit_or_send(screens.whose_seat(tap.tables.view(table)))


@routes.take_seat.handler
async def take_seat(
    tap: Tap, table: Table, user_id: DiscordId, confirmed: int = 0
) -> None:
    if confirmed:
        view = await tap.tables.act(table, absence.take_seat_away, user_id)
        await show_member(tap, user_id, screens.seat_was_taken(view))
        return

    absence.require_may_take_seats(table, tap.caller)
    if table.seat_of(user_id) is None:
        raise Refused(Reason.NO_SUCH_SEAT)
    await tap.answer.edit_or_send(screens.confirm(tap.tables.view(table), user_id))
