"""An event's one public message: sign-up, then each round's tables, and the standings."""

from discord import ButtonStyle

from club.events.event import Attendance, Event, EventGame, EventStage
from club.events.standings import standings
from cogs.events import routes
from cogs.events.screens import standings as results
from cogs.events.screens import ties, words
from cogs.i18n import _, ngettext
from cogs.ui.controls import Button, button, packed, row
from cogs.ui.parts import GREY, Part, Screen, screen
from cogs.ui.text import dotted, lines, small

LEADERS_SHOWN = 10
TABLES_WITH_NAMES = 8


def board(event: Event) -> Screen:
    heading = lines(f"## 🏆 {words.title(event)}", words.terms(event))
    standings_button = button(_("Standings"), routes.event(event.id))
    if event.stage is EventStage.CANCELLED:
        return screen(heading, _("The event is cancelled."), colour=GREY)
    if event.over:
        return screen(
            heading, results.headline(event), row(standings_button), colour=GREY
        )
    my_table = button(_("My table"), routes.event_table(event.id), ButtonStyle.primary)
    withdraw = button(_("Withdraw"), routes.withdraw(event.id))
    organise = button(_("Organise"), routes.organise(event.id))
    timing = lines(words.what_is_next(event), words.warning(event))
    if not event.rounds:
        return screen(
            heading,
            timing,
            *_sign_up(event),
            below=packed([_attend_button(event), withdraw, organise]),
        )
    return screen(
        heading,
        _tables(event),
        small(ties.for_a_seat(event)),
        timing,
        _leaders(event),
        _absent(event),
        below=[
            *packed([my_table if event.running else None, standings_button, organise]),
            *packed([_attend_button(event), withdraw] if event.rounds_left else []),
        ],
    )


def _attend_button(event: Event) -> Button:
    if (
        event.is_night
        and event.checking_in
        and (event.those(Attendance.AWAITED) or not event.rounds)
    ):
        label = _("Check in")
    elif not event.rounds:
        label = _("Enter")
    else:
        label = _("Enter or return") if event.takes_entries else _("I'm back")
    return button(label, routes.attend(event.id), ButtonStyle.success)


def _sign_up(event: Event) -> list[Part]:
    entered = ngettext(
        "**{n} has entered**", "**{n} have entered**", len(event.entrants)
    )
    if not event.entrants:
        entered = _("Nobody has entered yet. It takes {needed}.", needed=event.needed)
    if not event.is_night:
        return [
            lines(entered, words.some_names(event, event.entrants)),
            small(_("Entering is all it takes.")),
        ]
    if event.awaits_check_in:
        how = _(
            "Check-in opens 15 minutes before the start. Only those who check in are seated."
        )
        return [lines(entered, words.some_names(event, event.entrants)), small(how)]
    ready, awaited = event.those(Attendance.READY), event.those(Attendance.AWAITED)
    return [
        lines(
            _("**Checked in: {count}**", count=len(ready)),
            words.some_names(event, ready),
        ),
        lines(
            _("**Not yet: {count}**", count=len(awaited)),
            words.some_names(event, awaited),
        )
        if awaited
        else None,
        small(
            _(
                "Check-in is open, also to those who have not entered. Only those who check in are seated."
            )
        ),
    ]


def _tables(event: Event) -> str:
    games, heading = event.rounds[-1].games, words.round_title(event, len(event.rounds))
    if not event.running:
        return "### " + _("{round} is over", round=heading)
    if len(games) <= TABLES_WITH_NAMES:
        listed = [
            lines(_table(game), small(words.some_names(event, game.players)))
            for game in games
        ]
    else:
        listed = [_table(game) for game in event.running]
        listed.append(
            small(
                _(
                    "{done} of {tables} tables have finished.",
                    done=len(games) - len(event.running),
                    tables=len(games),
                )
            )
        )
    has_no_thread = any(not game.wants_thread for game in event.running)
    why = _(
        "A table with no link plays in this channel, because Discord gave it no thread."
    )
    return lines(f"### {heading}", *listed, small(why) if has_no_thread else None)


def _table(game: EventGame) -> str:
    return dotted(words.place_of(game), _("finished") if game.results else None)


def _leaders(event: Event) -> str:
    if not results.rounds_counted(event):
        return small(results.how_points_work(event))
    ranked, names = standings(event), event.names
    listed = (results.line(each, names) for each in ranked[:LEADERS_SHOWN])
    more = len(ranked) - LEADERS_SHOWN
    return lines(
        "### " + _("Standings"),
        *listed,
        small(_("and {count} more", count=more)) if more > 0 else None,
    )


def _absent(event: Event) -> str:
    absent = event.those(Attendance.ABSENT) if event.rounds_left else []
    names = words.some_names(event, absent, most=8)
    return (
        small(_("Not seated until they return: {names}", names=names)) if absent else ""
    )
