"""What `/skullking find` shows, and its buttons."""

from functools import partial

import discord

from club import access
from club.finding.queue import KIND, TIME_TO_ANSWER, Waiter
from club.finding.seats import FreeSeat, openings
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
from cogs.i18n import _
from cogs.settings import ask_for_zone


@routes.find.handler
async def find(tap: Tap, page: int = 0) -> None:
    await _show(tap, page)


async def _show(tap: Tap, page: int = 0, alerted: bool | None = None) -> None:
    """`alerted` is for just after they have taken or dropped the role, which this tap does not show yet."""
    guild_id, user_id, size = tap.guild_id, tap.caller.user_id, screens.TABLES_A_PAGE
    found: list[FreeSeat] = []
    async for each in openings(
        tap.club, guild_id, user_id, partial(permissions.can_see, tap.interaction)
    ):
        found.append(each)
        if len(found) > (page + 1) * size:
            break
    page = max(0, min(page, (len(found) - 1) // size))
    alerted = await _alert_switch(tap, alerted)
    queue, rest = await Queues.of(tap.club).get(guild_id), found[page * size :]
    await tap.answer.edit_or_send(
        screens.find(rest[:size], page, len(rest) > size, queue, user_id, alerted)
    )


@routes.sit.handler
async def sit(tap: Tap, table: Table) -> None:
    view = await tap.tables.sit_down(table, lobby.join)
    await tap.answer.edit_or_send(screens.seated(view))
    await _ask_for_zone(tap, view.pace)


@routes.wait.handler
async def wait(tap: Tap, pace: Pace) -> None:
    guild_id, channel = tap.guild_id, tap.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        await tap.answer.send_private(
            _("Others cannot come into a private thread. Ask in a channel.")
        )
        return
    if problem := await why_no_table(tap):
        await tap.answer.send_private(problem)
        return
    async with access.room_for(tap.club, tap.caller.user_id, guild_id):
        person = await tap.person()
        language = await public_language(tap, tap.interaction.locale)
    waiter = Waiter(
        person=person,
        pace=pace,
        channel_id=tap.channel_id,
        language=language,
        since=tap.club.clock(),
    )
    # Each entry may have others called, so it cannot be repeated without end.
    tap.services.invitations.admit(tap.caller.user_id)
    await Queues.of(tap.club).enter(guild_id, waiter)
    await _show_what_came_of_it(tap, pace, waiter.since)
    await _ask_for_zone(tap, pace)


@routes.unwait.handler
async def leave_queue(tap: Tap, pace: Pace) -> None:
    await Queues.of(tap.club).change(
        tap.guild_id, lambda queue: queue.leave(tap.caller.user_id, pace)
    )
    if tap.source.is_private_message:
        await _show(tap)
    else:
        await tap.answer.send_private(_("You have left the queue."))


@routes.fill.handler
async def agree_to_computers(tap: Tap, pace: Pace, agrees: int) -> None:
    user_id = tap.caller.user_id
    queues = Queues.of(tap.club)
    tapped_at = tap.club.clock()
    await queues.change(
        tap.guild_id,
        lambda queue: queue.agree_to_computers(user_id, pace, bool(agrees)),
    )
    if agrees:
        await queues.match(str(tap.guild_id))
    await _show_what_came_of_it(tap, pace, tapped_at)


@routes.here.handler
async def answer(tap: Tap, call: int) -> None:
    earliest_call = tap.club.clock() - TIME_TO_ANSWER
    try:
        await Queues.of(tap.club).change(
            tap.guild_id, lambda queue: queue.answer(tap.caller.user_id, call)
        )
    except Refused:
        # A second tap may come after the first has seated them.
        if not await _matched_table(tap, Pace.LIVE, earliest_call):
            raise
    if tap.source.is_private_message:
        await _show_what_came_of_it(tap, Pace.LIVE, earliest_call)
    else:
        await tap.answer.acknowledge()


async def _show_what_came_of_it(tap: Tap, pace: Pace, since: float) -> None:
    table = await _matched_table(tap, pace, since)
    if table:
        await tap.answer.edit_or_send(screens.seated(tap.tables.view(table)))
    else:
        await _show(tap)


async def _matched_table(tap: Tap, pace: Pace, since: float) -> Table | None:
    """Return the table that this server's queue has given the caller since that moment, if it has."""
    for table in await tap.club.tables.of_user(tap.caller.user_id):
        is_from_the_queue = table.origin.kind == KIND and table.guild_id == tap.guild_id
        if (
            is_from_the_queue
            and table.terms.pace is pace
            and table.times.created_at >= since
        ):
            return table
    return None


@routes.alerts.handler
async def switch_alerts(tap: Tap, on: int) -> None:
    settings = await alert_roles.settings_in_force(tap.services, tap.guild_id)
    change = alert_roles.give if on else alert_roles.take_back
    problem = await change(tap, settings)
    if problem:
        await tap.answer.send_private(problem)
    elif tap.source.is_private_message:
        await _show(tap, alerted=bool(on))
    elif settings.may_take:
        await tap.answer.send_private(
            _(
                "I will no longer tell you of new tables. `/skullking find` turns that on again."
            )
        )
    else:
        await tap.answer.send_private(_("I will no longer tell you of new tables."))


async def _alert_switch(tap: Tap, has_role: bool | None) -> bool | None:
    """Return whether the caller is told of new tables, or None if they cannot change that."""
    settings = await alert_roles.settings_in_force(tap.services, tap.guild_id)
    if has_role is None:
        has_role = settings.alert_role in role_ids_of(tap.interaction)
    may_switch = settings.may_drop if has_role else settings.may_take
    return has_role if may_switch else None


async def _ask_for_zone(tap: Tap, pace: Pace) -> None:
    if pace is not Pace.LIVE and not tap.preferences.zone:
        await tap.answer.send_private(ask_for_zone())
