"""Moving an event to another channel, or reposting its board in the same channel.

The board is the event's main public message.
"""

from club.events import organising
from club.events.event import Event
from club.events.service import Events
from club.tables.change import Change
from club.tables.table import Table
from cogs.core.hosting import may_open_thread
from cogs.core.permissions import is_open_to_all
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.access import load_as_organiser, why_channel_cannot_hold_event
from cogs.events.organising import change_and_show_panel, show_panel
from cogs.events.screens import questions
from cogs.table import repost
from presentation.i18n import _


@routes.move_event.handler
async def move_event(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    """Move an event to the tapped channel. If it is there already, repost its board."""
    event = await load_as_organiser(tap, event_id)
    if tap.channel_id == event.channel_id:
        await _repost_board(tap, event)
        return

    problem = await why_channel_cannot_hold_event(tap)
    if problem:
        await tap.answer.send_private(problem)
    elif confirmed:
        await _move_to_tapped_channel(tap, event)
    else:
        await tap.answer.edit_or_send(questions.move(event))


async def _repost_board(tap: Tap, event: Event) -> None:
    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    await _move_unreachable_tables(tap, event)
    await Events.of(tap.club).repost(event)
    tap.services.delivery.retry_now(event.owner)
    await show_panel(tap, event, _("Its message is now at the bottom of the channel."))


async def _move_to_tapped_channel(tap: Tap, event: Event) -> None:
    def move_here(latest: Event) -> None:
        organising.move(latest, tap.channel_id)
        # Everyone can see Discord's list of the server's scheduled events, so an event
        # in a private channel is taken off that list.
        if not is_open_to_all(tap.interaction.channel):
            latest.listed = False

    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    await _move_unreachable_tables(tap, event)
    await change_and_show_panel(tap, event, move_here, _("It has moved here."))
    tap.services.delivery.retry_now(event.owner)


async def _move_unreachable_tables(tap: Tap, event: Event) -> None:
    """Bring to the tapped channel each running table whose channel the bot cannot use.

    A table that is already in the tapped channel has its unsent messages tried again.
    Any other table stays where it is.
    """

    def move_here(change: Change) -> None:
        change.move_to(tap.channel_id)
        # `move_to` leaves the table without a thread. Ask for a new one, if allowed.
        change.table.place.in_thread = may_open_thread(tap)

    table_ids = [game.table_id for game in event.running_games]
    for table in await tap.club.tables.get_many(table_ids):
        if table.place.channel_id == tap.channel_id:
            tap.services.delivery.retry_now(table.owner)
        elif _is_unreachable(tap, table):
            moved_table = await tap.club.tables.change(table.id, move_here)
            await repost(tap.services, moved_table)


def _is_unreachable(tap: Tap, table: Table) -> bool:
    """Return whether a problem with the table's channel is on record, or found now."""
    if table.place.reach_problem:
        return True
    venue = Events.of(tap.club).look_at_venue(table.guild_id, table.place.channel_id)
    return venue.trouble is not None
