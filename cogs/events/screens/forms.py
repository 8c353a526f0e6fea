"""An organiser's forms, and reading what was entered in them."""

from collections.abc import Container, Mapping
from typing import Any

from discord import ui

from club.events.event import (
    BREAK_MINUTES,
    ROUND_DAYS,
    ROUNDS,
    USUAL_ROUNDS,
    Event,
    EventFormat,
)
from cogs.core.routes import MalformedId, parse
from cogs.events import routes
from cogs.events.screens import words
from cogs.i18n import _, ngettext
from cogs.lobby import day_choices
from cogs.ui.controls import MenuOption
from cogs.ui.forms import (
    checkbox_field,
    form,
    labelled,
    menu_field,
    radio_field,
    typed_field,
)
from cogs.ui.parts import Item

MOVE_SECONDS = (30, 45, 60, 90, 120, 180)
"""The time limits for a move that a game night can have."""
TURN_HOURS = (4, 6, 8, 12, 24, 48)
"""The time limits for a turn that a league can have, in a player's waking hours."""


def new_event(zone: str, now: float) -> ui.Modal:
    descriptions = {
        EventFormat.NIGHT: _("Live rounds, one after another, and a final"),
        EventFormat.LEAGUE: _("Async games, one round a week"),
    }
    kinds = {
        kind: MenuOption(label=_(label), description=descriptions[kind])
        for kind, label in words.KIND_LABELS.items()
    }
    return form(
        _("A new event"),
        routes.new_event(),
        typed_field("name", _("Name"), value=""),
        radio_field("kind", _("Kind"), kinds, chosen=EventFormat.NIGHT),
        *_start_fields(zone, now),
        _rounds_field(chosen=USUAL_ROUNDS),
    )


def postpone(event: Event, zone: str, now: float) -> ui.Modal:
    return form(_("Postpone"), routes.event_time(event.id), *_start_fields(zone, now))


def event_format(event: Event) -> ui.Modal:
    if event.is_game_night:
        timing_fields = _game_night_timing_fields(event)
    else:
        timing_fields = _league_timing_fields(event)
    return form(
        _("Format"),
        routes.event_format(event.id),
        typed_field("name", _("Name"), value=event.name),
        _rounds_field(chosen=event.planned_rounds),
        *timing_fields,
        _options_field(event),
    )


def hand_over(event: Event) -> ui.Modal:
    question = _(
        "Hand **{event}** over? Only they, or a manager, can hand it back.",
        event=words.event_name(event),
    )
    members: Item = ui.UserSelect(custom_id="heir", required=True)
    field = labelled(_("The new organiser"), members)
    return form(_("Hand over"), routes.hand_over(event.id), question, field)


# The fields


def _start_fields(zone: str, now: float) -> list[Item]:
    days = day_choices(zone, now)
    hint = _('Such as "20:00", "8pm" or "in 2h". Leave it empty to pick one.')
    return [
        menu_field("day", _("Day"), days, chosen=None, required=False),
        typed_field("start", _("At"), value="", hint=hint, required=False),
    ]


def _rounds_field(chosen: int) -> Item:
    # An event's round is a whole game. The choices say so, since a newcomer may think
    # of the rounds within a game.
    choices = {
        count: ngettext("{n} game for each player", "{n} games for each player", count)
        for count in ROUNDS
    }
    return menu_field("rounds", _("Rounds"), choices, chosen)


def _game_night_timing_fields(event: Event) -> list[Item]:
    breaks = {
        minutes: ngettext("{n} minute", "{n} minutes", minutes)
        for minutes in BREAK_MINUTES
    }
    limits = {seconds: str(seconds) for seconds in MOVE_SECONDS}
    return [
        menu_field("gap", _("Break between rounds"), breaks, event.break_minutes),
        menu_field("turn", _("Seconds a move"), limits, event.limits.move_seconds),
    ]


def _league_timing_fields(event: Event) -> list[Item]:
    lengths = {days: ngettext("{n} day", "{n} days", days) for days in ROUND_DAYS}
    limits = {hours: str(hours) for hours in TURN_HOURS}
    return [
        menu_field("gap", _("A round lasts"), lengths, event.round_days),
        menu_field("turn", _("Waking hours a turn"), limits, event.limits.turn_hours),
    ]


def _options_field(event: Event) -> Item:
    choices = {
        "final": _("A final for the top four"),
        "listed": _("Show it among the server's events"),
    }
    ticked = []
    if event.has_final:
        ticked.append("final")
    if event.listed:
        ticked.append("listed")
    return checkbox_field("also", _("Options"), choices, ticked)


# Reading a submitted form


def read_start_fields(fields: Mapping[str, Any]) -> tuple[str, str]:
    """Return the picked day as an ISO date, and the typed time. Either may be empty."""
    day = _read_menu_value(fields, "day")
    typed_time = fields.get("start") or ""
    return day, typed_time.strip()


def read_picked_number(
    fields: Mapping[str, Any], field_name: str, choices: Container[int]
) -> int:
    """Return the number picked in a menu, or raise `MalformedId` if not offered."""
    number: int = parse(int, _read_menu_value(fields, field_name))
    if number not in choices:
        raise MalformedId
    return number


def _read_menu_value(fields: Mapping[str, Any], field_name: str) -> str:
    """Return the value picked in a menu, or an empty string if none was."""
    values = fields.get(field_name) or ()  # This has one item at most.
    return "".join(values)
