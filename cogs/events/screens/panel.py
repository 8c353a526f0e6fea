"""The organiser's panel, which is the private screen from which an event is run.

An event is a game night or a league. `event.rounds` lists only the rounds that have
begun, so it is empty until the event starts. At a game night, the entrants check in
before each round.
"""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle, ui

from club.events.event import KIND, Attendance, Event, ListedEvent
from cogs.core.routes import CHOSEN
from cogs.events import routes
from cogs.events.screens import fit, series_words, words
from cogs.events.screens.personal import event_choices
from cogs.house import routes as house_routes
from cogs.ui.controls import (
    MAX_LABEL_LENGTH,
    MAX_OPTIONS,
    Button,
    MenuOption,
    button,
    menu,
    row,
)
from cogs.ui.parts import Item, Row, Screen, note, screen
from presentation.i18n import _
from presentation.names import name_for_label
from presentation.text import join_lines, join_with_dots, small_print


class PanelFacts(NamedTuple):
    """What the panel needs to know from Discord, besides the event itself."""

    may_open_threads: bool
    """Whether the bot can open threads in the event's channel."""
    may_list: bool
    """Whether the bot may show the event among the server's scheduled events."""
    is_in_event_channel: bool
    """Whether the organiser has opened the panel in the event's own channel."""


def organiser_panel(event: Event, facts: PanelFacts, confirmation: str = "") -> Screen:
    """Return an event's panel, topped by the confirmation of any change just made."""
    status = join_lines(
        _describe_progress(event),
        words.next_step_and_warning(event),
        small_print(series_words.describe_future(event)),
        small_print(_describe_missing_permissions(event, facts)),
    )
    move_label = _("Move it here")
    if facts.is_in_event_channel:
        move_label = _("Post it again")
    move = button(move_label, routes.move_event(event.id))
    hand_over = button(_("Hand over"), routes.hand_over(event.id))

    return screen(
        confirmation,
        join_lines(f"### {words.event_name(event)}", words.describe_terms(event)),
        fit.warnings(event),
        status,
        row(_start_button(event), _postpone_button(event)),
        _setup_row(event),
        *_slow_table_menus(event),
        _remove_entrant_menu(event),
        row(move, hand_over),
        _ending_row(event),
    )


def which_event(own_events: Sequence[ListedEvent]) -> Screen:
    """Return a menu of the events that the caller runs, or say that there are none."""
    if not own_events:
        return note(
            _("You have no event to run here. `/skullking event new` makes one.")
        )
    choices = event_choices(own_events)
    events_menu = menu(routes.organise(CHOSEN), _("Open an event…"), choices)
    return screen(_("Which event?"), events_menu)


def handed_over(event: Event) -> Screen:
    text = _(
        "**{name}** now organises **{event}**.",
        name=words.player_name(event, event.organiser),
        event=words.event_name(event),
    )
    return note(text)


# The panel's texts


def _describe_progress(event: Event) -> str:
    head_counts = _("Entered: {count}", count=len(event.entrants))
    # Until a game night's first check-in opens, nobody can be ready.
    if event.rounds or not event.is_before_check_in:
        ready_count = len(event.players_who_are(Attendance.READY))
        ready = _("ready to play: {count}", count=ready_count)
        head_counts = join_with_dots(head_counts, ready)
    if not event.running_games:
        return head_counts

    round_title = words.round_title(event, len(event.rounds))
    still_playing = _("tables still playing: {count}", count=len(event.running_games))
    return join_lines(join_with_dots(f"**{round_title}**", still_playing), head_counts)


def _describe_missing_permissions(event: Event, facts: PanelFacts) -> str:
    no_threads = None
    if not facts.may_open_threads:
        no_threads = _(
            "Its tables will share the channel. "
            "For a thread each, it takes a text channel where I have "
            "**Create Public Threads** and **Send Messages in Threads**."
        )

    no_listing = None
    wants_listing = event.listed and not event.rounds
    if wants_listing and not facts.may_list:
        no_listing = _(
            "To show it among the server's events, "
            "I need the **Create Events** permission."
        )
    return join_lines(no_threads, no_listing)


# The panel's buttons and menus


def _start_button(event: Event) -> Button:
    """Return the button that moves the event on to its next step ahead of time."""
    if event.is_before_check_in and not event.running_games:
        return button(_("Open check-in now"), routes.open_check_in(event.id))

    if not event.rounds_left:
        label = _("Finish this round")
    elif event.rounds:
        label = _("Start the next round")
    else:
        label = _("Start now")
    # The count lets the handler refuse a stale button, which would skip a round.
    rounds_begun = len(event.rounds)
    next_round_id = routes.next_round(event.id, rounds_begun)
    return button(label, next_round_id, ButtonStyle.primary)


def _postpone_button(event: Event) -> Button | None:
    # A league's last round still has an end to put off, but a game night's does not.
    if event.is_game_night and not event.rounds_left:
        return None
    return button(_("Postpone"), routes.event_time(event.id))


def _setup_row(event: Event) -> Item | None:
    """Return the button for repeating, and until the start those for the setup."""
    repeat = button(_("Repeat"), routes.event_repeat(event.id))
    if event.rounds:
        return row(repeat)
    return row(
        button(_("Format"), routes.event_format(event.id)),
        button(_("Rules"), house_routes.house(KIND, event.id)),
        repeat,
    )


def _slow_table_menus(event: Event) -> list[Item | None]:
    """Return as many menus as it takes to offer every game for stand-ins to finish."""
    # A hurried game is one that stand-ins have already been told to finish.
    games = [game for game in event.running_games if not game.hurried]
    names = event.names

    menus = []
    for start in range(0, len(games), MAX_OPTIONS):
        choices = {}
        for game in games[start : start + MAX_OPTIONS]:
            players = ", ".join(
                name_for_label(names[player_id]) for player_id in game.players
            )
            choices[game.table_id] = MenuOption(
                label=game.name, description=players[:MAX_LABEL_LENGTH]
            )
        # `start` is in the id only because each menu needs an id of its own.
        menu_id = routes.hurry_which(event.id, start)
        menus.append(menu(menu_id, _("Finish a slow table…"), choices))
    return menus


def _remove_entrant_menu(event: Event) -> Item | None:
    if not event.entries:
        return None
    members: ui.UserSelect[Screen] = ui.UserSelect(
        custom_id=routes.remove_entrant(event.id), placeholder=_("Remove an entrant…")
    )
    return Row(members)


def _ending_row(event: Event) -> Item | None:
    label = series_words.cancel_label(event)
    cancel = button(label, routes.cancel_event(event.id), ButtonStyle.danger)
    if event.rounds and not event.running_games:
        return row(button(_("End it now"), routes.end_event(event.id)), cancel)
    return row(cancel)
