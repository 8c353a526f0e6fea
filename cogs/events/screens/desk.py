"""The screen from which an organiser runs an event."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle, ui

from club.events.event import KIND, Attendance, Event, ListedEvent
from cogs.core.routes import CHOSEN
from cogs.events import routes
from cogs.events.screens import words
from cogs.events.screens.personal import event_choices
from cogs.house import routes as house
from cogs.i18n import _
from cogs.ui.controls import MAX_OPTIONS, Button, MenuOption, button, menu, row
from cogs.ui.names import plain
from cogs.ui.parts import Item, Row, Screen, note, screen
from cogs.ui.text import dotted, lines, small


class Means(NamedTuple):
    """What the bot may do, and where the organiser is."""

    takes_threads: bool
    may_list: bool
    is_in_its_channel: bool


def which_event(theirs: Sequence[ListedEvent]) -> Screen:
    if not theirs:
        return note(
            _("You have no event to run here. `/skullking event new` makes one.")
        )
    return screen(
        _("Which event?"),
        menu(routes.organise(CHOSEN), _("Open an event…"), event_choices(theirs)),
    )


def desk(event: Event, means: Means, done: str = "") -> Screen:
    key, may_postpone = event.id, event.rounds_left or not event.is_night
    entrants: ui.UserSelect[Screen] = ui.UserSelect(
        custom_id=routes.remove_entrant(key), placeholder=_("Remove an entrant…")
    )
    set_up = (
        button(_("Format"), routes.event_format(key)),
        button(_("Rules"), routes.event_rules(key)),
        button(_("House rules"), house.house(KIND, key)),
    )
    move = _("Post it again") if means.is_in_its_channel else _("Move it here")
    return screen(
        done,
        lines(f"### {words.title(event)}", words.terms(event)),
        lines(
            _progress(event),
            words.what_is_next(event),
            words.warning(event),
            small(_shortcomings(event, means)),
        ),
        row(
            _start_button(event),
            button(_("Postpone"), routes.event_time(key)) if may_postpone else None,
        ),
        None if event.rounds else row(*set_up),
        *_slow_tables(event),
        Row(entrants) if event.entries else None,
        row(
            button(move, routes.move_event(key)),
            button(_("Hand over"), routes.hand_over(key)),
        ),
        row(
            button(_("End it now"), routes.end_event(key))
            if event.rounds and not event.running
            else None,
            button(_("Cancel the event"), routes.cancel_event(key), ButtonStyle.danger),
        ),
    )


def handed_over(event: Event) -> Screen:
    name = words.name(event, event.organiser)
    return note(
        _("**{name}** now organises **{event}**.", name=name, event=words.title(event))
    )


def _progress(event: Event) -> str:
    counts = _("Entered: {count}", count=len(event.entrants))
    if event.rounds or not event.awaits_check_in:
        counts = dotted(
            counts,
            _("ready to play: {count}", count=len(event.those(Attendance.READY))),
        )
    if not event.running:
        return counts
    playing = _("tables still playing: {count}", count=len(event.running))
    return lines(
        dotted(f"**{words.round_title(event, len(event.rounds))}**", playing), counts
    )


def _shortcomings(event: Event, means: Means) -> str:
    no_threads = _(
        "Its tables will share the channel. For a thread each, it takes a text channel where I have "
        "**Create Public Threads** and **Send Messages in Threads**."
    )
    no_listing = _(
        "To show it among the server's events, I need the **Create Events** permission."
    )
    wants_listing = event.listed and not event.rounds
    return lines(
        None if means.takes_threads else no_threads,
        no_listing if wants_listing and not means.may_list else None,
    )


def _start_button(event: Event) -> Button | None:
    if event.awaits_check_in and not event.running:
        return button(_("Open check-in now"), routes.open_check_in(event.id))
    if not event.rounds_left:
        label = _("Finish this round")
    else:
        label = _("Start the next round") if event.rounds else _("Start now")
    return button(
        label, routes.next_round(event.id, len(event.rounds)), ButtonStyle.primary
    )


def _slow_tables(event: Event) -> list[Item | None]:
    names = event.names
    tables = [
        (
            game.table_id,
            MenuOption(
                label=game.name,
                description=", ".join(plain(names[it]) for it in game.players)[:100],
            ),
        )
        for game in event.running
        if not game.hurried
    ]
    return [
        menu(
            routes.hurry_which(event.id, first),
            _("Finish a slow table…"),
            dict(tables[first:][:MAX_OPTIONS]),
        )
        for first in range(0, len(tables), MAX_OPTIONS)
    ]
