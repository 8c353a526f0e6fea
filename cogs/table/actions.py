"""What people do at a table besides playing: watching, pausing, going away and ending it."""

import discord

from club.refusals import Reason, Refused
from club.tables import absence, pauses
from club.tables.messages import board
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.hands import show_hand
from cogs.core.tap import Tap
from cogs.i18n import N_, _
from cogs.table import verbs
from cogs.table.screens import held_up, menus, scores
from cogs.table.sender import repost
from cogs.ui.focus import Focus
from cogs.ui.names import safe
from cogs.ui.results import why_closed

_VOTED = N_("Your vote is in. The table shows it to the others.")


@verbs.more.handler
async def more(tap: Tap, table: Table) -> None:
    await tap.reply(menus.more(tap.view(table), tap.caller.manager))


@verbs.standings.handler
async def standings(tap: Tap, table: Table) -> None:
    if table.game is None:
        raise Refused(Reason.NOT_STARTED)
    await tap.update(scores.standings(tap.view(table)))


@verbs.table.handler
async def bring_down(tap: Tap, table: Table) -> None:
    if table.status.over:
        raise Refused(Reason.TABLE_CLOSED)
    tap.services.reposts.admit(tap.caller.user_id)
    if await _may_move_here(tap, table):
        await _move_here(tap, table)
        return
    if table.barrier:
        await tap.tell(held_up.how_to_move(tap.view(table)))
    else:
        place = f"<#{table.place_id}>"
        await tap.tell(_("**{table}** is now at the bottom of {place}.", table=table.name, place=place))
        await tap.club.redraw(table, board(table), repost=True)
    tap.services.delivery.hurry(table.owner)


async def _may_move_here(tap: Tap, table: Table) -> bool:
    """Return whether the table is out of reach in another channel, and the caller has a say over it."""
    if tap.interaction.guild_id is None or tap.channel_id in (table.channel_id, table.thread_id):
        return False
    is_seated = table.seat_of(tap.caller.user_id) is not None
    if not table.origin.public or table.origin.refereed or not (is_seated or tap.caller.manager):
        return False
    if table.barrier:
        return not table.barrier.bars_the_whole_server
    return not await tap.services.post.can_reach(table.channel_id)


async def _move_here(tap: Tap, table: Table) -> None:
    if problem := await tap.why_no_table():
        await tap.say(problem)
        return
    if left_behind := await _who_cannot_follow(tap, table):
        names = ", ".join(map(safe, left_behind))
        await tap.say(
            _("{names} cannot play in this channel. Move the table to one that all can use.", names=names)
        )
        return
    moved = await tap.club.change(table.id, lambda change: change.move_to(tap.channel_id))
    await repost(tap.services, moved)
    await tap.tell(_("**{table}** has moved here, because I cannot reach its channel.", table=table.name))


async def _who_cannot_follow(tap: Tap, table: Table) -> list[str]:
    """Return the names of the table's people who are in the server, but shut out of the tapped channel."""
    post = tap.services.post
    channel = tap.interaction.channel
    is_a_private_thread = isinstance(channel, discord.Thread) and channel.is_private()
    names = []
    for player_id in table.holders:
        user_id = table.people[player_id].player.user_id
        if user_id is None or user_id == tap.caller.user_id:
            continue
        can_play = bool(await post.open_to(table.guild_id, user_id, [tap.channel_id]))
        if can_play and is_a_private_thread:
            can_play = await post.threads.has_member(tap.channel_id, user_id)
        if not can_play and not await tap.has_left(table, user_id):
            names.append(table.names[player_id])
    return names


@verbs.claim.handler
async def claim(tap: Tap, table: Table, seat: int) -> None:
    view = await tap.sit_down(table, lambda change, person: absence.claim(change, person, seat))
    await show_hand(tap, view, Focus(), fresh=True)


@verbs.end.handler
async def end(tap: Tap, table: Table) -> None:
    if table.status is Status.PLAYING:
        await tap.update(menus.ending(tap.view(table), tap.caller.manager))
    else:
        await (close if tap.caller.manager else vote_to_end)(tap, table)


@verbs.vote.handler
async def vote_to_end(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(absence.vote_to_end))
    await tap.confirm(why_closed(view) if view.ending else _(_VOTED))


@verbs.unvote.handler
async def withdraw_vote(tap: Tap, table: Table) -> None:
    await tap.change(table, tap.by(absence.withdraw_vote_to_end))
    await tap.confirm(_("Your vote is withdrawn."))


@verbs.close.handler
async def close(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(absence.end_as_manager))
    await tap.confirm(why_closed(view))


@verbs.pause.handler
async def pause(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(pauses.pause))
    await tap.update(menus.more(view, tap.caller.manager))


@verbs.resume.handler
async def resume(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(pauses.resume))
    await show_hand(tap, view, Focus(), fresh=True)


@verbs.async_.handler
async def vote_for_async(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(pauses.vote_for_async))
    await tap.confirm(_(_VOTED) if view.live else _("The game is async now."))


async def games(tap: Tap) -> None:
    def urgency(view: TableView) -> tuple[bool, float]:
        deadline = view.seats[view.own.seat].deadline if view.own else None
        return not view.awaiting_me, deadline or 0

    views = [tap.view(table) for table in await tap.club.tables_of(tap.caller.user_id, private_too=True)]
    views.sort(key=urgency)
    await tap.reply(menus.games(views, tap.services.slots.origins, tap.interaction.guild_id))
