"""The handlers for joining, leaving and starting a lobby.

Only `cogs.delivery` edits the public lobby message, which it does in the background. So
most handlers change the table, and then just acknowledge the tap. Someone who manages
the Discord server, a "manager", may do all that the host may.
"""

from club.people.players import Caller
from club.refusals import Reason, Refused
from club.tables import absence, lobby, play
from club.tables.change import Change
from club.tables.status import Ending, Status
from club.tables.table import Table
from cogs.core.confirming import report_done
from cogs.core.hands import show_hand
from cogs.core.tap import Tap
from cogs.lobby import routes
from cogs.lobby.screens.notices import confirm_leaving
from cogs.lobby.screens.timing import start_early
from cogs.settings import zone_form
from cogs.ui.focus import Focus
from presentation.i18n import _
from presentation.results import why_closed


@routes.join.handler
async def join(tap: Tap, table: Table) -> None:
    """Seat the caller. At an async table, ask for their time zone if it is unknown."""
    view = await tap.tables.sit_down(table, lobby.join)
    if view.is_live or tap.preferences.zone:
        await tap.answer.acknowledge()
    else:
        await tap.answer.open_form(zone_form(tap.preferences))


@routes.leave.handler
async def leave(tap: Tap, table: Table) -> None:
    """Take the caller out of a lobby. In a running game, ask whether they are sure."""
    if table.status is not Status.PLAYING:
        await _leave_lobby(tap, table)
        return
    if table.seat_of(tap.caller.user_id) is None:
        raise Refused(Reason.NOT_SEATED)
    await tap.answer.edit_or_send(confirm_leaving(tap.tables.view(table)))


async def _leave_lobby(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, lobby.leave)
    if view.status is Status.LOBBY:
        await report_done(tap, _("You have left the table."))
        return
    # A closed lobby's message disappears, so it cannot show what has happened.
    if view.ending is Ending.NO_HOST:
        confirmation = why_closed(view)
    else:
        confirmation = _(
            "You were the last person at **{table}**, so it has closed.",
            table=view.name,
        )
    await tap.answer.edit_or_send(confirmation)


@routes.quit.handler
async def quit_game(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, absence.give_up)
    await report_done(tap, _("You have left the table."))


@routes.start.handler
async def start(tap: Tap, table: Table, confirmed: int = 0) -> None:
    """Deal the game. If it is set to start later, ask the host to confirm first."""
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    if not confirmed and _is_set_to_start_later(table, now=tap.club.clock()):
        await tap.answer.edit_or_send(start_early(tap.tables.view(table)))
        return

    is_from_lobby = tap.interaction.guild_id is not None and not tap.source.is_ephemeral
    has_a_seat = table.seat_of(tap.caller.user_id) is not None
    if is_from_lobby and (table.place.in_thread or not has_a_seat):
        # A hand belongs beside its board, which is about to appear in the thread.
        await tap.tables.act(table, lobby.start)
        await tap.answer.acknowledge()
        return

    view = await tap.tables.act(table, _start_and_look_at_hand)
    # The hand replaces Setup, or the question about starting early. It cannot replace
    # the lobby, or a DM that is about to be deleted.
    await show_hand(tap, view, Focus(), fresh=not tap.source.is_ephemeral)


def _start_and_look_at_hand(change: Change, caller: Caller) -> None:
    lobby.start(change, caller)
    play.note_hand_shown(change, caller)


def _is_set_to_start_later(table: Table, now: float) -> bool:
    start_at = table.lobby.start_at
    return start_at is not None and start_at > now


@routes.keep_open.handler
async def keep_open(tap: Tap, table: Table) -> None:
    # `require_hosted_lobby` notes that the lobby is in use, which puts off its closing.
    await tap.tables.act(table, lobby.require_hosted_lobby)
    await tap.answer.send_private(_("**{table}** stays open.", table=table.name))


@routes.computer.handler
async def add_computer(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, lobby.add_computer)
    await tap.answer.acknowledge()
