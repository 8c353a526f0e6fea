"""`/skullking find` and its buttons: sitting down, queueing, and switching alerts.

There is a queue for each pace of game, live or async. Before people are seated at a
live game, a ready check asks whether they are there. An alert pings a role when a new
table opens.
"""

from functools import partial

import discord

from club import access
from club.finding.queue import (
    KIND,
    QUEUE_PACES,
    SEATS_PER_TABLE,
    SECONDS_TO_ANSWER,
    Waiter,
    queue_pace_for,
)
from club.finding.seats import FreeSeat, find_free_seats
from club.finding.service import Queues
from club.refusals import Refused
from club.tables import lobby
from club.tables.pace import Pace
from club.tables.table import Table
from cogs.core import permissions
from cogs.core.callers import role_ids_of
from cogs.core.hosting import public_language, why_no_table
from cogs.core.tap import Tap
from cogs.finding import alert_roles, routes
from cogs.finding.screens import find as screens
from cogs.settings import ask_for_zone
from cogs.ui.controls import page_of
from presentation.i18n import _

# The list of tables with room


async def find_command(tap: Tap) -> None:
    await _show_find_screen(tap)


@routes.find.handler
async def show_page(tap: Tap, page: int = 0) -> None:
    await _show_find_screen(tap, page)


async def _show_find_screen(
    tap: Tap, page: int = 0, has_alert_role: bool | None = None
) -> None:
    """Show a page of the tables with room, and the queues.

    Pass `has_alert_role` just after changing the caller's role, because the tap still
    carries their old roles.
    """
    page_size = screens.TABLES_PER_PAGE
    # Each table is listed by one free seat. Finding one more than fits up to this page
    # is enough to know that another page follows.
    free_seats = await _list_free_seats(tap, limit=(page + 1) * page_size + 1)
    shown = page_of(free_seats, page, page_size)

    alerts_are_on = await _load_alert_switch(tap, has_alert_role)
    queue = await Queues.of(tap.club).get(tap.guild_id)
    settings = await tap.settings()
    rules_by_pace = {
        pace: settings.rules_for(SEATS_PER_TABLE, pace) for pace in QUEUE_PACES
    }
    find_screen = screens.find(
        shown.items,
        shown.number,
        has_more=shown.has_more,
        queue=queue,
        rules_by_pace=rules_by_pace,
        user_id=tap.caller.user_id,
        alerts_are_on=alerts_are_on,
    )
    await tap.answer.edit_or_send(find_screen)


async def _list_free_seats(tap: Tap, limit: int) -> list[FreeSeat]:
    can_see = partial(permissions.can_see, tap.interaction)
    free_seats = []
    async for seat in find_free_seats(
        tap.club, tap.guild_id, tap.caller.user_id, can_see
    ):
        free_seats.append(seat)
        if len(free_seats) >= limit:
            break
    return free_seats


@routes.sit.handler
async def sit_down(tap: Tap, table: Table) -> None:
    view = await tap.tables.sit_down(table, lobby.join)
    await tap.answer.edit_or_send(screens.seated(view))
    await _ask_for_zone_if_needed(tap, view.pace)


async def _ask_for_zone_if_needed(tap: Tap, pace: Pace) -> None:
    """Ask for the caller's time zone, if it is unknown and the game is not live."""
    if pace is not Pace.LIVE and not tap.preferences.zone:
        await tap.answer.send_private(ask_for_zone())


# The queues


@routes.wait.handler
async def enter_queue(tap: Tap, tapped_pace: Pace) -> None:
    pace = queue_pace_for(tapped_pace)
    guild_id = tap.guild_id
    problem = await _why_cannot_queue_here(tap)
    if problem:
        await tap.answer.send_private(problem)
        return

    # This refuses if the caller has too many seats, or the server too many tables.
    async with access.holding_room_for(tap.club, tap.caller.user_id, guild_id):
        person = await tap.person()
        language = await public_language(tap, tap.interaction.locale)
    waiter = Waiter(
        person=person,
        pace=pace,
        channel_id=tap.channel_id,
        language=language,
        since=tap.club.clock(),
    )
    # Entering is rate limited, because each entry may have other people pinged.
    tap.services.invitation_limit.count_or_refuse(tap.caller.user_id)
    await Queues.of(tap.club).enter(guild_id, waiter)

    await _show_table_or_queue(tap, pace, since=waiter.since)
    await _ask_for_zone_if_needed(tap, pace)


async def _why_cannot_queue_here(tap: Tap) -> str | None:
    """Explain why the tapped channel cannot host a match's table, or return None."""
    channel = tap.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        return _("Others cannot come into a private thread. Ask in a channel.")
    return await why_no_table(tap)


@routes.unwait.handler
async def leave_queue(tap: Tap, tapped_pace: Pace) -> None:
    pace = queue_pace_for(tapped_pace)
    queues = Queues.of(tap.club)
    user_id = tap.caller.user_id
    await queues.change(tap.guild_id, lambda queue: queue.leave(user_id, pace))

    if tap.source.is_ephemeral:
        await _show_find_screen(tap)
    else:
        await tap.answer.send_private(_("You have left the queue."))


@routes.fill.handler
async def agree_to_computers(tap: Tap, tapped_pace: Pace, agrees: int) -> None:
    pace = queue_pace_for(tapped_pace)
    queues = Queues.of(tap.club)
    user_id = tap.caller.user_id
    tapped_at = tap.club.clock()
    await queues.change(
        tap.guild_id,
        lambda queue: queue.agree_to_computers(user_id, pace, bool(agrees)),
    )
    if agrees:
        # That may complete a match, which the answer should show. The queue's key is
        # the server's id.
        await queues.match(str(tap.guild_id))
    await _show_table_or_queue(tap, pace, since=tapped_at)


@routes.here.handler
async def answer_ready_check(tap: Tap, check_number: int) -> None:
    queues = Queues.of(tap.club)
    user_id = tap.caller.user_id
    # The ready check began after this time, so any table that it led to did too.
    earliest_check_at = tap.club.clock() - SECONDS_TO_ANSWER
    try:
        await queues.change(
            tap.guild_id, lambda queue: queue.answer(user_id, check_number)
        )
    except Refused:
        # This may be a second tap, after the first has seated the caller.
        table = await _find_matched_table(tap, Pace.LIVE, since=earliest_check_at)
        if not table:
            raise

    if tap.source.is_ephemeral:
        await _show_table_or_queue(tap, Pace.LIVE, since=earliest_check_at)
    else:
        await tap.answer.acknowledge()


async def _show_table_or_queue(tap: Tap, pace: Pace, since: float) -> None:
    """Show the caller's new table if the queue has seated them, or else the queue."""
    table = await _find_matched_table(tap, pace, since)
    if table:
        await tap.answer.edit_or_send(screens.seated(tap.tables.view(table)))
    else:
        await _show_find_screen(tap)


async def _find_matched_table(tap: Tap, pace: Pace, since: float) -> Table | None:
    """Return any table that this server's queue gave the caller from `since` on."""
    for table in await tap.club.tables.open_tables_of(tap.caller.user_id):
        is_from_queue = table.origin.kind == KIND
        if not is_from_queue or table.guild_id != tap.guild_id:
            continue
        if table.terms.pace is pace and table.times.created_at >= since:
            return table
    return None


# Alerts


@routes.alerts.handler
async def switch_alerts(tap: Tap, turn_on: int) -> None:
    settings = await alert_roles.load_alert_settings(tap.services, tap.guild_id)
    if turn_on:
        problem = await alert_roles.give_role(tap, settings)
    else:
        problem = await alert_roles.remove_role(tap, settings)
    if problem:
        await tap.answer.send_private(problem)
        return

    if tap.source.is_ephemeral:
        await _show_find_screen(tap, has_alert_role=bool(turn_on))
        return

    # The tap was on a public alert, whose button only turns alerts off.
    if settings.may_take:
        confirmation = _(
            "I will no longer tell you of new tables. "
            "`/skullking find` turns that on again."
        )
    else:
        confirmation = _("I will no longer tell you of new tables.")
    await tap.answer.send_private(confirmation)


async def _load_alert_switch(tap: Tap, has_role: bool | None) -> bool | None:
    """Return whether the caller gets alerts, or None if they cannot change that.

    If `has_role` is None, the roles that came with the tap decide.
    """
    settings = await alert_roles.load_alert_settings(tap.services, tap.guild_id)
    if has_role is None:
        has_role = settings.alert_role in role_ids_of(tap.interaction)
    may_switch = settings.may_drop if has_role else settings.may_take
    return has_role if may_switch else None
