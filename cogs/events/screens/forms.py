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
from cogs.core.routes import Malformed, parse
from cogs.events import routes
from cogs.events.screens import words
from cogs.i18n import _, ngettext
from cogs.lobby import day_choices, rules_fields
from cogs.ui.controls import MenuOption
from cogs.ui.forms import any_of, form, labelled, menu_field, one_of, typed_field
from cogs.ui.parts import Item

MOVE_SECONDS, TURN_HOURS = (30, 45, 60, 90, 120, 180), (4, 6, 8, 12, 24, 48)


def new_event(zone: str, now: float) -> ui.Modal:
    about = {
        EventFormat.NIGHT: _("Live rounds, one after another, and a final"),
        EventFormat.LEAGUE: _("Async games, one round a week"),
    }
    kinds = {
        kind: MenuOption(label=_(label), description=about[kind])
        for kind, label in words.KINDS.items()
    }
    return form(
        _("A new event"),
        routes.new_event(),
        typed_field("name", _("Name"), ""),
        one_of("kind", _("Kind"), kinds, EventFormat.NIGHT),
        *_start_fields(zone, now),
        _rounds_field(USUAL_ROUNDS),
    )


def postpone(event: Event, zone: str, now: float) -> ui.Modal:
    return form(_("Postpone"), routes.event_time(event.id), *_start_fields(zone, now))


def event_format(event: Event) -> ui.Modal:
    if event.is_night:
        breaks = {
            each: ngettext("{n} minute", "{n} minutes", each) for each in BREAK_MINUTES
        }
        gap = menu_field("gap", _("Break between rounds"), breaks, event.break_minutes)
        turn = menu_field(
            "turn",
            _("Seconds a move"),
            {it: str(it) for it in MOVE_SECONDS},
            event.limits.move_seconds,
        )
    else:
        days = {each: ngettext("{n} day", "{n} days", each) for each in ROUND_DAYS}
        gap = menu_field("gap", _("A round lasts"), days, event.round_days)
        turn = menu_field(
            "turn",
            _("Waking hours a turn"),
            {it: str(it) for it in TURN_HOURS},
            event.limits.turn_hours,
        )
    also = {
        "final": _("A final for the top four"),
        "listed": _("Show it among the server's events"),
    }
    ticked = ["final"] * event.has_final + ["listed"] * event.listed
    return form(
        _("Format"),
        routes.event_format(event.id),
        typed_field("name", _("Name"), event.name),
        _rounds_field(event.planned_rounds),
        gap,
        turn,
        any_of("also", _("Options"), also, ticked),
    )


def event_rules(event: Event) -> ui.Modal:
    return form(_("Rules"), routes.event_rules(event.id), *rules_fields(event.rules))


def hand_over(event: Event) -> ui.Modal:
    question = _(
        "Hand **{event}** over? Only they, or a manager, can hand it back.",
        event=words.title(event),
    )
    heir = labelled(
        _("The new organiser"), ui.UserSelect(custom_id="heir", required=True)
    )
    return form(_("Hand over"), routes.hand_over(event.id), question, heir)


def entered_start(entered: Mapping[str, Any]) -> tuple[str, str]:
    return "".join(entered.get("day") or ()), (entered.get("start") or "").strip()


def picked(entered: Mapping[str, Any], field: str, offered: Container[int]) -> int:
    if (number := parse(int, "".join(entered.get(field) or ()))) not in offered:
        raise Malformed
    return int(number)


def _start_fields(zone: str, now: float) -> list[Item]:
    hint = _('Such as "20:00", "8pm" or "in 2h". Leave it empty to pick one.')
    return [
        menu_field("day", _("Day"), day_choices(zone, now), None, required=False),
        typed_field("start", _("At"), "", hint, required=False),
    ]


def _rounds_field(chosen: int) -> Item:
    """An event's rounds are whole games, which a newcomer may not expect."""
    offered = {
        each: ngettext("{n} game for each player", "{n} games for each player", each)
        for each in ROUNDS
    }
    return menu_field("rounds", _("Rounds"), offered, chosen)
