"""Where one person stands in an event, in words and as the buttons that they get.

In this module, `has_left_game` is whether they have left their running game.
"""

from discord import ButtonStyle

from club.events.entering import effective_attendance
from club.events.event import Attendance, Event, EventGame
from club.events.standings import points_for_result
from cogs.events import routes
from cogs.events.screens import standings, ties, words
from cogs.table import routes as table_routes
from cogs.ui.controls import Button, button
from presentation.i18n import _
from presentation.text import join_lines, small_print


def describe_status(event: Event, player_id: int | None, has_left_game: bool) -> str:
    """Say what the running round and the next one hold for this person."""
    if event.is_over:
        return _("The event is over.")
    attendance = effective_attendance(event, player_id, has_left_game)
    # `GONE` is someone who has left the server, or erased their data.
    if attendance is None or attendance is Attendance.GONE:
        return _("You are not in this event.")
    if attendance is Attendance.REMOVED:
        return _("The organiser has removed you from this event.")

    if has_left_game:
        this_round = _("You have left your game.")
    else:
        this_round = _describe_running_round(event, player_id)

    if not event.rounds_left:
        return this_round
    is_playing = event.game_of(player_id) is not None and not has_left_game
    if is_playing and attendance is Attendance.READY:
        return this_round  # They have a game to play, and need do nothing for the next.
    return join_lines(this_round, _describe_next_round(event, attendance))


def status_buttons(
    event: Event, player_id: int | None, has_left_game: bool
) -> list[Button]:
    """Return the buttons to open their hand, attend and withdraw, where they apply."""
    attendance = effective_attendance(event, player_id, has_left_game)
    if event.is_over or attendance is Attendance.REMOVED:
        return []

    buttons = []
    game = event.game_of(player_id)
    if game and not has_left_game:
        hand_id = table_routes.hand(game.table_id)
        buttons.append(button(_("My hand"), hand_id, ButtonStyle.primary, emoji="🃏"))
    if not event.rounds_left:
        return buttons

    label = _attend_label(event, attendance)
    if label:
        buttons.append(button(label, routes.attend(event.id), ButtonStyle.success))
    if player_id in event.entrants:
        buttons.append(button(_("Withdraw"), routes.withdraw(event.id)))
    return buttons


def _describe_running_round(event: Event, player_id: int | None) -> str:
    if not event.running_games:
        return ""

    game = _find_game_in_latest_round(event, player_id)
    if game is None or player_id is None:
        if event.rounds[-1].is_final:
            seat_tie = ties.describe_seat_tie(event)
            return join_lines(_("The final is being played."), small_print(seat_tie))
        return _("This round began without you, and gives you 0 points.")
    if not game.results:
        return _("Your table is {table}.", table=words.table_link(game))

    game_points = points_for_result(
        game.results[player_id], list(game.results.values())
    )
    return _(
        "Your game gave you {points} points. Tables still playing: {count}.",
        points=standings.points_text(game_points),
        count=len(event.running_games),
    )


def _find_game_in_latest_round(event: Event, player_id: int | None) -> EventGame | None:
    """Return the person's game in the latest round, even if it is finished."""
    for game in event.rounds[-1].games:
        if player_id in game.players:
            return game
    return None


def _describe_next_round(event: Event, attendance: Attendance) -> str:
    if attendance is Attendance.AWAITED:
        return _(
            "You have entered. Check in during the last 15 minutes before the start."
        )
    if attendance is Attendance.ABSENT:
        return _("You are not seated until you say that you are back.")
    if attendance is Attendance.WITHDRAWN:
        return _("You have withdrawn from the rounds to come. Your points stand.")

    if event.final_is_next:
        return _(
            "If you are among the top four who are here, I will call you to the final."
        )
    return _(
        "You are in. I will call you to your table for round {number}.",
        number=len(event.rounds) + 1,
    )


def _attend_label(event: Event, attendance: Attendance | None) -> str | None:
    """Return the label of the button to enter, check in or come back, if any."""
    if attendance is None:
        return _("Enter") if event.takes_entries else None
    if attendance is Attendance.AWAITED:
        is_check_in_open = not event.is_before_check_in
        return _("Check in") if is_check_in_open else None
    if attendance is Attendance.READY:
        return None
    return _("I'm back")
