"""What an organiser is asked before anything that others will notice."""

from discord import ButtonStyle

from club.events.event import Attendance, Event, EventGame
from cogs.events import routes
from cogs.events.screens import words
from cogs.i18n import _, ngettext
from cogs.ui.controls import button, row
from cogs.ui.parts import Screen, screen
from cogs.ui.text import full_time, lines, relative_time, small


def open_check_in(event: Event) -> Screen:
    question = _(
        "Open check-in now? The round then starts in 15 minutes, instead of {when}.",
        when=relative_time(event.next_at or 0),
    )
    return _ask(
        event, question, _("Open check-in now"), routes.open_check_in(event.id, 1)
    )


def next_round(event: Event) -> Screen:
    tap = routes.next_round(event.id, len(event.rounds), 1)
    if event.running:
        question = ngettext(
            "{n} table is still playing. Have stand-ins finish it now?",
            "{n} tables are still playing. Have stand-ins finish them now?",
            len(event.running),
        )
        then = (
            _("The next round starts straight after.")
            if event.rounds_left
            else _("The event then ends.")
        )
        return _ask(
            event,
            lines(f"{question} {then}", _when_hurried()),
            _("Finish this round"),
            tap,
            is_grave=True,
        )
    ready, awaited = (
        len(event.those(Attendance.READY)),
        len(event.those(Attendance.AWAITED)),
    )
    question = _("Start now? Ready to play: {count}.", count=ready)
    left_out = (
        small(_("Not checked in, and so not seated: {count}.", count=awaited))
        if awaited
        else None
    )
    return _ask(
        event,
        lines(f"**{words.next_title(event)}**", question, left_out),
        _("Start now"),
        tap,
    )


def hurry(event: Event, game: EventGame) -> Screen:
    question = lines(
        _("Have stand-ins finish **{table}** now?", table=game.name), _when_hurried()
    )
    return _ask(
        event,
        question,
        _("Finish the game"),
        routes.hurry(event.id, game.table_id),
        is_grave=True,
    )


def postpone(event: Event, moment: int) -> Screen:
    when = {"moment": full_time(moment), "when": relative_time(moment)}
    if event.running and not event.is_night:
        question = _("End this round {moment}, {when}? The entrants are told.", **when)
    else:
        question = _(
            "Start the next round {moment}, {when}? The entrants are told.", **when
        )
    return _ask(event, question, _("Set that time"), routes.postpone(event.id, moment))


def remove(event: Event, player_id: int) -> Screen:
    question = _(
        "Remove **{name}**? They leave the standings, and if they are at a table, a computer plays on. "
        "To let them back in, pick them in the same menu.",
        name=words.name(event, player_id),
    )
    return _ask(
        event,
        question,
        _("Remove"),
        routes.remove_entrant(event.id, player_id),
        is_grave=True,
    )


def readmit(event: Event, player_id: int) -> Screen:
    question = _(
        "**{name}** has been removed. Let them back in?",
        name=words.name(event, player_id),
    )
    return _ask(event, question, _("Let them in"), routes.readmit(event.id, player_id))


def move(event: Event) -> Screen:
    question = _(
        "Move **{event}** to this channel? Its next tables open here.",
        event=words.title(event),
    )
    return _ask(event, question, _("Move it here"), routes.move_event(event.id, 1))


def end_early(event: Event) -> Screen:
    question = _(
        "End **{event}** now? The standings so far decide the podium.",
        event=words.title(event),
    )
    return _ask(
        event, question, _("End it now"), routes.end_event(event.id, 1), is_grave=True
    )


def cancel(event: Event) -> Screen:
    question = _(
        "Cancel **{event}** for good? The entrants are told, "
        "games in progress are called off, and nobody wins.",
        event=words.title(event),
    )
    return _ask(
        event,
        question,
        _("Cancel the event"),
        routes.cancel_event(event.id, 1),
        is_grave=True,
    )


def _when_hurried() -> str:
    return small(
        _(
            "Such a game counts in the event, but is not rated. It forfeits nobody, "
            "except those who have already left, vanished or not turned up."
        )
    )


def _ask(
    event: Event, question: str, label: str, tap: str, is_grave: bool = False
) -> Screen:
    yes = button(label, tap, ButtonStyle.danger if is_grave else ButtonStyle.primary)
    return screen(question, row(button(_("Go back"), routes.organise(event.id)), yes))
