"""The screens that ask an organiser to confirm an action that others will notice.

Each public function is named after the action that its screen asks about.
"""

from discord import ButtonStyle

from club.events.event import Attendance, Event, EventGame
from cogs.events import routes
from cogs.events.screens import series_words, words
from cogs.ui.controls import Button, button, row
from cogs.ui.parts import Screen, screen
from presentation.i18n import _, ngettext
from presentation.text import full_time, join_lines, relative_time, small_print

_CONFIRMED = 1
"""The last argument in the id of a button that confirms an action."""


def open_check_in(event: Event) -> Screen:
    question = _(
        "Open check-in now? The round then starts in 15 minutes, instead of {when}.",
        when=relative_time(event.next_at or 0),
    )
    confirm_id = routes.open_check_in(event.id, _CONFIRMED)
    confirm = button(_("Open check-in now"), confirm_id, ButtonStyle.primary)
    return _question_screen(event, question, confirm)


def next_round(event: Event) -> Screen:
    """Ask about finishing the running round, or else about starting the next one."""
    # With this count in its id, an outdated button cannot skip a round.
    rounds_begun = len(event.rounds)
    confirm_id = routes.next_round(event.id, rounds_begun, _CONFIRMED)
    if event.running_games:
        question = _finish_round_question(event)
        confirm = button(_("Finish this round"), confirm_id, ButtonStyle.danger)
    else:
        question = _start_round_question(event)
        confirm = button(_("Start now"), confirm_id, ButtonStyle.primary)
    return _question_screen(event, question, confirm)


def _finish_round_question(event: Event) -> str:
    question = ngettext(
        "{n} table is still playing. Have stand-ins finish it now?",
        "{n} tables are still playing. Have stand-ins finish them now?",
        len(event.running_games),
    )
    if event.rounds_left:
        consequence = _("The next round starts straight after.")
    else:
        consequence = _("The event then ends.")
    return join_lines(
        f"{question} {consequence}", small_print(_how_stand_in_games_count())
    )


def _start_round_question(event: Event) -> str:
    ready_count = len(event.players_who_are(Attendance.READY))
    question = join_lines(
        f"**{words.next_round_title(event)}**",
        _("Start now? Ready to play: {count}.", count=ready_count),
    )
    awaited_count = len(event.players_who_are(Attendance.AWAITED))
    if not awaited_count:
        return question
    warning = _("Not checked in, and so not seated: {count}.", count=awaited_count)
    return join_lines(question, small_print(warning))


def hurry(event: Event, game: EventGame) -> Screen:
    """Ask whether stand-ins should finish this game."""
    question = join_lines(
        _("Have stand-ins finish **{table}** now?", table=game.name),
        small_print(_how_stand_in_games_count()),
    )
    confirm_id = routes.hurry(event.id, game.table_id)
    confirm = button(_("Finish the game"), confirm_id, ButtonStyle.danger)
    return _question_screen(event, question, confirm)


def _how_stand_in_games_count() -> str:
    return _(
        "Such a game counts in the event, but is not rated. It forfeits nobody, "
        "except those who have already left, vanished or not turned up."
    )


def postpone(event: Event, moment: int) -> Screen:
    times = {"moment": full_time(moment), "when": relative_time(moment)}
    is_league = not event.is_game_night
    if event.running_games and is_league:
        # A league's running round ends when the next one starts.
        question = _("End this round {moment}, {when}? The entrants are told.", **times)
    else:
        question = _(
            "Start the next round {moment}, {when}? The entrants are told.", **times
        )
    confirm_id = routes.postpone(event.id, moment)
    confirm = button(_("Set that time"), confirm_id, ButtonStyle.primary)
    return _question_screen(event, question, confirm)


def remove(event: Event, player_id: int) -> Screen:
    question = _(
        "Remove **{name}**? "
        "They leave the standings, and if they are at a table, a computer plays on. "
        "To let them back in, pick them in the same menu.",
        name=words.player_name(event, player_id),
    )
    confirm_id = routes.remove_entrant(event.id, player_id)
    confirm = button(_("Remove"), confirm_id, ButtonStyle.danger)
    return _question_screen(event, question, confirm)


def readmit(event: Event, player_id: int) -> Screen:
    question = _(
        "**{name}** has been removed. Let them back in?",
        name=words.player_name(event, player_id),
    )
    confirm_id = routes.readmit(event.id, player_id)
    confirm = button(_("Let them in"), confirm_id, ButtonStyle.primary)
    return _question_screen(event, question, confirm)


def move(event: Event) -> Screen:
    question = _(
        "Move **{event}** to this channel? Its next tables open here.",
        event=words.event_name(event),
    )
    confirm_id = routes.move_event(event.id, _CONFIRMED)
    confirm = button(_("Move it here"), confirm_id, ButtonStyle.primary)
    return _question_screen(event, question, confirm)


def end_early(event: Event) -> Screen:
    question = _(
        "End **{event}** now? The standings so far decide the podium.",
        event=words.event_name(event),
    )
    confirm_id = routes.end_event(event.id, _CONFIRMED)
    confirm = button(_("End it now"), confirm_id, ButtonStyle.danger)
    return _question_screen(event, question, confirm)


def cancel(event: Event, now: float) -> Screen:
    """Ask about cancelling the event, which in a series is to skip one date."""
    name = words.event_name(event)
    if event.series is not None and event.repeats:
        series = event.series
        next_start = series.schedule.start_on(series.next_day(now))
        question = _(
            "Call off **{event}** this time? The entrants are told, and nobody wins. "
            "The sign-up then opens for {moment}.",
            event=name,
            moment=full_time(next_start),
        )
    else:
        question = _(
            "Cancel **{event}** for good? The entrants are told, "
            "games in progress are called off, and nobody wins.",
            event=name,
        )
    confirm_id = routes.cancel_event(event.id, _CONFIRMED)
    confirm = button(series_words.cancel_label(event), confirm_id, ButtonStyle.danger)
    return _question_screen(event, question, confirm)


def end_series(event: Event) -> Screen:
    question = _(
        "Stop repeating **{event}**? "
        "This date still goes ahead, unless you cancel it too.",
        event=words.event_name(event),
    )
    confirm_id = routes.end_series(event.id, _CONFIRMED)
    confirm = button(_("End the series"), confirm_id, ButtonStyle.danger)
    return _question_screen(event, question, confirm)


def _question_screen(event: Event, question: str, confirm: Button) -> Screen:
    go_back = button(_("Go back"), routes.organise(event.id))
    return screen(question, row(go_back, confirm))
