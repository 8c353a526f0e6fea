"""The league, as a server's managers see it."""

from collections.abc import Sequence
from enum import Enum

from discord import ButtonStyle

from club.clocks.timeline import local_date
from club.league.calendar import LeagueSettings, Season, SeasonKind
from club.league.entries import PastGame
from club.league.management import LeagueReason
from club.tables.views import TableView
from cogs.core.routes import CHOSEN
from cogs.history import winners
from cogs.i18n import N_, _, ngettext
from cogs.league import routes
from cogs.league.screens.boards import scope_name
from cogs.ui.controls import button, menu, row
from cogs.ui.names import name
from cogs.ui.parts import Screen, screen
from cogs.ui.results import ranking
from cogs.ui.text import dotted, lines, number, relative_time, small

SEASON_KINDS = {
    SeasonKind.MONTHLY: N_("Monthly"),
    SeasonKind.QUARTERLY: N_("Quarterly"),
    SeasonKind.MANUAL: N_("Until a manager ends it"),
}
REASONS: dict[Enum, str] = {
    LeagueReason.NO_SUCH_GAME: N_(
        "I cannot tell which finished game you mean. Pick one from the list."
    ),
    LeagueReason.SEASON_IS_OVER: N_("That season has already ended."),
    LeagueReason.NO_SUCH_SEASON: N_(
        'I cannot tell which season "{typed}" is. Pick one from the list.'
    ),
}


def settings(shown: LeagueSettings) -> str:
    rated = ngettext("Rated from {n} person", "Rated from {n} people", shown.min_people)
    house = _("also with house points") if shown.rate_house_points else None
    return lines(
        dotted(
            rated,
            _("by these rules only") if shown.rate_default_rules_only else None,
            house,
        ),
        _("Seasons: {kind}", kind=dotted(_(SEASON_KINDS[shown.seasons]), shown.zone)),
        ngettext(
            "A title takes {n} game", "A title takes {n} games", shown.title_games
        ),
        _("Champion role: {role}", role=f"<@&{shown.champion_role}>")
        if shown.champion_role
        else None,
        _("Podium in {channel}", channel=f"<#{shown.podium_channel}>")
        if shown.podium_channel
        else None,
        small(
            _(
                "Change these with `/skullking-admin ratings` and `/skullking-admin seasons`."
            )
        ),
    )


def cannot_write_in(channel_id: int) -> str:
    return _(
        "I cannot write in {channel}, so nothing has changed. "
        "Give me **View Channel** and **Send Messages** there, or choose another channel.",
        channel=f"<#{channel_id}>",
    )


def confirm_season_end(season: Season) -> Screen:
    text = _(
        "End **{season}** now? Its games in progress get up to a week.",
        season=scope_name(season),
    )
    return screen(
        text,
        row(button(_("End the season"), routes.season(season.id), ButtonStyle.danger)),
    )


def game_label(game: PastGame, zone: str) -> str:
    void = _("void") if game.void else None
    return dotted(
        void,
        f"{game.name}: {winners(game)}"[:70],
        local_date(game.ended_at, zone).isoformat(),
    )


def which_game(games: Sequence[tuple[str, str]]) -> Screen:
    """By label and table id."""
    pick = menu(
        routes.void(CHOSEN),
        _("Choose a game…"),
        {table_id: label for label, table_id in games},
    )
    question = (
        _(REASONS[LeagueReason.NO_SUCH_GAME])
        if games
        else _("No finished games in this server yet.")
    )
    return screen(question, pick)


def confirm_voiding(view: TableView, ended_at: float, void: bool) -> Screen:
    scores = lines(
        *(
            f"{name(view, seat)}\u00a0{number(view.totals[seat])}"
            for _place, seat in ranking(view)
        )
    )
    if void:
        question = _(
            "Void **{table}**? Ratings and statistics are rebuilt without it.",
            table=view.name,
        )
        confirm = button(
            _("Void the game"), routes.void(view.id, 1), ButtonStyle.danger
        )
    else:
        question = _("**{table}** is void. Make it count again?", table=view.name)
        confirm = button(
            _("Count it again"), routes.void(view.id, 0), ButtonStyle.primary
        )
    return screen(question, lines(scores, small(relative_time(ended_at))), row(confirm))


def voided(view: TableView, void: bool) -> Screen:
    if void:
        text = _(
            "**{table}** no longer counts. Ratings are being rebuilt without it.",
            table=view.name,
        )
    else:
        text = _(
            "**{table}** counts again. Ratings are being rebuilt with it.",
            table=view.name,
        )
    later = small(
        _("To undo this later, pick the game in `/skullking-admin void` again.")
    )
    return screen(
        lines(text, later), row(button(_("Undo"), routes.void(view.id, int(not void))))
    )
