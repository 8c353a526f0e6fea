"""What people do at a table besides playing: watching, pausing and ending the game.

A "manager" is someone who may manage the Discord server.
"""

from club import bars
from club.refusals import Reason, Refused
from club.tables import absence, pauses
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.confirming import report_done
from cogs.core.hands import show_hand
from cogs.core.tap import Tap
from cogs.table import routes
from cogs.table.screens import menus, scores
from cogs.ui.focus import Focus
from cogs.ui.parts import Screen
from presentation.i18n import N_, _
from presentation.reasons import explain
from presentation.results import why_closed

_VOTE_IS_IN = N_("Your vote is in. The table shows it to the others.")


@routes.more.handler
async def show_more_actions(tap: Tap, table: Table) -> None:
    view = tap.tables.view(table)
    await tap.answer.send_private(_more_menu(tap, view))


@routes.standings.handler
async def show_standings(tap: Tap, table: Table) -> None:
    if table.game is None:
        raise Refused(Reason.NOT_STARTED)
    await tap.answer.edit_or_send(scores.standings(tap.tables.view(table)))


@routes.claim.handler
async def claim_seat(tap: Tap, table: Table, seat: int) -> None:
    """Take over a seat in a running game, and send its hand as a new message."""
    view = await tap.tables.sit_down(
        table, lambda change, person: absence.claim(change, person, seat)
    )
    await show_hand(tap, view, Focus(), fresh=True)


async def games_command(tap: Tap) -> None:
    """List the caller's tables in every server, with the most urgent first.

    The games that they are waiting for, such as a league's next round, follow.
    """
    tables = await tap.club.tables.open_tables_of(tap.caller.user_id, unlisted_too=True)
    views = [tap.tables.view(table) for table in tables]
    views.sort(key=_urgency_key)
    texts_by_origin = tap.services.slots.origins  # These label an event's table, say.

    guild_id = tap.interaction.guild_id
    coming_games = []
    for list_coming_games in tap.services.slots.coming_games:
        coming_games += await list_coming_games(tap.caller.user_id, guild_id)
    games_screen = menus.games(views, texts_by_origin, guild_id, coming_games)
    await tap.answer.send_private(games_screen)

    # Someone who has lost their seats to a bar must not be left to wonder why.
    if guild_id is not None:
        bar = bars.find_bar(tap.club, guild_id, tap.caller.user_id)
        if bar:
            await tap.answer.send_private(explain(bar))


def _urgency_key(view: TableView) -> tuple[bool, bool, float]:
    """Put the tables that wait for the viewer first, then sort by the deadline.

    A table that nobody else is waiting for, and that can wait for weeks, goes last.
    """
    deadline = view.seats[view.own.seat].deadline if view.own else None
    waits_only_for_others = not view.rounds_awaiting_me
    return view.origin.steps_aside, waits_only_for_others, deadline or 0


# Ending a game early


@routes.end.handler
async def ask_to_end(tap: Tap, table: Table) -> None:
    """Show the ways to end a running game. A lobby is closed without a question."""
    if table.status is Status.PLAYING:
        view = tap.tables.view(table)
        await tap.answer.edit_or_send(menus.ending(view, manager=tap.caller.manager))
    elif tap.caller.manager:
        await end_as_manager(tap, table)
    else:
        # In a lobby, the host's vote is enough to close it.
        await vote_to_end(tap, table)


@routes.vote.handler
async def vote_to_end(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, absence.vote_to_end)
    has_ended = view.ending is not None
    await report_done(tap, why_closed(view) if has_ended else _(_VOTE_IS_IN))


@routes.unvote.handler
async def withdraw_vote(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, absence.withdraw_vote_to_end)
    await report_done(tap, _("Your vote is withdrawn."))


@routes.close.handler
async def end_as_manager(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, absence.end_as_manager)
    await report_done(tap, why_closed(view))


# Pausing a live game, or making it async


@routes.pause.handler
async def pause(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, pauses.pause)
    await tap.answer.edit_or_send(_more_menu(tap, view))


@routes.resume.handler
async def resume(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, pauses.resume)
    await show_hand(tap, view, Focus(), fresh=True)


@routes.async_.handler
async def vote_for_async(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, pauses.vote_for_async)
    await report_done(
        tap, _(_VOTE_IS_IN) if view.is_live else _("The game is async now.")
    )


def _more_menu(tap: Tap, view: TableView) -> Screen:
    return menus.more(view, tap.caller.manager, tap.services.slots.game_buttons)
