"""Small private screens: more actions, ending a game, going away, and one's games.

Where a function takes `manager`, that says whether the viewer manages the server.
`view.own` has the viewer's own seat, and is None for a spectator. A table is "refereed"
if others wait for its result, as at an event. Its players may then neither end it nor
change its time limits.
"""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle, ui

from club.clocks.units import DAY
from club.refusals import Reason, Refused
from club.tables.pace import AWAY_SECONDS_PER_GAME
from club.tables.status import Status
from club.tables.views import OwnView, TableView
from cogs.core.which_table import pick
from cogs.learning import routes as learning_routes
from cogs.lobby import routes as lobby_routes
from cogs.settings import routes as settings_routes
from cogs.table import routes
from cogs.table.screens import added_buttons
from cogs.table.screens.added_buttons import GameButtons
from cogs.table.screens.board import hand_button
from cogs.ui.controls import Button, button, menu, row, rows
from cogs.ui.origins import OriginWords
from cogs.ui.parts import Item, Part, Screen, note, screen
from cogs.ui.table_menus import has_stand_in, table_choices
from presentation.i18n import _, ngettext
from presentation.names import bold_seat_name
from presentation.options import PACES
from presentation.reasons import explain
from presentation.table.clocks import time_left
from presentation.table.stoppages import why_stopped
from presentation.text import channel_link, join_lines, join_with_dots, small_print

ALL_TABLES = "all"
"""What a button's id has in the place of a table's id, to mean all of one's tables."""
MAX_DAYS_AWAY = AWAY_SECONDS_PER_GAME // DAY

# Each game with a button takes three components, of the forty that a message can have.
_MAX_GAMES_WITH_BUTTONS = 10
_MAX_NAMES_WAITED_FOR = 3


def more(view: TableView, manager: bool, game_buttons: GameButtons = ()) -> Screen:
    """Return the buttons for all that the viewer can do at a table besides playing."""
    buttons = [
        button(_("Scores"), routes.standings(view.id)),
        button(_("Rules"), learning_routes.rules(view.id)),
    ]
    if view.own and view.status is Status.PLAYING:
        buttons += _player_buttons(view, view.own)
    may_vote_to_end = view.own is not None and not view.origin.refereed
    if (manager or may_vote_to_end) and not view.status.is_over:
        buttons.append(button(_("End the game"), routes.end(view.id)))
    buttons.append(button(_("My settings"), settings_routes.settings()))
    buttons += added_buttons.for_table(view, game_buttons)

    title = join_lines("### " + view.name, small_print(_(PACES[view.pace])))
    about_async = None
    if view.own and _may_go_async(view):
        about_async = _(
            "Async finishes this round, then opens all the rest at once, "
            "with hours for each turn."
        )
    shuffle_hash = None
    if view.game:
        shuffle_hash = _("Shuffle hash: {hash}", hash=f"`{view.seed_hash}`")
    footnotes = small_print(join_lines(about_async, shuffle_hash))
    return screen(title, *rows(buttons, per_row=3), footnotes)


def _player_buttons(view: TableView, own: OwnView) -> list[Button]:
    """Return the buttons that only a player in a running game gets."""
    seat = view.seats[own.seat]
    has_clock = not view.rules.no_clock
    buttons = []

    if view.may_resume:
        buttons.append(button(_("Resume"), routes.resume(view.id), ButtonStyle.success))
    elif view.is_live and has_clock and not own.has_paused:
        buttons.append(button(_("Pause for 5 minutes"), routes.pause(view.id)))

    if _may_go_async(view):
        label = _("Go async") if view.is_alone else _("Vote to go async")
        buttons.append(button(label, routes.async_(view.id), disabled=seat.wants_async))
    if seat.is_host and has_clock and not view.origin.refereed:
        buttons.append(button(_("Time limits"), lobby_routes.time(view.id)))

    buttons.append(button(_("Away"), routes.away(view.id)))
    buttons.append(button(_("Leave"), lobby_routes.leave(view.id)))
    return buttons


def _may_go_async(view: TableView) -> bool:
    return view.is_live and view.origin.may_change_pace


def ending(view: TableView, manager: bool) -> Screen:
    """Return the ways in which the viewer can end a running game early."""
    end_as_manager = None
    if manager:
        label = _("End it now, as a manager")
        end_as_manager = button(label, routes.close(view.id), ButtonStyle.danger)

    if view.origin.refereed:
        return screen(explain(Refused(Reason.REFEREED)), row(end_as_manager))

    if view.is_alone:  # The viewer is the only person, so their vote ends the game.
        question = _("End **{table}** now? It will have no result.", table=view.name)
        end = button(_("End the game"), routes.vote(view.id), ButtonStyle.danger)
        return screen(question, row(end))

    text = _(
        "**{table}** ends early only if all of its players agree, "
        "or a manager ends it.",
        table=view.name,
    )
    return screen(text, row(_vote_button(view), end_as_manager))


def _vote_button(view: TableView) -> Button | None:
    """Return the button that casts or withdraws a player's vote to end the game."""
    if not view.own:
        return None
    if view.seats[view.own.seat].wants_to_end:
        return button(_("Take back my vote"), routes.unvote(view.id))
    return button(_("Vote to end it"), routes.vote(view.id), ButtonStyle.danger)


def away(views: Sequence[TableView]) -> Screen:
    """Return the ways to go away from all of these tables, or to pick one of them."""
    which_tables = views[0].id if len(views) == 1 else ALL_TABLES
    table_names = ", ".join(view.name for view in views)
    texts = ["### " + join_with_dots(_("Away"), table_names)]

    pause_buttons = []
    if any(not view.is_live for view in views):
        texts.append(_("Stop your async clock for up to 3 days a game."))
        for days in range(1, MAX_DAYS_AWAY + 1):
            label = ngettext("Pause {n} day", "Pause {n} days", days)
            pause_buttons.append(button(label, routes.away(which_tables, days)))

    about_stand_in = _(
        "A stand-in can play for you until you come back. "
        "Any move of yours ends the time away."
    )
    texts.append(about_stand_in)
    stand_in = button(_("Let the stand-in play"), routes.standin(which_tables))

    table_menu = None
    if len(views) > 1:
        choices = {view.id: view.name for view in views}
        away_from_chosen_table = pick(routes.away.name)
        table_menu = menu(away_from_chosen_table, _("Only one table…"), choices)
    return screen(join_lines(*texts), *rows(pause_buttons), row(stand_in), table_menu)


def games(
    views: Sequence[TableView],
    origins: Mapping[str, OriginWords],
    guild_id: int | None = None,
    coming_games: Sequence[Item] = (),
) -> Screen:
    """List the tables in the order given: some with buttons, and the rest in a menu.

    `origins` has the texts for tables that a feature has opened, such as an event's.
    `guild_id` is the server in which the list was asked for, or None for a DM.
    `coming_games` has a section for each game that has no table yet.
    """
    if not views and not coming_games:
        return note(_("You are not at any table. Open one with `/skullking new`."))

    sections = [
        _game_section(view, origins.get(view.origin.kind), guild_id)
        for view in views[:_MAX_GAMES_WITH_BUTTONS]
    ]
    other_views = views[_MAX_GAMES_WITH_BUTTONS:]
    choices = table_choices(
        [view for view in other_views if _can_open_hand(view, guild_id)]
    )
    open_chosen_hand = pick(routes.hand.name)
    more_games = menu(open_chosen_hand, _("More games…"), choices)
    # There is always room for the soonest of the coming games.
    room = max(1, _MAX_GAMES_WITH_BUTTONS - len(sections))
    coming_parts = _first_coming_games(coming_games, room)
    return screen("### " + _("Your games"), *sections, more_games, *coming_parts)


def _first_coming_games(coming_games: Sequence[Item], room: int) -> list[Part]:
    parts: list[Part] = list(coming_games[:room])
    left_out_count = len(coming_games) - room
    if left_out_count > 0:
        left_out = ngettext(
            "{n} more comes later.", "{n} more come later.", left_out_count
        )
        parts.append(small_print(left_out))
    return parts


def _can_open_hand(view: TableView, guild_id: int | None) -> bool:
    """Return whether a hand can be opened from here: a DM, or the table's server."""
    return guild_id is None or guild_id == view.guild_id


def _game_section(
    view: TableView, words: OriginWords | None, guild_id: int | None
) -> Item:
    where = _(words.title) if words and words.title else f"<#{view.place_id}>"
    text = join_lines(f"**{view.name}** {where}", small_print(_game_state(view)))
    return ui.Section(text, accessory=_game_button(view, guild_id))


def _game_button(view: TableView, guild_id: int | None) -> Button:
    """Return a button that opens the hand, or a link to a table in another server."""
    label = _("Play") if view.rounds_awaiting_me else _("Look")
    if not _can_open_hand(view, guild_id):
        url = channel_link(view.guild_id, view.place_id)
        return ui.Button(label=label, url=url)
    if view.rounds_awaiting_me:
        return hand_button(view, label)
    return button(label, routes.hand(view.id))


def _game_state(view: TableView) -> str:
    """Say what a table is waiting for."""
    if view.reach_problem:
        return why_stopped(view)
    if has_stand_in(view):
        return "🤖 " + _(
            "A stand-in holds your seat. "
            "To take it back, tap **I'm back** in your hand."
        )
    if view.own and view.rounds_awaiting_me:
        count = len(view.rounds_awaiting_me)
        waiting = ngettext(
            "⏳ {n} round waits on you", "⏳ {n} rounds wait on you", count
        )
        return join_with_dots(waiting, time_left(view, view.own.seat))

    awaited_seats: set[int] = set()
    for round_ in view.rounds:
        awaited_seats.update(owed.seat for owed in round_.owed)
    if not awaited_seats:
        return _("In the lobby")
    named_seats = sorted(awaited_seats)[:_MAX_NAMES_WAITED_FOR]
    names = ", ".join(bold_seat_name(view, seat) for seat in named_seats)
    return _("Waiting for {names}", names=names)
