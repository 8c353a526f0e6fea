"""What people do at a table besides playing: watching, pausing, going away and ending it."""

from collections.abc import Callable

from club.refusals import Reason, Refused
from club.servers import sql as guilds
from club.tables import absence, limits, lobby, pauses, places
from club.tables.change import Change
from club.tables.messages import board
from club.tables.pace import DAY
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.router import Malformed, route
from cogs.core.tap import Tap
from cogs.core.which_table import my_tables
from cogs.i18n import _
from cogs.lobby.opening import suits_a_table
from cogs.table.hand import show_hand
from cogs.table.screens import menus, scores
from cogs.ui.focus import Focus
from cogs.ui.parts import note
from cogs.ui.reasons import explain
from cogs.ui.text import lines, relative_time


@route("more")
async def more(tap: Tap, table: Table) -> None:
    await tap.reply(menus.more(tap.view(table), tap.caller.manager))


@route("standings")
async def standings(tap: Tap, table: Table) -> None:
    if table.game is None:
        raise Refused(Reason.NOT_STARTED)
    await tap.update(scores.standings(tap.view(table)))


@route("table")
async def bring_down(tap: Tap, table: Table) -> None:
    if table.status.over:
        raise Refused(Reason.TABLE_CLOSED)
    here = tap.interaction.channel_id
    if here and await _is_homeless(tap, table):
        if await suits_a_table(tap, await guilds.settings(tap.club.db, tap.guild_id)):
            await tap.services.delivery.repost(
                await tap.club.change(table.id, lambda change: places.move_to(change, here))
            )
            await tap.update(
                note(_("**{table}** has moved here, because I cannot reach its channel.", table=table.name))
            )
        return
    await tap.update(
        note(
            _("**{table}** is now at the bottom of {place}.", table=table.name, place=f"<#{table.place_id}>")
        )
    )
    await tap.club.redraw(table, board(table), repost=True)
    tap.services.delivery.hurry(table.id)


async def _is_homeless(tap: Tap, table: Table) -> bool:
    """Whether the caller may bring it here: they play at it or manage the server, and its channel is gone."""
    elsewhere = tap.interaction.guild_id and tap.interaction.channel_id not in (
        table.channel_id,
        table.thread_id,
    )
    entitled = tap.caller.manager or table.seat_of(tap.caller.user_id) is not None
    return bool(elsewhere and entitled and not table.daily) and not await tap.services.post.can_reach(
        table.channel_id
    )


@route("leave")
async def leave(tap: Tap, table: Table) -> None:
    if table.status is not Status.PLAYING:
        await tap.change(table, lambda change: lobby.leave(change, tap.caller))
        await _confirm(tap, _("You have left the table."))
    elif table.seat_of(tap.caller.user_id) is None:
        raise Refused(Reason.NOT_SEATED)
    else:
        await tap.update(menus.confirm_leaving(tap.view(table)))


@route("quit")
async def quit_game(tap: Tap, table: Table) -> None:
    await tap.change(table, lambda change: absence.give_up(change, tap.caller))
    await _confirm(tap, _("You have left the table."))


@route("claim")
async def claim(tap: Tap, table: Table, seat: int) -> None:
    await limits.require_room(tap.club.db, tap.caller.user_id)
    person = await tap.person()
    await show_hand(
        tap, await tap.change(table, lambda change: absence.claim(change, person, seat)), Focus(), fresh=True
    )


@route("end")
async def end(tap: Tap, table: Table) -> None:
    if table.status is Status.PLAYING:
        await tap.update(menus.ending(tap.view(table), tap.caller.manager))
    else:
        await (close if tap.caller.manager else vote_to_end)(tap, table)


@route("vote")
async def vote_to_end(tap: Tap, table: Table) -> None:
    view = await tap.change(table, lambda change: absence.vote_to_end(change, tap.caller))
    await _confirm(
        tap,
        scores.why_closed(view) if view.ending else _("Your vote is in. The table shows it to the others."),
    )


@route("unvote")
async def withdraw_vote(tap: Tap, table: Table) -> None:
    await tap.change(table, lambda change: absence.withdraw_vote_to_end(change, tap.caller))
    await _confirm(tap, _("Your vote is withdrawn."))


@route("close")
async def close(tap: Tap, table: Table) -> None:
    view = await tap.change(table, lambda change: absence.end_as_manager(change, tap.caller))
    await _confirm(tap, scores.why_closed(view))


@route("pause")
async def pause(tap: Tap, table: Table) -> None:
    view = await tap.change(table, lambda change: pauses.pause(change, tap.caller))
    await tap.update(menus.more(view, tap.caller.manager))


@route("resume")
async def resume(tap: Tap, table: Table) -> None:
    view = await tap.change(table, lambda change: pauses.resume(change, tap.caller))
    await show_hand(tap, view, Focus(), fresh=True)


@route("async")
async def vote_for_async(tap: Tap, table: Table) -> None:
    view = await tap.change(table, lambda change: pauses.vote_for_async(change, tap.caller))
    await _confirm(
        tap,
        _("Your vote is in. The table shows it to the others.") if view.live else _("The game is async now."),
    )


@route("away")
async def away(tap: Tap, which: str = menus.ALL_TABLES, days: int | None = None) -> None:
    if days is None:
        views = [tap.view(table) for table in await _running(tap, which)]
        await tap.update(menus.away(views))
        return
    if not 1 <= days <= 3:
        raise Malformed

    def outcome(view: TableView) -> str:
        until = view.seats[view.own.seat].away_until if view.own else None
        return _("your clock restarts {when}", when=relative_time(until or 0))

    await _at_each(tap, which, lambda change: absence.go_away(change, tap.caller, days * DAY), outcome)


@route("standin")
async def hand_to_stand_in(tap: Tap, which: str) -> None:
    text = _("the stand-in plays until you are back")
    await _at_each(
        tap, which, lambda change: absence.hand_to_stand_in(change, tap.caller), lambda _view: text
    )


async def _running(tap: Tap, which: str) -> list[Table]:
    tables = await my_tables(tap) if which == menus.ALL_TABLES else [await tap.table(which)]
    running = [t for t in tables if t.status is Status.PLAYING and t.seat_of(tap.caller.user_id) is not None]
    if not running:
        raise Refused(Reason.NO_GAME_RUNNING)
    return running


async def _at_each(
    tap: Tap, which: str, action: Callable[[Change], None], outcome: Callable[[TableView], str]
) -> None:
    report = []
    for table in await _running(tap, which):
        try:
            result = outcome(await tap.change(table, action))
        except Refused as refusal:
            result = explain(refusal)
        report.append(f"**{table.name}**: {result}")
    await tap.update(note(lines(*report)))


async def _confirm(tap: Tap, text: str) -> None:
    """A tap on a public message shows its effect there. Anything else is told."""
    if tap.interaction.message and not tap.on_private_message:
        await tap.acknowledge()
    else:
        await tap.update(note(text))
