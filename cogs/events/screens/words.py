"""An event in words, for all of its screens."""

from collections.abc import Sequence
from enum import Enum

from discord import ButtonStyle

from club.events.event import Event, EventFormat, EventGame, EventReason, Trouble
from cogs.events import routes
from cogs.i18n import N_, _, ngettext
from cogs.ui.controls import button
from cogs.ui.names import safe
from cogs.ui.options import rules_in_brief
from cogs.ui.results import OriginWords
from cogs.ui.text import dotted, full_time, lines, relative_time, small

LONGEST_NAME = 80
NAMES_SHOWN = 24
KINDS = {EventFormat.NIGHT: N_("Game night"), EventFormat.LEAGUE: N_("League")}
TABLE_WORDS = OriginWords(
    lambda table_id: button(
        _("The event"), routes.event_of(table_id), ButtonStyle.success
    )
)
REASONS: dict[Enum, str] = {
    EventReason.NO_SUCH_EVENT: N_(
        "I do not know that event. `/skullking event list` shows this server's."
    ),
    EventReason.TOO_MANY_EVENTS: N_(
        "A server can have {typed} events open at once. End or cancel one first."
    ),
    EventReason.NO_NAME: N_("An event needs a name that shows something."),
    EventReason.MAY_NOT_ORGANISE: N_(
        "You may not organise events here. A manager can allow it with `/skullking-admin events`."
    ),
    EventReason.THEY_MAY_NOT_ORGANISE: N_(
        "{typed} may not organise events here. A manager can allow it with `/skullking-admin events`."
    ),
    EventReason.ORGANISER_ONLY: N_(
        "Only the event's organiser, or a manager, can do that."
    ),
    EventReason.OVER: N_("That event is over."),
    EventReason.BEGUN: N_("The event has begun, so its rules and format stand."),
    EventReason.MOVED_ON: N_(
        "The event has moved on, so nothing has changed. Tap **Organise** again."
    ),
    EventReason.FULL: N_("The event is full, with {typed} entrants."),
    EventReason.TOO_LATE: N_("Entries are closed: the event is past half-way."),
    EventReason.REMOVED: N_("The organiser has removed you from this event."),
    EventReason.NOT_ENTERED: N_("You are not in this event."),
    EventReason.NO_SUCH_ENTRANT: N_("That person is not in this event."),
    EventReason.TOO_FEW: N_(
        "The round takes {typed} people who are ready to play, and there are fewer."
    ),
    EventReason.OUT_OF_REACH: N_(
        "Stand-ins finish no game while I cannot reach the event's tables. Let me back in, or move the event."
    ),
    EventReason.BAD_TIME: N_("The start must be still to come, and within 14 days."),
    EventReason.NOTHING_TO_POSTPONE: N_(
        "The last round has begun, so there is nothing to postpone."
    ),
}


def title(event: Event) -> str:
    return safe(event.name, LONGEST_NAME)


def name(event: Event, player_id: int) -> str:
    return safe(event.names.get(player_id, ""))


def some_names(event: Event, player_ids: Sequence[int], most: int = NAMES_SHOWN) -> str:
    """Name the first few of these players, and count the rest."""
    names = event.names
    shown = ", ".join(safe(names.get(player_id, "")) for player_id in player_ids[:most])
    more = len(player_ids) - most
    return f"{shown} +{more}" if more > 0 else shown


def format_in_brief(event: Event) -> str:
    if event.has_final:
        rounds = ngettext(
            "{n} round and a final", "{n} rounds and a final", event.planned_rounds
        )
    else:
        rounds = ngettext("{n} round", "{n} rounds", event.planned_rounds)
    every = (
        None
        if event.is_night
        else ngettext("a day each", "{n} days each", event.round_days)
    )
    return dotted(_(KINDS[event.kind]), rounds, every)


def terms(event: Event) -> str:
    limits = event.limits
    if event.is_night:
        limit = _("{seconds} s a move", seconds=limits.move_seconds)
    else:
        limit = _(
            "{turn} waking hours a turn, {reserve} in reserve",
            turn=limits.turn_hours,
            reserve=limits.reserve_hours,
        )
    by = _("organised by {name}", name=name(event, event.organiser))
    return lines(
        format_in_brief(event), small(dotted(rules_in_brief(event.rules), limit, by))
    )


def round_title(event: Event, number: int) -> str:
    if number > event.planned_rounds:
        return _("The final")
    return _("Round {number} of {rounds}", number=number, rounds=event.planned_rounds)


def next_title(event: Event) -> str:
    return round_title(event, len(event.rounds) + 1)


def what_is_next(event: Event) -> str:
    if not (at := event.due_at or event.next_at):
        return ""
    when = {"moment": full_time(at), "when": relative_time(at)}
    if event.running and not event.is_night:
        return _(
            "This round ends {moment}, {when}. Stand-ins finish what is left then.",
            **when,
        )
    if event.trouble in (Trouble.TOO_FEW, Trouble.MISSED):
        return ""
    if not event.rounds:
        return _("Starts {moment}, {when}.", **when)
    return _("{round} starts {when}.", round=next_title(event), when=when["when"])


def trouble(event: Event) -> str:
    match event.trouble:
        case Trouble.NO_CHANNEL:
            return _(
                "Its channel has been deleted. The organiser can move it to another."
            )
        case Trouble.NO_PERMISSION:
            return _(
                "I need **View Channel** and **Send Messages** in {place}. It goes on when I have them, "
                "or when the organiser moves it.",
                place=f"<#{event.channel_id}>",
            )
        case Trouble.TABLE_CUT_OFF:
            return _(
                "I cannot reach one of its tables, so the clocks there are stopped. It goes on when I can, "
                "or when the organiser moves it."
            )
        case Trouble.TOO_FEW:
            text = _(
                "It waits for players: {ready} of the {needed} that it takes are ready.",
                ready=len(event.ready),
                needed=event.needed,
            )
            if event.busy:
                busy = len(event.busy)
                text += " " + ngettext(
                    "{n} more is in another live game.",
                    "{n} more are in another live game.",
                    busy,
                )
            return text
        case Trouble.MISSED:
            return _(
                "Its time has passed, so it waits for the organiser to start it or postpone it."
            )
    return ""


def warning(event: Event) -> str:
    return f"⚠️ {trouble(event)}" if event.trouble else ""


def place_of(game: EventGame) -> str:
    """A thread's link shows its name, which is the table's."""
    return f"<#{game.thread_id}>" if game.thread_id else f"**{game.name}**"
