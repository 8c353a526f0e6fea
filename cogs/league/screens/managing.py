"""The league, as a server's managers see it."""

from enum import Enum

from discord import ButtonStyle

from club.league.calendar import LeagueSettings, Season, SeasonKind
from club.league.management import LeagueReason
from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.league import verbs
from cogs.league.screens.boards import season_name
from cogs.ui.controls import button, row
from cogs.ui.parts import Screen, screen
from cogs.ui.text import dotted, lines, small

SEASON_KINDS = {
    SeasonKind.MONTHLY: N_("Monthly"),
    SeasonKind.QUARTERLY: N_("Quarterly"),
    SeasonKind.MANUAL: N_("Until a manager ends it"),
}
REASONS: dict[Enum, str] = {
    LeagueReason.NO_SUCH_GAME: N_("I cannot tell which finished game you mean. Pick one from the list."),
    LeagueReason.SEASON_IS_OVER: N_("That season has already ended."),
}


def settings(shown: LeagueSettings) -> str:
    rated = ngettext("Rated from {n} person", "Rated from {n} people", shown.min_people)
    return lines(
        dotted(rated, _("by these rules only") if shown.rate_default_rules_only else None),
        _("Seasons: {kind}", kind=dotted(_(SEASON_KINDS[shown.seasons]), shown.zone)),
        ngettext("A title takes {n} game", "A title takes {n} games", shown.title_games),
        _("Champion role: {role}", role=f"<@&{shown.champion_role}>") if shown.champion_role else None,
        _("Podium in {channel}", channel=f"<#{shown.podium_channel}>") if shown.podium_channel else None,
        small(_("Change these with `/skullking-admin ratings` and `/skullking-admin seasons`.")),
    )


def confirm_season_end(season: Season, zone: str) -> Screen:
    text = _(
        "End **{season}** now? Its games in progress get up to a week.", season=season_name(season, zone)
    )
    return screen(text, row(button(_("End the season"), verbs.season(season.id), ButtonStyle.danger)))


def voided(view: TableView, void: bool) -> Screen:
    if void:
        text = _("**{table}** no longer counts. Ratings are being rebuilt without it.", table=view.name)
    else:
        text = _("**{table}** counts again. Ratings are being rebuilt with it.", table=view.name)
    return screen(text, row(button(_("Undo"), verbs.void(view.id, int(not void)))))
