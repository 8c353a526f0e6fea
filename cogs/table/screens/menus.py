"""Small private screens: a table's other actions, confirmations, and the list of one's games."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle, ui

from club.clocks.units import DAY
from club.refusals import Reason, Refused
from club.tables.pace import AWAY_PER_GAME
from club.tables.status import Status
from club.tables.views import TableView
from cogs.core.which_table import pick
from cogs.i18n import _, ngettext
from cogs.learning import routes as learning
from cogs.lobby import routes as lobby
from cogs.settings import routes as settings
from cogs.table import routes
from cogs.table.screens.board import hand_button
from cogs.table.screens.felt import time_left
from cogs.table.screens.held_up import why_stopped
from cogs.ui.controls import Button, button, menu, row, rows
from cogs.ui.names import name
from cogs.ui.options import PACES
from cogs.ui.parts import Item, Screen, note, screen
from cogs.ui.reasons import explain
from cogs.ui.results import OriginWords
from cogs.ui.table_menus import stood_in_for, table_choices
from cogs.ui.text import dotted, lines, small

# Each game takes three components, of a message's forty.
GAMES_WITH_BUTTONS = 10
ALL_TABLES = "all"


def more(view: TableView, manager: bool) -> Screen:
    buttons = [
        button(_("Standings"), routes.standings(view.id)),
        button(_("Rules"), learning.rules(view.id)),
    ]
    if view.own and view.status is Status.PLAYING:
        seat = view.seats[view.own.seat]
        if view.paused_by == view.own.seat or view.is_stalled:
            buttons.append(
                button(_("Resume"), routes.resume(view.id), ButtonStyle.success)
            )
        elif view.live and not (view.own.has_paused or view.rules.no_clock):
            buttons.append(button(_("Pause for 5 minutes"), routes.pause(view.id)))
        if view.live and view.origin.may_change_pace:
            label = _("Go async") if view.is_alone else _("Vote to go async")
            buttons.append(
                button(label, routes.async_(view.id), disabled=seat.wants_async)
            )
        if seat.is_host and not (view.origin.refereed or view.rules.no_clock):
            buttons.append(button(_("Time limits"), lobby.time(view.id)))
        buttons += [
            button(_("Away"), routes.away(view.id)),
            button(_("Leave"), lobby.leave(view.id)),
        ]
    if (manager or (view.own and not view.origin.refereed)) and not view.status.over:
        buttons.append(button(_("End the game"), routes.end(view.id)))
    buttons.append(button(_("My settings"), settings.settings()))
    about_async = _(
        "Async finishes this round, then opens all the rest at once, with hours for each turn."
    )
    may_go_async = view.live and view.own and view.origin.may_change_pace
    title = lines("### " + view.name, small(_(PACES[view.pace])))
    return screen(
        title, *rows(buttons, 3), small(about_async) if may_go_async else None
    )


def ending(view: TableView, manager: bool) -> Screen:
    force = (
        button(_("End it now, as a manager"), routes.close(view.id), ButtonStyle.danger)
        if manager
        else None
    )
    if view.origin.refereed:
        return screen(explain(Refused(Reason.REFEREED)), row(force))
    if view.is_alone:
        question = _("End **{table}** now? It will have no result.", table=view.name)
        return screen(
            question,
            row(button(_("End the game"), routes.vote(view.id), ButtonStyle.danger)),
        )
    vote = None
    if view.own and view.seats[view.own.seat].wants_to_end:
        vote = button(_("Take back my vote"), routes.unvote(view.id))
    elif view.own:
        vote = button(_("Vote to end it"), routes.vote(view.id), ButtonStyle.danger)
    text = _(
        "**{table}** ends early only if all of its players agree, or a manager ends it.",
        table=view.name,
    )
    return screen(text, row(vote, force))


def away(views: Sequence[TableView]) -> Screen:
    key = views[0].id if len(views) == 1 else ALL_TABLES
    lengths = (
        () if all(view.live for view in views) else range(1, AWAY_PER_GAME // DAY + 1)
    )
    pauses = [
        button(ngettext("Pause {n} day", "Pause {n} days", n), routes.away(key, n))
        for n in lengths
    ]
    one_table = {view.id: view.name for view in views if len(views) > 1}
    title = "### " + dotted(_("Away"), ", ".join(view.name for view in views))
    stop = _("Stop your async clock for up to 3 days a game.") if pauses else None
    about = _(
        "A stand-in can play for you until you come back. Any move of yours ends the time away."
    )
    stand_in = row(button(_("Let the stand-in play"), routes.standin(key)))
    only = menu(pick(routes.away.name), _("Only one table…"), one_table)
    return screen(lines(title, stop, about), *rows(pauses), stand_in, only)


def games(
    views: Sequence[TableView],
    origins: Mapping[str, OriginWords],
    guild_id: int | None = None,
) -> Screen:
    """List the tables in the order given. `guild_id` is the server in which they were asked for, if any."""
    if not views:
        return note(_("You are not at any table. Open one with `/skullking new`."))
    sections = [
        _game(view, origins.get(view.origin.kind), guild_id)
        for view in views[:GAMES_WITH_BUTTONS]
    ]
    rest = table_choices(
        [
            view
            for view in views[GAMES_WITH_BUTTONS:]
            if guild_id in (None, view.guild_id)
        ]
    )
    return screen(
        "### " + _("Your games"),
        *sections,
        menu(pick(routes.hand.name), _("More games…"), rest),
    )


def _game(view: TableView, words: OriginWords | None, guild_id: int | None) -> Item:
    where = _(words.title) if words and words.title else f"<#{view.place_id}>"
    text = lines(f"**{view.name}** {where}", small(_state(view)))
    return ui.Section(text, accessory=_way_in(view, guild_id))


def _way_in(view: TableView, guild_id: int | None) -> Button:
    """A hand opens only in its own server or in a DM, so a table in another server gets a link."""
    if guild_id not in (None, view.guild_id):
        label = _("Play") if view.awaiting_me else _("Look")
        return ui.Button(
            label=label,
            url=f"https://discord.com/channels/{view.guild_id}/{view.place_id}",
        )
    if view.awaiting_me:
        return hand_button(view, _("Play"))
    return button(_("Look"), routes.hand(view.id))


def _state(view: TableView) -> str:
    if view.reach_problem:
        return why_stopped(view)
    if stood_in_for(view):
        return "🤖 " + _(
            "A stand-in holds your seat. To take it back, tap **I'm back** in your hand."
        )
    if view.own and (count := len(view.awaiting_me)):
        waits = ngettext(
            "⏳ {n} round waits on you", "⏳ {n} rounds wait on you", count
        )
        return dotted(waits, time_left(view, view.own.seat))
    waited_for = sorted({owed.seat for round_ in view.rounds for owed in round_.owed})
    if not waited_for:
        return _("In the lobby")
    return _(
        "Waiting for {names}",
        names=", ".join(name(view, seat) for seat in waited_for[:3]),
    )
