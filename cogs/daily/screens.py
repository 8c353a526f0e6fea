"""The result of a daily deal, and the post that names its winners.

Nothing here gives away a card or a bid, because others have yet to play the same deal.
"""

from collections.abc import Sequence
from enum import Enum

from discord import ButtonStyle

from club.daily.deal import DailyBoard, DailyReason, DailyRun
from club.daily.post import DailyPost
from club.tables.status import Status
from club.tables.views import TableView
from cogs.daily import routes
from cogs.history import routes as history_routes
from cogs.practice import play_now_button
from cogs.ui.controls import Button, button, row
from cogs.ui.origins import OriginWords
from cogs.ui.parts import GOLD, Part, Screen, divider, screen
from cogs.ui.settings_parts import channel_menu, headed, warning
from game.scoring import places
from presentation import phrases
from presentation.i18n import N_, _, ngettext
from presentation.names import escaped_name
from presentation.text import (
    join_lines,
    join_with_dots,
    medal_or_number,
    number_text,
    relative_time,
    small_print,
    symbol_or_words,
)

MAX_LEADERS_SHOWN = 10
PLACES_IN_A_POST = 3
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


def _offer_to_play_on(view: TableView) -> list[Button]:
    return [play_now_button()] if view.status.is_over else []


ORIGIN_WORDS = OriginWords(
    onward=_leaderboard_button,
    expired=N_("The day is over."),
    secret=DailyReason.SECRET,
    title=N_("The daily deal"),
    hand_buttons=_offer_to_play_on,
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
        divider(),
        _("Want more? Play a whole game against the computer."),
        row(play_now_button()),
        colour=GOLD,
    )


def game_summary(view: TableView, streak: int) -> str:
    """Return the text to share: the day, a square for each bid, the score and streak.

    A square is green if the player made that bid, and black if they missed it.
    """
    title = _("Skull King daily {day}", day=view.name)  # The table's name is its date.

    bids_made = [round_.scores[PLAYER_SEAT].exact for round_ in view.rounds]
    squares = "".join("🟩" if is_made else "⬛" for is_made in bids_made)
    bids_in_words = phrases.bids_made(sum(bids_made), len(bids_made))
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
            listed.append(_ranked_line(place, run))
    return join_lines(*listed)


def _ranked_line(place: int, run: DailyRun) -> str:
    player = f"{medal_or_number(place)} **{escaped_name(run.name)}**"
    return join_with_dots(player, number_text(run.total))


# The daily post


def daily_post(post: DailyPost) -> Screen:
    """Return the day's public post: yesterday's winners, and today's button."""
    title = join_lines("### " + _("The daily deal"), small_print(post.day.isoformat()))
    invitation = _("Three hands against the computer, the same for everyone today")
    play = button(_("Play today's deal"), routes.daily(), ButtonStyle.success)
    return screen(
        title,
        _yesterdays_winners(post.yesterdays_runs),
        divider(),
        invitation,
        row(play),
        colour=GOLD,
    )


def _yesterdays_winners(runs: Sequence[DailyRun]) -> str | None:
    if not runs:
        return None
    run_places = places([run.total for run in runs])
    winners = []
    for place, run in zip(run_places, runs, strict=True):
        if place <= PLACES_IN_A_POST:
            winners.append(_ranked_line(place, run))

    turnout = ngettext("{n} person played", "{n} people played", len(runs))
    # Ties could make the list as long as the whole board.
    listing = join_lines(*winners[:MAX_LEADERS_SHOWN], small_print(turnout))
    return headed(_("Yesterday's winners"), listing)


def post_settings(channel_id: int | None, may_write: bool) -> list[Part]:
    """Return the managers' menu for the channel that gets the daily post."""
    if channel_id is None:
        summary = _("Pick a channel for one post a day, with yesterday's winners.")
    elif may_write:
        summary = _("One post a day, which pings nobody. Clear the menu to stop it.")
    else:
        summary = warning(_("I cannot write in this channel, so nothing is posted."))
    return [
        headed(_("The daily deal"), summary),
        channel_menu(routes.daily_channel(), _("No daily post"), channel_id),
    ]
