"""Opening a new lobby with `/skullking new`."""

from club import access
from club.outbox import PendingMessage
from club.tables import lobby
from club.tables.change import Action, Change
from club.tables.messages import TableTopic
from club.tables.pace import Pace
from club.tables.table import Table
from club.tables.views import view_table
from cogs.core import permissions
from cogs.core.hosting import may_open_thread, public_language, why_no_table
from cogs.core.tap import Tap
from cogs.lobby import routes
from cogs.lobby.screens.lobby import lobby_screen
from cogs.settings import ask_for_zone
from cogs.ui.controls import Button, button
from presentation.i18n import _, using_language


def new_table_button() -> Button:
    return button(_("New table"), routes.new_table())


@routes.new_table.handler
async def open_new_table(tap: Tap) -> None:
    await new_command(tap)


async def new_command(tap: Tap, pace: Pace | None = None) -> None:
    """Open a lobby in the caller's channel, at the given pace or else the server's."""
    problem = await why_no_table(tap)
    if problem:
        await tap.answer.send_private(problem)
        return

    def apply_chosen_pace(change: Change) -> None:
        chosen_pace = pace or change.table.terms.pace
        in_thread = chosen_pace is not Pace.LIVE and may_open_thread(tap)
        lobby.set_pace(change, tap.caller, chosen_pace, in_thread)

    unsaved_table = await _build_default_lobby(tap)
    table = await _open_and_post(tap, unsaved_table, set_up=apply_chosen_pace)
    await _ask_for_what_is_missing(tap, table)


async def _build_default_lobby(tap: Tap) -> Table:
    """Return an unsaved lobby with the server's defaults, and the caller as host."""
    settings = await tap.settings()
    host = await tap.person()
    table = tap.club.tables.new_lobby(tap.guild_id, tap.channel_id, host)
    table.rules = await settings.rules_for_host(tap.club, tap.guild_id, table.host)
    table.terms.pace = settings.pace
    table.terms.policy = settings.policy  # This decides whether the game is rated.
    table.place.language = await public_language(tap, tap.interaction.locale)
    return table


async def _open_and_post(tap: Tap, table: Table, set_up: Action) -> Table:
    """Save a new table, post its lobby as the command's answer, and return the table.

    `set_up` is run on the table before it is saved. Background delivery is held back
    meanwhile, so it posts the lobby only if the answer has failed.
    """
    delivery = tap.services.delivery
    with delivery.holding_back(table.owner):
        async with access.admitting_host(tap.club, tap.caller.user_id, table.guild_id):
            table = await tap.club.tables.open(table, set_up)

        pending_lobby = await _find_pending_lobby(tap, table)
        with using_language(table.place.language):
            seat_notes = await tap.services.slots.collect_seat_notes(table)
            public_screen = lobby_screen(view_table(table), seat_notes)
        # This is not awaited here. `send_and_record` awaits it, and stores the new
        # message's id so that the lobby can be edited later.
        sending = tap.answer.send_public(public_screen)
        was_sent = await delivery.send_and_record(
            pending_lobby, table.place.channel_id, sending
        )
        if not was_sent:
            await tap.answer.send_private(_("Your lobby is open."))
    return table


async def _find_pending_lobby(tap: Tap, table: Table) -> PendingMessage:
    messages = await tap.club.outbox.pending_messages(table.owner)
    return next(
        message for message in messages if message.purpose.topic == TableTopic.LOBBY
    )


async def _ask_for_what_is_missing(tap: Tap, table: Table) -> None:
    """Tell the host of any permissions that the bot lacks, and ask for a time zone.

    The zone is asked for only at an async table, and only if it is unknown.
    """
    missing_labels = permissions.missing_permission_labels(tap.interaction)
    if missing_labels:
        await tap.answer.send_private(permissions.ask_for_permissions(missing_labels))

    host = table.people[table.host]
    if not table.is_live and not host.player.preferences.zone:
        await tap.answer.send_private(ask_for_zone())
