"""The texts that an event's screens share: its names, terms, rounds and troubles."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.events.event import Event, EventFormat, EventGame, Trouble
from club.tables.pace import AsyncClock, Limits
from cogs.events import routes
from cogs.events.screens.series_words import cadence_in_brief
from cogs.ui.controls import Button, button
from cogs.ui.origins import OriginWords
from presentation.i18n import N_, _, ngettext
from presentation.names import escaped_name
from presentation.options import CLOCKS, rules_in_brief, turn_and_reserve
from presentation.text import (
    full_time,
    join_lines,
    join_with_dots,
    relative_time,
    small_print,
)

MAX_EVENT_NAME_LENGTH = 80
MAX_NAMES_LISTED = 24

KIND_LABELS = {EventFormat.NIGHT: N_("Game night"), EventFormat.LEAGUE: N_("League")}


def _event_button(table_id: str) -> Button:
    return button(_("The event"), routes.event_of(table_id), ButtonStyle.success)


ORIGIN_WORDS = OriginWords(onward=_event_button)
"""A finished table of an event has a button to that event in the place of Rematch."""


# Names


def event_name(event: Event) -> str:
    return escaped_name(event.name, MAX_EVENT_NAME_LENGTH)


def player_name(event: Event, player_id: int) -> str:
    return escaped_name(event.names.get(player_id, ""))


def list_names(
    event: Event, player_ids: Sequence[int], max_names: int = MAX_NAMES_LISTED
) -> str:
    """Name the first few of these players, and count the rest: "Ada, Ben +2"."""
    names = event.names
    listed = [
        escaped_name(names.get(player_id, "")) for player_id in player_ids[:max_names]
    ]
    text = ", ".join(listed)
    left_out_count = len(player_ids) - len(listed)
    if left_out_count:
        text += f" +{left_out_count}"
    return text


def table_link(game: EventGame) -> str:
    """Return a link to the game's thread, or the game's name if it has no thread."""
    return f"<#{game.thread_id}>" if game.thread_id else f"**{game.name}**"


# The terms, which are the format, the rules and the time limit


def describe_terms(event: Event) -> str:
    """Return the event's format, above its rules, time limit and organiser."""
    limits = event.limits
    if event.is_game_night:
        time_limit = _("{seconds} s a move", seconds=limits.move_seconds)
    else:
        time_limit = _describe_league_clock(limits)
    organiser = _("organised by {name}", name=player_name(event, event.organiser))
    details = join_with_dots(rules_in_brief(event.rules), time_limit, organiser)
    summary = join_with_dots(format_in_brief(event), cadence_in_brief(event))
    return join_lines(summary, small_print(details))


def _describe_league_clock(limits: Limits) -> str:
    clock = AsyncClock.of(limits)
    if clock is None:
        return turn_and_reserve(limits)
    return _("Clock: {clock}", clock=_(CLOCKS[clock]))


def format_in_brief(event: Event) -> str:
    """Return a line such as "League · 3 rounds · 7 days each"."""
    count = event.planned_rounds
    if event.has_final:
        rounds = ngettext("{n} round and a final", "{n} rounds and a final", count)
    else:
        rounds = ngettext("{n} round", "{n} rounds", count)

    round_length = None
    if not event.is_game_night:
        round_length = ngettext("a day each", "{n} days each", event.round_days)
    return join_with_dots(_(KIND_LABELS[event.kind]), rounds, round_length)


# Rounds


def round_title(event: Event, round_number: int) -> str:
    if round_number > event.planned_rounds:
        return _("The final")
    return _(
        "Round {number} of {rounds}", number=round_number, rounds=event.planned_rounds
    )


def next_round_title(event: Event) -> str:
    return round_title(event, len(event.rounds) + 1)


def next_step_and_warning(event: Event) -> str:
    return join_lines(describe_next_step(event), trouble_warning(event))


def describe_next_step(event: Event) -> str:
    """Say when the next round starts, or a league's running round ends, if known."""
    # `next_at` is the planned time, and `due_at` adds any time lost to outages.
    due_at = event.due_at or event.next_at
    if due_at and event.running_games and not event.is_game_night:
        return _(
            "This round ends {moment}, {when}. Stand-ins finish what is left then.",
            moment=full_time(due_at),
            when=relative_time(due_at),
        )
    return describe_next_round(event)


def describe_next_round(event: Event) -> str:
    """Say when the next round starts, if that is known."""
    due_at = event.due_at or event.next_at
    if not due_at:
        return ""
    moment = full_time(due_at)
    when = relative_time(due_at)

    if event.trouble in (Trouble.TOO_FEW, Trouble.MISSED):
        return ""  # The time has come, and the event is waiting for people.
    if not event.rounds:
        return _("Starts {moment}, {when}.", moment=moment, when=when)
    return _("{round} starts {when}.", round=next_round_title(event), when=when)


# Trouble that holds the event up


def trouble_warning(event: Event) -> str:
    return f"⚠️ {describe_trouble(event)}" if event.trouble else ""


def describe_trouble(event: Event) -> str:
    match event.trouble:
        case None:
            return ""
        case Trouble.NO_CHANNEL:
            return _(
                "Its channel has been deleted. The organiser can move it to another."
            )
        case Trouble.NO_PERMISSION:
            return _(
                "I need **View Channel** and **Send Messages** in {place}. "
                "It goes on when I have them, or when the organiser moves it.",
                place=f"<#{event.channel_id}>",
            )
        case Trouble.TABLE_CUT_OFF:
            return _(
                "I cannot reach one of its tables, so the clocks there are stopped. "
                "It goes on when I can, or when the organiser moves it."
            )
        case Trouble.TOO_FEW:
            return _describe_too_few_players(event)
        case Trouble.MISSED:
            return _(
                "Its time has passed, "
                "so it waits for the organiser to start it or postpone it."
            )


def _describe_too_few_players(event: Event) -> str:
    text = _(
        "It waits for players: {ready} of the {needed} that it takes are ready.",
        ready=len(event.ready_players),
        needed=event.players_needed,
    )
    if event.busy:
        text += " " + ngettext(
            "{n} more is in another live game.",
            "{n} more are in another live game.",
            len(event.busy),
        )
    return text
