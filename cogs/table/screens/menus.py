"""Small private screens: a table's other actions, confirmations, and the list of one's games."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle, ui

from club.tables.pace import AWAY_PER_GAME, DAY
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.views import TableView
from cogs.i18n import _, ngettext
from cogs.lobby.screens import PACES
from cogs.table.screens.board import hand_button
from cogs.table.screens.felt import time_left
from cogs.ui.controls import MAX_OPTIONS, button, custom_id, menu, rows
from cogs.ui.names import name, plain
from cogs.ui.parts import Item, Screen, note, screen
from cogs.ui.text import dotted, lines, small

# Each game takes three components, of a message's forty.
GAMES_WITH_BUTTONS = 10
ALL_TABLES = "all"


def more(view: TableView, manager: bool) -> Screen:
    buttons = [
        button(_("Standings"), custom_id("standings", view.id)),
        button(_("Rules"), custom_id("rules", view.id)),
    ]
    if view.own and view.status is Status.PLAYING:
        seat = view.seats[view.own.seat]
        if view.paused_by == view.own.seat or view.stalled_at is not None:
            buttons.append(button(_("Resume"), custom_id("resume", view.id), ButtonStyle.success))
        elif view.own.can_pause:
            buttons.append(button(_("Pause for 5 minutes"), custom_id("pause", view.id)))
        if view.live:
            buttons.append(
                button(_("Vote to go async"), custom_id("async", view.id), disabled=seat.wants_async)
            )
        if seat.is_host:
            buttons.append(button(_("Time limits"), custom_id("time", view.id)))
        buttons += [
            button(_("Away"), custom_id("away", view.id)),
            button(_("Leave"), custom_id("leave", view.id)),
        ]
    if (view.own or manager) and not view.status.over:
        buttons.append(button(_("End the game"), custom_id("end", view.id)))
    buttons.append(button(_("My settings"), custom_id("settings")))
    about_async = _("Async finishes this round, then opens all the rest at once, with hours for each turn.")
    return screen(
        lines("### " + view.name, small(_(PACES[view.pace]))),
        *rows(buttons, 3),
        small(about_async) if view.live and view.own else None,
    )


def confirm_leaving(view: TableView) -> Screen:
    return screen(
        _("Leave **{table}**? A computer plays on, and somebody else may take the seat.", table=view.name),
        *rows([button(_("Leave the game"), custom_id("quit", view.id), ButtonStyle.danger)]),
    )


def ending(view: TableView, manager: bool) -> Screen:
    vote = None
    if view.own and view.seats[view.own.seat].wants_to_end:
        vote = button(_("Take back my vote"), custom_id("unvote", view.id))
    elif view.own:
        vote = button(_("Vote to end it"), custom_id("vote", view.id), ButtonStyle.danger)
    force = button(_("End it now, as a manager"), custom_id("close", view.id), ButtonStyle.danger)
    return screen(
        _("**{table}** ends early only if all of its players agree, or a manager ends it.", table=view.name),
        *rows([vote, force if manager else None]),
    )


def away(views: Sequence[TableView]) -> Screen:
    key = views[0].id if len(views) == 1 else ALL_TABLES
    pauses = [
        button(ngettext("Pause {n} day", "Pause {n} days", days), custom_id("away", key, days))
        for days in range(1, AWAY_PER_GAME // DAY + 1)
        if not all(view.live for view in views)
    ]
    one_table = [discord.SelectOption(label=view.name, value=view.id) for view in views if len(views) > 1]
    return screen(
        lines(
            "### " + dotted(_("Away"), ", ".join(view.name for view in views)),
            _("Stop your async clock for up to 3 days a game.") if pauses else None,
            _("A stand-in can play for you until you come back. Any move of yours ends the time away."),
        ),
        *rows(pauses),
        *rows([button(_("Let the stand-in play"), custom_id("standin", key))]),
        menu(custom_id("pick", "away"), _("Only one table…"), one_table),
    )


def which_table(verb: str, views: Sequence[TableView]) -> Screen:
    return screen(
        _("Which table?"), menu(custom_id("pick", verb), _("Choose a table…"), table_options(views))
    )


def games(views: Sequence[TableView]) -> Screen:
    """`views` are in the order in which to show them."""
    if not views:
        return note(_("You are not at any table. Open one with `/skullking new`."))
    sections: list[Item] = [
        ui.Section(
            lines(f"**{view.name}** <#{view.place_id}>", small(_state(view))),
            accessory=hand_button(view, _("Play"))
            if view.awaiting_me
            else button(_("Look"), custom_id("hand", view.id)),
        )
        for view in views[:GAMES_WITH_BUTTONS]
    ]
    rest = table_options(views[GAMES_WITH_BUTTONS:])
    return screen(
        "### " + _("Your games"), *sections, menu(custom_id("pick", "hand"), _("More games…"), rest)
    )


def table_options(views: Sequence[TableView]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=view.name,
            value=view.id,
            description=dotted(_my_part(view), ", ".join(plain(seat.name) for seat in view.seats))[:100],
            emoji="⏳" if view.awaiting_me else None,
        )
        for view in views[:MAX_OPTIONS]
    ]


def _stood_in_for(view: TableView) -> bool:
    return view.own is not None and view.seats[view.own.seat].control is Control.STAND_IN


def _my_part(view: TableView) -> str:
    if _stood_in_for(view):
        return _("A stand-in holds your seat")
    return _("Your turn") if view.awaiting_me else ""


def _state(view: TableView) -> str:
    if _stood_in_for(view):
        return "🤖 " + _("A stand-in holds your seat. To take it back, tap **I'm back** in your hand.")
    if view.own and (count := len(view.awaiting_me)):
        waits = ngettext("⏳ {n} round waits on you", "⏳ {n} rounds wait on you", count)
        return dotted(waits, time_left(view, view.own.seat))
    waited_for = sorted({owed.seat for round_ in view.rounds for owed in round_.owed})
    if not waited_for:
        return _("In the lobby")
    return _("Waiting for {names}", names=", ".join(name(view, seat) for seat in waited_for[:3]))
