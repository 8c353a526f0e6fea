"""What people do at a table besides playing: watching, pausing, going away and ending it."""

import discord

from club import access
from club.refusals import Reason, Refused
from club.tables import absence, pauses
from club.tables.messages import board
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.confirming import confirm
from cogs.core.hands import show_hand
from cogs.core.hosting import why_no_table
from cogs.core.tap import Tap
from cogs.i18n import N_, _
from cogs.table import routes
from cogs.table.screens import held_up, menus, scores
from cogs.table.sender import repost
from cogs.ui.focus import Focus
from cogs.ui.names import safe
from cogs.ui.results import why_closed

_VOTED = N_("Your vote is in. The table shows it to the others.")


@routes.more.handler
async def more(tap: Tap, table: Table) -> None:
    await tap.answer.send_private(
        menus.more(tap.tables.view(table), tap.caller.manager)
    )


@routes.standings.handler
async def standings(tap: Tap, table: Table) -> None:
    if table.game is None:
        raise Refused(Reason.NOT_STARTED)
    await tap.answer.edit_or_send(scores.standings(tap.tables.view(table)))


@routes.table.handler
async def bring_down(tap: Tap, table: Table) -> None:
    if table.status.over:
        raise Refused(Reason.TABLE_CLOSED)
    tap.services.reposts.admit(tap.caller.user_id)
    if await _may_move_here(tap, table):
        await _move_here(tap, table)
        return
    if table.place.reach_problem:
        await tap.answer.edit_or_send(held_up.how_to_move(tap.tables.view(table)))
    else:
        place = f"<#{table.place.id}>"
        await tap.answer.edit_or_send(
            _(
                "**{table}** is now at the bottom of {place}.",
                table=table.name,
                place=place,
            )
        )
        await tap.club.tables.redraw(table, board(table), repost=True)
    tap.services.delivery.retry_now(table.owner)


async def _may_move_here(tap: Tap, table: Table) -> bool:
    """Return whether the table is out of reach in another channel, and the caller has a say over it."""
    if tap.channel_id in (
        table.place.channel_id,
        table.place.thread_id,
    ) or not access.may_move(tap.tables.asker, table):
        return False
    if table.place.reach_problem:
        return not table.place.reach_problem.bars_the_whole_server
    return not await tap.services.post.can_reach(table.place.channel_id)


async def _move_here(tap: Tap, table: Table) -> None:
    if problem := await why_no_table(tap):
        await tap.answer.send_private(problem)
        return
    if left_behind := await _who_cannot_follow(tap, table):
        names = ", ".join(map(safe, left_behind))
        await tap.answer.send_private(
            _(
                "{names} cannot play in this channel. Move the table to one that all can use.",
                names=names,
            )
        )
        return
    moved = await tap.club.tables.change(
        table.id, lambda change: change.move_to(tap.channel_id)
    )
    await repost(tap.services, moved)
    await tap.answer.edit_or_send(
        _(
            "**{table}** has moved here, because I cannot reach its channel.",
            table=table.name,
        )
    )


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
        if not can_play and not await access.has_left(
            tap.club, tap.tables.asker, table, user_id
        ):
            names.append(table.names[player_id])
    return names


@routes.claim.handler
async def claim(tap: Tap, table: Table, seat: int) -> None:
    view = await tap.tables.sit_down(
        table, lambda change, person: absence.claim(change, person, seat)
    )
    await show_hand(tap, view, Focus(), fresh=True)


@routes.end.handler
async def end(tap: Tap, table: Table) -> None:
    if table.status is Status.PLAYING:
        await tap.answer.edit_or_send(
            menus.ending(tap.tables.view(table), tap.caller.manager)
        )
    else:
        await (close if tap.caller.manager else vote_to_end)(tap, table)


@routes.vote.handler
async def vote_to_end(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, absence.vote_to_end)
    await confirm(tap, why_closed(view) if view.ending else _(_VOTED))


@routes.unvote.handler
async def withdraw_vote(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, absence.withdraw_vote_to_end)
    await confirm(tap, _("Your vote is withdrawn."))


@routes.close.handler
async def close(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, absence.end_as_manager)
    await confirm(tap, why_closed(view))


@routes.pause.handler
async def pause(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, pauses.pause)
    await tap.answer.edit_or_send(menus.more(view, tap.caller.manager))


@routes.resume.handler
async def resume(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, pauses.resume)
    await show_hand(tap, view, Focus(), fresh=True)


@routes.async_.handler
async def vote_for_async(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, pauses.vote_for_async)
    await confirm(tap, _(_VOTED) if view.live else _("The game is async now."))


async def games(tap: Tap) -> None:
    def urgency(view: TableView) -> tuple[bool, float]:
        deadline = view.seats[view.own.seat].deadline if view.own else None
        return not view.awaiting_me, deadline or 0

    tables = await tap.club.tables.of_user(tap.caller.user_id, unlisted_too=True)
    views = [tap.tables.view(table) for table in tables]
    views.sort(key=urgency)
    await tap.answer.send_private(
        menus.games(views, tap.services.slots.origins, tap.interaction.guild_id)
    )
