"""The result of a daily deal.

Nothing here gives away a card or a bid, because others have yet to play the same deal.
"""

from enum import Enum

from discord import ButtonStyle

from club.daily.deal import DailyBoard, DailyReason
from club.tables.status import Status
from club.tables.views import TableView
from cogs.daily import routes
from cogs.history import routes as history_routes
from cogs.i18n import N_, _, ngettext
from cogs.ui.controls import Button, button, row
from cogs.ui.names import escaped_name
from cogs.ui.parts import GOLD, Screen, screen
from cogs.ui.results import OriginWords
from cogs.ui.text import (
    join_lines,
    join_with_dots,
    medal_or_number,
    number_text,
    relative_time,
    small_print,
    symbol_or_words,
)
from game.scoring import places

MAX_LEADERS_SHOWN = 10
PLAYER_SEAT = 0
"""The seat of the one person at the table. Computers have the others."""

REASONS: dict[Enum, str] = {
    DailyReason.PLAYED: N_("You have already played today's deal."),
    DailyReason.SECRET: N_("Today's deal stays secret until the day is over."),
}


def panel_button() -> Button:
    return button(_("Daily"), routes.daily())


def play_button() -> Button:
    return button(_("Play today's deal"), routes.daily())


def _leaderboard_button(table_id: str) -> Button:
    return button(_("Today's board"), routes.daily(table_id), ButtonStyle.primary)


ORIGIN_WORDS = OriginWords(
    onward=_leaderboard_button,
    expired=N_("The day is over."),
    secret=DailyReason.SECRET,
    title=N_("The daily deal"),
)
"""What the ordinary table screens say of a daily table.

`onward` makes the button that they show in place of Rematch.
"""


def result(view: TableView, board: DailyBoard, now: float) -> Screen:
    """Return a player's result and streak, with the leaderboard of that day."""
    is_finished = view.status is Status.FINISHED
    day_ends_at = view.origin.ends_at or now
    day_is_over = now >= day_ends_at

    if is_finished:
        summary = game_summary(view, board.streak)
    else:
        summary = _("You did not finish this one.")

    streak = None
    if board.streak > 1:
        streak = ngettext("{n} day in a row", "{n} days in a row", board.streak)

    next_deal = None
    if not day_is_over:
        next_deal = _("The next deal comes {when}.", when=relative_time(day_ends_at))

    buttons = []
    if is_finished:
        buttons.append(button(_("Share here"), routes.share(view.id)))
        if day_is_over:
            buttons.append(button(_("Replay"), history_routes.replay(view.id)))

    return screen(
        "### " + _("The daily deal"),
        summary,
        streak,
        _leaderboard(board),
        small_print(next_deal),
        row(*buttons),
        colour=GOLD,
    )


def game_summary(view: TableView, streak: int) -> str:
    """Return the text to share: the day, a square for each bid, the score and streak.

    A square is green if the player made that bid, and black if they missed it.
    """
    title = _("Skull King daily {day}", day=view.name)  # The table's name is its date.

    bids_made = [round_.scores[PLAYER_SEAT].exact for round_ in view.rounds]
    squares = "".join("🟩" if is_made else "⬛" for is_made in bids_made)
    bids_in_words = _("made {made} of {bids}", made=sum(bids_made), bids=len(bids_made))
    bids = symbol_or_words(squares, bids_in_words + ",")

    total = number_text(view.totals[PLAYER_SEAT])
    streak_mark = symbol_or_words(f"🔥{streak}", words="") if streak > 1 else None
    return join_with_dots(f"{title}\n{bids} {total}", streak_mark)


def _leaderboard(board: DailyBoard) -> str:
    """List the day's best results, and the reader's own wherever it stands."""
    run_places = places([run.total for run in board.runs])
    listed = []
    for index, (place, run) in enumerate(zip(run_places, board.runs, strict=True)):
        if index < MAX_LEADERS_SHOWN or run.player_id == board.player_id:
            player = f"{medal_or_number(place)} **{escaped_name(run.name)}**"
            listed.append(join_with_dots(player, number_text(run.total)))
    return join_lines(*listed)
