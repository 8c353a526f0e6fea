"""An event's main public message: the sign-up, and later the tables and standings."""

from discord import ButtonStyle

from club.events.event import Attendance, Event, EventGame, EventStage
from club.events.standings import standings
from cogs.events import routes
from cogs.events.screens import series_words, ties, words
from cogs.events.screens.standings import (
    explain_points,
    has_finished_round,
    standing_line,
    winners_headline,
)
from cogs.ui.controls import Button, button, packed_rows, row
from cogs.ui.parts import GREY, Screen, screen
from presentation.i18n import _, ngettext
from presentation.text import join_lines, join_with_dots, small_print

MAX_LEADERS_SHOWN = 10
MAX_ABSENT_NAMED = 8
MAX_TABLES_WITH_NAMES = 8
"""A round with more tables lists only the unfinished tables, without the players."""


def board(event: Event) -> Screen:
    heading = join_lines(
        f"## 🏆 {words.event_name(event)}", words.describe_terms(event)
    )
    if event.stage is EventStage.CANCELLED:
        return screen(
            heading,
            series_words.describe_cancellation(event),
            small_print(series_words.describe_future(event)),
            row(series_words.series_button(event)),
            colour=GREY,
        )
    if event.stage is EventStage.FINISHED:
        return screen(
            heading,
            winners_headline(event),
            small_print(series_words.describe_future(event)),
            row(_standings_button(event), series_words.series_button(event)),
            colour=GREY,
        )
    if event.rounds:
        return _playing_board(event, heading)
    return _sign_up_board(event, heading)


# Before the first round


def _sign_up_board(event: Event, heading: str) -> Screen:
    if not event.is_game_night:  # A league has no check-in.
        sign_up = [_list_entrants(event), small_print(_("Entering is all it takes."))]
    elif event.is_before_check_in:
        instructions = _(
            "Check-in opens 15 minutes before the start. "
            "Only those who check in are seated."
        )
        sign_up = [_list_entrants(event), small_print(instructions)]
    else:
        instructions = _(
            "Check-in is open, also to those who have not entered. "
            "Only those who check in are seated."
        )
        sign_up = [
            _list_checked_in(event),
            _list_awaited(event),
            small_print(instructions),
        ]

    buttons = [
        _attend_button(event),
        _withdraw_button(event),
        series_words.series_button(event),
        _organise_button(event),
    ]
    return screen(
        heading,
        words.next_step_and_warning(event),
        *sign_up,
        small_print(series_words.describe_future(event)),
        below=packed_rows(buttons),
    )


def _list_entrants(event: Event) -> str:
    entrants = event.entrants
    if not entrants:
        return _(
            "Nobody has entered yet. It takes {needed}.", needed=event.players_needed
        )
    count = ngettext("**{n} has entered**", "**{n} have entered**", len(entrants))
    return join_lines(count, words.list_names(event, entrants))


def _list_checked_in(event: Event) -> str:
    checked_in = event.players_who_are(Attendance.READY)
    count = _("**Checked in: {count}**", count=len(checked_in))
    return join_lines(count, words.list_names(event, checked_in))


def _list_awaited(event: Event) -> str:
    awaited = event.players_who_are(Attendance.AWAITED)
    if not awaited:
        return ""
    count = _("**Not yet: {count}**", count=len(awaited))
    return join_lines(count, words.list_names(event, awaited))


# During and between rounds


def _playing_board(event: Event, heading: str) -> Screen:
    button_rows = packed_rows(
        [_my_table_button(event), _standings_button(event), _organise_button(event)]
    )
    if event.rounds_left:
        button_rows += packed_rows([_attend_button(event), _withdraw_button(event)])
    return screen(
        heading,
        _describe_latest_round(event),
        small_print(ties.describe_seat_tie(event)),
        words.next_step_and_warning(event),
        _list_leaders(event),
        small_print(_list_absent(event)),
        small_print(series_words.describe_future(event)),
        below=button_rows,
    )


def _describe_latest_round(event: Event) -> str:
    title = words.round_title(event, len(event.rounds))
    if not event.running_games:
        return "### " + _("{round} is over", round=title)

    text = join_lines(f"### {title}", _list_tables(event))
    all_play_in_threads = all(game.wants_thread for game in event.running_games)
    if all_play_in_threads:
        return text
    no_thread_note = _(
        "A table with no link plays in this channel, because Discord gave it no thread."
    )
    return join_lines(text, small_print(no_thread_note))


def _list_tables(event: Event) -> str:
    games = event.rounds[-1].games
    if len(games) > MAX_TABLES_WITH_NAMES:
        running_tables = [_table_line(game) for game in event.running_games]
        progress = _(
            "{done} of {tables} tables have finished.",
            done=len(games) - len(running_tables),
            tables=len(games),
        )
        return join_lines(*running_tables, small_print(progress))

    listed = []
    for game in games:
        listed.append(_table_line(game))
        listed.append(small_print(words.list_names(event, game.players)))
    return join_lines(*listed)


def _table_line(game: EventGame) -> str:
    return join_with_dots(
        words.table_link(game), _("finished") if game.results else None
    )


def _list_leaders(event: Event) -> str:
    """List the top of the standings, or explain the points until a round is over."""
    if not has_finished_round(event):
        return small_print(explain_points(event))

    ranking = standings(event)
    names = event.names
    listed = [
        standing_line(standing, names) for standing in ranking[:MAX_LEADERS_SHOWN]
    ]
    left_out_count = len(ranking) - MAX_LEADERS_SHOWN
    if left_out_count > 0:
        listed.append(small_print(_("and {count} more", count=left_out_count)))
    return join_lines("### " + _("Standings"), *listed)


def _list_absent(event: Event) -> str:
    absent = event.players_who_are(Attendance.ABSENT)
    if not absent or not event.rounds_left:
        return ""
    names = words.list_names(event, absent, max_names=MAX_ABSENT_NAMED)
    return _("Not seated until they return: {names}", names=names)


# Buttons


def _attend_button(event: Event) -> Button:
    return button(_attend_label(event), routes.attend(event.id), ButtonStyle.success)


def _attend_label(event: Event) -> str:
    """Label the one button with which people enter, check in or end an absence."""
    is_check_in_open = event.is_game_night and event.checking_in
    if not event.rounds:
        return _("Check in") if is_check_in_open else _("Enter")
    if is_check_in_open and event.players_who_are(Attendance.AWAITED):
        return _("Check in")
    if event.takes_entries:
        return _("Enter or return")
    return _("I'm back")


def _my_table_button(event: Event) -> Button | None:
    if not event.running_games:
        return None
    return button(_("My table"), routes.event_table(event.id), ButtonStyle.primary)


def _withdraw_button(event: Event) -> Button:
    return button(_("Withdraw"), routes.withdraw(event.id))


def _standings_button(event: Event) -> Button:
    return button(_("Standings"), routes.event(event.id))


def _organise_button(event: Event) -> Button:
    return button(_("Organise"), routes.organise(event.id))
