"""The league's screens for managers: ending a season, and voiding a game.

A manager is a member with the Manage Server permission. Voiding a game leaves it out of
the ratings and statistics.
"""

from collections.abc import Sequence
from enum import Enum

from discord import ButtonStyle

from club.clocks.timeline import local_date
from club.league.calendar import Season
from club.league.entries import PastGame
from club.league.management import LeagueReason
from club.tables.views import TableView
from cogs.core.routes import CHOSEN
from cogs.history import standings_label
from cogs.league import routes
from cogs.league.screens.boards import scope_name
from cogs.ui.controls import button, menu, row
from cogs.ui.parts import Screen, screen
from presentation.i18n import N_, _
from presentation.names import bold_seat_name
from presentation.results import ranking
from presentation.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    number_text,
    relative_time,
    small_print,
)

REASONS: dict[Enum, str] = {
    LeagueReason.NO_SUCH_GAME: N_(
        "I cannot tell which finished game you mean. Pick one from the list."
    ),
    LeagueReason.SEASON_IS_OVER: N_("That season has already ended."),
    LeagueReason.NO_SUCH_SEASON: N_(
        'I cannot tell which season "{typed}" is. Pick one from the list.'
    ),
}

# Discord limits the length of a menu's label. This leaves room for "void" and the date.
_MAX_GAME_SUMMARY_LENGTH = 70


# Ending a season


def confirm_season_end(season: Season) -> Screen:
    question = _(
        "End **{season}** now? Its games in progress get up to a week.",
        season=scope_name(season),
    )
    confirm = button(_("End the season"), routes.season(season.id), ButtonStyle.danger)
    back = button(_("Back"), routes.season_settings())
    return screen(question, row(confirm, back))


# Voiding a game


def game_label(game: PastGame, zone: str) -> str:
    """Return a game's label for a menu: its table, its winners and its last day."""
    void_label = _("void") if game.void else None
    summary = f"{game.name}: {standings_label(game)}"
    day = local_date(game.ended_at, zone)
    return join_with_dots(
        void_label, summary[:_MAX_GAME_SUMMARY_LENGTH], day.isoformat()
    )


def which_game(games: Sequence[tuple[str, str]]) -> Screen:
    """Ask which game to void, after a typed text has matched several games or none.

    Each game is a pair of its label and its table's id.
    """
    if not games:
        return screen(_("No finished games in this server yet."))
    choices = {table_id: label for label, table_id in games}
    game_menu = menu(routes.void(CHOSEN), _("Choose a game…"), choices)
    return screen(_(REASONS[LeagueReason.NO_SUCH_GAME]), game_menu)


def confirm_voiding(view: TableView, ended_at: float, void: bool) -> Screen:
    """Ask whether to void a game or, if `void` is false, to make it count again."""
    confirm_id = routes.void(view.id, int(void))
    if void:
        question = _(
            "Void **{table}**? Ratings and statistics are rebuilt without it.",
            table=view.name,
        )
        confirm = button(_("Void the game"), confirm_id, ButtonStyle.danger)
    else:
        question = _("**{table}** is void. Make it count again?", table=view.name)
        confirm = button(_("Count it again"), confirm_id, ButtonStyle.primary)

    scores = [
        f"{bold_seat_name(view, seat)}{NO_BREAK_SPACE}{number_text(view.totals[seat])}"
        for _place, seat in ranking(view)
    ]
    details = join_lines(*scores, small_print(relative_time(ended_at)))
    return screen(question, details, row(confirm))


def voided(view: TableView, void: bool) -> Screen:
    """Report that a game is void or, if `void` is false, that it counts again."""
    if void:
        report = _(
            "**{table}** no longer counts. Ratings are being rebuilt without it.",
            table=view.name,
        )
    else:
        report = _(
            "**{table}** counts again. Ratings are being rebuilt with it.",
            table=view.name,
        )
    hint = _("To undo this later, pick the game in `/skullking-admin void` again.")
    undo = button(_("Undo"), routes.void(view.id, int(not void)))
    return screen(join_lines(report, small_print(hint)), row(undo))
