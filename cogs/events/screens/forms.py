"""An organiser's forms, and reading what was entered in them."""

from collections.abc import Container, Mapping
from datetime import date
from typing import Any

from discord import ui

from club.events import fitting
from club.events.event import (
    BREAK_MINUTES,
    ROUND_DAYS,
    ROUNDS,
    USUAL_ROUNDS,
    Event,
    EventFormat,
)
from club.tables.pace import AsyncClock, Limits
from cogs.core.routes import MalformedId, parse
from cogs.events import routes
from cogs.events.screens import words
from cogs.lobby import day_choices
from cogs.ui.controls import MAX_LABEL_LENGTH, MenuOption
from cogs.ui.forms import (
    checkbox_field,
    form,
    labelled,
    menu_field,
    radio_field,
    typed_field,
)
from cogs.ui.parts import Item
from game.rules import SHORT_HANDS, Rules
from presentation.i18n import _, ngettext
from presentation.options import CLOCKS, schedule_text, turn_and_reserve
from presentation.text import join_with_dots

MOVE_SECONDS = (30, 45, 60, 90, 120, 180)
"""The time limits for a move that a game night can have."""
_KEEP_LIMITS = "keep"
"""The choice that leaves a league with time limits that belong to no named clock."""


def new_event(
    zone: str,
    now: float,
    league_rules: Rules,
    round_days: int,
    draft: Event | None = None,
) -> ui.Modal:
    """Return the form for a new event, which says what a league would start with.

    It is filled in from `draft`, which is an earlier form that gave no start.
    """
    league_pace = ngettext(
        "An async game every day", "An async game every {n} days", round_days
    )
    about_league = join_with_dots(league_pace, schedule_text(league_rules.hand_sizes))
    descriptions = {
        EventFormat.NIGHT: _("Live rounds, one after another, and a final"),
        EventFormat.LEAGUE: about_league[:MAX_LABEL_LENGTH],
    }
    kinds = {
        kind: MenuOption(label=_(label), description=descriptions[kind])
        for kind, label in words.KIND_LABELS.items()
    }
    iso_day, typed_time = draft.start_in_form if draft else ("", "")
    day = date.fromisoformat(iso_day) if iso_day else None
    chosen_kind = draft.kind if draft else EventFormat.NIGHT
    return form(
        _("A new event"),
        routes.new_event(),
        typed_field("name", _("Name"), value=draft.name if draft else ""),
        radio_field("kind", _("Kind"), kinds, chosen=chosen_kind),
        *_start_fields(zone, now, day, typed_time),
        _rounds_field(chosen=draft.planned_rounds if draft else USUAL_ROUNDS),
    )


def postpone(event: Event, zone: str, now: float, day: date | None = None) -> ui.Modal:
    fields = _start_fields(zone, now, day, typed_time="")
    return form(_("Postpone"), routes.event_time(event.id), *fields)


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


def _start_fields(
    zone: str, now: float, day: date | None, typed_time: str
) -> list[Item]:
    days = day_choices(zone, now)
    hint = _('Such as "20:00", "8pm" or "in 2h". Leave it empty to pick one.')
    return [
        menu_field("day", _("Day"), days, chosen=day, required=False),
        typed_field("start", _("At"), value=typed_time, hint=hint, required=False),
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
    return [_round_length_field(event), _clock_field(event.limits)]


def _round_length_field(event: Event) -> Item:
    days_needed = fitting.days_needed(event.rules)
    lengths = {}
    for days in ROUND_DAYS:
        lengths[days] = MenuOption(label=ngettext("{n} day", "{n} days", days))
        if days < days_needed:
            lengths[days]["description"] = _("Too short for once-a-day players")
    return menu_field("gap", _("A round lasts"), lengths, event.round_days)


def _clock_field(limits: Limits) -> Item:
    clocks = {}
    for clock, label in CLOCKS.items():
        description = turn_and_reserve(clock.applied_to(limits))
        clocks[clock.value] = MenuOption(label=_(label), description=description)

    chosen = AsyncClock.of(limits)
    if chosen is None:
        clocks[_KEEP_LIMITS] = MenuOption(label=turn_and_reserve(limits))
    return menu_field("clock", _("Clock"), clocks, chosen or _KEEP_LIMITS)


def _options_field(event: Event) -> Item:
    choices: dict[str, str | MenuOption] = {}
    if not event.is_game_night:
        choices["short"] = MenuOption(
            label=_("Short hands"),
            description=_("Ten rounds of five cards, in place of the full game"),
        )
    choices["final"] = _("A final for the top four")
    choices["listed"] = _("Show it among the server's events")

    ticked = []
    if event.rules.hand_sizes == SHORT_HANDS:
        ticked.append("short")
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


def read_picked_clock(fields: Mapping[str, Any]) -> AsyncClock | None:
    """Return the clock picked for a league, or None if its limits are to stay."""
    value = _read_menu_value(fields, "clock")
    if value == _KEEP_LIMITS:
        return None
    clock: AsyncClock = parse(AsyncClock, value)
    return clock


def _read_menu_value(fields: Mapping[str, Any], field_name: str) -> str:
    """Return the value picked in a menu, or an empty string if none was."""
    values = fields.get(field_name) or ()  # This has one item at most.
    return "".join(values)
