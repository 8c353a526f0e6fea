"""The handler of `/skullking table`, which brings a table to where people are.

Usually it posts the board (the game's public message) again, at the bottom of the
table's channel. If the bot cannot post there, it moves the table to the channel of the
command. A table's `reach_problem` says why the bot cannot post, if that is known.
"""

import discord

from club import access
from club.refusals import Reason, Refused
from club.tables.messages import board_purpose
from club.tables.table import Table
from cogs.core.hosting import why_no_table
from cogs.core.tap import Tap
from cogs.table import routes
from cogs.table.screens import held_up
from cogs.table.sender import repost
from presentation.i18n import _
from presentation.names import escaped_name


@routes.table.handler
async def repost_or_move_table(tap: Tap, table: Table) -> None:
    if table.status.is_over:
        raise Refused(Reason.TABLE_CLOSED)
    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    if await _should_move_here(tap, table):
        await _move_here(tap, table)
        return

    if table.place.reach_problem:
        await tap.answer.edit_or_send(held_up.how_to_move(tap.tables.view(table)))
    else:
        await _repost_board(tap, table)
    # The channel may be working again, so do not wait for the next scheduled retry.
    tap.services.delivery.retry_now(table.owner)


async def _repost_board(tap: Tap, table: Table) -> None:
    text = _(
        "**{table}** is now at the bottom of {place}.",
        table=table.name,
        place=f"<#{table.place.id}>",  # This is its thread, or else its channel.
    )
    await tap.answer.edit_or_send(text)
    await tap.club.tables.redraw(table, board_purpose(table), repost=True)


async def _should_move_here(tap: Tap, table: Table) -> bool:
    """Return whether the table is stranded elsewhere, and the caller may move it."""
    place = table.place
    is_already_here = tap.channel_id in (place.channel_id, place.thread_id)
    if is_already_here or not access.may_move(tap.tables.asker, table):
        return False
    if place.reach_problem:
        # Moving is no use if every channel of the server has the same problem.
        return not place.reach_problem.bars_the_whole_server
    return not await tap.services.api.can_reach(place.channel_id)


async def _move_here(tap: Tap, table: Table) -> None:
    """Move the table to the caller's channel, or explain why it cannot come."""
    problem = await why_no_table(tap)
    if problem:
        await tap.answer.send_private(problem)
        return

    shut_out_names = await _list_people_shut_out(tap, table)
    if shut_out_names:
        text = _(
            "{names} cannot play in this channel. "
            "Move the table to one that all can use.",
            names=", ".join(escaped_name(name) for name in shut_out_names),
        )
        await tap.answer.send_private(text)
        return

    moved_table = await tap.club.tables.change(
        table.id, lambda change: change.move_to(tap.channel_id)
    )
    await repost(tap.services, moved_table)
    text = _(
        "**{table}** has moved here, because I cannot reach its channel.",
        table=table.name,
    )
    await tap.answer.edit_or_send(text)


async def _list_people_shut_out(tap: Tap, table: Table) -> list[str]:
    """Return the names of the seated people who cannot play in the caller's channel.

    Someone who turns out to have left the server is not listed. As a side effect of
    `access.has_left`, they also lose their seat.
    """
    names = []
    for player_id in table.holder_ids:
        user_id = table.people[player_id].player.user_id
        if user_id is None or user_id == tap.caller.user_id:
            continue
        if await _can_play_here(tap, table.guild_id, user_id):
            continue
        has_left = await access.has_left(tap.club, tap.tables.asker, table, user_id)
        if not has_left:
            names.append(table.names[player_id])
    return names


async def _can_play_here(tap: Tap, guild_id: int, user_id: int) -> bool:
    """Ask Discord whether a user may write in the caller's channel or thread."""
    api = tap.services.api
    open_channels = await api.channels_writable_by(guild_id, user_id, [tap.channel_id])
    if not open_channels:
        return False
    channel = tap.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        return await api.threads.has_member(tap.channel_id, user_id)
    return True
